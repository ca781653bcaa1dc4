"""Saying things in English, and in Simplified and Traditional Chinese."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, Self, runtime_checkable

from cardrules.core.errors import Error, unknown
from cardrules.core.tags import LANGUAGES, Lang, language_of
from cardrules.core.traditional import traditional

__all__ = [
    "LANGUAGES",
    "ErrorMessage",
    "Lang",
    "Named",
    "Phrase",
    "as_error",
    "in_script",
    "is_chinese",
    "language",
    "say",
]

_TAGS: dict[str, Lang] = {lang: lang for lang in LANGUAGES}


def language(tag: str) -> Lang:
    """The language that a tag such as `zh-CN` names. Raises `Error` for one that we don't speak."""
    named = (type(tag) is str and _TAGS.get(tag)) or language_of(tag)
    if named is None:
        raise unknown("language", tag, LANGUAGES)
    return named


def is_chinese(lang: str) -> bool:
    """Whether `lang` is Chinese. Raises `Error` for a language that we don't speak."""
    return lang != "en" and language(lang) != "en"


class Phrase(NamedTuple):
    """One thing, said in English and Chinese. It may have `{slots}`."""

    en: str
    zh: str
    """In Simplified characters. The Traditional ones are worked out from these."""

    @classmethod
    def of(cls, words: Callable[[Lang], str]) -> "Phrase":
        """The phrase that a function gives, when it is asked for each language."""
        en, zh, zh_hant = map(words, LANGUAGES)
        if zh_hant == traditional(zh):
            return Phrase(en, zh)
        quoting = _QuotingPhrase(en, zh)
        quoting.zh_hant = zh_hant
        return quoting

    def text(self, lang: str = "en") -> str:
        """The words in one language."""
        if lang == "en" or (named := language(lang)) == "en":
            return self.en
        return self.zh if named == "zh" else self._traditional()

    def to_dict(self) -> dict[str, str]:
        """The words under each language's tag."""
        return {"en": self.en, "zh": self.zh, "zh-Hant": self._traditional()}

    def fill(self, facts: Mapping[str, object]) -> "Phrase":
        """This phrase with each slot filled by the fact of that name."""
        return Phrase.of(lambda lang: self.filled(facts, lang))

    def filled(self, facts: Mapping[str, object], lang: str) -> str:
        """The same, in one language."""
        return self.text(lang).format_map({name: say(fact, lang) for name, fact in facts.items()})

    def between(self, parts: Iterable["Phrase"]) -> "Phrase":
        """The parts joined into one, with this phrase between each two."""
        listed = list(parts)
        return Phrase.of(lambda lang: self.text(lang).join([part.text(lang) for part in listed]))

    def _traditional(self) -> str:
        return traditional(self.zh)


class _QuotingPhrase(Phrase):
    """A phrase that holds a user's own text, which must not be converted."""

    zh_hant: str

    def _traditional(self) -> str:
        return self.zh_hant

    def __repr__(self) -> str:
        return repr(Phrase(*self))


class ErrorMessage:
    """The words of an error that a player may be shown. Call it with the facts to get the error."""

    def __init__(self, en: str, zh: str) -> None:
        self.wording = Phrase(en, zh)

    def __call__(self, **facts: object) -> Error:
        """The error for these facts, which fill the `{slots}`."""
        return as_error(self.wording.fill(facts))


def as_error(words: Phrase) -> Error:
    """An error that can be shown in every language."""
    return Error(words.en, words.to_dict())


class Named:
    """A value whose English `text` is notation, and which players call something else."""

    __slots__ = ()

    @abstractmethod
    def english_name(self) -> str:
        """What a player calls it, in English."""

    @classmethod
    def english_names(cls, values: Sequence[Self]) -> str:
        """What a player calls several."""
        return "; ".join([value.english_name() for value in values])


@runtime_checkable
class _HasText(Protocol):
    def text(self, lang: Lang) -> str: ...


def say(fact: object, lang: str) -> str:
    """A fact in words: as players name it, or else by its own `text(lang)` where it has one."""
    chinese = is_chinese(lang)
    if type(fact) in (int, str):
        return str(fact)
    if type(fact) is tuple:
        if not chinese and len(set(map(type, fact))) == 1 and isinstance(fact[0], Named):
            return fact[0].english_names(fact)
        return ("、" if chinese else " ").join(say(item, lang) for item in fact)
    if not chinese and isinstance(fact, Named):
        return fact.english_name()
    if isinstance(fact, Phrase):
        return fact.text(lang)
    if not isinstance(fact, _HasText):
        return str(fact)
    return in_script(str(fact.text("zh")), lang) if chinese else str(fact.text("en"))


def in_script(chinese: str, lang: str) -> str:
    """Our own Simplified Chinese, in the characters that `lang` is written in."""
    return traditional(chinese) if language(lang) == "zh-Hant" else chinese
