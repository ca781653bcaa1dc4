"""The card room's page, clicked in Chromium as a person would click it."""

# ruff: noqa: E402

import json
import re
import shutil
import signal
import time
from contextlib import ExitStack, closing

import pytest

for package in ("fastapi", "uvicorn", "websockets"):
    pytest.importorskip(package, reason="the card room needs the extra `examples`")
pytest.importorskip("playwright", reason="browser tests need playwright, from the extra `dev`")

from attrs import evolve
from playwright.sync_api import expect, sync_playwright

import cardrules
from cardrules import bots, fair, pictures
from examples.card_room.store import Store
from examples.card_room.table import Pace, Table
from tests.benchmarks.card_room import PATIENCE, Server

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")

FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
FLAGS += ["--disable-background-networking", "--disable-component-update"]
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
NAMES = ["<b>Ann</b> {who}", "阿明"]

# With the table's seed and the browsers' own fixed, a test can follow the deal from outside.
FIXED_SEED = "crypto.getRandomValues = (numbers) => numbers.fill(7n)"
SEEDS = {"bigtwo": "0", "mahjong": "552", "erqishi": "50"}
"""Picked for short deals in which the two people make most kinds of move."""
OPTIONS = {"bigtwo": {"hand_size": 6}}
LOADED = "() => [...document.images].every((image) => image.complete)"
SETTLE_MS = 1500
"""Long enough for the page to take a press as meant for the question that it now shows."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = ["--turn-seconds", "3600", "--bot-seconds", "0"]
    with Server(tmp_path_factory.mktemp("room"), *options) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture
def visit(browser, server):
    """Open a path in a window that shares nothing with any other, and whose clock stands still."""
    errors = []

    def visit(path, viewport=DESKTOP, locale="en"):
        context = stack.enter_context(browser.new_context(viewport=viewport, locale=locale))
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(FIXED_SEED)
        context.clock.install(time=0)
        context.clock.pause_at(3600)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"http://127.0.0.1:{server.port}{path}")
        return page

    with ExitStack() as stack:
        yield visit
    assert not errors
    assert "Traceback" not in server.log


def button(page, name):
    return page.locator(f'#dock [name="{name}"]')


def press(page, name):
    """Press a button once the player has had time to see it."""
    button(page, name).wait_for()
    page.clock.fast_forward(SETTLE_MS)
    button(page, name).click()


def at(page, prompt):
    page.locator(f'#table[data-prompt="{prompt}"]').wait_for()


def sit(page, name):
    page.locator("#sitting input").fill(name)
    page.locator("#sitting button").click()
    expect(page.locator("#near b")).to_contain_text(name)


def start(server, visit, table_id, name):
    """Two people sit down: one at a desk, in English, and one on a phone, in Chinese."""
    game, seed = cardrules.game(name, **OPTIONS.get(name, {})), SEEDS[name]
    with closing(Store(server.db, Pace())) as store:
        store.add(table_id, Table.new(game, 2, seed, list("abcd"[: game.seats])))
    pages = [visit(f"/#{table_id}/a"), visit(f"/#{table_id}/b", PHONE, "zh-CN")]
    for page, player in zip(pages, NAMES, strict=True):
        sit(page, player)
    for page in pages:
        press(page, "ready")
    return pages, cardrules.Match(game, seed, deals=2, player_seeds=["7", "7"])


def card(page, notation):
    return page.locator(f'#hand button:has([src*="/{notation}.svg"])').first


def click_through(page, prompt, action):
    at(page, prompt)
    page.clock.fast_forward(SETTLE_MS)
    if action.kind in ("play", "discard"):
        for each in action.cards:
            card(page, each).click()
        button(page, action.kind).click()
    else:
        page.locator(f'#dock [value="{action}"]').click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_two_people_click_through_a_deal(server, visit, name):
    pages, match = start(server, visit, name, name)
    pressed = set()
    while match.to_act:
        seat = match.to_act[0]
        action = bots.basic(match.view(seat))
        if seat < len(pages):
            click_through(pages[seat], match.prompt, action)
            if action.kind not in pressed:
                assert fits(pages[1])
            pressed.add(action.kind)
        match = match.apply(seat, action)
    assert pressed > {"pass"}

    outcome = match.deal.outcome
    totals = [f"{score:+}".replace("-", "−") if score else "0" for score in outcome.scores]
    for page, lang in zip(pages, ["en", "zh"], strict=True):
        expect(page.locator("#scores tr").last.locator("td")).to_have_text(totals)
        lines = [line for hand in outcome.hands if hand for line in hand.lines(lang)]
        shown = page.locator(".itemised tr").all_inner_texts()
        assert sorted(shown) == sorted(map("\t".join, lines))
        expect(page.locator(".payments tr")).to_have_count(len(outcome.payments))
        expect(page.locator("#events li").first).to_have_text(match.events(0)[-1].message(lang))
        assert fits(page)

    pages[0].get_by_label("Show the score of deal 1").click()
    with pages[0].expect_download() as download:
        pages[0].get_by_role("button", name="Download").click()
    record = download.value.path().read_text("utf-8")
    assert cardrules.loads(record) == match.deal
    assert fair.verify(record, fair.Proof(**json.loads(record)["meta"]["proof"]))
    expect(pages[0].locator(".seed code")).to_have_text(["7"])

    for page in pages:
        press(page, "next")
    expect(pages[0].locator("#title")).to_contain_text("Deal 2 of 2")


def test_the_page_explains_a_refusal_gives_a_hint_and_resumes(server, visit):
    (desk, phone), match = start(server, visit, "resumes", "erqishi")
    view = match.view(0)
    expect(desk.locator("#turn")).to_have_text("Your turn")
    desk.clock.fast_forward(SETTLE_MS)
    expect(desk.locator("#buttons button:enabled")).to_have_text(["Hint"])
    expect(phone.locator("#turn")).to_have_text(f"轮到{NAMES[0]}")
    expect(phone.locator("#buttons button:enabled")).to_have_count(0)
    expect(phone.locator("#events")).to_contain_text(NAMES[0])
    assert phone.locator("b b, #events b, #scores b").count() == 0

    locked = view.deal.locked[0].cards[0]
    refusal = match.check(0, f"discard {locked}")
    card(desk, locked).click()
    button(desk, "discard").click()
    expect(desk.locator("#notice")).to_have_text(refusal.message("en"))
    desk.locator("#language").select_option(label="简体")
    expect(desk.locator("#notice")).to_have_text(refusal.message("zh"))

    hint = view.hints()[0]
    button(desk, "hint").click()
    expect(desk.locator("#notice")).to_have_text(hint.message("zh"))
    button(desk, "discard").click()
    offered = f'.offer [src*="/{hint.action.card}.svg"]'
    expect(phone.locator(offered)).to_be_visible()
    phone.reload()
    expect(phone.locator(offered)).to_be_visible()

    at(desk, 1)
    server.kill()
    for page in (desk, phone):
        expect(page.locator("#trouble")).to_be_visible()
    server.start()
    for page in (desk, phone):
        page.clock.fast_forward(250)
    button(phone, "pass").click()
    expect(desk.locator("#table")).not_to_have_attribute("data-prompt", "1")
    expect(phone.locator("#trouble")).to_be_hidden()


@pytest.fixture
def staged(server, visit, request):
    """A page at a table that has been played, with sound moves, up to a given moment."""

    def staged(game, seed, until, *, seat=0, people=1, deals=2, viewport=DESKTOP):
        table = Table.new(game, deals, seed, list("abcd"[: game.seats]))
        for each in range(people):
            table = table.sit(each, f"Player {each}")
        match = cardrules.Match(game, seed, deals=deals, player_seeds=["7"])
        while not until(match):
            match = step(match)
        since = time.time() if match.to_act else None
        table_id = f"{request.function.__name__}-{game.name}-{seed}"
        with closing(Store(server.db, Pace(3600))) as store:
            store.add(table_id, evolve(table, match=match, started=True, since=since))
        page = visit(f"/#{table_id}/{'abcd'[seat]}", viewport)
        at(page, match.prompt)
        return page, match

    return staged


def step(match):
    if match.between_deals:
        return match.next_deal()
    seat = match.to_act[0]
    return match.apply(seat, bots.basic(match.view(seat)))


def first_seed(game, deals, wanted):
    """The first seed whose match ends as wanted, however the bots now play."""
    for seed in map(str, range(100)):
        if wanted(bots.play_out(cardrules.Match(game, seed, deals=deals, player_seeds=["7"]))):
            return seed
    raise AssertionError("No seed gives such a match.")


def time_out(server, page):
    """Put the table's clock back by more than a turn."""
    table_id = page.url.partition("#")[2].partition("/")[0]
    with closing(Store(server.db, Pace(3600))) as store:
        store.change(table_id, lambda table: table.rewind(1))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_unheeded(page, spot):
    """Tap a spot, and see that nothing goes to the room."""
    page.evaluate("""() => {
        const { send } = WebSocket.prototype;
        window.sent = [];
        WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };
    }""")
    page.mouse.click(*spot)
    assert page.evaluate("sent") == []


def wins_after_a_pass(match):
    """Whether seat 0 is about to pass, and could then win or pass on the very next card."""
    if 0 not in match.to_act or match.default_action(0).kind != "pass":
        return False
    after = match.apply(0, "pass")
    while after.prompt == match.prompt:
        after = step(after)
    return {"win", "pass"} <= {action.kind for action in after.legal_actions(0)}


def test_a_second_tap_on_pass_does_not_answer_the_next_card(staged):
    page, match = staged(cardrules.game("erqishi"), "27", wins_after_a_pass, viewport=PHONE)
    spot = middle(button(page, "pass"))
    page.mouse.click(*spot)
    at(page, match.prompt + 1)
    page.clock.fast_forward(200)
    assert middle(button(page, "pass")) == spot
    tap_unheeded(page, spot)
    press(page, "win")
    expect(page.locator("#centre h1")).to_contain_text("Player 0 wins")


def test_a_time_out_is_announced_and_a_tap_just_after_it_is_dropped(server, staged):
    page, match = staged(cardrules.game("erqishi"), "27", wins_after_a_pass)
    time_out(server, page)
    at(page, match.prompt + 1)
    expect(page.locator("#notice")).to_contain_text("Your time ran out")
    page.clock.fast_forward(1000)
    tap_unheeded(page, middle(button(page, "pass")))
    press(page, "win")
    expect(page.locator("#centre h1")).to_contain_text("Player 0 wins")


def test_a_double_click_on_the_winning_move_leaves_the_score_and_it_can_be_seen_later(
    server, staged
):
    def last_move(match):
        return step(match).deal.is_over

    game = cardrules.game("bigtwo", hand_size=6)
    seed = first_seed(game, 1, lambda match: match.deal.outcome.winners == (0,))
    page, match = staged(game, seed, last_move)
    for each in bots.basic(match.view(0)).cards:
        card(page, each).click()
    page.mouse.click(*middle(button(page, "play")))
    outcome = step(match).deal.outcome
    verdict = f"Player 0 wins: +{outcome.scores[0]}"
    expect(page.locator("#centre h1")).to_have_text(verdict)
    page.clock.fast_forward(200)
    tap_unheeded(page, middle(button(page, "next")))

    press(page, "next")
    expect(page.locator("#title")).to_contain_text("Deal 2 of 2")
    expect(page.locator("#turn")).to_have_text("Your turn")
    page.mouse.move(*middle(page.get_by_label("Show the score of deal 1")))
    page.mouse.down()
    time_out(server, page)  # News comes between the press and the release.
    expect(page.locator("#notice")).to_contain_text("Your time ran out")
    page.mouse.up()
    expect(page.locator("#past h1")).to_have_text(verdict)
    lines = [line for hand in outcome.hands if hand for line in hand.lines("en")]
    assert page.locator("#past .itemised tr").all_inner_texts() == [*map("\t".join, lines)]


def test_a_pick_counts_while_others_move_and_cards_that_cannot_be_played_get_a_refusal(
    server, staged
):
    def can_only_pass_next(match):
        return match.to_act == (1,) and len(match.expire().legal_actions(2)) == 1

    page, match = staged(cardrules.game("bigtwo"), "0", can_only_pass_next, seat=2, people=3)
    first, second = match.view(2).hand[:2]
    places = [middle(button(page, name)) for name in ("pass", "play")]
    card(page, first).click()
    page.mouse.move(*middle(card(page, second)))
    page.mouse.down()
    time_out(server, page)
    at(page, match.prompt + 1)
    page.mouse.up()
    expect(page.locator('#hand [aria-pressed="true"]')).to_have_count(2)

    press(page, "play")
    refusal = match.expire().check(2, f"play {first} {second}")
    expect(page.locator("#notice")).to_have_text(refusal.message("en"))
    assert [middle(button(page, name)) for name in ("pass", "play")] == places


def pictured(page, label):
    """The cards in every row on the felt that has this label."""
    images = page.locator(f'#felt .row:has(.label:text("{label}")) img')
    sources = images.evaluate_all("(all) => all.map(({ src }) => src)")
    return sorted(re.search(r"(\w+)\.svg", source)[1] for source in sources)


@pytest.mark.parametrize(
    ("options", "seed", "shows"),
    [
        ({"preset": "hongkong"}, "358", {"bonus"}),
        ({"preset": "singapore"}, "440", {"bonus", "payments"}),
        ({"preset": "tuidaohu", "wild": "turned"}, "146", {"wild", "payments", "horses"}),
    ],
    ids=["hongkong", "singapore", "tuidaohu"],
)
def test_a_deal_of_each_regional_preset_shows_what_it_adds(staged, options, seed, shows):
    game = cardrules.game("mahjong", **options)
    page, match = staged(game, seed, lambda match: True, viewport=PHONE)
    seen = set()
    while match.to_act:
        if match.to_act[0] == 0:
            view = match.view(0)
            if step(match).deal.is_over or match.prompt % 10 == 0:
                at(page, match.prompt)
                bonus = sorted(str(tile) for tiles in view.deal.bonus for tile in tiles)
                assert pictured(page, "Bonus tiles") == bonus
                parties = {seat for each in view.deal.payments for seat in (each.payer, each.payee)}
                assert page.locator(".note:text('so far')").count() == len(parties)
                assert page.locator(".note:text('Wild')").count() == bool(view.deal.wild)
                assert hidden(page, "#centre .note, #dock button:visible") == []
                facts = {"bonus": bonus, "payments": view.deal.payments, "wild": view.deal.wild}
                seen |= {name for name, fact in facts.items() if fact}
            click_through(page, match.prompt, bots.basic(view))
        match = step(match)

    outcome = match.deal.outcome
    expect(page.locator(".payments th")).to_have_text([str(p.amount) for p in outcome.payments])
    horses = sorted(str(tile) for hand in outcome.hands if hand for tile in hand.horses)
    assert pictured(page, "Horses") == horses
    assert seen | ({"horses"} if horses else set()) == shows
    page.wait_for_function(LOADED, polling=10)
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")


def hidden(page, selector):
    """The matches that are off the screen, or lie under something else."""
    assert page.locator(selector).count() > 0
    page.wait_for_function(LOADED, polling=10)
    return page.locator(selector).evaluate_all("""(nodes) => nodes.filter((node) => {
        const { left, right, top, bottom } = node.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        const spots = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
        return !spots.every((spot) => node.contains(document.elementFromPoint(...spot)));
    }).map((node) => node.outerHTML)""")


def test_the_offer_twelve_eats_and_the_result_are_in_view_on_small_screens(staged):
    def many_eats(match):
        return sum(action.kind == "eat" for action in match.legal_actions(1)) >= 12

    game = cardrules.game("erqishi")
    offered, _ = staged(game, "3444", many_eats, seat=1, people=3)
    won, _ = staged(game, "266", lambda match: match.between_deals)
    for width, height in [(390, 720), (1024, 700), (915, 360)]:
        for page in (offered, won):
            page.set_viewport_size({"width": width, "height": height})
        assert hidden(offered, ".offer .card, #dock button:visible, #clock") == []
        assert hidden(won, "#centre h1, .standings li, #dock button:visible") == []
        if height >= 700:
            assert hidden(won, ".itemised tr:last-child") == []


def test_the_winner_of_the_match_stands_out_and_long_totals_are_whole(staged):
    def telling(match):
        winners = match.outcome.winners
        return len(winners) == 1 and winners != match.deal.outcome.winners

    game = cardrules.game("bigtwo", hand_size=6, tiers=[(1, 1000)])
    page, match = staged(game, first_seed(game, 2, telling), lambda match: match.is_over, people=4)
    (winner,) = match.outcome.winners
    assert min(match.totals) <= -1000
    expect(page.locator("#centre h1")).to_have_text(f"The match goes to Player {winner}")
    expect(page.locator("#scores th.winner")).to_have_text(f"Player {winner}")
    expect(page.locator(".won")).to_have_count(0)
    cut = "(nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth).length"
    assert page.locator("#scores, #scores td").evaluate_all(cut) == 0


def test_the_page_says_when_the_deal_starts_and_who_plays_for_whom(server, visit):
    with closing(Store(server.db, Pace())) as store:
        table = Table.new(cardrules.game("erqishi"), 2, "0", list("abc"))
        store.add("ready", table.sit(0, "Ann").sit(1, "Bo"))
    ann, bo = visit("/#ready/a"), visit("/#ready/b")
    button(bo, "ready").click()
    for page in (ann, bo):
        expect(page.locator("#turn")).to_have_text(
            "A bot will play for Seat 3. Waiting for Ann. "
            "A bot plays for anyone who isn't ready when the deal starts, in"
        )
        expect(page.locator("#clock")).to_have_text(re.compile(r"^3\d\d\d s$"))
    time_out(server, bo)
    expect(bo.locator(".area:has(.away) b")).to_have_text("Ann")
    expect(ann.locator("#turn")).to_have_text("A bot is playing for you")
    press(ann, "back")
    expect(bo.locator(".away")).to_have_count(0)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="it needs to freeze the room")
def test_a_line_that_falls_silent_brings_a_warning_and_a_new_socket(server, staged):
    page, match = staged(cardrules.game("erqishi"), "27", wins_after_a_pass)
    server.process.send_signal(signal.SIGSTOP)
    try:
        page.clock.run_for(7000)
        expect(page.locator("#trouble")).to_have_text("The connection is lost. Reconnecting…")
        expect(page.locator("#turn")).to_have_text("Not connected")
    finally:
        server.process.send_signal(signal.SIGCONT)
    with page.expect_websocket():
        page.clock.fast_forward(250)
    button(page, "pass").click()
    at(page, match.prompt + 1)
    expect(page.locator("#trouble")).to_be_hidden()


def game_behind(server, link):
    with closing(Store(server.db, Pace())) as store:
        return store.get(link.get_attribute("href").partition("#")[2]).match.game


def test_the_lobby_keeps_each_tables_links_and_they_lead_to_its_named_rules(server, visit):
    lobby = visit("/", PHONE)
    create = lobby.get_by_role("button", name="Open the table")
    lobby.get_by_role("combobox", name="Rules").select_option(label="Taiwan")
    lobby.get_by_label("Deals").fill("3")
    create.click()
    expect(lobby.locator("#links h2")).to_have_text(["Table 1: Big Two · Taiwan"])

    lobby.get_by_text("House rules").click()
    lobby.locator("#option-seats").fill("3")
    lobby.locator("#option-bombs").uncheck()
    lobby.locator("#option-last_card").select_option("liable")
    lobby.get_by_label("Each 2 held").uncheck()
    lobby.locator("#option-hand_size").fill("18")
    create.click()
    expect(lobby.locator("#problem")).to_contain_text("54")
    lobby.locator("#option-hand_size").fill("13")
    assert fits(lobby)
    create.click()
    expect(lobby.locator("#links h2")).to_have_count(2)
    lobby.reload()
    names = ["Table 2: Big Two · Taiwan, with house rules", "Table 1: Big Two · Taiwan"]
    expect(lobby.locator("#links h2")).to_have_text(names)
    second, links = (table.locator("a") for table in lobby.locator("#links section").all())
    changes = {"seats": 3, "bombs": False, "last_card": "liable"}
    changed = cardrules.game(
        "bigtwo", preset="taiwan", doublings=["held_bombs", "finish"], **changes
    )
    assert game_behind(server, second.last) == changed
    assert game_behind(server, links.last) == cardrules.game("bigtwo", preset="taiwan")

    expect(links).to_have_text(["Seat 1", "Seat 2", "Seat 3", "Seat 4", "Spectators"])
    with lobby.expect_popup() as opened:
        links.nth(2).click()
    player = opened.value
    expect(player.locator("#centre")).to_contain_text(changed.describe("taiwan")[1].en)
    spectator = visit("/#" + links.last.get_attribute("href").partition("#")[2])
    sit(player, "Ann")
    press(player, "ready")

    expect(player.locator("#hand button")).to_have_count(13)
    expect(spectator.locator("#title")).to_have_text("Big Two · Taiwan · Deal 1 of 3")
    expect(spectator.locator(".backs.hand")).to_have_count(4)
    expect(spectator.locator("#felt button:visible")).to_have_count(0)

    spectator.goto(second.last.get_attribute("href"))
    expect(spectator.locator("#centre")).to_contain_text("Bombs · no")
    spectator.goto(f"{spectator.url}/no-such-token")
    expect(spectator.locator("#trouble")).to_have_text("This link opens no table.")


def test_the_first_tap_on_im_back_counts_though_a_bot_has_just_moved(server, staged):
    page, _ = staged(cardrules.game("bigtwo"), "0", lambda match: match.to_act == (0,), people=2)
    for _ in range(12):  # Seat 1 runs out of time too, and each time brings a new question.
        prompt = page.locator("#table").get_attribute("data-prompt")
        time_out(server, page)
        expect(page.locator("#table")).not_to_have_attribute("data-prompt", prompt)
        if button(page, "back").count():
            break
    assert button(page, "back").is_enabled()
    page.mouse.click(*middle(button(page, "back")))
    expect(page.locator("#near .away")).to_have_count(0)


def test_a_hint_can_be_asked_for_as_soon_as_the_question_comes(staged):
    page, match = staged(cardrules.game("erqishi"), "27", wins_after_a_pass)
    button(page, "pass").click()
    at(page, match.prompt + 1)
    assert (button(page, "hint").is_enabled(), button(page, "pass").is_enabled()) == (True, False)


SMALL_PHONES = [{"width": 320, "height": 568}, {"width": 667, "height": 375}]


def eats(match, seat):
    return sum(action.kind == "eat" for action in match.legal_actions(seat))


@pytest.mark.parametrize(("seed", "seat", "ways"), [("39", 2, 6), ("56", 2, 9), ("3444", 1, 12)])
def test_every_button_is_whole_beside_a_hint_on_the_smallest_phones(staged, seed, seat, ways):
    game = cardrules.game("erqishi")
    page, _ = staged(game, seed, lambda match: eats(match, seat) >= ways, seat=seat, people=3)
    button(page, "hint").click()
    expect(page.locator(".hinted")).to_be_visible()
    for viewport in SMALL_PHONES:
        page.set_viewport_size(viewport)
        assert hidden(page, ".offer .card, #dock button:visible, #clock, #notice") == []


@pytest.mark.parametrize(
    ("seed", "move", "told", "totals"),
    [
        ("440", None, "Player 0 gets 6 for a bite", ["+6", "−2", "−2", "−2"]),
        ("442", "kong", "Player 0 gets 12 for a concealed kong", ["+12", "−4", "−4", "−4"]),
    ],
    ids=["bite", "kong"],
)
def test_a_payment_during_play_is_told_on_a_phone_and_moves_the_totals(
    staged, seed, move, told, totals
):
    # In Singapore each opponent pays 2 for a bite, and 4 for a concealed kong.
    game = cardrules.game("mahjong", preset="singapore")
    page, _ = staged(game, seed, lambda match: True, viewport=PHONE)
    shown = page.locator("#scores tr").last.locator("td")
    if move:
        assert shown.all_inner_texts() == ["0"] * 4
        press(page, move)
        at(page, 1)
    for viewport in SMALL_PHONES:
        page.set_viewport_size(viewport)
        assert shown.all_inner_texts() == totals
        assert page.locator("#paid p").all_inner_texts() == [told]
        assert page.locator("#paid li b").all_inner_texts() == totals
        assert hidden(page, "#paid p, #paid li, #dock button:visible") == []
        page.reload()
        page.locator("#hand button").first.wait_for()


def test_a_payment_during_play_is_counted_once_when_the_deal_ends(server, staged):
    game = cardrules.game("mahjong", preset="singapore")
    page, match = staged(game, "440", lambda match: True)
    expect(page.locator("#paid")).to_be_visible()
    table_id = page.url.partition("#")[2].partition("/")[0]
    with closing(Store(server.db, Pace(3600))) as store:  # Let a bot play the rest.
        store.change(table_id, lambda table: evolve(table, missed=(2,) * 4).rewind(1))
    button(page, "next").wait_for()
    expect(page.locator("#paid")).to_be_hidden()
    scores = bots.play_out(match.deal).outcome.scores
    totals = [f"{score:+}".replace("-", "−") if score else "0" for score in scores]
    expect(page.locator("#scores td")).to_have_text(totals * 2)


def test_a_payment_is_still_told_after_one_turn_each_and_not_after_three(staged):
    page, match = staged(cardrules.game("mahjong", preset="singapore"), "440", lambda match: True)
    for prompt, is_told in [(8, True), (24, False)]:  # A turn is a discard and the answers to it.
        while match.prompt < prompt or match.to_act[0] != 0:
            if match.to_act[0] == 0:
                click_through(page, match.prompt, bots.basic(match.view(0)))
            match = step(match)
        at(page, match.prompt)
        assert ("Player 0 gets 6" in page.locator("#paid").inner_text()) == is_told


def test_a_name_with_joined_emoji_is_taken_whole(server, visit):
    with closing(Store(server.db, Pace())) as store:
        store.add("emoji", Table.new(cardrules.game("erqishi"), 1, "0", list("abc")))
    for token, name in [("a", "👩\u200d💻"), ("b", "👨\u200d👩\u200d👧\u200d👦" * 2)]:
        page = visit(f"/#emoji/{token}", PHONE)
        page.locator("#sitting input").fill(name)
        page.locator("#sitting button").click()
        page.locator('#notice:not(:empty), #dock [name="ready"]').wait_for()
        assert page.locator("#near b").inner_text() == f"{name} (you)"


def house_rules(visit, name, preset, locale="en"):
    """The lobby on the smallest phone, with the form of house rules unfolded."""
    lobby = visit("/", SMALL_PHONES[0], locale)
    lobby.locator(f"label:has(#game-{name})").click()
    lobby.locator('[name="preset"]').select_option(preset)
    lobby.locator("#house summary").click()
    return lobby


def open_table(lobby):
    """Open the table, and give the link for its spectators."""
    lobby.get_by_role("button", name="Open the table").click()
    link = lobby.get_by_role("link", name="Spectators")
    link.wait_for()
    return link


def test_the_fan_table_shows_what_will_be_played_when_the_scoring_changes(server, visit):
    lobby = house_rules(visit, "mahjong", "guangdong")
    fan = lobby.locator("#option-fan")
    full_flush, all_pungs = (fan.get_by_label(n, exact=True) for n in ("Full flush", "All pungs"))
    expect(full_flush).to_have_value("4")
    all_pungs.fill("5")
    fan.get_by_label("chicken").fill("1")  # Hong Kong has no such pattern.
    lobby.locator("#option-scoring").focus()
    lobby.locator("#option-scoring").select_option("hongkong")
    expect(full_flush).to_have_value("7")
    expect(all_pungs).to_have_value("5")
    expect(fan.get_by_label("chicken")).to_have_count(0)
    full_flush.fill("4")  # It is Guangdong's value, but now it is a change.
    played = cardrules.game("mahjong", scoring="hongkong", fan={"all_pungs": 5, "full_flush": 4})
    assert game_behind(server, open_table(lobby)) == played


def test_a_table_with_many_house_rules_keeps_the_name_that_was_chosen(visit):
    lobby = house_rules(visit, "mahjong", "hongkong")
    lobby.locator("#option-cap").fill("3")
    lobby.locator("#option-minimum_fan").fill("0")
    lobby.locator("#option-swap_ban").uncheck()
    lobby.locator("#option-winners").select_option("all")
    lobby.locator("#option-discard_payment").select_option("discarder")
    lobby.locator("#option-next_dealer").select_option(index=0)
    lobby.goto(open_table(lobby).get_attribute("href"))
    expect(lobby.locator("#title")).to_contain_text("Mahjong · Hong Kong, with house rules")


def test_a_presets_description_is_not_shown_once_a_house_rule_may_contradict_it(visit):
    lobby = house_rules(visit, "mahjong", "guangdong")
    expect(lobby.locator("#about")).to_contain_text("Any hand wins")
    lobby.locator("#option-minimum_fan").fill("5")
    expect(lobby.locator("#about")).to_contain_text("Minimum · 5")
    assert "Any hand wins" not in lobby.content()
    lobby.goto(open_table(lobby).get_attribute("href"))
    expect(lobby.locator("#centre")).to_contain_text("Minimum · 5")
    assert "Any hand wins" not in lobby.content()


def test_copy_says_that_it_copied_or_selects_the_link_where_it_cannot(visit):
    lobby = visit("/", PHONE)
    lobby.context.grant_permissions(["clipboard-read", "clipboard-write"])
    href = open_table(lobby).get_attribute("href")
    copy = lobby.locator('[name="copy"]').last
    copy.click()
    expect(copy).to_have_text("Copied")
    assert lobby.evaluate("navigator.clipboard.readText()") == href
    lobby.clock.fast_forward(5000)
    expect(copy).to_have_text("Copy")

    lobby.evaluate("delete Navigator.prototype.clipboard")  # As on any plain http:// but localhost.
    copy.click()
    expect(copy).to_have_text("Selected")
    assert lobby.evaluate("`${getSelection()}`") == href


def tap(lobby, option, *names):
    for name in names:
        lobby.locator(f"#option-{option}").get_by_role("button", name=name, exact=True).click()


def type_in(lobby, option, *numbers):
    for box, number in zip(lobby.locator(f"#option-{option} input").all(), numbers, strict=True):
        box.fill(str(number))


def told_at_table(lobby, link):
    lobby.goto(link.get_attribute("href"))
    lobby.locator("#centre .rules").wait_for()
    return lobby.locator("#centre .rules p").all_inner_texts()[1:]


@pytest.mark.parametrize("name", cardrules.GAMES)
def test_the_form_offers_what_applies_and_shows_no_code(visit, name):
    presets = cardrules.game(name).presets
    lobby = house_rules(visit, name, presets[0], "zh-HK")
    for preset in presets:
        lobby.locator('[name="preset"]').select_option(preset)
        offered = [each for each in cardrules.game(name, preset=preset).options if each.applies]
        captions = lobby.locator(".option > label").all_inner_texts()
        assert [text.partition("\n")[0] for text in captions] == [
            each.label.text("zh-HK") for each in offered
        ]
        assert not re.findall(r"[a-z_\[\]{}]+", lobby.locator("#options").text_content())
        assert lobby.locator('#options input:not([type="number"], [type="checkbox"])').count() == 0
        assert fits(lobby)


def test_orders_sets_and_steps_are_chosen_and_told_in_words(server, visit):
    lobby = house_rules(visit, "bigtwo", "chudadi")
    tap(lobby, "suits", "Move ♠ Spades up")
    lobby.keyboard.press("Enter")  # The button keeps the focus as it moves.
    tap(lobby, "straights", "Remove 2 3 4 5 6", "Move A 2 3 4 5 down", "Add 3 4 5 6 2")
    tap(lobby, "tiers", "Remove the last", "Remove the last", "Add")
    type_in(lobby, "tiers", 5, 2, 11, 6)
    lobby.get_by_label("Each 2 held").check()
    lobby.locator("#option-follow").select_option(label="Only the same kind")
    link = open_table(lobby)
    runs = ["34567", "A2345", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA"]
    assert game_behind(server, link) == cardrules.game(
        "bigtwo",
        suits="dsch",
        straights=[*runs, "34562"],
        follow="same_kind",
        tiers=[(5, 2), (11, 6)],
        doublings=["spade_two", "each_two"],
    )
    assert told_at_table(lobby, link) == [
        "Suit order · ♦ Diamonds; ♠ Spades; ♣ Clubs; ♥ Hearts",
        "Straights · 3 4 5 6 7; A 2 3 4 5; 4 5 6 7 8; 5 6 7 8 9; 6 7 8 9 10; 7 8 9 10 J; "
        "8 9 10 J Q; 9 10 J Q K; 10 J Q K A; 3 4 5 6 2",
        "Following · Only the same kind",
        "Tiers · 5 → 2; 11 → 6",
        "Doublings · Holding the 2 of spades, with 8 or more cards; Each 2 held",
    ]


def test_a_list_a_number_and_an_entry_of_a_table_can_each_be_none(server, visit):
    lobby = house_rules(visit, "mahjong", "hongkong")
    tap(lobby, "worth", "None")
    lobby.locator("#option-seven_pairs input").fill("4")
    tap(lobby, "seven_pairs", "None")
    discarder, self_draw = lobby.locator("#option-payment_table .list").all()
    for each in (discarder, self_draw, self_draw):
        each.get_by_role("button", name="Add").click()
    type_in(lobby, "payment_table", 9, 3, 5)
    discarder.get_by_role("button", name="None").click()
    assert fits(lobby)
    link = open_table(lobby)
    changes = {"worth": None, "payment_table": {"self_draw": [3, 5]}}
    assert game_behind(server, link) == cardrules.game("mahjong", preset="hongkong", **changes)
    assert told_at_table(lobby, link) == [
        "Worth · none",
        "The house's own table · Each seat pays for a self-draw 3, 5",
    ]


def test_a_table_of_pairs_changes_only_the_number_that_was_typed(server, visit):
    lobby = house_rules(visit, "erqishi", "leshan")
    lobby.get_by_label("Kan 2").fill("7")
    played = cardrules.game("erqishi", points={"kan": (3, 7)})
    assert game_behind(server, open_table(lobby)) == played


def test_a_changed_option_that_stops_applying_stays_in_view_until_it_is_put_back(server, visit):
    lobby = house_rules(visit, "mahjong", "guangdong")
    horses, red_horse = lobby.locator("#option-horses"), lobby.locator("#option-red_horse")
    expect(red_horse).to_have_count(0)
    horses.fill("2")
    red_horse.select_option(label="The dealer")
    horses.fill("0")
    expect(lobby.locator("#option-horses_add")).to_have_count(0)
    expect(lobby.locator(".option:has(#option-red_horse)")).to_contain_text("You changed this.")
    red_horse.select_option(label="The seat after the dealer")
    expect(red_horse).to_have_count(0)
    assert game_behind(server, open_table(lobby)) == cardrules.game("mahjong")


def test_an_option_stays_in_view_when_putting_it_back_is_refused(server, visit):
    lobby = house_rules(visit, "mahjong", "guangdong")
    scoring = lobby.locator("#option-scoring")
    scoring.select_option("tuidaohu")
    lobby.locator("#option-wild").select_option("turned")
    expect(lobby.locator(".option:has(#option-scoring)")).to_contain_text("You changed this.")
    scoring.select_option("guangdong")
    expect(lobby.locator("#problem")).to_be_visible()
    scoring.select_option("tuidaohu")
    played = cardrules.game("mahjong", scoring="tuidaohu", wild="turned")
    assert game_behind(server, open_table(lobby)) == played


def test_rules_that_cannot_go_together_are_refused_in_the_words_of_the_page(visit):
    lobby = house_rules(visit, "mahjong", "hongkong")
    lobby.locator("#option-scoring").select_option("guangdong")
    problem = lobby.locator("#problem")
    expect(problem).to_contain_text("Bonus tiles (Eight flowers) goes only with Hong Kong or")
    assert not re.findall('[_="]', problem.inner_text())
    with pytest.raises(cardrules.Error) as refused:
        cardrules.game("mahjong", preset="hongkong", scoring="guangdong")
    for lang in ("zh", "zh-Hant"):
        lobby.locator("#language").select_option(lang)
        expect(problem).to_contain_text(refused.value.message(lang))


def test_no_table_opens_where_no_hand_could_win(visit):
    lobby = house_rules(visit, "mahjong", "tuidaohu")
    lobby.locator("#option-minimum_fan").fill("1")
    expect(lobby.locator("#problem")).to_contain_text("No hand could win")
    with lobby.expect_response("**/tables") as reply:
        lobby.get_by_role("button", name="Open the table").click()
    assert reply.value.status == 422
    assert hidden(lobby, "#problem") == []
    lobby.locator("#option-minimum_fan").fill("0")
    expect(lobby.locator("#problem")).to_be_hidden()
    expect(lobby.locator("#links section")).to_have_count(0)


def test_a_stored_table_where_no_hand_could_win_still_plays(staged):
    game = cardrules.game("mahjong", preset="tuidaohu", minimum_fan=1)
    page, match = staged(game, "0", lambda match: match.to_act == (0,))
    click_through(page, match.prompt, bots.basic(match.view(0)))
    expect(page.locator("#table")).not_to_have_attribute("data-prompt", str(match.prompt))


def faces(page):
    """The picture of each card in the hand."""
    sources = page.locator("#hand img").evaluate_all("(all) => all.map(({ src }) => src)")
    return sorted(page.request.get(source).text() for source in sources)


def test_a_wild_tile_is_marked_in_the_hand(staged):
    game = cardrules.game("mahjong", preset="tuidaohu", wild="turned")
    page, match = staged(game, "146", lambda match: match.deal.view(0).wild in match.view(0).hand)
    view = match.deal.view(0)
    drawn = [pictures.card(game, str(tile), wild=tile == view.wild) for tile in view.hand]
    assert faces(page) == sorted(drawn)


@pytest.mark.parametrize(
    ("locale", "heading"),
    [
        *[(locale, "開一桌") for locale in ("zh-Hant", "zh-TW", "zh-HK", "zh-MO", "yue")],
        *[(locale, "开一桌") for locale in ("zh", "zh-SG", "zh-Hans-HK")],
        ("fr", "Open a table"),
    ],
)
def test_the_page_starts_in_the_browsers_script(visit, locale, heading):
    expect(visit("/", PHONE, locale).locator("#opening h1")).to_have_text(heading)


def test_the_switch_turns_words_and_cards_traditional_and_leaves_names_alone(server, visit):
    game = cardrules.game("erqishi")
    with closing(Store(server.db, Pace())) as store:
        store.add("script", Table.new(game, 1, "0", list("abc")))
    page = visit("/#script/a", PHONE, "zh-CN")
    sit(page, "发哥")
    press(page, "ready")
    at(page, 0)
    simplified = faces(page)
    page.locator("#language").select_option(label="繁體")
    hand = cardrules.Match(game, "0", deals=1, player_seeds=["7"]).view(0).hand
    for _ in range(2):  # The choice outlasts a reload.
        expect(page.locator("#buttons button")).to_have_text(["提示", "過", "打"])
        expect(page.locator("#near b")).to_contain_text("发哥")
        expect(page.locator("#events")).to_contain_text("发哥起手")
        expect(page.locator("#events")).to_contain_text("電腦2起手")
        drawn = sorted(pictures.card(game, str(each), lang="zh-Hant") for each in hand)
        assert faces(page) == drawn != simplified
        page.reload()


def test_links_that_were_kept_without_traditional_names_still_show(visit):
    lobby = visit("/", PHONE, "zh-TW")
    name = {"en": "Big Two", "zh": "锄大地"}
    kept = {"id": "x", "tokens": ["a"], "game": "bigtwo", "title": name, "preset": name}
    kept |= {"deals": 1, "time": 0, "number": 1}
    lobby.evaluate("(kept) => (localStorage.tables = kept)", json.dumps([kept]))
    lobby.reload()
    expect(lobby.locator("#links h2")).to_have_text("第1桌：锄大地")
