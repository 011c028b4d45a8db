import pytest

from evaluation import InputError, evaluate, fit_paradise, read_survey
from tests.evaluation.pizzeria import MONDAY, WEEK, Chat, trade

ITEMS = ",".join(f"SUS{n}" for n in range(1, 11))


@pytest.fixture
def survey(write):
    """Each row is its other cells, then a level from 1 to 5 that scores 0, 25, ... 100."""

    def survey(header, *rows, **options):
        lines = [f"{cells},{','.join([f'{level},{6 - level}'] * 5)}" for cells, level in rows]
        return read_survey(write("\n".join([f"{header},{ITEMS}", *lines]), "sus.csv"), **options)

    return survey


def scores(corpus):
    return corpus.answers.set_index("dialogue_id")["score"].to_dict()


def chats(*senders):
    return [
        Chat(sender, at=MONDAY + place * WEEK, model=f"v{place + 1}").order() for place, sender in enumerate(senders)
    ]


def test_ids_match_as_people_retype_them_and_every_other_form_is_reported(pizzeria, survey):
    forms = survey("Age,Your code", ("31, AB-1", 1), ("40,447700900123", 2), ("22,zz-9", 3), ("22,", 4), ("31,ab-1", 5))
    corpus = pizzeria(chats("ab-1", "+447700900123", "cd-2")).with_survey(forms)
    assert scores(corpus) == {"ab-1#1": 100, "+447700900123#1": 25}
    assert evaluate(corpus).figures["survey"]["unjoined"] == [
        {"row": 2, "id": "AB-1", "reason": "a later form has this id"},
        {"row": 4, "id": "zz-9", "reason": "no sender has this id"},
        {"row": 5, "id": "", "reason": "it has no id"},
    ]


def test_a_form_may_name_one_dialogue(pizzeria, survey):
    assert scores(pizzeria(chats("ab", "ab")).with_survey(survey("chat", ("ab#2", 4)))) == {"ab#2": 75}


@pytest.mark.parametrize(("covers", "rated"), [("all", {"ab#1": 75, "ab#2": 75}), ("last", {"ab#2": 75})])
def test_a_senders_form_rates_all_their_dialogues_or_the_last(pizzeria, survey, covers, rated):
    assert scores(pizzeria(chats("ab", "ab")).with_survey(survey("sender", ("ab", 4)), covers=covers)) == rated


def test_a_form_for_several_dialogues_counts_once_against_their_mean(pizzeria, survey):
    levels = [1, 2, 3, 4, 5, 2, 4, 1, 5, 3, 3, 4]
    visits = [
        Chat(f"p{n}x", at=MONDAY + visit * WEEK).order(fallbacks=5 - level + [-1, 1, 0][visit] * (level < 5))
        for n, level in enumerate(levels)
        for visit in range(3 if n else 2)
    ]
    corpus = pizzeria(visits).with_survey(survey("sender", *((f"p{n}x", level) for n, level in enumerate(levels))))
    model, figures = fit_paradise(corpus, factors=["fallbacks"]), evaluate(corpus).figures
    assert (model.n, model.r2, figures["survey"]["cover_several"]) == (12, pytest.approx(1), 12)
    assert (figures["ratings"]["sus"]["n"], figures["ratings"]["sus"]["value"]) == (12, pytest.approx(25 * 25 / 12))


def test_someone_who_rated_two_conditions_is_joined_by_both(pizzeria, survey):
    rows = [("ab,V1", 1), ("ab,V2", 5)]
    corpus = pizzeria(chats("ab", "ab"))
    assert scores(corpus.with_survey(survey("sender,system", *rows, condition="system"))) == {"ab#1": 0, "ab#2": 100}
    with pytest.raises(InputError, match="each id rated several conditions"):
        corpus.with_survey(survey("sender,system", ("ab,old", 1), ("ab,new", 5), condition="system"))


def test_workload_is_reversed_so_that_higher_is_better(pizzeria, write):
    demands = "Mental demand,Physical demand,Temporal demand,Performance,Effort,Frustration"
    path = write(f"sender,{demands}\nab,55,10,40,25,50,30\ncd,80,70,90,60,85,95\n")
    corpus = pizzeria(chats("ab", "cd")).with_survey(path)
    assert (scores(corpus), set(corpus.answers["instrument"])) == ({"ab#1": 65, "cd#1": 20}, {"tlx_reversed"})


@pytest.mark.parametrize("header", ["id,age", "row,age"])
def test_small_numbers_that_match_by_chance_are_not_taken_for_ids(pizzeria, survey, header):
    corpus, forms = pizzeria(chats("1", "2", "30")), survey(header, ("1,30", 1), ("2,2", 5))
    with pytest.raises(InputError, match=r"match them by chance\. Name the column with --survey-id"):
        corpus.with_survey(forms)
    assert scores(corpus.with_survey(forms, id_column="Age")) == {"30#1": 0, "2#1": 100}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "no column holds an id that is in the log"),
        ({"id_column": "code"}, 'the column "code" holds no id'),
        ({"id_column": "who"}, 'no column "who". Beside its items it has: "code"'),
        ({"covers": "first"}, "Write all or last"),
    ],
)
def test_a_survey_that_cannot_be_joined_is_refused(pizzeria, survey, options, message):
    with pytest.raises(InputError, match=message):
        pizzeria(chats("ab")).with_survey(survey("code", ("zz", 3)), **options)


def test_the_surveys_other_columns_are_factors_only_when_named(pizzeria, survey):
    orders = list(trade(40))
    rows = [(f"{chat.sender},{chat.rating * 10 + n % 7},{'ab'[n % 2]}", chat.rating) for n, chat in enumerate(orders)]
    corpus = pizzeria(orders).with_survey(survey("sender,Overall liking,Site", *rows))
    assert "overall_liking" not in fit_paradise(corpus).profile.index
    named = fit_paradise(corpus, factors=["overall_liking", "fallbacks"], select=False)
    assert list(named.weights["source"]) == ["rated", "logged"]
    assert evaluate(corpus, by="Site").figures["comparison"]["sizes"] == {"a": 20, "b": 20}
