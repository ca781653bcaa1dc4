"""Why a move is refused: the value, the exception, and the reasons common to all games."""

from collections.abc import Mapping

from attrs import Factory, field, frozen

from cardrules.core.errors import Error
from cardrules.core.language import Phrase
from cardrules.core.serialise import JsonObject, plain

_Pairs = tuple[tuple[str, object], ...]


def _pairs(facts: Mapping[str, object] | _Pairs) -> _Pairs:
    return facts if isinstance(facts, tuple) else tuple(facts.items())


@frozen(repr=False)
class Refusal:
    """Why a move is not allowed. It holds only what the seat may know, so it is safe to send."""

    code: str
    """A stable name for the rule that was broken, such as `"too_low"`."""
    _wording: Phrase
    _facts: _Pairs = field(default=(), converter=_pairs)
    key: str = field(default=Factory(lambda self: self.code, takes_self=True), kw_only=True)
    """A stable name for this wording of the code, for an app that words refusals itself."""

    @property
    def facts(self) -> JsonObject:
        """The facts of the case, ready for JSON. Cards are in notation."""
        return {
            name: fact.en if isinstance(fact, Phrase) else plain(fact) for name, fact in self._facts
        }

    def message(self, lang: str = "en") -> str:
        """The reason, worded for the player."""
        return self._wording.filled(dict(self._facts), lang)

    def to_dict(self) -> JsonObject:
        """The code, the key, the facts and the message in both languages."""
        message = Phrase.of(self.message).to_dict()
        return {"code": self.code, "key": self.key, "facts": self.facts, "message": message}

    def __str__(self) -> str:
        return self.message()

    def __repr__(self) -> str:
        return f"<Refusal {self.code}: {self}>"


class Reason:
    """A refusal code with one wording of it. Call it with the facts to get a `Refusal`."""

    def __init__(self, code: str, en: str, zh: str, *, key: str | None = None) -> None:
        """No two reasons share a `key`. It defaults to the code; a game's start with its name."""
        self.code = code
        self.key = key or code
        self._wording = Phrase(en, zh)

    def __call__(self, **facts: object) -> Refusal:
        """The refusal for these facts, which fill the wording's `{slots}`."""
        return Refusal(self.code, self._wording, facts, key=self.key)


class IllegalAction(Error):
    """Raised for a move that is refused, or can't be read."""

    __module__ = "cardrules"

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def message(self, lang: str = "en") -> str:
        """The refusal's message."""
        return self.refusal.message(lang)


UNKNOWN_SEAT = Reason("unknown_seat", "There is no such seat at this table.", "这桌没有这个座位。")
GAME_OVER = Reason("game_over", "The deal is over.", "这一局已经结束。")
STALE = Reason(
    "stale",
    "The game has moved on since you chose that. Look at the table again.",
    "这个操作已经过期，请重新查看牌桌。",
)
ALREADY_ANSWERED = Reason(
    "already_answered", "You have answered, and an answer is final.", "你已经回应过了，不能更改。"
)
NOT_YOUR_TURN = Reason("not_your_turn", "It isn't your turn.", "还没轮到你。")
NOT_HELD = Reason("not_held", "That needs {cards}, which you don't hold.", "你手里缺少{cards}。")
TOO_FEW_HELD = Reason(
    "not_held",
    "You hold too few for that: you still need {cards}.",
    "你手里的牌不够，还差{cards}。",
    key="too_few_held",
)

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

NOT_OFFERED = Reason(
    "not_now",
    "The card on offer is {card}. Claim that one, or pass.",
    "现在可以要的是{card}，请要这张牌或者过。",
    key="not_offered",
)
NOTHING_OFFERED = Reason(
    "not_now",
    "Nothing is on offer. It is your turn to discard.",
    "现在没有牌可以要，请打出一张牌。",
    key="nothing_offered",
)
ANSWER_THE_OFFER = Reason(
    "not_now",
    "The {card} is on offer. Claim it, or pass.",
    "{card}正在等待回应，请要牌或者过。",
    key="answer_the_offer",
)
