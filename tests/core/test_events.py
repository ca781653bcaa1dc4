from cardrules import Event, Phrase, bigtwo
from cardrules.core.events import Journal
from cardrules.mahjong.cards import TILES


def events(viewer, since=0):
    wording = Phrase("{who} takes {cards}", "{who}拿 {cards}")
    journal = Journal(TILES, take=wording)
    log = journal.dealing([TILES.scan("12m"), TILES.scan("567z")])
    log += journal.secret("take", 1, (*TILES.scan("9p"),))
    log += journal.entry("take", 0, (*TILES.scan("11s"),)) + journal.entry("end")
    return journal.events(log, viewer, since)


def test_events_are_numbered_alike_and_show_secret_cards_only_to_their_seat():
    shown = {0: ["12m", "", "", "11s", ""], 1: ["", "567z", "9p", "11s", ""]}
    for viewer, cards in {**shown, None: ["", "", "", "11s", ""]}.items():
        assert [TILES.write(each.cards) for each in events(viewer)] == cards
        assert [(each.number, each.kind, each.seat, each.size) for each in events(viewer)] == [
            (0, "deal", 0, 2),
            (1, "deal", 1, 3),
            (2, "take", 1, 1),
            (3, "take", 0, 2),
            (4, "end", None, 0),
        ]


def test_a_client_catches_up_from_any_number():
    assert [events(0, since) for since in range(7)] == [events(0)[since:] for since in range(7)]


def test_an_event_is_worded_in_both_languages():
    assert [(each.message(), each.message("zh")) for each in events(0)] == [
        ("Seat 0 is dealt 1 2 of characters", "0号起手 一万二万"),
        ("Seat 1 is dealt 3 unseen", "1号起手 3张暗牌"),
        ("Seat 1 takes 1 unseen", "1号拿 1张暗牌"),
        ("Seat 0 takes 1 of bamboos ×2", "0号拿 一索一索"),
        ("The deal ends", "本局结束"),
    ]


def test_seats_may_have_names():
    said = [each.message(names=["Ann", "Bo"]) for each in events(1, 2)]
    assert said == ["Bo takes 9 of dots", "Ann takes 1 of bamboos ×2", "The deal ends"]


def test_an_event_is_ready_for_json():
    assert events(1)[2].to_dict() == {
        **{"number": 2, "kind": "take", "seat": 1, "cards": ["9p"], "size": 1, "payment": None},
        "message": {"en": "Seat 1 takes 9 of dots", "zh": "1号拿 九筒", "zh-Hant": "1號拿 九筒"},
    }


def test_another_games_cards_may_be_any_values():
    assert Event(0, "show", 0, ("K", "Q"), 2, Phrase("{cards}", "{cards}")).message() == "K Q"


def test_events_start_at_the_first_unless_told_otherwise():
    state = bigtwo.game().deal(0)
    assert state.events(0) == state.events(0, 0) != state.events(0, 1)
