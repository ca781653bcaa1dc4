"""The client's side: a view, made again from the JSON that a server sent."""

from collections.abc import Mapping
from typing import TypeGuard

from cardrules.catalogue import Makers, check_makers, maker
from cardrules.core.checks import mapping
from cardrules.core.errors import Error, quote
from cardrules.core.extras import has_members
from cardrules.core.protocols import Action, Game
from cardrules.core.rulebook import Card, Rulebook, TableView
from cardrules.core.signatures import parameter_names
from cardrules.core.view_reading import Reader
from cardrules.match import MatchView, view_reading
from cardrules.records import strict_json


def read_view(
    data: Mapping[str, object] | str, *, games: Makers | None = None
) -> TableView | MatchView[Action[Card], TableView]:
    """The view whose `to_dict()` this is, as a dict or as JSON text. A match's gives a `MatchView`.

    It is for clients. A server must never trust a view that it is sent, since anyone can write a
    possible one: it judges by its own state.

    Raises `Error`, which names the key, for JSON that no deal could show. Keys that it doesn't know
    are ignored, but a house rule that it doesn't know is refused. `games` is as in `loads`. For a
    game's own type of view, use `game.read_view`.
    """
    check_makers(games)
    given = strict_json.read(data, "view") if isinstance(data, str) else data
    reader = Reader(given)
    if "deal" in reader and "game" not in reader:
        return view_reading.read_view(reader, lambda deal: _read_deal(deal, games))
    return _read_deal(given, games)


def _read_deal(data: object, games: Makers | None) -> TableView:
    reader = Reader(data)
    make = reader.read("game", lambda name: maker(name, games))

    def game_of(rules: object) -> Game:
        keywords = mapping("value", rules, optional=parameter_names(make))
        if not all(isinstance(name, str) for name in keywords):
            raise Error("The name of a house rule is text.")
        return make(**keywords)

    game = reader.read("rules", game_of)
    if not _reads_views(game):
        raise Error(f"The game {reader.read('game', quote)} has no read_view.")
    return game.read_view(mapping("view", dict(data) if isinstance(data, Mapping) else data))


def _reads_views(game: object) -> TypeGuard[Rulebook]:
    return has_members(game, "read_view")
