import json
import re
import tracemalloc
from itertools import chain, islice, repeat

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import Error, audit, split_records
from cardrules.core.limits import RECORD_DEPTH, RECORD_LENGTH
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


def split(data, size=1 << 16, **keywords):
    data = data.encode() if isinstance(data, str) else data
    chunks = (data[at : at + size] for at in range(0, len(data), size))
    return list(split_records(chunks, **keywords))


def verdict(text):
    """The first bad step, or why the record can't be read."""
    try:
        return audit(text).step
    except Error as error:
        return str(error)


# What comes before the records, between them and after them, and the indent within each.
LAID_OUT = {
    "lines": ("", "\n", "\n", None),
    "indented lines": ("  ", "\n  ", "\n", None),
    "run together": ("", "", "", None),
    "files joined with their marks": ("\ufeff", "\n\ufeff", "\n", None),
    "pretty files joined with their marks": ("\ufeff", "\ufeff", "", 2),
    "array": ("[", ", ", "]", None),
    "array of lines": ("[\n", ",\n", "\n]\n", None),
    "array for each": ("[", "]\n[", "]\n", None),
    "pretty arrays joined with their marks": ("\ufeff[\n  ", "\n]\ufeff[\n  ", "\n]", 2),
    "pretty array": ("[\n  ", ",\n  ", "\n]\n", 2),
    "pretty array with no indent": ("[\n", ",\n", "\n]\n", 0),
    "pretty in a row": ("", "\n", "\n", "\t"),
}


def lay_out(layout, records, damage=lambda number, text: text):
    """A file's text, and the line and text of each record in it."""
    text, between, after, indent = LAID_OUT[layout]
    margin = "\n  " if between.endswith("  ") else "\n"
    placed = []
    for number, record in enumerate(records):
        text += between if number else ""
        own = damage(number, written(record, indent=indent).replace("\n", margin))
        placed.append((text.count("\n") + 1, own))
        text += own
    return text + after, placed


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
            named = None if mark and encoding != "gb18030" else encoding
            assert split(data, 3, encoding=named) == split(data, encoding=named)
            assert values(split(data, encoding=named)) == RECORDS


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


@pytest.mark.parametrize("layout", LAID_OUT)
def test_a_record_past_the_limit_is_cut_short_and_the_next_is_read(layout):
    huge = RECORD | {"meta": [{"name": "x" * 1_000}] * 1_200}
    (_, first), *rest = split(lay_out(layout, [huge, *RECORDS[:2]])[0])
    assert (len(first), values(rest)) == (RECORD_LENGTH + 1, RECORDS[:2])
    assert "longer than the limit" in verdict(first)


@pytest.mark.parametrize(
    "deep",
    [
        '{"a":' * 900 + "[" + "1," * 450_000,
        '{"a":' * 900 + "1" + "}" * 900,
        '{"a":' * 5_000,
        "{" * 900_000,
    ],
    ids=["long and open", "closed", "open", "braces"],
)
def test_a_record_nested_past_the_limit_is_one_fault_and_the_next_is_read(deep):
    (_, first), second = split(f"{deep}\n{LINES[0]}")
    assert "nested deeper than the limit" in verdict(first)
    assert second == (2, LINES[0])


def test_a_record_nested_to_the_limit_is_read_whole():
    meta = RECORD
    for _ in range(RECORD_DEPTH - 4):  # The outer record is one level, and the inner is three.
        meta = [meta]
    text = written(RECORD | {"meta": meta})
    assert (split(text), verdict(text)) == ([(1, text)], None)
    assert "nested deeper" in verdict(written(RECORD | {"meta": [meta]}))


@pytest.mark.parametrize("encoding", ["utf-8", "gb18030", "utf-16"])
def test_records_are_whole_across_the_edges_of_a_large_files_blocks(encoding):
    records = [
        {"name": "这一局是在乐山打的贰柒拾，大家都很高兴。" * 200 + "🀄" * (number % 7)}
        for number in range(900)
    ]
    found = split("\r\n".join(map(written, records)).encode(encoding), 65_537, encoding=encoding)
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


ILLEGAL = RECORD | {"steps": ["0 play 3d", "1 play 9d"]}
ARCHIVE = [*RECORDS, {"meta": {"players": [{"name": "Ann"}, {"name": "Bo"}]}} | RECORD, ILLEGAL]


@st.composite
def damages(draw):
    """A function that spoils a text: it drops or adds something, or cuts off one end."""
    place, width = draw(st.floats(0, 1)), draw(st.sampled_from([0, 1, 1, 5, 10_000]))
    added = draw(st.sampled_from(["", "", *'{}[]",:\\\n\0x']))
    aim, backwards = draw(st.sampled_from([r"[][{}]", '"', "."])), draw(st.booleans())

    def spoil(text):
        targets = [each.start() for each in re.finditer(aim, text)]
        at = targets[round(place * (len(targets) - 1))]
        start, end = (max(at - width, 0), at) if backwards else (at, at + width)
        return text[:start] + added + text[end:]

    return spoil


@pytest.mark.parametrize("layout", LAID_OUT)
@settings(derandomize=True, deadline=None, max_examples=40)
@given(victim=st.integers(0, len(ARCHIVE) - 1), spoil=damages())
def test_damage_to_one_record_costs_no_other_its_verdict(layout, victim, spoil):
    text, placed = lay_out(layout, ARCHIVE, lambda at, own: spoil(own) if at == victim else own)
    found = iter(split(text, encoding="utf-8"))
    assert all(each in found for each in placed[:victim] + placed[victim + 1 :])


@pytest.mark.parametrize("layout", LAID_OUT)
@pytest.mark.parametrize("victims", [{0}, {1}, {3}, {4}, {1, 2}], ids=str)
def test_a_record_that_lost_a_brace_is_one_fault_and_is_not_blamed_on_its_length(layout, victims):
    def drop(number, text):
        return text[:-1] if number in victims else text

    text, placed = lay_out(layout, ARCHIVE, drop)
    found = split(text)
    assert [line for line, _ in found] == [line for line, _ in placed]
    for number, (_, own) in enumerate(found):
        if number in victims:
            assert "not valid JSON" in verdict(own)
        else:
            assert verdict(own) == (2 if ARCHIVE[number] is ILLEGAL else None)


def test_damage_of_several_lines_says_which_were_lost():
    _, (line, damaged), _ = split(f"{LINES[0]}\n\nsome\n  notes\n\n{LINES[0]}")
    assert line == 3
    assert verdict(damaged).endswith("Lines 3 to 4 of the file were not audited.")


@pytest.mark.parametrize("count", [3, 10_000])
def test_where_no_more_records_can_be_found_the_fault_says_from_which_line(count):
    sound = f"{LINES[2]}\n".encode("utf-16-le")
    found = split(sound * 2 + sound[1:] + sound * count, encoding="utf-16-le")
    assert [line for line, _ in found] == [1, 2, 3]
    assert verdict(found[2][1]).endswith("The file was not audited from line 3 on.")


def test_an_array_that_is_cut_off_hides_none_that_is_joined_to_it():
    found = split(f"[{LINES[0]},\n[{LINES[1]}, {LINES[2]}]")
    assert found == [(1, LINES[0]), (1, "["), (2, LINES[1]), (2, LINES[2])]


@pytest.mark.parametrize(
    ("start", "body", "encoding"),
    [
        ("[", written(RECORDS[1] | {"name": "x" * 9_000}, indent=2) + ",", "utf-16-le"),
        ("", written(RECORD | {"name": "x" * 9_000}) + "\n", "utf-8"),
        ('{"name": "', "no end " * 1_300, "utf-8"),
    ],
    ids=["array", "plain lines", "damage"],
)
def test_memory_does_not_grow_with_the_file(start, body, encoding):
    def peak(count):
        chunks = chain([start.encode(encoding)], repeat(body.encode(encoding), count))
        tracemalloc.start()
        try:
            assert sum(1 for _ in split_records(chunks, encoding=encoding))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(300) * 1.2 > peak(900)
