"""`cardrules audit`: judge files of records."""

import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext

import cardrules
from cardrules import Lang, Phrase
from cardrules.core.errors import printable
from cardrules.core.serialise import JsonObject
from cardrules.records.decoding import check_encoding
from cardrules.records.format import judge, read

_CHUNK = 1 << 16
_PROGRESS_EVERY = 200
_NAME_LENGTH = 60

_WHERE = Phrase("{file}:{line}: record {record}", "{file}:{line}: 第{record}条记录")
_UNREADABLE = Phrase("Can't be read. {why}", "无法读取。{why}")
_NO_RECORDS = Phrase("It holds no record.", "文件里没有记录。")
_CLOSED = Phrase("Standard input is closed.", "标准输入已关闭。")
_COUNT = Phrase(
    "{records} audited: {ok} ok, {not_ok} not ok, {unreadable} unreadable",
    "共{records}条记录：{ok}条无误，{not_ok}条有误，{unreadable}条无法读取",
)
_BAD_FILES = Phrase(
    "; files that can't be read: {unreadable_files}", "；另有{unreadable_files}个文件无法读取"
)


def run(args: Namespace) -> int:
    """Exit 2 if a record can't be read or there is none, else 1 if one is not ok, else 0."""
    counts = Counter(records=0, ok=0, not_ok=0, unreadable=0, unreadable_files=0)
    encoding = check_encoding(args.encoding)
    progress = _Progress()
    for file in args.files:
        for finding in _findings(file, encoding):
            if finding["record"] is None:
                counts["unreadable_files"] += 1
            else:
                counts.update(["records", finding["status"]])
            if args.json or finding["status"] != "ok":
                progress.clear()
                print(json.dumps(finding) if args.json else _describe(finding, args.lang))
            if finding["record"] and counts["records"] % _PROGRESS_EVERY == 0:
                progress.show(_COUNT.fill(counts).text(args.lang))
    progress.clear()
    summary = [_COUNT, _BAD_FILES] if counts["unreadable_files"] else [_COUNT]
    in_words = "".join(part.fill(counts).text(args.lang) for part in summary)
    print(json.dumps({"summary": counts}) if args.json else in_words)
    return 2 if counts["unreadable"] or counts["unreadable_files"] else int(counts["not_ok"] > 0)


def _findings(file: str, encoding: str | None) -> Iterator[JsonObject]:
    """One finding for each record, and one for the file if it can't be read or has no record."""
    nowhere = {"file": file, "line": None, "record": None, "name": None}
    if file == "-" and sys.stdin is None:
        yield nowhere | _unreadable(_CLOSED)
        return
    number = 0
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else open(file, "rb") as stream:
            chunks = iter(lambda: stream.read(_CHUNK), b"")
            records = cardrules.split_records(chunks, encoding=encoding)
            for number, (line, text) in enumerate(records, 1):
                yield {**nowhere, "line": line, "record": number, **_judge(text)}
    except OSError as error:
        yield nowhere | _unreadable(f"{error.strerror or error}.")
    except cardrules.Error as error:
        yield nowhere | _unreadable(str(error))
    else:
        if not number:
            yield nowhere | _unreadable(_NO_RECORDS)


def _judge(text: str) -> JsonObject:
    try:
        record = read(text)
        verdict = judge(record)
    except cardrules.Error as error:
        return _unreadable(str(error))
    name = record.get("name")
    return {
        "name": name if isinstance(name, str) else None,
        "status": "ok" if verdict.ok else "not_ok",
        **verdict.to_dict(),
    }


def _unreadable(why: str | Phrase) -> JsonObject:
    message = _UNREADABLE.fill({"why": why}).to_dict()
    nothing = dict.fromkeys(["step", "refusal", "scores"])
    return {"status": "unreadable", "ok": False, **nothing, "message": message}


def _describe(finding: JsonObject, lang: Lang) -> str:
    where = finding["file"] if finding["record"] is None else _WHERE.fill(finding).text(lang)
    name = f" ({finding['name'][:_NAME_LENGTH]})" if finding["name"] else ""
    return printable(f"{where}{name}: {finding['message'][lang]}")


class _Progress:
    """A running count on standard error, where that is a terminal."""

    def __init__(self) -> None:
        self._is_shown = False

    def show(self, text: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
            self._is_shown = True

    def clear(self) -> None:
        if self._is_shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._is_shown = False
