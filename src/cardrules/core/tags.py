"""Language tags, such as `zh-CN`."""

import re
from typing import Literal

Lang = Literal["en", "zh"]
LANGUAGES: tuple[Lang, ...] = ("en", "zh")


def language_of(tag: object) -> Lang | None:
    """The language that a tag names, or `None` if we don't speak it.

    A locale's name, such as `zh_CN.UTF-8`, counts as a tag.
    """
    found = isinstance(tag, str) and re.fullmatch(r"([A-Za-z]+)(?:[-_.@][A-Za-z0-9]+)*", tag)
    primary = found[1].lower() if found else ""
    return next((lang for lang in LANGUAGES if lang == primary), None)
