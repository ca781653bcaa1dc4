"""Saying things in English and Chinese."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Self

from cardrules.core.errors import unknown
from cardrules.core.tags import primary

Lang = Literal["en", "zh"]
LANGUAGES: tuple[Lang, ...] = ("en", "zh")


def language(tag: str) -> Lang:
    """The language that a tag such as `zh-CN` names. Raises `Error` for one that we don't speak."""
    named = tag if tag in LANGUAGES else primary(tag)
    if named not in LANGUAGES:
        raise unknown("language", tag, LANGUAGES)
    return "zh" if named == "zh" else "en"


def is_chinese(lang: str) -> bool:
    """Whether `lang` is Chinese. Raises `Error` for a language that we don't speak."""
    return lang != "en" and language(lang) == "zh"


class Phrase(NamedTuple):
    """One thing, said in both languages. It may have `{slots}`."""

    en: str
    zh: str

    def text(self, lang: str = "en") -> str:
        """The words in one language."""
        return self.zh if is_chinese(lang) else self.en

    def to_dict(self) -> dict[str, str]:
        """The words under `"en"` and `"zh"`."""
        return {"en": self.en, "zh": self.zh}

    def fill(self, facts: Mapping[str, object]) -> "Phrase":
        """This phrase with each slot filled by the fact of that name."""
        return Phrase(
            *(
                self.text(lang).format_map({name: say(fact, lang) for name, fact in facts.items()})
                for lang in LANGUAGES
            )
        )


class Named:
    """A value whose English `text` is notation, and which players call something else."""

    __slots__ = ()

    def _name(self) -> str:
        """What a player calls it, in English."""
        raise NotImplementedError

    @classmethod
    def _names(cls, values: Sequence[Self]) -> str:
        """What a player calls several."""
        return "; ".join([value._name() for value in values])


def say(fact: object, lang: str) -> str:
    """A fact in words: as players name it, or else by its own `text(lang)` where it has one."""
    chinese = is_chinese(lang)
    if type(fact) is tuple:
        if not chinese and len(set(map(type, fact))) == 1 and isinstance(fact[0], Named):
            return fact[0]._names(fact)
        return ("、" if chinese else " ").join(say(item, lang) for item in fact)
    if not chinese and isinstance(fact, Named):
        return fact._name()
    text = getattr(fact, "text", None)
    return str(text(language(lang)) if text else fact)
