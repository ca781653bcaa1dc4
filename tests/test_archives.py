import json
from itertools import islice, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import Error, audit, split_records
from cardrules.core.limits import RECORD_LENGTH
from tests.test_records import RECORD

RECORDS = [
    RECORD | {"name": '第一局 "}] \\'},
    RECORD | {"steps": ["0 出 方块3", "1 过"], "meta": [{"a": {}}, [], "🀄"]},
    RECORD,
]


def written(value, **layout):
    return json.dumps(value, ensure_ascii=False, **layout)


LINES = [written(each) for each in RECORDS]
LAYOUTS = {
    "lines": "\n".join(LINES) + "\n",
    "no last newline": "\n".join(LINES),
    "blank lines": "\n\n" + "\n \t\n\n".join(LINES) + "\n\n",
    "lines with commas": ",\n".join(LINES),
    "run together": "".join(LINES),
    "files joined with their marks": "\n\ufeff".join(LINES),
    "array": written(RECORDS),
    "array of lines": "[\n" + ",\n".join(LINES) + "\n]\n",
    "array for each": "\n".join(f"[{line}]" for line in LINES),
    "pretty array": written(RECORDS, indent=2),
    "pretty array with no indent": written(RECORDS, indent=0),
    "pretty in a row": "\n".join(written(each, indent="\t") for each in RECORDS),
    "pretty with trailing spaces": written(RECORDS, indent=1).replace("\n", " \n"),
}


def split(data, size=1 << 16):
    data = data.encode() if isinstance(data, str) else data
    return list(split_records(data[at : at + size] for at in range(0, len(data), size)))


def values(found):
    return [json.loads(text) for _, text in found]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "gb18030", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
)
def test_a_file_gives_the_same_records_however_it_was_saved(layout, encoding):
    for mark in ("", "\ufeff"):
        for newline in ("\n", "\r\n", "\r"):
            data = (mark + LAYOUTS[layout].replace("\n", newline)).encode(encoding)
            assert split(data, 3) == split(data)
            assert values(split(data)) == RECORDS


@pytest.mark.parametrize("name", ["三", "一三", "café", "♦"], ids=range(4))
@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
def test_a_few_characters_are_enough_to_tell_the_encoding(name, encoding):
    assert values(split(written({"name": name}).encode(encoding))) == [{"name": name}]


def test_a_line_of_gb18030_that_could_pass_for_utf8_is_read_like_the_rest_of_its_file():
    records = [{"name": "陆"}, {"name": "三"}]
    assert values(split("\n".join(map(written, records)).encode("gb18030"))) == records


def test_lines_in_utf8_and_gb18030_can_share_a_file_with_a_damaged_one():
    lines = [LINES[0].encode(), b'{"name": "\xff"}', LINES[0].encode("gb18030")]
    assert values(split(b"\n".join(lines))) == [RECORDS[0], {"name": "\ufffd"}, RECORDS[0]]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=["lf", "crlf", "cr"])
def test_each_record_comes_with_the_line_it_starts_on(newline):
    text = '\n{}\n\n{\n "a": 1\n} {}\n[\n{}]'.replace("\n", newline)
    assert [line for line, _ in split(text)] == [2, 4, 6, 8]


@pytest.mark.parametrize("text", ["", " \n\n", "\ufeff", "[]", "[ ]\n"], ids=range(5))
def test_a_file_may_hold_no_record(text):
    assert split(text) == []


def test_a_line_cut_off_anywhere_takes_no_other_with_it():
    for cut in range(1, len(LINES[1])):
        found = split(f"{LINES[0]}\n{LINES[1][:cut]}\n{LINES[2]}\n")
        assert (found[0], found[-1]) == ((1, LINES[0]), (3, LINES[2])), cut
        assert found[1:-1] == [(2, LINES[1][:cut])]


def test_what_is_no_record_comes_out_for_the_audit_to_refuse():
    assert split("# Friday, table 2\n{}\n}") == [(1, "# Friday, table 2"), (2, "{}"), (3, "}")]
    assert [text for _, text in split('[1, "a,]", [2], {}]')] == ["1", '"a,]"', "[2]", "{}"]


def test_an_array_that_is_cut_off_does_not_pass_for_whole():
    (_, first), (line, rest) = split(f"[\n{LINES[0]},\n")
    assert (first, line) == (LINES[0], 1)
    with pytest.raises(Error, match="not valid JSON"):
        audit(rest)


@pytest.mark.parametrize("opening", ["", "["])
def test_a_record_past_the_limit_is_cut_short_and_the_next_line_is_read(opening):
    huge = written({"name": "x" * 5 * RECORD_LENGTH})
    (_, first), second = split(f"{opening}{huge}\n{LINES[0]}")
    assert (len(first), second) == (RECORD_LENGTH + 1, (2, LINES[0]))


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16"])
def test_records_are_whole_across_the_edges_of_a_large_files_blocks(encoding):
    records = [{"name": "贰柒拾🀄" * 1_000 + "x" * (number % 7)} for number in range(900)]
    found = split("\r\n".join(map(written, records)).encode(encoding), 65_537)
    assert values(found) == records
    assert [line for line, _ in found] == list(range(1, 901))


def test_an_endless_file_is_read_only_as_far_as_needed():
    chunks = repeat(b"{}\n" * 10_000, 10_000)
    assert list(islice(split_records(chunks), 2)) == [(1, "{}"), (2, "{}")]
    assert (10_000 - len(list(chunks))) * 30_000 < 4 * RECORD_LENGTH


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.binary() | st.text('{}[]",:\\\n\r a').map(str.encode))
def test_any_bytes_split_alike_in_pieces_of_any_size(data):
    assert split(data, 1) == split(data, 3) == split(data)


@pytest.mark.parametrize("start", ["{", "{\n"])
@pytest.mark.parametrize("gap", ["", "  "])
def test_a_value_may_start_a_line_of_a_record_written_by_hand(start, gap):
    record = f'{start}"game": "bigtwo",\n"deal":{gap}\n{{"seed": 1}},\n"steps": []}}'
    found = split_records([f"{record}\n{record}".encode()])
    assert [text for _, text in found] == [record, record]


@pytest.mark.parametrize("broken", [1, 40])
def test_lines_that_break_off_where_a_value_is_due_take_no_other_with_them(broken):
    lines = [*['{"deal":'] * broken, '{"a": 1}', '{"b": 2}', '{"deal":', '{"c": 3}']
    found = split_records(["\n".join(lines).encode()])
    assert [text for _, text in found] == lines
