"""All that the schemas say and the source doesn't. An entry is an annotation or a schema."""

from typing import get_args

from cardrules import bigtwo, erqishi, mahjong
from cardrules.bigtwo.messages.results import FACTORS
from cardrules.bigtwo.scoring import Factor
from cardrules.core.actions import Action
from cardrules.core.commitments import Proof
from cardrules.core.events import Event
from cardrules.core.hints import Hint
from cardrules.core.language import Phrase
from cardrules.core.limits import NOTE_LENGTH, OPTION_ITEMS, OPTION_NUMBER
from cardrules.core.outcomes import Payment
from cardrules.core.refusals import Refusal
from cardrules.core.scores import Score
from cardrules.erqishi.options import Doubling
from cardrules.mahjong.hints.advice import Prospect
from cardrules.mahjong.messages.results import DURING_PLAY
from cardrules.mahjong.options import KongSort
from cardrules.mahjong.snapshots import _MOST_PAID, _MOST_PAYMENTS
from cardrules.mahjong.systems.system import Item, LiableFor
from cardrules.match.progress import Progress
from cardrules.match.view import MatchView
from cardrules.records.format import Verdict
from tests.schemas.keywords import (
    ANYTHING,
    FLAG,
    INTEGER,
    TEXT,
    any_of,
    array,
    closed,
    enum,
    integer,
    or_null,
    ref,
)

SEATS = {"seat", "turn", "dealer", "winners", "payer", "payee", "passed", "seating"}
SEATS |= {"table_seat", "spare_seat", "kong_feeder"}
"""The keys whose numbers are seats."""

COUNTS = {"prompt", "number", "size", "hand_sizes", "stock_size", "hu", "stake", "stakes", "plays"}
COUNTS |= {"unseen", "waits_unseen", "lacking", "most_hu", "minimum", "limit"}
COUNTS |= {"earlier_rounds", "first_prompt", "first_event"}
"""The keys whose numbers are never negative."""

ONE_FOR_EACH_SEAT = {
    "view": {"hand_sizes", "played", "sets", "discards", "winds", "bonus"},
    "outcome": {"scores", "hands"},
}

LINES = tuple[tuple[Phrase, Phrase], ...]
DIGEST = ref("digest", "common")
PLAYER_SEEDS = array(TEXT, most=64)
LEFT_OUT = object()
SPECIAL = {
    Action: {"text": str},
    Event: {"message": Phrase},
    Hint: {"message": Phrase},
    Payment: {"amount": integer(1), "message": Phrase},
    Refusal: {"message": Phrase},
    Score: {"value": integer(0), "lines": LINES},
    Verdict: {
        "state": LEFT_OUT,
        "step": or_null(integer(1)),
        "scores": tuple[int, ...] | None,
        "message": Phrase,
    },
    Proof: {"commitment": DIGEST, "player_seeds": PLAYER_SEEDS},
    MatchView: {"deals": or_null(integer(1)), "commitment": DIGEST, "next_commitment": DIGEST},
    Progress: {
        "key": DIGEST,
        "deals": or_null(integer(1, 10_000)),
        "rounds": or_null(integer(1, 10_000)),
        "score": or_null(integer(1)),
        "player_seeds": PLAYER_SEEDS,
    },
    bigtwo.Play: {"cards": array(ref("card"), 1)},
    bigtwo.Combination: {"cards": array(ref("card"), 1, 13)},
    bigtwo.Score: {"points": integer(0)},
    Factor: {"code": enum(FACTORS), "times": integer(2)},
    mahjong.Score: {"fan": integer(0), "worth": integer(1), "share": integer(1)},
    Item: {"code": any_of(ref("pattern"), enum(["seven_pairs", "cap", "three_winners"]))},
    Prospect: {
        "distance": integer(-1),
        "fan": or_null(integer(0)),
        "aim": array(ref("item/properties/code")),
    },
    erqishi.Eat: {"cards": array(ref("card"), 3), "groups": array(array(ref("card"), 3, 3), 1)},
    erqishi.Score: {"doublings": tuple[Doubling, ...]},
}
"""The keys that a class's `to_dict` adds or leaves out, and those whose annotation is too wide."""

REFUSAL_FACTS = {
    **dict.fromkeys(["card", "table_card", "text", "example", "verb", "verbs"], str),
    **dict.fromkeys(["size", "fan", "hu", "minimum", "wanted", "limit"], integer(0)),
    **dict.fromkeys(["play", "table"], ref("combination", "bigtwo")),
    **dict.fromkeys(["shanten", "groups"], integer(0)),
    **dict.fromkeys(["cards", "left_over"], tuple[str, ...]),
    "locked": array(ref("group", "erqishi")),
    "given": int | str,
}
"""A fact that isn't here is found in the source, and may have any value."""

HINT_FACTS = {
    "combination": bigtwo.Combination | None,
    "plays": int,
    "cheapest": bool,
    "liable": bool,
    "points": integer(0),
}
"""Those that no `Prospect` annotates. Any other is found in a real hint, and may have any value."""

SEAT = ref("seat")
CARDS = ref("typed_cards", "common")
CARDS_OR_NULL = ref("typed_cards_or_null", "common")
PAID = {"payer": SEAT, "payee": SEAT, "amount": integer(1, _MOST_PAID), "reason": enum(DURING_PLAY)}
LIABLE = {"seat": SEAT, "payer": SEAT, "reason": enum(get_args(LiableFor))}


def snapshot_keys(each_seat):
    """Every game's keys. Each may be null too, unless the game requires it."""
    flags = ["robbing", "replacement", "bonus_replacement", "second_kong", "flipped"]
    cards = ["stock", "table", "must_include", "spare", "offer", "drawn", "banned", "turned"]
    piles = ["played", "discards", "passed_wins", "passed_eats", "passed_pungs"]
    return {
        **dict.fromkeys(flags, FLAG),
        **dict.fromkeys(cards, CARDS),
        **dict.fromkeys(piles, each_seat(CARDS_OR_NULL)),
        **dict.fromkeys(["turn", "dealer", "table_seat", "careless", "kong_feeder"], SEAT),
        "options": ref("options"),
        "hands": each_seat(CARDS),
        "prompt": integer(0, 10**18),
        "answers": each_seat(or_null(TEXT)),
        "passed": array(SEAT, most=OPTION_ITEMS),
        "piao": each_seat(FLAG),
        "round_wind": ref("wind"),
        "liabilities": array(closed(LIABLE | {"text": ANYTHING}, LIABLE), most=OPTION_ITEMS),
        "payments": array(closed(PAID | {"message": ANYTHING}, PAID), most=_MOST_PAYMENTS),
    }


def deal_keys(each_seat):
    """The keywords of every game's `deal` that a record may have."""
    return {
        "seed": any_of(INTEGER, or_null(TEXT)),
        "hands": or_null(each_seat(CARDS)),
        "stock": CARDS_OR_NULL,
        "leader": or_null(SEAT),
        "dealer": SEAT,
        "round_wind": ref("wind"),
        "snapshot": or_null(ref("snapshot")),
    }


def sheet_entries(game, each_seat):
    """What each kind of entry of a game's sheet may have been told."""

    def by_seat(value):
        return {"type": "object", "propertyNames": enum("0123"), "additionalProperties": value}

    count, winds = integer(0), dict.fromkeys(["seat_wind", "round_wind"], ref("wind"))
    score = {"hand": TEXT, "card": ref("card"), "by": ref("way"), **winds, "winners": integer(1, 3)}
    score |= {"second_kong": FLAG, "wild": ref("card"), "horses": ref("cards")}
    mahjong_win = {
        "fans": by_seat(any_of(count, closed(score, ["hand", "by"]))),
        **{"source": SEAT, "by": ref("way"), "hits": by_seat(count), "pays_all": FLAG},
        **{"liable": SEAT, "liable_for": LIABLE["reason"], "thirteen_orphans": array(SEAT)},
        **{"stock_size": count, "fresh": FLAG},
    }
    kong = {"seat": SEAT, "sort": enum(get_args(KongSort)), "source": SEAT, "pays_all": FLAG}
    bigtwo_win = {"hands": each_seat(any_of(count, TEXT)), "holding": by_seat(TEXT)}
    erqishi_win = {"stakes": integer(1), "winner": SEAT, "discarder": SEAT, "hu": count}
    own = {
        "bigtwo": {"win": closed(bigtwo_win | {"last_play": TEXT, "liable": SEAT}, ["hands"])},
        "mahjong": {
            "win": closed(mahjong_win, ["fans"]),
            "draw": closed({}),
            "kong": closed(kong, ["seat", "sort"]),
            "bite": closed({"seat": SEAT, "tiles": TEXT, "dealt": FLAG}, ["seat", "tiles"]),
        },
        "erqishi": {
            "win": closed(erqishi_win | {"kun": FLAG, "piao": FLAG}, ["winner"]),
            "draw": closed({}),
        },
    }
    paid = {"payer": SEAT, "payee": SEAT, "amount": integer(1, OPTION_NUMBER)}
    return own[game] | {"pay": closed(paid | {"note": TEXT | {"maxLength": NOTE_LENGTH}})}


# Python and JavaScript disagree on \d and \s, so these list their characters.
SPACE = r"[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
DIGIT = r"[0-9\uff10-\uff19]"
RECORD_KEYS = {
    "options": {"type": "object"},
    "deal": {
        "description": "JavaScript rounds a seed above 2^53, which then deals other cards. "
        "A seed of text is safe.",
        "type": "object",
    },
    "steps": {
        "description": 'Each is a seat and an action, such as "1 pass".',
        **array(TEXT | {"pattern": f"^{SPACE}*-?{DIGIT}{{1,9}}{SPACE}"}),
    },
    "scores": or_null(array(INTEGER, most=OPTION_ITEMS)),
    "match": ref("ledger", "match"),
    "name": ANYTHING,
    "meta": ANYTHING,
}
