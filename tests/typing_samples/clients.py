"""A client needs no cast, whether it knows its game or not."""

from typing import assert_type

import cardrules
from cardrules import Refusal, bots, mahjong

data = mahjong.game().deal(1).view(0).to_dict()
assert_type(mahjong.game().read_view(data), mahjong.View)
assert_type(mahjong.game().read_view(data).check("win"), Refusal | None)
assert_type(cardrules.game(str(data["game"])).read_view(data), cardrules.TableView)
assert_type(cardrules.Match(mahjong.game(), 1).view(0).check("win"), Refusal | None)

view = cardrules.read_view(data)
assert_type(view.check("win"), Refusal | None)
assert_type(view.hints()[0].action.kind, str)
assert_type(len(view.hand), int)
assert_type(bots.basic(view).kind, str)
assert_type(cardrules.pictures.svg(view), str)
if isinstance(view, cardrules.MatchView):
    assert_type(view.totals, tuple[int, ...])
else:
    assert_type(view, cardrules.TableView)
