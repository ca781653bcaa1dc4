import json
import subprocess
import sys
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules
from cardrules import Error, audit, split_records
from cardrules.records.decoding import BAD_BYTES, decode
from tests.records.test_archives import (
    LAID_OUT,
    LINES,
    RECORDS,
    lay_out,
    split,
    values,
    verdict,
    written,
)
from tests.support import ROOT

JOSE = written({"game": "bigtwo", "deal": {"seed": "José"}, "steps": []})
PLAIN = f"{LINES[2]}\n".encode()
SEVEN = {"game": "bigtwo", "deal": {"seed": 7}, "steps": []}
ADVICE = "--encoding gb18030, big5"
MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def verdicts(data, size=1 << 16, **keywords):
    return [verdict(text) for _, text in split(data, size, **keywords)]


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize(
    "changes",
    [
        [{"steps": ["1 play 3♦\ufe0f"]}],
        [{"name": "Pääkkönen"}, {"steps": ["1 出 方块3"]}],
        [{"name": "陆"}, {"name": "éè"}, {"steps": ["1 出 方块3"]}],
    ],
    ids=["a phone's suit", "Finnish first", "valid as GB18030 too"],
)
def test_a_file_is_utf8(mark, changes):
    text = mark + "\n".join(written(SEVEN | change) for change in changes)
    assert verdicts(text) == [None] * len(changes)


@pytest.mark.parametrize("seed", ["🀄", "lucky 🎲", "😀😀"], ids=range(3))
def test_a_seed_with_an_emoji_deals_the_same_cards_from_a_file(seed):
    ((_, text),) = split(written(SEVEN | {"deal": {"seed": seed}}))
    assert audit(text).state == cardrules.game("bigtwo").deal(seed)


@pytest.mark.parametrize("encoding", ["gb18030", "big5", "cp1252", *MARKED[1:]])
def test_another_encoding_is_not_guessed_and_is_read_once_it_is_named(encoding):
    name = "Pääkkönen" if encoding == "cp1252" else "大老二"
    data = written(SEVEN | {"name": name}).encode(encoding)
    assert {ADVICE in str(each) for each in verdicts(data)} == {True}
    assert values(split(data, encoding=encoding)) == [SEVEN | {"name": name}]


@pytest.mark.parametrize("encoding", MARKED)
@pytest.mark.parametrize("named", [None, "gb18030"])
def test_a_byte_order_mark_decides_even_where_an_encoding_is_named(encoding, named):
    assert split(f"\ufeff{LINES[1]}".encode(encoding), 1, encoding=named) == [(1, LINES[1])]


@pytest.mark.parametrize(
    ("encoding", "stray"),
    [
        ("utf-8", b"\xed\xa0\x80"),
        ("utf-16-le", b"\x00\xd8"),
        ("utf-16-be", b"\xdc\x00"),
        ("utf-32-le", b"\x00\x00\x11\x00"),
        ("gb18030", b"\x81\x30"),
    ],
)
@pytest.mark.parametrize("before", ["", "\\", "\ufffd"], ids=range(3))
@pytest.mark.parametrize("size", [1, 1 << 16])
def test_bad_bytes_are_told_from_a_replacement_character_that_was_written(
    encoding, stray, before, size
):
    sound = written(SEVEN | {"name": "\ufffd"}) + "\n"
    spoilt = sound.replace("\ufffd", f"{before}§ ").encode(encoding)
    spoilt = spoilt.replace("§".encode(encoding), stray)
    data = sound.encode(encoding) + spoilt + sound.encode(encoding)
    first, second, third = verdicts(data, size, encoding=encoding)
    assert (first, ADVICE in second, third) == (None, True, None)


@pytest.mark.parametrize("encoding", MARKED[1:])
def test_a_file_that_ends_within_a_character_does_not_pass_for_whole(encoding):
    first, second = verdicts(f"\ufeff{JOSE}\n{JOSE}".encode(encoding)[:-1])
    assert (first, ADVICE in second) == (None, True)


@pytest.mark.parametrize("encoding", [*MARKED, "gb18030", "big5", "shift_jis", "cp1252"])
@settings(derandomize=True, deadline=None, max_examples=50)
@given(tail=st.binary(max_size=12), text=st.text("a\\\ufffd", max_size=3))
def test_there_is_a_misfit_exactly_where_strict_decoding_fails(encoding, text, tail):
    data = f" {text}".encode(encoding, "ignore") + tail
    found = "".join(decode((bytes([byte]) for byte in data), encoding))
    try:
        expected = data.decode(encoding)
    except UnicodeDecodeError:
        assert BAD_BYTES in found
    else:
        assert found == expected.replace("\r\n", "\n").replace("\r", "\n")


@pytest.mark.parametrize("stray", [b"\xff", b"\xe9a", b"\xe4\xb8", "三".encode("gb18030")])
def test_bytes_that_do_not_fit_spoil_only_their_own_record(stray):
    spoilt = PLAIN.replace(b"{", b'{"name": "%s", ' % stray, 1)
    first, second, third = (
        text for _, text in split(f"{JOSE}\n".encode() + spoilt + JOSE.encode())
    )
    assert audit(first).state == audit(third).state == cardrules.game("bigtwo").deal("José")
    assert ADVICE in verdict(second)


@pytest.mark.parametrize("layout", LAID_OUT)
@pytest.mark.parametrize("victim", [2, 4])
def test_in_every_layout_a_stray_byte_changes_no_other_record(layout, victim):
    records = [RECORDS[2], json.loads(JOSE), *RECORDS]
    text, placed = lay_out(layout, records, lambda at, own: own.replace("g", "§", at == victim))
    found = split(text.encode().replace("§".encode(), b"\xff"))
    assert "--encoding" in verdict(found.pop(victim)[1])
    assert found == placed[:victim] + placed[victim + 1 :]


@pytest.mark.parametrize("second", [LINES[2], JOSE, written(RECORDS[2], indent=2)], ids=range(3))
@pytest.mark.parametrize("gap", ["", "\n", "\r\n"], ids=range(3))
def test_a_file_with_a_byte_order_mark_may_be_joined_to_a_plain_one(second, gap):
    assert [text for _, text in split(f"{LINES[2]}{gap}\ufeff{second}")] == [LINES[2], second]


def test_damage_in_the_first_record_does_not_change_how_the_rest_are_read():
    data = JOSE.encode().replace("é".encode(), b"\xff") + b"\n" + PLAIN + JOSE.encode()
    spoilt, *rest = verdicts(data)
    assert (ADVICE in spoilt, rest) == (True, [None, None])


def test_a_replacement_character_that_was_really_written_is_no_misfit():
    ((_, text),) = split(written(RECORDS[2] | {"name": "\ufffd\x1a\ufffd"}), encoding="utf-8")
    assert audit(text).ok


@pytest.mark.parametrize("encoding", ["big5", "shift_jis", "utf-8-sig", "utf-16", "GBK"])
def test_a_given_encoding_is_used(encoding):
    records = [{"name": "功"}, {"name": "三十"}]
    assert values(split(written(records).encode(encoding), 1, encoding=encoding)) == records


@pytest.mark.parametrize(
    "encoding", ["utf-9", "", "hex", "rot13", "idna", "punycode", "\0", 8, True, b"utf-8"]
)
def test_an_encoding_that_is_none_is_refused_at_once(encoding):
    with pytest.raises(Error, match="Unknown encoding"):
        split_records([], encoding=encoding)


def test_a_file_that_the_given_encoding_cannot_begin_is_an_error():
    with pytest.raises(Error, match='not in the encoding "utf-16"'):
        split(PLAIN * 2, encoding="utf-16")


def test_the_library_registers_nothing_with_codecs():
    program = (
        "import codecs; codecs.register = codecs.register_error = None;"
        "import cardrules, cardrules.cli; list(cardrules.split_records([bytes([255])]))"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_package_has_two_dependencies():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    names = [each.partition(">")[0] for each in project["dependencies"]]
    assert names == ["attrs", "typing-extensions"]
