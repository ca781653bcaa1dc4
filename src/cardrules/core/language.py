"""Saying things in English and Chinese."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from cardrules.core.errors import unknown

Lang = Literal["en", "zh"]
LANGUAGES: tuple[Lang, ...] = ("en", "zh")


def is_chinese(lang: Lang) -> bool:
    """Whether `lang` is Chinese. Raises `Error` for a language that we don't speak."""
    if lang not in LANGUAGES:
        raise unknown("language", lang, LANGUAGES)
    return lang == "zh"


class Phrase(NamedTuple):
    """One thing, said in both languages. It may have `{slots}`."""

    en: str
    zh: str

    def text(self, lang: Lang = "en") -> str:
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


def say(fact: object, lang: Lang) -> str:
    """A fact in words: by its own `text(lang)` where it has one."""
    if type(fact) is tuple:
        return ("、" if is_chinese(lang) else " ").join(say(item, lang) for item in fact)
    text = getattr(fact, "text", None)
    return str(text(lang) if text else fact)
