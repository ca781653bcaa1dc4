"""Saying things in English and Chinese."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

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


def say(fact: object, lang: str) -> str:
    """A fact in words: by its own `text(lang)` where it has one."""
    if type(fact) is tuple:
        return ("、" if is_chinese(lang) else " ").join(say(item, lang) for item in fact)
    text = getattr(fact, "text", None)
    return str(text(language(lang)) if text else fact)
