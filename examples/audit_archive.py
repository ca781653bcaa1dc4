"""Audit files of records in parallel: `python -m examples.audit_archive FILE...`.

This process reads the files, and workers replay the records, a batch at a time. Only a few
batches are out at once, so memory doesn't grow with the archive, and their results are taken in
order, so the report doesn't depend on who did the work.
"""

import argparse
import io
import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, nullcontext
from functools import partial
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import NamedTuple

import cardrules

BATCH_RECORDS = 200
BATCH_CHARACTERS = 2_000_000
CHUNK_BYTES = 65_536
MOST_WORKERS_ON_WINDOWS = 61
PATIENCE_SECONDS = 30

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


class Unfinished(Exception):
    """The workers failed, so some records have no verdict."""


class Workers(NamedTuple):
    """Whoever audits the batches."""

    executor: Executor
    width: Callable[[], int]
    """How many batches they can run at once, now. A cluster grows and shrinks."""


Batch = list[Record | Fault]
"""Records to audit. A file that can't be read is a fault already, and keeps its place in line."""


def read(path: str, encoding: str | None) -> Iterator[Record | Fault]:
    """The records of one file, or of standard input for `-`, as `cardrules audit` reads them."""
    if path == "-" and sys.stdin is None:
        yield Fault(path, BAD_FILE, "Standard input is closed.")
        return
    line = None
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
            chunks = iter(partial(file.read, CHUNK_BYTES), b"")
            for line, text in cardrules.split_records(chunks, encoding=encoding):
                yield Record(f"{path}:{line}", text)
    except OSError as error:
        yield Fault(path, BAD_FILE, error.strerror or str(error))
    except cardrules.Error as error:
        yield Fault(path, BAD_FILE, str(error))
    else:
        if line is None:
            yield Fault(path, BAD_FILE, "It holds no record.")


def batches(paths: Iterable[str], size: int, encoding: str | None = None) -> Iterator[Batch]:
    """The files' records, `size` at a time, or fewer where they are long."""
    batch: Batch = []
    characters = 0
    for path in paths:
        for item in read(path, encoding):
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
    workers: Workers, work: Iterable[Batch], ahead: int, patience: int
) -> Iterator[tuple[int, list[Fault]]]:
    """Each batch's result, in order, with at most `ahead` batches out at once."""
    pending: deque[Future[tuple[int, list[Fault]]]] = deque()

    def oldest() -> tuple[int, list[Fault]]:
        # Dask would wait for ever for a new worker, so count the seconds that it has none.
        seconds = 0
        while wait([pending[0]], timeout=1).not_done:
            seconds = 0 if workers.width() else seconds + 1
            if seconds >= patience:
                raise TimeoutError(f"The scheduler has had no worker for {patience} s.")
        return pending.popleft().result()

    try:
        for batch in work:
            pending.append(workers.executor.submit(audit_batch, batch))
            if len(pending) >= ahead:
                yield oldest()
        while pending:
            yield oldest()
    except Exception as error:  # Each kind of executor has its own errors for a lost worker.
        raise Unfinished(f"{type(error).__name__}: {error}") from error


def report(audited: Iterable[tuple[int, list[Fault]]]) -> int:
    """Print each fault as it is found, and then a count by code. Gives the exit code."""
    records = 0
    codes: Counter[str] = Counter()
    for count, faults in audited:
        records += count
        show_progress("")
        for fault in faults:
            codes[fault.code] += 1
            print(printable(f"{fault.place}: {fault.code}: {fault.message}"))
        show_progress(f"{records:,} records, {codes.total():,} faults")
    show_progress("")
    print(f"records: {records:,}, faults: {codes.total():,}")
    for code, count in sorted(codes.items(), key=lambda entry: (-entry[1], entry[0])):
        print(f"{count:>9,} {code}")
    print(end="", flush=True)  # So that a failure to write shows here, and not as Python exits.
    if codes[BAD_RECORD] or codes[BAD_FILE]:
        return 2
    return 1 if codes else 0


def printable(text: str) -> str:
    """Text, such as a file's name, with nothing in it that a terminal would obey."""
    return "".join(char if char.isprintable() else "\ufffd" for char in text)


def show_progress(text: str) -> None:
    """Rewrite the last line of the terminal, if there is one."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)


def follow_parent() -> None:
    """Make a worker leave Ctrl-C to its parent, and end when that does, however it ends."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


def start_workers(stack: ExitStack, scheduler: str | None, processes: int) -> Workers:
    """A pool of local processes, or else a Dask cluster."""
    if scheduler is None:
        pool = ProcessPoolExecutor(processes, get_context("spawn"), follow_parent)
        stack.callback(pool.shutdown, cancel_futures=True)
        return Workers(pool, lambda: processes)
    from distributed import Client  # Only this way of running needs Dask.

    client = stack.enter_context(Client(scheduler))  # type: ignore[no-untyped-call]
    return Workers(client.get_executor(pure=False), lambda: sum(client.nthreads().values()))


def cores() -> int:
    """How many of this machine's cores a pool of processes can use."""
    count = os.cpu_count() or 1
    return min(count, MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else count


def positive(text: str) -> int:
    """An argument that is a count."""
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def run(arguments: Sequence[str] | None) -> int:
    """Read the arguments, start the workers and report."""
    parser = argparse.ArgumentParser(description="Audit files of records in parallel.")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, or - for stdin")
    parser.add_argument("--encoding", metavar="NAME", help="like gb18030; default: utf-8")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="use this Dask scheduler")
    parser.add_argument(
        "--patience",
        type=positive,
        default=PATIENCE_SECONDS,
        metavar="SECONDS",
        help="how long to wait while the scheduler has no worker",
    )
    parser.add_argument("--workers", type=positive, default=cores(), help="default: one a core")
    parser.add_argument("--batch", type=positive, default=BATCH_RECORDS, help="records a batch")
    options = parser.parse_args(arguments)
    with ExitStack() as stack:
        try:
            workers = start_workers(stack, options.scheduler, options.workers)
            ahead = 4 * max(workers.width(), options.workers)
        except ImportError:
            parser.error("--scheduler needs Dask, which comes with the extra `examples`")
        except (OSError, ValueError) as error:
            parser.error(f"can't start the workers: {error}")
        work = batches(options.files, options.batch, options.encoding)
        return report(results(workers, work, ahead, options.patience))


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit with 2 if something could not be audited, else 1 if a record is not ok, else 0."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pipe or a file gets UTF-8. A terminal keeps its encoding, which may lack Chinese.
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        return run(arguments)
    except KeyboardInterrupt:
        return 130
    except Unfinished as error:
        problem = f"The audit is unfinished, as the workers failed. {error}"
    except OSError as error:
        # Drop what couldn't be written, or Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader has gone, as `head` does.
            return 141
        problem = f"Can't write the output: {error.strerror}."
    show_progress("")
    print(printable(problem), file=sys.stderr)
    return 2


if __name__ == "__main__":
    # Leaving by an exception shuts the workers down on the way out.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    sys.exit(main())
