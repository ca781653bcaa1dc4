"""The one step that turns what people type into the text that the small grammars read."""

import unicodedata

from cardrules.core.errors import Error, quote
from cardrules.core.language import Phrase
from cardrules.core.refusals import IllegalAction, Reason

NOT_TEXT = Reason(
    "unreadable",
    "Expected text, but got {given}.",
    "需要文字，收到的却是别的内容。",
    key="not_text",
)
TOO_LONG = Reason(
    "unreadable",
    "That text is longer than the limit of {limit} characters.",
    "文字太长，最多{limit}个字符。",
    key="too_long",
)
NOT_CARDS = Reason(
    "unreadable",
    "Can't read {text} as cards. Write them like {example}.",
    "无法把{text}读成牌，请写成 {example} 这样。",
    key="not_cards",
)

_INVISIBLE = "\ufe0e\ufe0f\u200b\ufeff"
_PLAIN_FORMS = str.maketrans(
    "過槓開喫萬條餅東發紅風財雞貳貮參叄参陸塊磚鑽階、;【】",
    "过杠开吃万条饼东发红风财鸡贰贰叁叁叁陆块砖钻阶,,[]",
    _INVISIBLE,
)


def normalise(text: object, limit: int) -> str:
    """Lower case, halfwidth and simplified forms, with single spaces and none at the ends."""
    if not issubclass(type(text), str):
        raise IllegalAction(NOT_TEXT(given=quote(text)))
    typed = str.__str__(text)  # A subclass's own methods never run.
    if len(typed) > limit:
        raise IllegalAction(TOO_LONG(limit=limit))
    if not typed.isascii():
        typed = unicodedata.normalize("NFKC", typed).translate(_PLAIN_FORMS)
    return " ".join(typed.lower().replace(";", ",").split())


def not_cards(text: str, example: Phrase) -> IllegalAction:
    """The error for the part of a text that a game's grammar can't read."""
    return IllegalAction(NOT_CARDS(text=quote(text), example=example))


def from_the_host(unreadable: IllegalAction) -> Error:
    """The same fault in a host's own cards. It is no refusal, and not for a client's eyes."""
    return Error(unreadable.message("en"), unreadable.message("zh"))
