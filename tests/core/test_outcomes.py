from cardrules import Outcome, Payment, Phrase
from cardrules.core.outcomes import totals


def pays(payer, payee, amount):
    return Payment(payer, payee, amount, "lost", Phrase("lost it", "输了"))


def test_scores_are_what_each_seat_gets_less_what_it_pays():
    assert totals([pays(0, 1, 5), pays(0, 2, 3), pays(2, 1, 1)], 4) == (-8, 6, 2, 0)


def test_a_payment_says_why():
    assert (pays(0, 1, 5).message(), pays(0, 1, 5).message("zh")) == ("lost it", "输了")


def test_an_outcome_is_ready_for_json():
    why = {"reason": "lost", "message": {"en": "lost it", "zh": "输了", "zh-Hant": "輸了"}}
    assert Outcome((1,), (-5, 5), (pays(0, 1, 5),), (None, None)).to_dict() == {
        "winners": [1],
        "scores": [-5, 5],
        "payments": [{"payer": 0, "payee": 1, "amount": 5, **why}],
        "hands": [None, None],
    }
