"""A match keeps the types of its game, and is still a `cardrules.State`."""

from typing import assert_type

import cardrules
from cardrules import Match, bots, mahjong

match = Match(mahjong.game(), 1)
assert_type(match.deal, mahjong.State)
assert_type(match.view(0).deal, mahjong.View)
assert_type(match.legal_actions(0), tuple[mahjong.Action, ...])
assert_type(match.view(0).legal_actions, tuple[mahjong.Action, ...])
assert_type(match.view(0).hints()[0].action, mahjong.Action)
assert_type(match.steps[0][1], mahjong.Action)
assert_type(cardrules.history(match)[0], Match[mahjong.State])
assert_type(cardrules.history(match.deal)[0], mahjong.State)
assert_type(bots.play_out(match).next_deal().deal, mahjong.State)
assert_type(bots.basic(match.view(0)), mahjong.Action)
assert_type(match.game, mahjong.Game)

as_a_state: cardrules.State = match
as_any_match: Match = match
as_any_view: cardrules.MatchView = match.view(0)

loaded = cardrules.loads(cardrules.dumps(Match(mahjong.game(), 1)))
if isinstance(loaded, Match) and isinstance(loaded.deal, mahjong.State):
    assert_type(loaded.deal.view(0), mahjong.View)
