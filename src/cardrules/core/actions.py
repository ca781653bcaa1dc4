"""Moves, and how they are read from a client."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import ClassVar, Generic, Self, TypeVar

from attrs import field, frozen

from cardrules.core import refusals
from cardrules.core.cards import BY_INDEX, C, Card, Kinds
from cardrules.core.errors import Error
from cardrules.core.language import Phrase, is_chinese, say
from cardrules.core.limits import ACTION_LENGTH
from cardrules.core.notation import Unreadable, normalise
from cardrules.core.refusals import IllegalAction
from cardrules.core.serialise import JsonObject, notations

C_co = TypeVar("C_co", bound=Card, covariant=True)


def in_order(cards: Iterable[C]) -> tuple[C, ...]:
    """Sort an action's cards. Nonsense stays as it is, for `check` to refuse."""
    try:
        return tuple(sorted(cards, key=BY_INDEX))
    except (TypeError, AttributeError):
        return (cards,)  # type: ignore[return-value]  # The caller has broken the type already.


@frozen(repr=False)
class Action(Generic[C_co]):
    """A verb and its cards. Each verb of each game is a subclass."""

    kind: ClassVar[str]
    verb: ClassVar[Phrase]
    """Its `kind`, and the same in Chinese."""
    card_count: ClassVar[int] = 0

    cards: tuple[C_co, ...] = ()
    _notation: str = field(default="", init=False, eq=False)
    """Set only in the actions that the library made itself, and so needn't read again."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "cards", in_order(self.cards))

    def _trust(self) -> Self:
        object.__setattr__(self, "_notation", self._written("en"))
        return self

    def _groups(self) -> tuple[tuple[C_co, ...], ...]:
        """Its cards, as they are set apart when it is written."""
        return (self.cards,) if self.cards else ()

    def text(self, lang: str = "en") -> str:
        """Its notation, or the same in Chinese. Both can be read back."""
        if not all(isinstance(card, Card) for card in self.cards):
            raise Error("An action is built from cards. To read text, use game.parse_action.")
        return self._written(lang)

    def _written(self, lang: str) -> str:
        if not self.cards:
            return self.verb.text(lang)
        write = self.cards[0].kinds.write
        return f"{self.verb.text(lang)} {', '.join([write(each, lang) for each in self._groups()])}"

    def sentence(self, lang: str = "en") -> str:
        """The move as a player would say it."""
        if is_chinese(lang):
            return self.text(lang).replace(", ", "，").replace(" ", "", 1) + "。"
        named = "; ".join([say(cards, lang) for cards in self._groups()])
        return f"{self.kind.title()} {named}".rstrip() + "."

    def to_dict(self) -> JsonObject:
        """Its kind, its cards and its notation."""
        text = self._notation or self.text()
        return {"kind": self.kind, "cards": notations(self.cards), "text": text}

    def __str__(self) -> str:
        return self._notation or self.text()

    def __repr__(self) -> str:
        try:
            return f"<{self}>"
        except (Error, TypeError, AttributeError):
            return f"<{self.kind} ?>"

    def __reduce__(self) -> tuple[type[Self], tuple[object]]:
        return type(self), (self.cards,)


A = TypeVar("A", bound=Action[Card])


def trusted(action: A) -> A:
    """Mark an action that the library has built from a game's own cards, as its notation would."""
    return action._trust()


class OneCard(Action[C_co]):
    """An action that names one card."""

    __slots__ = ()
    card_count = 1

    @property
    def card(self) -> C_co:
        """The card it names."""
        return self.cards[0]


SHARED_WORDS = {
    "pass": "过牌 不要 不出 唔要 skip",
    "win": "胡牌 和牌 和 糊 糊牌 食糊 食胡 吃胡 吃糊 自摸 自摸胡 hu",
    "discard": "打出 出",
    "pung": "pong pon peng",
}
"""Other words for the verbs that mean the same in every game."""

# What people put around a move, and between its verb and its cards: 我胡了！
_BEFORE, _BETWEEN, _AFTER = " ,我", " ,:了", " ,.!~。了啦吧"

_MOST_KNOWN = 8_192


class Grammar(Generic[A, C]):
    """Reads one game's actions: a verb, and then its cards."""

    def __init__(
        self,
        kinds: Kinds[C],
        verbs: Mapping[type[A], str],
        readers: Mapping[str, Callable[[str], A]],
    ) -> None:
        """`verbs` gives each action's other words. `readers` read what follows a special word."""
        self._kinds = kinds
        self._readers = readers
        self._classes = {verb.kind: verb for verb in verbs}
        self._class_ids = frozenset(map(id, verbs))  # By id, so that no stranger's code is run.
        meanings = {word: word for word in readers if word}
        for verb, words in verbs.items():
            spoken = f"{verb.kind} {verb.verb.zh} {words} {SHARED_WORDS.get(verb.kind, '')}"
            meanings |= dict.fromkeys(spoken.split(), verb.kind)
        self._words: dict[str, list[tuple[str, str]]] = {}
        """By their first character, and the longest first."""
        for word in sorted(meanings, key=len, reverse=True):
            self._words.setdefault(word[0], []).append((word, meanings[word]))
        self._known: dict[str, A] = {}
        """Actions that were read before, under their notation. A client's own text isn't kept."""

    def parse(self, text: object) -> A:
        """The action that typed text names. Raises `IllegalAction` if it is unreadable."""
        if type(text) is str and (known := self._known.get(text)) is not None:
            return known
        action = self._parse(text)
        if len(self._known) >= _MOST_KNOWN:
            self._known.clear()
        self._known[str(action)] = action
        return action

    def read(self, sent: A | object) -> A:
        """The action that a client sent, whatever it sent. Raises only `IllegalAction`."""
        if type(sent) is str:
            return self.parse(sent)
        if id(type(sent)) in self._class_ids:
            action: A = sent  # type: ignore[assignment]  # Its class is one of this game's.
            try:
                return action if action._notation else self._reread(action)
            except AttributeError:  # It was made without its constructor.
                pass
        elif not issubclass(type(sent), Action):
            return self._parse(sent)
        raise IllegalAction(refusals.NOT_AN_ACTION())

    def _reread(self, built: A) -> A:
        """An action that was built by hand counts only if its own notation means the same."""
        text = None
        with suppress(Exception):  # Its contents could be anything at all.
            text = str(built) if len(built.cards) <= ACTION_LENGTH else None
        if text is not None and (action := self.parse(text)) == built:
            return action
        raise IllegalAction(refusals.NOT_AN_ACTION())

    def _parse(self, text: object) -> A:
        plain = normalise(text, ACTION_LENGTH).rstrip(_AFTER)
        assert isinstance(text, str)  # Or `normalise` would have refused it.
        typed = rest = plain.lstrip(_BEFORE)
        verb = kind = ""
        for word, meaning in self._words.get(typed[:1], ()):
            if typed.startswith(word):
                verb, kind, rest = word, meaning, typed[len(word) :].lstrip(_BETWEEN)
                break
        try:
            if kind in self._readers:
                return trusted(self._readers[kind](rest))
            if not kind:
                verbs = Phrase(", ", "、").between(each.verb for each in self._classes.values())
                raise Unreadable(refusals.NO_VERB, (0, len(rest)), verbs=verbs)
            return trusted(self._read_cards(self._classes[kind], rest))
        except Unreadable as fault:
            # An English verb may be only the start of some other word, which is then quoted whole.
            offset = len(plain) - len(rest)
            raise fault.in_a_move(text, offset, 0 if verb.isascii() else offset) from None

    def _read_cards(self, action: type[A], text: str) -> A:
        cards, wanted = tuple(self._kinds.scan(text)), action.card_count
        if len(cards) != wanted:
            refusal = refusals.WRONG_COUNT(verb=action.verb, wanted=wanted, given=len(cards))
            raise IllegalAction(refusal)
        return action(cards)
