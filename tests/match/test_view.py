"""What the view of a match prints, and what it costs."""

from cardrules import Match, bigtwo
from cardrules.bigtwo.position import Position

MATCH = Match(bigtwo.game(), 1, deals=4)


def test_a_view_prints_its_place_in_the_match_its_table_and_the_totals():
    view = MATCH.view(0)
    assert str(view) == f"Deal 1 of 4\n{view.deal}\nTotals: Seat 0 0, Seat 1 0, Seat 2 0, Seat 3 0"
    assert repr(view) == "<match view of seat 0, deal 1 of 4, prompt 0, totals (0, 0, 0, 0)>"


def test_a_void_deal_says_so_and_is_not_counted():
    assert str(MATCH.void().view(None)).startswith("Deal 1 of 4, void\n")
    assert str(MATCH.void().next_deal().view(None)).startswith("Deal 1 of 4\n")


def test_a_view_lists_the_legal_actions_once(monkeypatch):
    calls, legal = [], Position.legal
    monkeypatch.setattr(Position, "legal", lambda *given: calls.append(1) or legal(*given))
    match = Match(bigtwo.game(), 1, deals=4)  # A new one, since a state remembers what it showed.
    assert match.view(match.to_act[0]).legal_actions
    assert len(calls) == 1
