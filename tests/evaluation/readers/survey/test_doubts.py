"""Each way in which a file could give a wrong figure: it gets the right one, or a refusal that an option settles."""

import numpy as np
import pytest

from tests.surveys import AGREEMENT, CUQ, SUS, Q, answers, in_words, numbered, points, sus

FORMS, TEN = answers(), Q[:10]
ALIGNED = [[point + 1 for point in points(form)] for form in FORMS]
SHORT = answers(8, top=7, negative=())
SHORT_SCORES = [sum(form) / 8 - 4 for form in SHORT]
PAIRS = ["obstructs/supportive", "complicated/easy", "inefficient/efficient", "confused/clear", "boring/exciting",
         "uninteresting/interesting", "conventional/original", "usual/leading"]  # fmt: skip
TLX = ["Mental", "Physical", "Temporal", "Performance", "Effort", "Frustration"]


def changed(forms, change):
    return [[change(answer) for answer in form] for form in forms]


def flipped(forms, items, top):
    return [[top + 1 - answer if item in items else answer for item, answer in enumerate(form, 1)] for form in forms]


@pytest.mark.parametrize(
    "words",
    [
        "Stimme überhaupt nicht zu|Stimme eher nicht zu|Teils/teils|Stimme eher zu|Stimme voll und ganz zu",
        "trifft nicht zu|trifft eher nicht zu|weder noch|trifft eher zu|trifft zu",
        "Pas du tout d’accord|Pas d'accord|Ni d'accord ni pas d'accord|D'accord|Tout à fait d'accord",
        "Totalmente en desacuerdo|En desacuerdo|Ni de acuerdo ni en desacuerdo|De acuerdo|Totalmente de acuerdo",
        "Discordo totalmente|Discordo parcialmente|Não concordo nem discordo|Concordo parcialmente|Concordo totalmente",
        "Per niente d'accordo|In disaccordo|Neutrale|D'accordo|Completamente d'accordo",
        "Helemaal mee oneens|Oneens|Neutraal|Eens|Helemaal mee eens",
        "Zdecydowanie się nie zgadzam|Nie zgadzam się|Trudno powiedzieć|Zgadzam się|Zdecydowanie się zgadzam",
        "Rozhodně nesouhlasím|Spíše nesouhlasím|Nevím|Spíše souhlasím|Rozhodně souhlasím",
        "Helt uenig|Uenig|Hverken enig eller uenig|Enig|Helt enig",
        "Täysin eri mieltä|Jokseenkin eri mieltä|Ei samaa eikä eri mieltä|Jokseenkin samaa mieltä|Täysin samaa mieltä",
        "Sangat Tidak Setuju|Tidak Setuju|Ragu-ragu|Setuju|Sangat Setuju",
        "STS|TS|N|S|SS",
        "STS|TS|RG|ST|SS",
        "Sangat Tidak Setuju (STS)|Tidak Setuju (TS)|Ragu-ragu (RG)|Setuju (S)|Sangat Setuju (SS)",
        "Strongly disagree / Sangat tidak setuju|Disagree / Tidak setuju|Neutral|Agree / Setuju|Strongly agree",
        "a. Strongly disagree|b. Disagree|c. Neither agree/disagree|d. Agree|e. Strongly agree",
        "Sangat tidak bersetuju|Tidak bersetuju|Tidak pasti|Bersetuju|Sangat bersetuju",
        "非常不同意|不同意|一般|同意|非常同意",
        "Hoàn toàn không đồng ý|Không đồng ý|Trung lập|Đồng ý|Hoàn toàn đồng ý",
        "Kesinlikle katılmıyorum|Katılmıyorum|Kararsızım|Katılıyorum|Kesinlikle katılıyorum",
        "Полностью не согласен|Не согласен|Затрудняюсь ответить|Согласен|Полностью согласен",
        "Stongly Disagree|disagree |NEUTRAL|Agree.|Strongly  agree",
        "1 - strongly disagree|2|3|4|5 - strongly agree",
        "Strongly disagree|2|3|4|Strongly agree",
        "Strongly disagree (1)|Disagree (2)|Neutral (3)|Agree (4)|Strongly agree (5)",
        "5 - strongly disagree|4|3|2|1 - strongly agree",
        "0 = Strongly disagree|1|2|3|4 = Strongly agree",
        "1 (nikad)|2 (rijetko)|3 (ponekad)|4 (često)|5 (uvijek)",
        "1,0|2,0|3,0|4,0|5,0",
        "0|1|2|3|4",
        "-2|-1|0|1|2",
    ],
)
def test_ways_of_writing_the_five_steps(scores, words):
    assert sus(FORMS) == scores([TEN, *in_words(FORMS, words.split("|"))], "sus")


QUALTRICS = [["ResponseId", *SUS], ['{"ImportId":"x"}'] * 11]
FOUR, SEVEN = answers(top=4), answers(top=7)
PRAISE = [SUS[0], "It was simple.", SUS[2], "I got by without support.", SUS[4], "It was consistent.", SUS[6],
          "It was intuitive.", SUS[8], "I could start without lessons."]  # fmt: skip
UNKNOWN = ["soha", "ritkán", "néha", "gyakran", "mindig"]
SETTLED = {
    "reversed already": ([TEN, *ALIGNED], {"reverse": "none"}, sus(FORMS)),
    "reversed already under the wording": ([SUS, *ALIGNED], {"reverse": "none"}, sus(FORMS)),
    "out of order": ([TEN, *(f[::2] + f[1::2] for f in FORMS)], {"items": "A,F,B,G,C,H,D,I,E,J"}, sus(FORMS)),
    "two items reversed": ([TEN, *flipped(FORMS, (4, 10), 5)], {"reverse": "2,6,8"}, sus(FORMS)),
    "seven steps": ([SUS, *SEVEN], {"scale": "1..7"}, sus(changed(SEVEN, lambda a: 1 + (a - 1) / 1.5))),
    "four steps": ([SUS, *FOUR], {"scale": "1-4"}, sus(changed(FOUR, lambda a: 1 + (a - 1) / 0.75))),
    "points without a 0": ([TEN, *[[4, 4, 3, 3, 3, 4, 2, 3, 4, 3], [3, 2, 3, 3, 4, 1, 3, 2, 3, 3]] * 3],
                           {"scale": "0..4", "reverse": "none"}, [82.5, 67.5] * 3),
    "eleven columns": ([Q[:11], *([4, *form] for form in FORMS)], {"items": "Q2:Q11"}, sus(FORMS)),
    "recoded downwards": ([*QUALTRICS, *numbered(changed(FORMS, lambda a: 6 - a))], {"scale": "5..1"}, sus(FORMS)),
    "recoded from 11, downwards": ([*QUALTRICS, *numbered(changed(FORMS, lambda a: 16 - a))],
                                   {"scale": (15, 11)}, sus(FORMS)),
    "unknown words": ([SUS, *in_words(FORMS, UNKNOWN)], {"labels": "|".join(UNKNOWN)}, sus(FORMS)),
    "a slip": ([TEN, *FORMS, [44, *FORMS[0][1:]]], {"skip_invalid": True}, sus(FORMS)),
    "a zero": ([TEN, *FORMS, [0, *FORMS[0][1:]]], {"skip_invalid": True}, sus(FORMS)),
    "two ticks": ([TEN, *FORMS, ["3 or 4", *FORMS[0][1:]]], {"skip_invalid": True}, sus(FORMS)),
    "a half": ([TEN, *FORMS, [3.5, *FORMS[0][1:]]], {"skip_invalid": True}, sus(FORMS)),
}  # fmt: skip


@pytest.mark.parametrize("case", SETTLED)
def test_a_refusal_names_the_option_that_settles_it(refusal, scores, case):
    rows, options, expected = SETTLED[case]
    assert f"--{next(iter(options)).replace('_', '-')}" in refusal(rows, "sus")
    assert expected == scores(rows, "sus", **options)


def test_an_answer_off_the_scale_is_placed(refusal):
    message = refusal([TEN, *FORMS[:5], [4, 2, 7, 2, 4, 2, 4, 2, 4, 2]])
    assert 'row 7, column "Q3": "7" is outside SUS\'s whole numbers 1 to 5' in message


@pytest.mark.parametrize(
    "rows",
    [
        [TEN, *map(points, FORMS)],
        [[*TEN, "Score"], *([*form, score] for form, score in zip(ALIGNED, sus(FORMS), strict=True))],
        [PRAISE, *ALIGNED],
        [[f"{item} (1 = strongly agree, 5 = strongly disagree)" for item in SUS], *changed(FORMS, lambda a: 6 - a)],
    ],
    ids=["points", "own scores", "all positive", "legend"],
)
def test_another_coding_is_followed_where_the_file_shows_it(read, rows):
    survey = read(rows, "sus")
    assert survey.answers.to_numpy().tolist() == FORMS
    assert any(
        sign in " ".join(survey.notes + survey.warnings) for sign in ("reversed already", "differs from", "5 to 1")
    )


def test_scores_that_forget_to_reverse_are_not_followed(read):
    survey = read([[*TEN, "SUS score"], *([*form, 2.5 * (sum(form) - 10)] for form in FORMS)])
    assert list(survey.forms["score"]) == sus(FORMS)
    assert 'own scores, in column "SUS score", differ' in survey.warnings[0]


def test_ticked_words_are_scored_as_they_are_with_a_warning(read):
    survey = read([SUS, *in_words([*ALIGNED, [4] * 10])])
    assert list(survey.forms["score"]) == [*sus(ALIGNED), 50]
    assert "reversed already" in survey.warnings[0]
    assert "Straight-lining" in survey.warnings[1]
    assert "row 14" in survey.warnings[1]


@pytest.mark.parametrize(
    "rows",
    [
        [TEN, *answers(negative=())],
        [Q[:16], *answers(16, negative=(3, 4, 9))],
        [Q[:8], *answers(8, negative=())],
        [[f"trust_{n}" for n in range(1, 9)], *SHORT],
        [[f"I feel {mood} at the restaurant" for mood in "abcdefghij"], *FORMS],
        numbered(answers(9, n=5, negative=(1, 3, 5, 7, 9)), ""),
        [SUS[:9], *answers(9)],
        [[*SUS[:9], "Overall, I liked it"], *flipped(FORMS, (10,), 5)],
        [[*SUS[:4], *SUS[5:], "The colours were nice"], *(form[:4] + form[5:] + form[4:5] for form in FORMS)],
        [SUS, *in_words(answers(top=3), ["Disagree", "Neutral", "Agree"])],
        [SUS, *in_words(answers(top=4, n=20), AGREEMENT[:2] + AGREEMENT[3:])],
        [SUS, *in_words(FORMS, ["Strongly disagree", "Disagree", "Agree", "Very much agree", "Totally agree"])],
        [SUS, *in_words(FORMS, ["Strongly disagree", "Disagree", "Agree", "Strongly agree", "Totally agree"])],
        [CUQ, *in_words(answers(16), [*AGREEMENT[:2], "Don't know", *AGREEMENT[3:]])],
        [PAIRS, *answers(8, negative=())],
        [[f"UEQ{n}" for n in range(1, 9)], *flipped(SHORT, (4, 7), 7)],
        [[f"UEQ{n}" for n in range(1, 27)], *answers(26, top=7, negative=())],
    ],
    ids=[
        "ten of another", "sixteen of another", "eight on five steps", "eight of another", "other statements",
        "an id and nine", "nine items", "a stranger last", "a stranger in place of one", "three steps", "no middle",
        "an unknown word", "rival words", "don't know", "UEQ-S on five steps", "UEQ-S with UEQ's poles", "UEQ aligned",
    ],
)  # fmt: skip
def test_what_cannot_be_told_is_refused(refusal, rows):
    assert " --" in refusal(rows)


def test_not_knowing_is_a_blank_where_the_scale_has_a_middle(read):
    forms = in_words(answers(16))
    forms[0][3] = "Don't know"
    survey = read([CUQ, *forms])
    assert list(survey.forms["score"]) == sus(answers(16)[1:])
    assert "Left out row 2: 1 of 16 items unanswered." in survey.notes


def test_a_skipped_sus_item_takes_the_middle(read):
    survey = read([TEN, *FORMS, ["", 1, 5, 1, 5, 1, 5, 1, 5, 1]])
    assert survey.forms["score"].iloc[-1] == 95
    assert f"The 12 complete forms average {np.mean(sus(FORMS)):.1f}" in survey.warnings[-1]


def test_ueq_s_follows_the_poles_and_order_in_its_headers(scores, read):
    headers = [*PAIRS[:3], "clear/confused", *PAIRS[4:6], "original/conventional", PAIRS[7]]
    assert scores([headers, *flipped(SHORT, (4, 7), 7)]) == SHORT_SCORES
    assert read([PAIRS[::-1], *(form[::-1] for form in SHORT)]).answers.to_numpy().tolist() == SHORT
    assert scores([PAIRS, *changed(SHORT, lambda a: a - 4)]) == SHORT_SCORES


def test_eight_bare_columns_on_seven_steps_are_taken_with_a_warning(read):
    survey = read([Q[:8], *SHORT])
    assert (survey.instrument, list(survey.forms["score"])) == ("ueq-s", SHORT_SCORES)
    assert "number and scale alone" in survey.warnings[0]


def test_tlx(scores, refusal):
    loads = answers(6, top=21, negative=(), liking=-0.3)
    percents = changed(loads, lambda a: (a - 1) * 5)
    expected = [sum(form) / 6 for form in percents]
    assert expected == scores([TLX, *percents])
    assert "--scale" in refusal([TLX, *loads])
    assert expected == scores([TLX, *loads], scale="1..21")
    assert "--reverse 4" in refusal([TLX, *flipped(percents, (4,), 99)])
    assert expected == scores([TLX, *flipped(percents, (4,), 99)], reverse=[4])


def test_umux_lite_and_the_paradise_survey(scores):
    assert scores([["It meets my needs", "It is easy to use"], [6, 5], [7, 7]]) == [75, 100]
    assert scores([Q[:8], [4, 4, 5, 3, 4, 2, 4, 5]], instrument="paradise") == [33]


@pytest.mark.parametrize(("ratings", "ends"), [([4, 5, 2], (1, 5)), ([7, 2, 6], (1, 7)), ([0, 9, 10], (0, 10))])
def test_a_single_rating_keeps_its_own_scale(read, ratings, ends):
    survey = read([["dialogue_id", "rating"], *zip("abc", ratings, strict=True)])
    assert (list(survey.forms["score"]), survey.scored_as.score_range) == (ratings, ends)
    assert survey.others.to_dict("list") == {"dialogue_id": ["a", "b", "c"]}
