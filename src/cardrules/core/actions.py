"""Moves, and how they are read from a client."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from attrs import field, frozen

from cardrules.core.cards import C, Card, Kinds
from cardrules.core.errors import Error, quote
from cardrules.core.language import Phrase, is_chinese
from cardrules.core.limits import ACTION_LENGTH
from cardrules.core.notation import normalise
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
        return {"kind": self.kind, "cards": [str(card) for card in self.cards], "text": str(self)}

    def __str__(self) -> str:
        return self.text()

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
    "pass": "过牌 不要 不出",
    "win": "胡牌 和牌 和 自摸 hu",
    "discard": "打出 出",
    "pung": "pong pon peng",
}
"""Other words for the verbs that mean the same in every game."""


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
        self._words = sorted(meanings.items(), key=lambda entry: -len(entry[0]))

    def parse(self, text: object) -> A:
        """The action that typed text names. Raises `IllegalAction` if it is unreadable."""
        typed = normalise(text, ACTION_LENGTH).strip(" ,")
        for word, kind in self._words:
            if typed.startswith(word):
                rest = typed[len(word) :].lstrip(" ,:")
                reader = self._readers.get(kind)
                return reader(rest) if reader else self._counted(self._classes[kind], rest)
        if "" in self._readers:
            return self._readers[""](typed)
        raise IllegalAction(NO_VERB(text=quote(typed), verbs=self._verbs))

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
