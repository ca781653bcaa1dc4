"""Audit files of records in parallel: `python -m examples.audit_archive FILE...`.

This process reads the files, and workers replay the records, a batch at a time. Only a few
batches are out at once, so memory doesn't grow with the archive, and their results are taken in
order, so the report doesn't depend on who did the work.
"""

import argparse
import os
import sys
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

import cardrules

BATCH_RECORDS = 200
BATCH_CHARACTERS = 2_000_000
CHUNK_BYTES = 65_536

BAD_RECORD = "bad_record"
BAD_FILE = "bad_file"
WRONG_SCORES = "wrong_scores"


class Record(NamedTuple):
    """A record's text, and where it starts."""

    place: str
    text: str


class Fault(NamedTuple):
    """What is wrong at one place. `code` is a refusal's, or one of the three above."""

    place: str
    code: str
    message: str


Batch = list[Record | Fault]
"""Records to audit. A file that can't be read is a fault already, and keeps its place in line."""


def read(path: str) -> Iterator[Record | Fault]:
    """The records of one file, as `cardrules audit` reads them."""
    line = None
    try:
        with open(path, "rb") as file:
            for line, text in cardrules.split_records(iter(partial(file.read, CHUNK_BYTES), b"")):
                yield Record(f"{path}:{line}", text)
    except OSError as error:
        yield Fault(path, BAD_FILE, error.strerror or str(error))
    else:
        if line is None:
            yield Fault(path, BAD_FILE, "It holds no record.")


def batches(paths: Iterable[str], size: int) -> Iterator[Batch]:
    """The files' records, `size` at a time, or fewer where they are long."""
    batch: Batch = []
    characters = 0
    for path in paths:
        for item in read(path):
            batch.append(item)
            characters += len(item.text) if isinstance(item, Record) else 0
            if len(batch) >= size or characters >= BATCH_CHARACTERS:
                yield batch
                batch, characters = [], 0
    if batch:
        yield batch


def fault_in(record: Record) -> Fault | None:
    """What is wrong with one record, if anything."""
    try:
        verdict = cardrules.audit(record.text)
    except cardrules.Error as error:
        return Fault(record.place, BAD_RECORD, str(error))
    if verdict.ok:
        return None
    code = verdict.refusal.code if verdict.refusal else WRONG_SCORES
    return Fault(record.place, code, verdict.message())


def audit_batch(batch: Batch) -> tuple[int, list[Fault]]:
    """How many records a batch has, and its faults. This is all that a worker runs."""
    found = [fault_in(item) if isinstance(item, Record) else item for item in batch]
    return sum(isinstance(item, Record) for item in batch), [fault for fault in found if fault]


def results(
    executor: Executor, work: Iterable[Batch], ahead: int
) -> Iterator[tuple[int, list[Fault]]]:
    """Each batch's result, in order, with at most `ahead` batches out at once."""
    pending: deque[Future[tuple[int, list[Fault]]]] = deque()
    for batch in work:
        pending.append(executor.submit(audit_batch, batch))
        if len(pending) >= ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def report(audited: Iterable[tuple[int, list[Fault]]]) -> int:
    """Print each fault as it is found, and then a count by code. Gives the exit code."""
    records = 0
    codes: Counter[str] = Counter()
    for count, faults in audited:
        records += count
        show_progress("")
        for fault in faults:
            codes[fault.code] += 1
            print(f"{fault.place}: {fault.code}: {fault.message}")
        show_progress(f"{records:,} records, {codes.total():,} faults")
    show_progress("")
    print(f"records: {records:,}, faults: {codes.total():,}")
    for code, count in sorted(codes.items(), key=lambda entry: (-entry[1], entry[0])):
        print(f"{count:>9,} {code}")
    if codes[BAD_RECORD] or codes[BAD_FILE]:
        return 2
    return 1 if codes else 0


def show_progress(text: str) -> None:
    """Rewrite the last line of the terminal, if there is one."""
    if sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def start_workers(stack: ExitStack, scheduler: str | None, workers: int) -> tuple[Executor, int]:
    """A pool of local processes, or else a Dask cluster, and how many batches it runs at once."""
    if scheduler is None:
        return stack.enter_context(ProcessPoolExecutor(workers, get_context("spawn"))), workers
    from distributed import Client  # Only this way of running needs Dask.

    client = stack.enter_context(Client(scheduler))  # type: ignore[no-untyped-call]
    threads = sum(client.nthreads().values())
    return client.get_executor(pure=False), max(threads, workers)


def positive(text: str) -> int:
    """An argument that is a count."""
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit with 2 if a record or a file can't be read, else 1 if one is not ok, else 0."""
    parser = argparse.ArgumentParser(description="Audit files of records in parallel.")
    parser.add_argument("files", nargs="+", metavar="FILE")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="use this Dask scheduler")
    parser.add_argument(
        "--workers", type=positive, default=os.cpu_count() or 1, help="default: one a core"
    )
    parser.add_argument("--batch", type=positive, default=BATCH_RECORDS, help="records a batch")
    options = parser.parse_args(arguments)
    with ExitStack() as stack:
        try:
            executor, width = start_workers(stack, options.scheduler, options.workers)
        except ImportError:
            parser.error("--scheduler needs Dask, which comes with the extra `examples`")
        except (OSError, ValueError) as error:
            parser.error(f"can't start the workers: {error}")
        return report(results(executor, batches(options.files, options.batch), 4 * width))


if __name__ == "__main__":
    sys.exit(main())
