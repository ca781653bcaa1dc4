"""Fuzz a reader with atheris, which pytest never needs.

    pip install atheris
    python -m tests.fuzz notation -max_total_time=600
    python -m tests.fuzz records -max_total_time=600
    python -m tests.fuzz snapshots -max_total_time=600
    python -m tests.fuzz views -max_total_time=600

Further flags go to libFuzzer. An input that fails, or takes two seconds, stops the run and is
saved in the current folder; name that file in place of the flags to run it again.
"""

import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["cardrules"]):
    from tests.fuzz import samples, targets

    RECORDS = list(samples.records())
    VIEWS = list(samples.views())
    for sound in VIEWS:  # The readers are loaded on first use, which must be in this block.
        targets.read_view(sound)


def decode(data):
    try:
        return data.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        return data.decode("utf-8", "surrogateescape")


def encode(text):
    return text.encode("utf-8", "surrogatepass")


def add_word(text, chance):
    place = chance.randint(0, len(text))
    return text[:place] + chance.choice(samples.WORDS) * chance.choice([1, 1, 3, 50]) + text[place:]


def spoil_json(text, chance):
    try:
        return json.dumps(samples.spoil(json.loads(text), chance))
    except (ValueError, RecursionError):
        return add_word(text, chance)


def spoil_snapshot(text, chance):
    try:
        return samples.change_table(text, chance)
    except (IndexError, ValueError, RecursionError):
        return add_word(text, chance)


def spoil_view(text, chance):
    try:
        return samples.change_view(text, chance)
    except (ValueError, RecursionError):
        return add_word(text, chance)


READERS = {
    "notation": (targets.read_notation, samples.NOTATION, add_word),
    "records": (targets.read_record, RECORDS, spoil_json),
    "snapshots": (targets.read_snapshot, samples.snapshots(), spoil_snapshot),
    "views": (targets.read_view, VIEWS, spoil_view),
}


def main(reader, *flags):
    target, seeds, change = READERS[reader]

    def mutate(data, most, seed):
        # Changed bytes alone seldom get past the grammar, so half of the changes respect it.
        if seed % 2:
            return atheris.Mutate(data, most)
        return encode(change(decode(data), random.Random(seed)))[:most]

    with TemporaryDirectory() as corpus:
        for number, text in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(encode(text))
        inputs = [] if any(not flag.startswith("-") for flag in flags) else [corpus]
        arguments = [reader, "-timeout=2", "-max_len=8192", "-print_final_stats=1", *flags, *inputs]
        atheris.Setup(arguments, lambda data: target(decode(data)), custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
