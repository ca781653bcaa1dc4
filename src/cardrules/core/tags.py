"""Language tags, such as `zh-CN`."""

import re


def primary(tag: object) -> str:
    """The language that a tag names, in lower case. Empty for what is no tag.

    A locale's name, such as `zh_CN.UTF-8`, counts as one.
    """
    found = isinstance(tag, str) and re.fullmatch(r"([A-Za-z]+)(?:[-_.@][A-Za-z0-9]+)*", tag)
    return found[1].lower() if found else ""
