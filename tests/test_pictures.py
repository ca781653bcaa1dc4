"""Layouts and pictures. `python -m tests.test_pictures` redraws the manual's images."""

import json
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import bigtwo, bots, erqishi, mahjong, pictures
from tests.support import ROOT, play

SVG = "{http://www.w3.org/2000/svg}"
IMAGES = ROOT / "docs" / "images"
each_game = pytest.mark.parametrize("name", cardrules.GAMES)


@cache
def moments(name):
    """Every seventh state of a careless deal and of two sound ones, and their ends."""
    found = []
    for seed, bot in enumerate([bots.Random(1), bots.basic, bots.basic]):
        state = cardrules.game(name).deal(seed)
        while not state.is_over:
            found += [state] * (len(state.steps) % 7 == 0)
            state = state.apply(state.to_act[0], bot(state.view(state.to_act[0])))
        found.append(state)
    return found


def groups(area, kind):
    rows = [row for row in area.rows if row.kind == kind]
    return [[face.notation for face in group] for row in rows for group in row.groups]


def cards(area, *kinds):
    return [card for kind in kinds for group in groups(area, kind) for card in group]


def marked(area):
    return [[f.notation for f in g if f.marked] for row in area.rows for g in row.groups]


def notation(cards):
    return [str(card) for card in cards]


def texts(picture):
    return [text.text for text in ElementTree.fromstring(picture).iter(f"{SVG}text")]


def placed(element, x=0.0, y=0.0, scale=1.0):
    """Where each card of a picture lies, as (id, x, y, scale)."""
    for child in element:
        if child.tag == f"{SVG}use":
            yield child.get("href")[1:], x, y, scale
        elif child.tag == f"{SVG}g":
            kind, *numbers = re.split("[( )]", child.get("transform", "scale(1)"))[:-1]
            if kind == "scale":
                yield from placed(child, x, y, scale * float(numbers[0]))
            else:
                across, down = (scale * float(number) for number in numbers)
                yield from placed(child, x + across, y + down, scale)


def assert_every_card_can_be_read(thing):
    """The picture has the layout's cards, all inside it, and none covers another's index."""
    root, layout = ElementTree.fromstring(pictures.svg(thing)), thing.layout()
    bodies = {each.get("id"): each[0] for each in root.find(f"{SVG}defs")}
    spots = list(placed(root))
    rows = [row for area in (layout.centre, *layout.seats) for row in area.rows]
    wanted = Counter(face.notation or "back" for r in rows for g in r.groups for face in g)
    assert Counter(id.split("-")[1] for id, *_ in spots) == wanted
    for place, (id, x, y, scale) in enumerate(spots):
        width, height = (scale * float(bodies[id].get(side)) for side in ("width", "height"))
        assert 0 < x < float(root.get("width")) - width
        assert 0 < y < float(root.get("height")) - height
        index = 0 if "back" in id else width / 3
        assert not any(
            0 <= u - x < index and abs(v - y) < height for _, u, v, _ in spots[place + 1 :]
        )


@each_game
def test_a_layout_has_the_viewers_hand_and_only_the_backs_of_the_others(name):
    for state in moments(name):
        for seat in () if state.is_over else (0, 2, None):
            view = state.view(seat)
            for area in view.layout().seats:
                backs = [None] * view.hand_sizes[area.seat]
                wanted = notation(view.hand) if area.seat == seat else backs
                assert Counter(cards(area, "hand")) == Counter(wanted)


@pytest.mark.parametrize(("name", "deck"), [("bigtwo", 52), ("mahjong", 136), ("erqishi", 80)])
def test_a_layout_accounts_for_the_whole_deck_during_play(name, deck):
    for state in moments(name):
        view = state.view(1)
        if not state.is_over:
            layout = view.layout()
            shown = sum(len(cards(area, "hand", "sets", "discards")) for area in layout.seats)
            # In Big Two the play to beat is among its owner's played cards too.
            offered = 0 if name == "bigtwo" else len(cards(layout.centre, "offer"))
            assert shown + offered + getattr(view, "stock_size", 0) == deck


@each_game
def test_a_picture_does_not_change_with_cards_that_the_seat_cannot_see(name):
    game = cardrules.game(name)
    dealt = game.deal(5).dealt
    hands = dealt["hands"]
    swapped = dealt | {"hands": [hands[0], hands[2], hands[1], *hands[3:]]}
    first, second = game.deal(**dealt), game.deal(**swapped)
    assert first.to_act == second.to_act
    assert pictures.svg(first.view(0)) == pictures.svg(second.view(0))
    assert pictures.svg(first.view(1)) != pictures.svg(second.view(1))


@each_game
def test_the_end_shows_who_won_and_what_each_seat_gains(name):
    end = next(state for state in moments(name) if state.outcome and state.outcome.winners)
    seats = end.view(None).layout().seats
    assert tuple(area.gain for area in seats) == end.outcome.scores
    assert tuple(area.seat for area in seats if area.has_won) == end.outcome.winners
    assert not any(area.has_turn for area in seats)
    assert f"Winner +{max(end.outcome.scores)}" in texts(pictures.svg(end.view(None)))


def test_big_two_marks_the_opening_card_and_then_centres_the_play_to_beat():
    state = bigtwo.game(seats=2, hand_size=3).deal(hands=["3d 3s 9h", "4c 5c 6c"])
    assert marked(state.view(0).layout().seats[0]) == [["3d"]]
    layout = play(state, "0 play 3d 3s").view(1).layout()
    (row,) = layout.centre.rows
    assert (row.label.en, row.seat, cards(layout.centre, "offer")) == (
        "Pair of 3s",
        0,
        ["3d", "3s"],
    )
    assert [area.has_turn for area in layout.seats] == [False, True]


def test_a_concealed_kong_is_face_down_to_others_and_the_replacement_stands_apart():
    state = mahjong.game().deal(1, hands=["1111m2468p2468s12z", "", "", ""], stock="7z")
    state = play(state, "0 kong 1m")
    assert groups(state.view(1).layout().seats[0], "sets") == [[None] * 4]
    own = state.view(0).layout().seats[0]
    assert groups(own, "sets") == [[None, "1m", "1m", None]]
    assert [len(group) for group in groups(own, "hand")] == [10, 1]
    assert marked(own)[1] == notation([state.view(0).drawn])


def test_an_offer_shows_no_other_seat_as_the_one_to_move():
    state = play(mahjong.game().deal(1, hands=["5m", "", "", ""]), "0 discard 5m", "1 pass")
    for seat, wanted in [(0, []), (1, []), (2, [2]), (None, [])]:
        layout = state.view(seat).layout()
        assert [area.seat for area in layout.seats if area.has_turn] == wanted
        assert (cards(layout.centre, "offer"), layout.centre.rows[0].seat) == (["5m"], 0)


def test_an_erqishi_hand_keeps_its_kans_apart_from_the_small_and_the_big():
    centre = erqishi.parse("12555s27b (123b)").layout().centre
    assert groups(centre, "hand") == [["5s"] * 3, ["1s", "2s"], ["2b", "7b"]]
    assert groups(centre, "sets") == [["1b", "2b", "3b"]]


def test_the_winning_tile_is_marked_in_the_hand_and_never_in_a_declared_set():
    winds = {"seat_wind": "east", "round_wind": "east"}
    score = mahjong.score("45m789p111s22z (123m)", "3m", by="discard", **winds)
    centre = score.layout().centre
    assert [each for each in marked(centre) if each] == [["3m"]]
    assert marked(centre)[groups(centre, "hand").index(["3m", "4m", "5m"])] == ["3m"]


def test_the_winning_card_is_never_marked_in_a_kan():
    centre = erqishi.score("11123456789s27Tb456b999b", "1s").layout().centre
    assert [each for each in marked(centre) if each] == [["1s"]]
    assert marked(centre)[groups(centre, "hand").index(["1s", "2s", "3s"])] == ["1s"]


@pytest.mark.parametrize(
    ("hand", "face"),
    [
        (bigtwo.parse("Th"), ("Th", "红桃10", "10♥", "red")),
        (bigtwo.parse("2c"), ("2c", "梅花2", "2♣", "black")),
        (mahjong.parse("6z"), ("6z", "发", "发", "green")),
        (mahjong.parse("7z"), ("7z", "中", "中", "red")),
        (erqishi.parse("7s"), ("7s", "七", "七", "black")),
        (erqishi.parse("7b"), ("7b", "柒", "柒", "red")),
    ],
)
def test_a_layouts_json_gives_each_card_its_notation_chinese_name_and_colour(hand, face):
    plain = json.loads(json.dumps(hand.layout().to_dict()))
    keys = ("notation", "chinese", "symbol", "colour", "marked", "is_wild")
    expected = dict(zip(keys, (*face, False, False), strict=True))
    assert plain["centre"]["rows"][0]["groups"] == [[expected]]


@each_game
def test_every_card_of_a_table_can_be_read(name):
    for state in moments(name)[::-6]:
        assert_every_card_can_be_read(state.view(1))
    for score in filter(None, moments(name)[-1].outcome.hands):
        assert_every_card_can_be_read(score)


@pytest.mark.parametrize(("seats", "hand_size"), [(2, 26), (3, 17), (4, 1)])
def test_every_card_can_be_read_at_the_largest_and_smallest_tables(seats, hand_size):
    state = bigtwo.game(seats=seats, hand_size=hand_size).deal(1)
    assert_every_card_can_be_read(state.view(0))
    while not state.is_over:
        state = state.expire()
    assert_every_card_can_be_read(state.view(None))


def test_a_hand_of_the_whole_deck_wraps_and_an_empty_one_is_blank():
    assert_every_card_can_be_read(mahjong.parse("123456789m123456789p123456789s1234567z" * 4))
    assert texts(pictures.svg(bigtwo.parse(""))) == []


def test_the_seat_after_the_viewer_is_on_the_right():
    picture = pictures.svg(mahjong.game().deal(1).view(1), names=["A", "B", "C", "D"])
    assert [text for text in texts(picture) if text in "ABCD"] == ["A", "D", "C", "B"]


@pytest.mark.parametrize("rank", range(2, 10))
def test_a_tile_has_as_many_dots_or_bamboos_as_its_rank(rank):
    def inked(tile):
        paths = ElementTree.fromstring(pictures.card(mahjong.game(), tile)).iter(f"{SVG}path")
        return {path.get("transform").partition(")")[0] for path in paths}

    assert len(inked(f"{rank}p")) == len(inked(f"{rank}s")) == rank


@pytest.mark.parametrize(("name", "kinds"), [("bigtwo", 52), ("mahjong", 46), ("erqishi", 20)])
def test_no_two_kinds_of_card_look_alike(name, kinds):
    game = cardrules.game(name)
    faces = [None, *notation(game.deal(0).view(0).hand[0].kinds.all)]
    drawn = {pictures.card(game, face).partition("</title>")[2] for face in faces}
    assert len(drawn) == kinds + 1


@pytest.mark.parametrize("lang", ["en", "zh"])
@each_game
def test_a_score_is_drawn_with_every_line(name, lang):
    for score in filter(None, moments(name)[-1].outcome.hands):
        wanted = [text for line in score.lines(lang) for text in line]
        shown = texts(pictures.svg(score, lang=lang))
        assert [text or "" for text in shown[-len(wanted) :]] == wanted


@each_game
def test_a_chinese_table_has_no_english(name):
    for state in moments(name)[::-10]:
        assert not re.search("[A-Za-z]{2}", " ".join(texts(pictures.svg(state.view(0), lang="zh"))))


@each_game
def test_a_name_that_looks_like_markup_is_text(name):
    state = moments(name)[3]
    picture = pictures.svg(state.view(0), names=['<script>&"'] * state.game.seats)
    assert texts(picture).count('<script>&"') >= state.game.seats
    tags = {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(picture).iter()}
    assert tags <= {"svg", "title", "defs", "g", "use", "rect", "path", "text"}


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("\0\ud800\uffff<&{}")))
def test_any_name_gives_a_well_formed_picture(name):
    picture = pictures.svg(bigtwo.game().deal(1).view(None), names=[name] * 4)
    assert ElementTree.fromstring(picture.encode()).tag == f"{SVG}svg"


def test_a_name_too_long_for_its_place_is_cut_short():
    picture = pictures.svg(bigtwo.game().deal(1).view(0), names=["A", "陈" * 5000, "C", "D"])
    (shown,) = [text for text in texts(picture) if "陈" in text]
    assert re.fullmatch("陈{8,15}…", shown)


@pytest.mark.parametrize("length", [10_001, 20_000_000])
def test_a_name_past_the_limit_is_refused(length):
    view = bigtwo.game().deal(1).view(0)
    assert "…" in pictures.svg(view, names=["x" * 10_000] * 4)
    with pytest.raises(cardrules.Error, match="limit of 10,000 characters"):
        pictures.svg(view, names=["A", "x" * length, "C", "D"])


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"names": ["A", "B"]}, "4 entries"),
        ({"names": "ABCD"}, "must be a list"),
        ({"names": ["A", "B", "C", None]}, "must be a string"),
        ({"lang": "fr"}, "Unknown language"),
    ],
)
def test_wrong_names_or_a_wrong_language_are_errors(keywords, cause):
    with pytest.raises(cardrules.Error, match=cause):
        pictures.svg(bigtwo.game().deal(1).view(0), **keywords)


@pytest.mark.parametrize("thing", [bigtwo.game().deal(1), "3d 4d", None, bigtwo.View])
def test_only_a_view_a_hand_or_a_score_is_drawn(thing):
    with pytest.raises(cardrules.Error, match=r"view\(seat\)"):
        pictures.svg(thing)


@pytest.mark.parametrize(
    ("game", "card"), [(mahjong.game(), "8z"), (mahjong.game(), "12m"), ("mahjong", "1m")]
)
def test_a_card_needs_a_game_and_one_of_its_cards(game, card):
    with pytest.raises(cardrules.Error):
        pictures.card(game, card)


@each_game
def test_views_hands_and_scores_show_themselves_in_a_notebook(name):
    end, match = moments(name)[-1], cardrules.Match(cardrules.game(name), 1, deals=2)
    hand = getattr(cardrules, name).parse(match.view(0).hand)
    for thing in (end.view(0), match.view(0), hand, *filter(None, end.outcome.hands)):
        assert thing._repr_svg_() == pictures.svg(thing)


def test_a_deal_loads_no_drawing_code():
    program = (
        "import sys, cardrules\n"
        "for name in cardrules.GAMES: cardrules.game(name).deal(1).expire().view(0).to_dict()\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "cardrules.erqishi.view" in loaded
    assert not re.search(r"cardrules\S*(?<!core)\.(layout|faces|pictures)", loaded)


def manual_images():
    """Each image's path, and its picture: seat 0's view of a record in deals.jsonl."""
    for record in (IMAGES / "deals.jsonl").read_text("utf-8").splitlines():
        state = cardrules.loads(record)
        names = ["You", "Bot 1", "Bot 2", "Bot 3"][: state.game.seats]
        stem = json.loads(record).get("name", state.game.name)
        yield IMAGES / f"{stem}.svg", pictures.svg(state.view(0), names=names)


def test_the_manuals_images_are_what_the_code_draws():
    """A format snapshot."""
    images = dict(manual_images())
    assert set(images) == set(IMAGES.glob("*.svg"))
    assert {path: path.read_text("utf-8") for path in images} == images


def test_a_wild_tile_is_marked_in_the_hand_and_in_the_picture():
    hands = ["55z123m456p789s123z", "", "", ""]
    wild, plain = (
        cardrules.game("mahjong", preset="tuidaohu", wild=kind).deal(1, hands=hands).view(0)
        for kind in ("5z", None)
    )
    faces = [face for group in wild.layout().seats[0].rows[0].groups for face in group]
    assert [face.notation for face in faces if face.is_wild] == ["5z", "5z"]
    assert "<circle" in pictures.svg(wild)
    assert "<circle" not in pictures.svg(plain)
    assert "<circle" in pictures.card(cardrules.game("mahjong"), "5z", wild=True)


if __name__ == "__main__":
    for path, picture in manual_images():
        path.write_text(picture, "utf-8")
