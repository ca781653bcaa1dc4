"""Moves, and how they are read from a client."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from attrs import field, frozen

from cardrules.core.cards import C, Card, Kinds
from cardrules.core.errors import Error
from cardrules.core.language import Phrase, is_chinese
from cardrules.core.limits import ACTION_LENGTH
from cardrules.core.notation import Unreadable, normalise
from cardrules.core.refusals import IllegalAction, Reason

NO_VERB = Reason(
    "unreadable",
    "Can't tell what {text} asks for. Start with one of: {verbs}.",
    "看不出{text}是要做什么，请以这些词开头：{verbs}。",
    key="no_verb",
)
WRONG_COUNT = Reason(
    "unreadable",
    'The number of cards after "{verb}" must be {wanted}, not {given}.',
    "“{verb}”后面应当写{wanted}张牌，而不是{given}张。",
    key="wrong_count",
)
NOT_AN_ACTION = Reason(
    "unreadable", "That is no move of this game.", "这不是本游戏的操作。", key="not_an_action"
)


def in_order(cards: Any) -> tuple[Any, ...]:
    """Sort an action's cards. Nonsense is kept as it is, for `check` to refuse."""
    try:
        return tuple(sorted(cards))
    except (TypeError, AttributeError):
        return (cards,)


@frozen(repr=False)
class Action(Generic[C]):
    """A verb and its cards. Each verb of each game is a subclass."""

    kind: ClassVar[str]
    _chinese: ClassVar[str]
    _size: ClassVar[int] = 0

    cards: tuple[C, ...] = ()
    _is_vetted: bool = field(default=False, init=False, eq=False)
    """True only of the actions that we made ourselves, and so can trust."""
    _written: str = field(default="", init=False, eq=False)
    """Its `str`, once that has been asked of a vetted action."""

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "cards", in_order(self.cards))

    @classmethod
    def _vetted(cls, *cards: Any) -> Self:
        action = cls(cards)
        object.__setattr__(action, "_is_vetted", True)
        return action

    def _write_cards(self, lang: str) -> str:
        return self.cards[0]._kinds.write(self.cards, lang)

    def text(self, lang: str = "en") -> str:
        """Its notation, or the same in Chinese. Both can be read back."""
        if not self._is_vetted and not all(isinstance(card, Card) for card in self.cards):
            raise Error("An action is built from cards. To read text, use game.parse_action.")
        verb = self._chinese if is_chinese(lang) else self.kind
        return f"{verb} {self._write_cards(lang)}" if self.cards else verb

    def to_dict(self) -> dict[str, Any]:
        """Its kind, its cards and its notation."""
        text = self._written or str(self)
        return {"kind": self.kind, "cards": [card._notation for card in self.cards], "text": text}

    def __str__(self) -> str:
        if self._is_vetted and not self._written:
            object.__setattr__(self, "_written", self.text())
        return self._written or self.text()

    def __repr__(self) -> str:
        try:
            return f"<{self}>"
        except (Error, TypeError, AttributeError):
            return f"<{self.kind} ?>"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.cards,)


class OneCard(Action[C]):
    """An action that names one card."""

    __slots__ = ()
    _size = 1

    @property
    def card(self) -> C:
        """The card it names."""
        return self.cards[0]

    @classmethod
    def _for_each(cls, kinds: Kinds[C]) -> dict[C, Self]:
        """This action on each kind of card."""
        return {card: cls._vetted(card) for card in kinds.all}


A = TypeVar("A", bound=Action[Any])

SHARED_WORDS = {
    "pass": "过牌 不要 不出 唔要 skip",
    "win": "胡牌 和牌 和 糊 糊牌 食糊 食胡 吃胡 吃糊 自摸 自摸胡 hu",
    "discard": "打出 出",
    "pung": "pong pon peng",
}
"""Other words for the verbs that mean the same in every game."""

# What people put around a move, and between its verb and its cards: 我胡了！
_BEFORE, _BETWEEN, _AFTER = " ,我", " ,:了", " ,.!~。了啦吧"


class Grammar(Generic[A]):
    """Reads one game's actions: a verb, and then its cards."""

    def __init__(
        self,
        kinds: Kinds[Any],
        verbs: Mapping[type[A], str],
        readers: Mapping[str, Callable[[str], A]],
    ) -> None:
        """`verbs` gives each action's other words. `readers` read what follows a special word."""
        self._kinds = kinds
        self._readers = readers
        self._classes = {verb.kind: verb for verb in verbs}
        chinese = "、".join(verb._chinese for verb in verbs)
        self._verbs = Phrase(", ".join(self._classes), chinese)
        self._own = frozenset(map(id, verbs))  # By id, so that no stranger's code is run.
        meanings = {word: word for word in readers if word}
        for verb, words in verbs.items():
            spoken = f"{verb.kind} {verb._chinese} {words} {SHARED_WORDS.get(verb.kind, '')}"
            meanings |= dict.fromkeys(spoken.split(), verb.kind)
        self._words: dict[str, list[tuple[str, str]]] = {}
        """By their first character, and the longest first."""
        for word in sorted(meanings, key=len, reverse=True):
            self._words.setdefault(word[0], []).append((word, meanings[word]))

    def parse(self, text: Any) -> A:
        """The action that typed text names. Raises `IllegalAction` if it is unreadable."""
        plain = normalise(text, ACTION_LENGTH).rstrip(_AFTER)
        typed = rest = plain.lstrip(_BEFORE)
        verb = kind = ""
        for word, meaning in self._words.get(typed[:1], ()):
            if typed.startswith(word):
                verb, kind, rest = word, meaning, typed[len(word) :].lstrip(_BETWEEN)
                break
        try:
            if kind in self._readers:
                return self._readers[kind](rest)
            if not kind:
                raise Unreadable(NO_VERB, (0, len(rest)), verbs=self._verbs)
            return self._counted(self._classes[kind], rest)
        except Unreadable as fault:
            # An English verb may be only the start of some other word, which is then quoted whole.
            offset = len(plain) - len(rest)
            raise fault.in_a_move(text, offset, 0 if verb.isascii() else offset) from None

    def _counted(self, verb: type[A], text: str) -> A:
        cards = self._kinds.scan(text)
        if len(cards) != verb._size:
            raise IllegalAction(
                WRONG_COUNT(
                    verb=Phrase(verb.kind, verb._chinese), wanted=verb._size, given=len(cards)
                )
            )
        return verb._vetted(*cards)

    def read(self, sent: Any) -> A:
        """The action that a client sent, whatever it sent. Raises only `IllegalAction`."""
        verb = type(sent)
        if id(verb) not in self._own:
            if not issubclass(verb, Action):
                return self.parse(sent)
            raise IllegalAction(NOT_AN_ACTION())
        try:
            if sent._is_vetted:
                return sent  # type: ignore[no-any-return]
            # Built by hand: it counts only if its own notation means the same.
            if len(sent.cards) <= ACTION_LENGTH and (action := self.parse(str(sent))) == sent:
                return action
        except IllegalAction:
            raise
        except Exception:  # Its contents could be anything at all.
            pass
        raise IllegalAction(NOT_AN_ACTION())
