"""The command line: the only part of the package with input and output."""

import io
import os
import sys
from collections.abc import Sequence

from cardrules import Error
from cardrules.cli.arguments import parser
from cardrules.core.errors import printable

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe or a file gets UTF-8. A terminal keeps its encoding, which may lack Chinese.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    commands = parser()
    args, extra = commands.parse_known_args(argv)
    if extra:
        takes_cards = "hand" in args or "a" in args
        advice = " (put cards that have spaces in quotes)" if takes_cards else ""
        commands.error(f"unrecognized arguments: {printable(' '.join(extra))}{advice}")
    try:
        code: int = args.run(args)
        print(end="", flush=True)  # Unlike `sys.stdout.flush`, it copes with a closed stream.
    except Error as error:
        print(f"cardrules: {error.message(args.lang)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Drop what couldn't be written, or Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader has gone, as `head` does.
            return 141
        print(f"cardrules: Can't write the output: {error.strerror}.", file=sys.stderr)
        return 2
    return code
