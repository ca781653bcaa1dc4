"""A digest of the facts in a state's views. It must give the same text under every release."""

import json
from hashlib import sha256

FACTS = {
    *("game", "seat", "prompt", "hand", "legal_actions", "outcome", "turn", "hand_sizes"),
    *("table", "table_seat", "passed", "played", "must_include", "spare", "spare_seat"),
    *("offer", "answer", "sets", "discards", "stock_size", "dealer", "banned"),
    *("drawn", "robbing", "passed_wins", "round_wind", "winds", "way", "kong_feeder"),
    *("second_kong", "liabilities", "bonus", "payments", "wild", "turned"),
    *("flipped", "passed_eats", "passed_pungs", "piao"),
    *("kind", "cards", "is_open", "winners", "scores", "payer", "payee", "amount", "reason"),
}
"""The keys that count, at any depth. A later release may add others, and reword any text."""


def facts(value):
    if isinstance(value, dict):
        return {key: facts(inner) for key, inner in value.items() if key in FACTS}
    return [facts(inner) for inner in value] if isinstance(value, list) else value


def digest(state):
    views = [state.view(seat).to_dict() for seat in (None, *range(state.game.seats))]
    return sha256(json.dumps(facts(views), sort_keys=True).encode()).hexdigest()[:16]
