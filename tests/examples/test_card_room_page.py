"""The card room's page, clicked in Chromium as a person would click it."""

# ruff: noqa: E402

import json
import shutil
from contextlib import ExitStack, closing

import pytest

for package in ("fastapi", "uvicorn", "websockets"):
    pytest.importorskip(package, reason="the card room needs the extra `examples`")
pytest.importorskip("playwright", reason="browser tests need playwright, from the extra `dev`")

from playwright.sync_api import expect, sync_playwright

import cardrules
from cardrules import bots, fair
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
SEEDS = {"bigtwo": "0", "mahjong": "12", "erqishi": "50"}
"""Picked for short deals in which the two people make most kinds of move."""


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
    """Open a path in a browser window that shares nothing with any other."""
    errors = []

    def visit(path, viewport=DESKTOP, locale="en"):
        context = stack.enter_context(browser.new_context(viewport=viewport, locale=locale))
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(FIXED_SEED)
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


def sit(page, name):
    page.locator("#sitting input").fill(name)
    page.locator("#sitting button").click()
    expect(page.locator("#near b")).to_contain_text(name)


def start(server, visit, table_id, name):
    """Two people sit down: one at a desk, in English, and one on a phone, in Chinese."""
    game, seed = cardrules.game(name), SEEDS[name]
    with closing(Store(server.db, Pace())) as store:
        store.add(table_id, Table.new(game, 2, seed, list("abcd"[: game.seats])))
    pages = [visit(f"/#{table_id}/a"), visit(f"/#{table_id}/b", PHONE, "zh-CN")]
    for page, player in zip(pages, NAMES, strict=True):
        sit(page, player)
    for page in pages:
        button(page, "ready").click()
    return pages, cardrules.Match(game, seed, deals=2, player_seeds=["7", "7"])


def card(page, notation):
    return page.locator(f'#hand button:has([src$="/{notation}.svg"])').first


def click_through(page, prompt, action):
    table = page.locator(f'#table[data-prompt="{prompt}"]')
    if action.kind in ("play", "discard"):
        for each in action.cards:
            card(table, each).click()
        button(table, action.kind).click()
    else:
        table.locator(f'#buttons [value="{action}"]').click()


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

    with pages[0].expect_download() as download:
        pages[0].get_by_label("Download the record of deal 1").click()
    record = download.value.path().read_text("utf-8")
    assert cardrules.loads(record) == match.deal
    assert fair.verify(record, fair.Proof(**json.loads(record)["meta"]["proof"]))
    expect(pages[0].locator(".seed code")).to_have_text(["7"])

    for page in pages:
        button(page, "ready").click()
    expect(pages[0].locator("#title")).to_contain_text("Deal 2 of 2")


def test_the_page_explains_a_refusal_gives_a_hint_and_resumes(server, visit):
    (desk, phone), match = start(server, visit, "resumes", "erqishi")
    view = match.view(0)
    expect(desk.locator("#turn")).to_have_text("Your turn")
    expect(desk.locator("#buttons button")).to_have_text(["Discard", "Hint"])
    expect(phone.locator("#turn")).to_have_text(f"轮到{NAMES[0]}")
    expect(phone.locator("#buttons button")).to_have_count(0)
    expect(phone.locator("#events")).to_contain_text(NAMES[0])
    assert phone.locator("b b, #events b, #scores b").count() == 0

    locked = view.deal.locked[0].cards[0]
    refusal = match.check(0, f"discard {locked}")
    card(desk, locked).click()
    button(desk, "discard").click()
    expect(desk.locator("#notice")).to_have_text(refusal.message("en"))
    desk.get_by_role("button", name="中文").click()
    expect(desk.locator("#notice")).to_have_text(refusal.message("zh"))

    hint = view.hints()[0]
    button(desk, "hint").click()
    expect(desk.locator("#notice")).to_have_text(hint.message("zh"))
    button(desk, "discard").click()
    offered = f'.offer [src$="/{hint.action.card}.svg"]'
    expect(phone.locator(offered)).to_be_visible()
    phone.reload()
    expect(phone.locator(offered)).to_be_visible()

    expect(desk.locator("#table")).to_have_attribute("data-prompt", "1")
    server.kill()
    expect(phone.locator("#trouble")).to_have_text("正在重新连接……")
    server.start()
    button(phone, "pass").click()
    expect(desk.locator("#table")).not_to_have_attribute("data-prompt", "1")
    expect(phone.locator("#trouble")).to_be_hidden()


def test_the_lobby_opens_a_table_whose_links_seat_a_player_and_a_spectator(server, visit):
    lobby = visit("/", PHONE)
    lobby.get_by_text("Big Two").click()
    lobby.get_by_label("Rules").select_option("taiwan")
    lobby.get_by_label("Deals").fill("3")
    lobby.get_by_role("button", name="Open the table").click()
    links = lobby.locator("#links a")
    expect(links).to_have_text(["Seat 1", "Seat 2", "Seat 3", "Seat 4", "Spectators"])
    assert fits(lobby)
    with lobby.expect_popup() as opened:
        links.nth(2).click()
    player = opened.value
    table_id = links.last.get_attribute("href").partition("#")[2]
    spectator = visit(f"/#{table_id}")
    sit(player, "Ann")
    button(player, "ready").click()

    expect(player.locator("#hand button")).to_have_count(13)
    expect(spectator.locator("#title")).to_have_text("Big Two · Deal 1 of 3")
    expect(spectator.locator(".backs.hand")).to_have_count(4)
    expect(spectator.locator("#felt button:visible")).to_have_count(0)
    with closing(Store(server.db, Pace())) as store:
        assert store.get(table_id).match.game == cardrules.game("bigtwo", preset="taiwan")

    spectator.goto(f"{spectator.url}/no-such-token")
    expect(spectator.locator("#trouble")).to_have_text("This link opens no table.")
