"""Past a limit the refusal is quick and names it. Below one, costs grow in line with the input."""

import gc
import json
import subprocess
import sys
import tracemalloc
from itertools import count, permutations

import pytest

import cardrules
from cardrules import Error, Match, bigtwo, erqishi, mahjong, testing
from cardrules.core import limits

GAMES = [cardrules.game(name) for name in cardrules.GAMES]
TABLES = [*(game.deal(1) for game in GAMES), *(Match(game, 1, deals=1) for game in GAMES)]
at_every_table = pytest.mark.parametrize("state", TABLES, ids=repr)
in_every_game = pytest.mark.parametrize("game", GAMES, ids=cardrules.GAMES)


def naming(limit):
    """Expect an error that gives this number, with or without commas."""
    return pytest.raises(Error, match=rf"\b({limit}|{limit:,})\b")


def with_meta(state, meta):
    return f'{cardrules.dumps(state)[:-1]}, "meta": {meta}}}'


@at_every_table
def test_an_action_may_be_as_long_as_the_limit_and_no_longer(state):
    seat = state.to_act[0]
    padded = str(state.default_action(seat)).ljust(limits.ACTION_LENGTH)
    assert state.check(seat, padded) is None
    refusal = state.check(seat, padded + " ")
    assert (refusal.code, refusal.facts) == ("unreadable", {"limit": limits.ACTION_LENGTH})
    assert all(str(limits.ACTION_LENGTH) in refusal.message(lang) for lang in ("en", "zh"))


@in_every_game
def test_a_hand_may_be_as_long_as_the_limit_and_no_longer(game):
    dealt = game.deal(1).dealt
    padded = [hand.ljust(limits.CARDS_LENGTH) for hand in dealt["hands"]]
    assert game.deal(**dealt | {"hands": padded}) == game.deal(1)
    with naming(limits.CARDS_LENGTH):
        game.deal(1, hands=[hand + " " for hand in padded])
    with naming(limits.CARDS_LENGTH):
        game.deal(1, stock=" " * (limits.CARDS_LENGTH + 1))


@pytest.mark.parametrize("package", [bigtwo, mahjong, erqishi])
def test_an_endless_collection_of_cards_is_cut_off(package):
    with naming(limits.CARDS_LENGTH):
        package.parse("" for _ in count())


@at_every_table
def test_a_record_may_be_as_long_as_the_limit_and_no_longer(state):
    padded = cardrules.dumps(state).ljust(limits.RECORD_LENGTH)
    assert cardrules.loads(padded) == state
    for read in (cardrules.loads, cardrules.audit):
        with naming(limits.RECORD_LENGTH):
            read(padded + " ")


@at_every_table
@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"]\\"}":', "}")])
def test_a_record_may_be_as_deep_as_the_limit_and_no_deeper(state, opening, closing):
    inner = limits.RECORD_DEPTH - 1  # The record's own braces are the first level.
    assert cardrules.loads(with_meta(state, f"{opening * inner}0{closing * inner}")) == state
    with naming(limits.RECORD_DEPTH):
        cardrules.loads(with_meta(state, f"{opening * (inner + 1)}0{closing * (inner + 1)}"))


def test_brackets_in_text_or_side_by_side_are_no_nesting():
    meta = json.dumps(["[{" * 100, *[[]] * 100])
    assert cardrules.loads(with_meta(TABLES[0], meta)) == TABLES[0]


def test_a_number_too_long_for_python_to_read_is_refused():
    with pytest.raises(Error, match="number longer than the limit"):
        cardrules.loads(with_meta(TABLES[0], "9" * 5000))


@in_every_game
@pytest.mark.parametrize("unit", [b"x", "x"])
def test_a_seed_may_be_as_long_as_the_limit_and_no_longer(game, unit):
    seed = unit * limits.SEED_BYTES
    assert game.deal(seed) != game.deal(seed[1:])
    for too_long in (seed + unit, "牌" * limits.SEED_BYTES, 10**limits.SEED_BYTES, 1 << 100_000):
        with naming(limits.SEED_BYTES):
            game.deal(too_long)
        with naming(limits.SEED_BYTES):
            Match(game, too_long, deals=1)


@pytest.mark.parametrize(("name", "option"), [("bigtwo", "tiers"), ("erqishi", "stakes")])
def test_a_list_in_an_option_may_be_as_long_as_the_limit_and_no_longer(name, option):
    steps = [[start, 1] for start in range(limits.OPTION_ITEMS + 1)]
    assert cardrules.game(name, **{option: steps[1:]}).rules.to_dict()[option] == steps[1:]
    with naming(limits.OPTION_ITEMS):
        cardrules.game(name, **{option: steps})


def each_number_made(value, huge):
    """Copies of an option's value, each with one of its numbers (or its `None`) replaced."""
    if value is None or type(value) is int:
        yield huge
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from (
                [*value[:at], new, *value[at + 1 :]] for new in each_number_made(item, huge)
            )
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from (value | {key: new} for new in each_number_made(item, huge))


@in_every_game
@pytest.mark.parametrize(
    "huge", [limits.OPTION_NUMBER + 1, 10**5000, -1], ids=["over", "huge", "-"]
)
def test_every_number_in_every_option_is_bounded(game, huge):
    spoilt = list(each_number_made(game.rules.to_dict(), huge))
    if game.name == "mahjong":
        spoilt += [{"worth": [huge]}, {"payment_table": {"discarder": [huge]}}]
    assert spoilt
    for options in spoilt:
        with pytest.raises(Error, match=r"from \d+ to \d+|^(wild|worth|payment_table) must"):
            cardrules.game(game.name, **options)


@in_every_game
def test_a_match_is_bounded_in_deals_and_in_players_seeds(game):
    with naming(limits.MATCH_DEALS):
        Match(game, 1, deals=limits.MATCH_DEALS + 1)
    with naming(limits.OPTION_ITEMS):
        Match(game, 1, deals=1, player_seeds=["x"] * (limits.OPTION_ITEMS + 1))
    with naming(limits.SEED_BYTES):
        Match(game, 1, deals=1, player_seeds=["x" * (limits.SEED_BYTES + 1)])


@in_every_game
def test_the_limits_are_well_above_real_use(game):
    *_, end = testing.playthrough(game.deal(2), 2)
    assert 100 * len(cardrules.dumps(end)) < limits.RECORD_LENGTH
    assert 4 * max(len(action.text("zh")) for _, action in end.steps) < limits.ACTION_LENGTH


CAPPED = """
import json, resource
import cardrules

games = [cardrules.game(name) for name in cardrules.GAMES]
tables = [game.deal(1) for game in games] + [cardrules.Match(game, 1, deals=1) for game in games]

def cap(spare):
    with open("/proc/self/statm") as pages:
        most = int(pages.read().split()[0]) * resource.getpagesize() + spare
    resource.setrlimit(resource.RLIMIT_AS, (most, most))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

def audit(text):
    try:
        return cardrules.audit(text).message()
    except cardrules.Error as error:
        return str(error)
"""


def run_capped(script):
    """The lines that a script prints. It may call `cap` to bound its memory and its work."""
    if sys.platform != "linux":
        pytest.skip("The memory cap needs Linux")
    command = [sys.executable, "-c", CAPPED + script]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_huge_input_is_refused_with_no_memory_to_copy_it():
    *actions, record, lists, objects, copy = run_capped("""
huge = "\\xe9" * 100_000_000
cap(20_000_000)
for table in tables:
    print(table.check(0, huge))
for text in (huge, "[" * 100_000 + "]" * 100_000, '{"a":' * 100_000):
    print(audit(text))
try:
    huge.upper()
except MemoryError:
    print("The cap holds.")
""")
    assert [f"limit of {limits.ACTION_LENGTH} " in line for line in actions] == [True] * len(TABLES)
    assert f"limit of {limits.RECORD_LENGTH:,} " in record
    assert f"limit of {limits.RECORD_DEPTH} " in lists
    assert objects == lists
    assert copy == "The cap holds."


def test_awkward_records_just_under_the_limit_cost_little():
    # At a million characters, work that grew with the square of the length would take hours.
    causes = {
        """'[]' * 40 + '"' + '\\\\"' * 490_000""": "not valid JSON",
        """'[]' * 40 + '"\\\\' * 490_000""": "not valid JSON",
        "record(meta=[[]] * 200_000)": "in order",
        "record(meta=dict.fromkeys(range(50_000)))": "in order",
        "record(steps=['0 pass'] * 90_000)": "is refused",
        "record(steps=[' ' * 990_000])": "Step 1 must be",
        "record(steps=['0' + ' ' * 990_000])": f"limit of {limits.ACTION_LENGTH} ",
        "record(options={'x' * 990_000: 1})": "Unknown option",
        "record(options={f'x{n}': 1 for n in range(50_000)})": "Unknown option",
        "record(deal={'seed': 1, 'stock': [''] * 200_000})": f"limit of {limits.CARDS_LENGTH} ",
    }
    lines = run_capped(f"""
def record(**changes):
    return json.dumps(dict(game="mahjong", deal=dict(seed=1), steps=[]) | changes)
cap(100_000_000)
for text in ({", ".join(causes)}):
    print(audit(text))
""")
    for line, cause in zip(lines, causes.values(), strict=True):
        assert cause in line
        assert len(line) < 500


def kept_by(work):
    """The bytes that are still held after some work."""
    tracemalloc.start()
    try:
        work()
        gc.collect()
        # Python's own cache of attribute names is bounded, but takes a while to fill.
        (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()
        return tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


def test_nothing_is_kept_of_the_text_that_clients_send():
    def send(numbers):
        for state in TABLES:
            seat = state.to_act[0]
            legal = str(state.default_action(seat))
            for number in numbers:
                spaced = legal + f"{number:b}".replace("0", " ").replace("1", ",")
                assert state.check(seat, spaced) is None
                assert state.check(seat, f"{legal} {number}?").message()

    send(range(5))
    assert (
        kept_by(lambda: send(range(5, 205))) < 8_000
    )  # Keeping any one table's takes over 10,000.


def test_nothing_more_is_kept_of_the_rules_in_records_once_the_caches_are_full():
    orders = permutations(["34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK"])

    def load(records):
        for _ in range(records):
            bigtwo.game(straights=next(orders)).deal(1)

    assert kept_by(lambda: load(600)) < 1.2 * kept_by(lambda: load(300))
