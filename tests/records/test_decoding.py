import json
import subprocess
import sys

import charset_normalizer
import pytest

import cardrules
from cardrules import Error, audit, split_records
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

JOSE = written({"game": "bigtwo", "deal": {"seed": "José"}, "steps": []})
PLAIN = f"{LINES[2]}\n".encode()


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("plain_lines", [0, 1_000])
def test_one_character_of_gb18030_that_could_pass_for_utf8_is_read_rightly(indent, plain_lines):
    hands = ["5p", "", "", ""]
    dealt = cardrules.game("mahjong").deal(1, hands=hands).dealt
    record = {"game": "mahjong", "deal": dealt, "steps": ["0 discard 5筒"]}
    data = written(record, indent=indent).encode("gb18030")
    assert data.decode("utf-8")
    _, text = split(PLAIN * plain_lines + data)[-1]
    assert audit(text).ok


@pytest.mark.parametrize("stray", [b"\xff", b"\xe9a", b"\xe4\xb8", "三".encode("gb18030")])
def test_bytes_that_do_not_fit_spoil_only_their_own_record(stray):
    spoilt = PLAIN.replace(b"{", b'{"name": "%s", ' % stray, 1)
    first, second, third = (
        text for _, text in split(f"{JOSE}\n".encode() + spoilt + JOSE.encode())
    )
    assert audit(first).state == audit(third).state == cardrules.game("bigtwo").deal("José")
    assert "--encoding, or encoding=" in verdict(second)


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


def test_where_no_encoding_is_found_none_is_guessed_and_plain_records_are_still_read():
    data = JOSE.encode().replace("é".encode(), b"\xff") + b"\n" + PLAIN + JOSE.encode()
    spoilt, plain, accented = (verdict(text) for _, text in split(data))
    assert plain is None
    assert "--encoding" in spoilt
    assert "--encoding" in accented
    assert verdict(split(data, encoding="utf-8")[2][1]) is None


def test_a_replacement_character_that_was_really_written_is_no_misfit():
    ((_, text),) = split(written(RECORDS[2] | {"name": "\ufffd\x1a\ufffd"}), encoding="utf-8")
    assert audit(text).ok


@pytest.mark.parametrize("encoding", ["big5", "shift_jis", "utf-8-sig", "utf-16", "GBK"])
def test_a_given_encoding_is_used(encoding):
    records = [{"name": "功"}, {"name": "三十"}]
    assert values(split(written(records).encode(encoding), 1, encoding=encoding)) == records


@pytest.mark.parametrize(("encoding", "calls"), [(None, 1), ("gb18030", 0)])
def test_the_encoding_is_asked_for_once_a_file(encoding, calls, monkeypatch):
    real, asked = charset_normalizer.from_bytes, []

    def counted(sample, **keywords):
        asked.append(sample)
        return real(sample, **keywords)

    monkeypatch.setattr(charset_normalizer, "from_bytes", counted)
    found = split(f"{LINES[1]}\n".encode("gb18030") * 1_000, encoding=encoding)
    assert (values(found), len(asked)) == ([RECORDS[1]] * 1_000, calls)


@pytest.mark.parametrize("encoding", ["utf-9", "", "hex", "rot13", "idna", "\0", 8, True, b"utf-8"])
def test_an_encoding_that_is_none_is_refused_at_once(encoding):
    with pytest.raises(Error, match="Unknown encoding"):
        split_records([], encoding=encoding)


def test_a_file_that_the_given_encoding_cannot_begin_is_an_error():
    with pytest.raises(Error, match='not in the encoding "utf-16"'):
        split(PLAIN * 2, encoding="utf-16")


def test_only_the_reading_of_files_imports_charset_normalizer():
    program = (
        "import sys, cardrules, cardrules.cli;"
        "cardrules.loads(cardrules.dumps(cardrules.game('bigtwo').deal(1)));"
        "sys.exit('charset_normalizer' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
