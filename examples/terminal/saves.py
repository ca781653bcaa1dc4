"""Keeping a deal in a file. The file is an ordinary record, so `cardrules audit` reads it."""

import os
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import mkstemp

import cardrules
from cardrules import bigtwo, erqishi, mahjong

Deal = cardrules.State[cardrules.Action, cardrules.TableView]
"""One deal of any of the library's games. Its views give hints."""


def destination(save: Path | None, resume: Path | None) -> Path | None:
    """Where to keep the deal. Only the file that it came from is ever overwritten."""
    if save is None:
        return resume
    if os.path.exists(save) and not (resume and save.samefile(resume)):
        raise cardrules.Error(f"{save} exists. Go on with it by --resume, or choose another name.")
    return save


def load(path: Path) -> Deal:
    """The deal in a file, which is read as `cardrules audit` would read it."""
    try:
        with path.open("rb") as file:
            records = cardrules.split_records(iter(partial(file.read, 65_536), b""))
            states = [cardrules.loads(text) for _, text in islice(records, 2)]
    except OSError as error:
        raise cardrules.Error(f"Can't read {path}: {error.strerror}.") from None
    except cardrules.Error as error:
        raise cardrules.Error(f"{path} is no saved deal. {error}") from None
    if len(states) != 1:
        raise cardrules.Error(f"{path} is no saved deal. It must hold exactly one record.")
    state = states[0]
    if not isinstance(state, bigtwo.State | mahjong.State | erqishi.State):
        raise cardrules.Error(f"{path} holds a match, and this program plays single deals.")
    return state


def keep(state: cardrules.State, path: Path) -> None:
    """Write beside the file and then rename, so that an interruption leaves the old one whole."""
    try:
        handle, draft = mkstemp(dir=path.resolve().parent, suffix=".tmp")
        try:
            with open(handle, "w", encoding="utf-8") as file:
                file.write(cardrules.dumps(state) + "\n")
            os.replace(draft, path.resolve())
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise cardrules.Error(f"Can't save to {path}: {error.strerror}.") from None
