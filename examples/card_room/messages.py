"""What a client may send. Any other key, such as a seat, is ignored."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, JsonValue, StringConstraints, TypeAdapter

import cardrules
from examples.card_room import limits

_NAME = r"^(\PC[\u200c\u200d\U000e0020-\U000e007f]*)+$"
"""No control or invisible characters, except the joiners and tags inside emoji and some words."""


class Choice(BaseModel, strict=True):
    """Some rules. The library judges the house rules in `options`."""

    game: str
    preset: str
    options: dict[str, JsonValue] = {}

    def rulebook(self) -> cardrules.Rulebook:
        """The game under these rules. Raises `cardrules.Error`."""
        return cardrules.game(self.game, **{"preset": self.preset} | self.options)


class Opening(Choice):
    """Open a table."""

    deals: int = Field(ge=1, le=limits.DEALS)


class Greeting(BaseModel, strict=True):
    """A socket's first message. A spectator has no token."""

    token: str | None = None


class Sit(BaseModel, strict=True):
    """Take the seat, or take it back from a bot."""

    type: Literal["sit"]
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH, pattern=_NAME)
    ]


class Ready(BaseModel, strict=True):
    """Ask for the next deal, and stir its shuffle."""

    type: Literal["ready"]
    seed: str = Field(pattern=r"^[0-9a-f]{1,64}$")


class Move(BaseModel, strict=True):
    """Answer a prompt. The library judges both fields, and refuses a missing prompt as stale."""

    type: Literal["move"]
    action: str
    prompt: JsonValue = None


class Hint(BaseModel, strict=True):
    """Ask for advice."""

    type: Literal["hint"]


class Record(BaseModel, strict=True):
    """Ask for the record of a finished deal."""

    type: Literal["record"]
    number: int = Field(ge=0, lt=limits.DEALS)


class Result(BaseModel, strict=True):
    """Ask how the table lay at the end of a finished deal."""

    type: Literal["result"]
    number: int = Field(ge=0, lt=limits.DEALS)


class Ping(BaseModel, strict=True):
    """Ask whether the line is alive. A page can't see the socket's own pings."""

    type: Literal["ping"]


PlayerRequest = Sit | Ready | Move | Hint | Record
Request = PlayerRequest | Result | Ping
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
