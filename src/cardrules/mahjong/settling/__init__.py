"""Who pays, from what a score keeper is told. It checks that, and asks `payments`."""

from cardrules.mahjong.settling.amounts import settle
from cardrules.mahjong.settling.told import Told, may_have_been_fed, way_of

__all__ = ["Told", "may_have_been_fed", "settle", "way_of"]
