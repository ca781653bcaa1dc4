"""The rules of Erqishi with no game in progress."""

from cardrules.core.cards import together
from cardrules.core.dealing import Cards
from cardrules.core.errors import Error
from cardrules.core.language import Phrase
from cardrules.core.limits import OPTION_NUMBER
from cardrules.core.options import climb, flag, number, own_rules
from cardrules.core.outcomes import Payment
from cardrules.core.refusals import IllegalAction
from cardrules.erqishi import messages, payments
from cardrules.erqishi.actions import Action
from cardrules.erqishi.cards import CARDS, HAND_SIZE, SEATS, Card
from cardrules.erqishi.combinations import Group, Hand, group, parse, waiting
from cardrules.erqishi.position import Position
from cardrules.erqishi.rules import DEFAULT, Rules
from cardrules.erqishi.scoring import (
    Finish,
    Score,
    earned,
    has_no_hu,
    may_be_piao,
    possible_stakes,
    stakes_of,
    winning_cards,
)


def classify(cards: Cards, *, rules: Rules = DEFAULT) -> Group | None:
    """The group that these cards make, or `None`. Three alike are a kan, or in brackets a pung."""
    own_rules(rules, Rules)
    hand = parse(cards)
    if hand.sets:
        return hand.sets[0] if len(hand.sets) == 1 and not hand.cards else None
    return group(hand.cards)


def claims(
    hand: Cards,
    card: Cards | Card,
    *,
    may_eat: bool,
    flipped: bool | None = None,
    passed_eats: Cards = (),
    passed_pungs: Cards = (),
    rules: Rules = DEFAULT,
) -> tuple[Action, ...]:
    """The legal answers to an offered card, from the highest claim to the pass.

    `may_eat` says that this seat flipped the card, or follows the seat that offered it.
    `flipped` says that the card came from the stock, and is needed only where that decides.
    `passed_eats` and `passed_pungs` are the cards that it may no longer claim in those ways.
    """
    read = waiting(hand)
    held, sets = read._parts()
    table = Position(
        rules=own_rules(rules, Rules),
        hands=(held,),
        sets=(sets,),
        offer=read._joined_by(card),
        flipped=flipped is not None and flag("flipped", flipped),
        turn=SEATS - 1 if flag("may_eat", may_eat) else 1,  # This hand is seat 0.
        passed_eats=(CARDS.read_kinds(passed_eats),),
        passed_pungs=(CARDS.read_kinds(passed_pungs),),
    )
    answers = table.legal(0)
    if flipped is None and not rules.win_on_discard and is_win(read, card, rules=rules):
        raise Error(*messages.ASK_FOR_FLIPPED)
    return answers


def is_win(hand: Cards, card: Cards | Card | None, *, rules: Rules = DEFAULT) -> bool:
    """Whether `hand` wins with `card`, the minimum hu included. `None` is for the dealt 21."""
    return _finish(hand, card, False, rules).wins()


def waits(hand: Cards, *, rules: Rules = DEFAULT) -> tuple[Card, ...]:
    """The cards that win, the minimum hu included. One that the hand has all four of is no wait."""
    held, sets = waiting(hand)._parts()
    return winning_cards(own_rules(rules, Rules), held, sets)


def score(
    hand: Cards, card: Cards | Card | None, *, piao: bool = False, rules: Rules = DEFAULT
) -> Score:
    """The itemised score of `hand`, which leaves out the winning `card`.

    `card` is `None` for the dealer's dealt 21. `piao` says that the dealt hand had no hu. Raises
    `IllegalAction` for a hand that is no win.
    """
    finish = _finish(hand, card, flag("piao", piao), rules)
    if piao and not may_be_piao(finish.hand, finish.sets, rules):
        raise Error(
            "The hand can't be piao: it was dealt a scoring group.", "起手就有和的牌不能算漂。"
        )
    best = finish.score()
    if best is None:
        raise IllegalAction(messages.NOT_A_WIN())
    if not best.stakes:
        raise IllegalAction(messages.TOO_FEW_POINTS(hu=best.hu, minimum=rules.minimum_hu))
    return best


def is_piao(dealt: Cards, *, rules: Rules = DEFAULT) -> bool:
    """Whether a hand, as it was dealt, held no hu (漂). A win with it is then doubled."""
    read = parse(dealt)
    if read.sets or read.size not in (HAND_SIZE, HAND_SIZE + 1):
        raise Error(
            f"A dealt hand is {HAND_SIZE} or {HAND_SIZE + 1} cards, with none in brackets.",
            f"起手的牌是{HAND_SIZE}张或{HAND_SIZE + 1}张，不能有括号。",
        )
    return has_no_hu(together(read), own_rules(rules, Rules))


def settle(
    stakes: Score | int | None = None,
    *,
    winner: int,
    discarder: int | None = None,
    hu: int | None = None,
    kun: bool = False,
    piao: bool = False,
    rules: Rules = DEFAULT,
) -> tuple[Payment, ...]:
    """Who pays whom. Leave `discarder` out for a win on a flipped card or on the dealt hand.

    `stakes` is the `Score`, or a number that the rules can give. Or leave it out, and give `hu`,
    with `kun` and `piao` where the hand has them.
    """
    doublings = earned(flag("kun", kun), flag("piao", piao), own_rules(rules, Rules))
    if stakes is None:
        if hu is None:
            raise Error("Give the winner's Score or stakes, or else its hu as hu=.")
        due = _stakes_for_hu(number("hu", hu), doublings, rules)
    elif hu is not None or kun or piao:
        raise Error("Stakes already count hu, kun and piao. Give either stakes or those.")
    else:
        due = _checked_stakes(stakes, rules)
    if discarder is not None and isinstance(stakes, Score) and stakes.card is None:
        raise Error(*messages.DEALT_HAND_HAS_NO_DISCARDER)
    number("winner", winner, 0, SEATS - 1)
    if discarder is not None and number("discarder", discarder, 0, SEATS - 1) == winner:
        raise Error("A seat can't win on its own discard.")
    if discarder is not None and not rules.win_on_discard:
        raise Error("Under win_on_discard=False nobody wins on a discard.", "本桌不能胡打出的牌。")
    return payments.settle(due, winner, discarder)


def _stakes_for_hu(hu: int, doublings: tuple[str, ...], rules: Rules) -> int:
    if hu < rules.minimum_hu:
        raise IllegalAction(messages.TOO_FEW_POINTS(hu=hu, minimum=rules.minimum_hu))
    return stakes_of(climb(rules.stakes, hu, below=0), doublings, rules)


def _checked_stakes(stakes: Score | int, rules: Rules) -> int:
    if isinstance(stakes, Score):
        if stakes._rules != rules:
            raise Error("That score is for other rules. Give settle the same rules=.")
        return stakes.stakes
    if number("stakes", stakes, 1, 4 * OPTION_NUMBER) not in (possible := possible_stakes(rules)):
        listed = Phrase(", ".join(map(str, possible)), "、".join(map(str, possible)))
        raise Error(*messages.NO_SUCH_STAKES.fill({"stakes": stakes, "possible": listed}))
    return stakes


def _finish(hand: Cards, card: Cards | Card | None, piao: bool, rules: Rules) -> Finish:
    read = _dealt(hand) if card is None else waiting(hand)
    last = None if card is None else read._joined_by(card)
    return Finish(own_rules(rules, Rules), *read._parts(), last, piao)


def _dealt(hand: Cards) -> Hand:
    read = parse(hand)
    if read.sets:
        raise Error(
            "With no winning card the hand is as dealt, so nothing can be in brackets.",
            "没有写胡的那张牌，就是庄家起手胡，不能有括号。",
        )
    if read.size != HAND_SIZE + 1:
        raise Error(
            f"The hand has {read.size} cards, and the dealer is dealt {HAND_SIZE + 1}.",
            f"这手牌有{read.size}张，庄家起手是{HAND_SIZE + 1}张；否则请写出胡的那张牌。",
        )
    return read
