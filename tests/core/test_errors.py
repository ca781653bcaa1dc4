import pytest

from cardrules.core.errors import quote, unknown


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("pass 过", '"pass 过"'),
        ("a\x1b\n\ud800b", '"a���b"'),
        ("x" * 24, f'"{"x" * 24}"'),
        ("x" * 25, f'"{"x" * 24}…"'),
        (10**24 - 1, "9" * 24),
        (-(10**24), "a huge number"),
        (None, "None"),
        (True, "True"),
        (1.5, "1.5"),
        (["secret"], 'a value of type "list"'),
    ],
    ids=range(10),
)
def test_a_quotation_is_short_and_printable(value, shown):
    assert quote(value) == shown


def test_a_wrong_name_gets_the_one_nearest_spelling_and_every_valid_name():
    assert str(unknown("suit", "HART", ["heart", "hearts", "club"])) == (
        'Unknown suit: "HART". Did you mean "heart"? Choose from: heart, hearts, club.'
    )


@pytest.mark.parametrize("given", ["zzz", 5])
def test_nothing_is_guessed_for_a_name_that_is_near_none(given):
    assert "Did you mean" not in str(unknown("suit", given, ["heart", "club"]))
