"""Language tags, such as `zh-CN`."""

import re
from typing import Literal

Lang = Literal["en", "zh", "zh-Hant"]
"""English, Simplified Chinese and Traditional Chinese."""
LANGUAGES: tuple[Lang, ...] = ("en", "zh", "zh-Hant")

_ENGLISH = ("en", "c", "posix")
_CHINESE = ("zh", "cmn", "yue")
_SIMPLIFIED = {"hans", "chs", "cn", "sg", "my"}
_TRADITIONAL = {"hant", "cht", "tw", "hk", "mo"}


def language_of(tag: object) -> Lang | None:
    """The language that a tag names, or `None` if we don't speak it.

    A locale's name, such as `zh_CN.UTF-8`, counts as a tag.
    """
    if not isinstance(tag, str) or not re.fullmatch(r"[A-Za-z]+(?:[-_.@][A-Za-z0-9]+){0,16}", tag):
        return None
    primary, *rest = re.split("[-_.@]", tag.lower())
    if primary not in _CHINESE:
        return "en" if primary in _ENGLISH else None
    for part in rest:  # A script comes before a region, and so decides.
        if part in _SIMPLIFIED | _TRADITIONAL:
            return "zh" if part in _SIMPLIFIED else "zh-Hant"
    return "zh-Hant" if "yue" in (primary, *rest) else "zh"
