import pytest

from evaluation import InputError, evaluate, fit_paradise, read_logs
from evaluation.study.log import ConversationLog
from evaluation.study.plan import Arm
from evaluation.study.tables import conversations
from tests.evaluation.studies import MadeUpStudy

LEVELS = {"plain": 0.85, "deaf": 0.35}
REMOTE = {"arms": (Arm("plain"), Arm("deaf", remote=True)), "self_report": True}


def test_before_the_planned_sample_the_report_gives_intervals_and_no_verdict(home, maitre):
    MadeUpStudy(home.engine.begin).fill(11, LEVELS)
    for options in ([], ["--by", "arm"]):
        prose = maitre("evaluate", home.path, *options).prose
        assert prose.startswith("No winner yet: 11 of the 12 planned participants are in.")
        assert ("rating deaf less plain -" in prose, "clearly" in prose.partition("The model")[0]) == (True, False)
        assert "clearly higher" not in prose and "clearly lower" not in prose


def test_once_it_is_in_the_winner_is_named_with_the_checks(home, maitre):
    study = MadeUpStudy(home.engine.begin)
    study.fill(12, LEVELS)
    study.chat(*study.join())
    study.join()
    run = maitre("evaluate", home.path, "--json").json
    found = run["study"]
    assert (found["winner"], found["counted"], run["summary"][0][:21]) == ("plain", 12, 'The winner is "plain"')
    assert [sum(arm[stage] for arm in found["progress"].values()) for stage in ("assigned", "started")] == [14, 13]
    assert sum(rate["n"] for rate in found["response_rates"].values()) == sum(found["sample_ratio"]["counts"].values())
    assert found["differences"][0]["difference"]["low"] > 0
    assert list(run["comparison"]["sizes"]) == list(run["live"]["groups"]["sizes"]) == ["plain", "deaf"]


def test_a_within_study_is_paired(home):
    MadeUpStudy(home.engine.begin, design="within").fill(12, LEVELS)
    figures = evaluate(read_logs(home.path)).figures
    (planned,) = figures["study"]["differences"]
    assert (planned["test"], planned["difference"]["n"], figures["corpus"]["dialogues"]) == (
        "order-adjusted paired t",
        12,
        24,
    )


def test_on_a_workload_the_lower_score_wins(home):
    MadeUpStudy(home.engine.begin, questionnaire="tlx").fill(12, LEVELS)
    assert evaluate(read_logs(home.path)).figures["study"]["winner"] == "plain"


def test_ueq_is_compared_on_every_scale_and_decided_on_the_main_one(home):
    MadeUpStudy(home.engine.begin, questionnaire="ueq").fill(12, LEVELS)
    figures = evaluate(read_logs(home.path)).figures
    assert figures["comparison"]["means"]["ueq_novelty"]["plain"]["value"] > 1
    assert "UEQ Attractiveness" in figures["study"]["verdict"]


def test_the_card_is_the_key_for_kappa_and_stands_in_place_of_the_bots_own_tasks(home):
    study = MadeUpStudy(home.engine.begin, design="within")
    first, second = study.join()
    study.chat(first, level=1)
    study.chat(second, level=0, right=False)
    corpus = read_logs(home.path)
    # Four keys, each once, make chance agreement a quarter.
    assert corpus.factors()[["success", "kappa"]].to_numpy().tolist() == [[1, 1], [0, pytest.approx(1 / 3)]]
    assert corpus.tasks[["outcome", "source"]].to_numpy().tolist() == [["completed", "book"], ["failed", "book"]]


def test_paradise_weighs_kappa(home):
    MadeUpStudy(home.engine.begin).fill(60, LEVELS)
    assert "kappa" in list(fit_paradise(read_logs(home.path)).weights["factor"])


def test_beside_a_remote_bot_only_what_every_arm_can_show_is_compared(home):
    study = MadeUpStudy(home.engine.begin, design="within", **REMOTE)
    for _ in range(3):
        for chat in study.join():
            study.chat(chat, level=0.5, tags=["crashed" if chat.arm == "deaf" else "repair"], said=["thanks"])
    study.chat(study.join()[0])
    corpus = read_logs(home.path)
    means = evaluate(corpus).figures["comparison"]["means"]
    assert ("repairs" in means, set(corpus.tasks["source"])) == (False, {"self-report"})
    assert means["crash rate"]["plain"]["value"] == 0 and means["crash rate"]["deaf"]["value"] >= 0.75
    assert [arm["n"] for arm in means["success"].values()] == [3, 3]  # Whoever reported nothing has not failed.


def test_studies_and_ordinary_chats_are_never_pooled(home, maitre):
    home.rated_chats([1, 2, 3])
    MadeUpStudy(home.engine.begin, name="first").fill(4, LEVELS)
    MadeUpStudy(home.engine.begin, name="second").fill(5, LEVELS)
    MadeUpStudy(home.engine.begin, name="unjoined")
    corpus = read_logs(home.path)
    assert [len(corpus.of_study(name).dialogues) for name in (None, "first", "none", "unjoined")] == [5, 4, 3, 0]
    assert any("--study first" in note for note in corpus.of_study().notes)
    guests = maitre("evaluate", home.path, "--study", "none", "--json").json
    assert (guests["study"], guests["corpus"]["dialogues"]) == (None, 3)
    assert maitre("evaluate", home.path, "--study", "unjoined").prose.startswith("No winner yet: 0 of the 12")
    with pytest.raises(InputError, match="Choose from first, second, unjoined, none"):
        corpus.of_study("third")


def test_scripted_participants_do_not_fill_the_sample_of_people(home):
    study = MadeUpStudy(home.engine.begin)
    study.fill(12, LEVELS, origin="scripted")
    study.fill(2, LEVELS)
    corpus = read_logs(home.path)
    assert [evaluate(corpus.of_origin(origin)).figures["study"]["counted"] for origin in (None, "scripted")] == [2, 12]


def test_a_pilot_is_left_out_by_the_id_in_the_link(home, maitre):
    study = MadeUpStudy(home.engine.begin)
    for label in ("pilot-1", "5f3a"):
        study.chat(*study.join(label), level=1)
    assert maitre("evaluate", home.path, "--exclude-sender", "pilot*", "--json").json["study"]["counted"] == 1


def test_a_change_of_the_planned_sample_is_on_the_record(home, maitre):
    MadeUpStudy(home.engine.begin).fill(9, LEVELS)
    MadeUpStudy(home.engine.begin, participants=8)
    assert "when 9 had joined, the planned sample was changed from 12 to 8" in maitre("evaluate", home.path).prose
    assert "not a test that was fixed in advance" in evaluate(read_logs(home.path)).figures["summary"][0]


def test_what_the_arms_differ_in_is_tried_however_few_the_ratings(home):
    study = MadeUpStudy(home.engine.begin, arms=(Arm("plain"), Arm("deaf", mishear=0.5, delay=2)))
    for number in range(14):
        (chat,) = study.join()
        is_deaf = chat.arm == "deaf"
        study.chat(chat, level=LEVELS[chat.arm], tags=["misheard"] * (is_deaf and number % 2))
        with home.engine.begin() as connection:
            ConversationLog(connection, chat.conversation_id).set_delay("m0", 2 * is_deaf + number / 100)
    model = fit_paradise(read_logs(home.path))
    assert {"mean_delay", "mishearings"} <= set(model.profile.index)
    assert model.weights.set_index("factor").at["mean_delay", "weight"] < -0.5


def test_a_participants_id_is_in_no_file_of_the_report(home, maitre, tmp_path):
    study, label = MadeUpStudy(home.engine.begin), "5f8a1c2e9b7d4a6f8e0c1b05"
    study.chat(*study.join(label), level=0, right=False, said=[f"my id is {label.upper()}"] * 2, tags=["fallback"])
    study.chat(*study.join("test-7"), level=1)
    assert "my id is [id]" in maitre("evaluate", home.path, "--by", "user_id").prose
    written = "".join(file.read_text().lower() for file in (tmp_path / "maitre-report").iterdir())
    assert (label in written, "test-7" in written) == (False, False)
    assert label.upper() in maitre("evaluate", home.path, "--show-personal").prose


def test_the_source_of_success_is_told_when_the_readers_marks_overrule_it(home, maitre):
    MadeUpStudy(home.engine.begin).fill(6, LEVELS)
    with home.engine.begin() as connection:
        connection.execute(conversations.update().values(marked_success=False))
    assert "Success is read from each chat's own book" in maitre("evaluate", home.path).prose
    assert "Success is the coders' verdict" in maitre("evaluate", home.path, "--overrule").prose


def test_own_and_live_metrics_follow_the_other_measures_in_the_tables(home):
    def noes(turns):
        return turns["text"].str.startswith("no,").sum()

    def rating(turns):
        return -1

    MadeUpStudy(home.engine.begin, design="within").fill(12, LEVELS)
    report = evaluate(read_logs(home.path), metrics=[noes, rating])
    groups, differences = report.tables["groups"], report.tables["comparisons"].set_index("measure")
    before = report.figures["comparison"]["means"]
    assert list(groups["measure"].unique()) == [*before, "engagement", "sentiment", "noes"]
    means = groups.set_index(["measure", "group"])["value"]
    assert means["rating", "plain"] == pytest.approx(before["rating"]["plain"]["value"])
    assert means["noes"].to_dict() == pytest.approx((means["user_turns"] - 2).to_dict())
    assert differences.at["noes", "difference"] == pytest.approx(means["noes", "deaf"] - means["noes", "plain"])
    assert "p" not in differences


@pytest.mark.parametrize(
    ("people", "levels", "sentence"),
    [
        (2, (0.75, 0.5), "too few to say what others would. Their 4 answers average 62.5."),
        (3, (0.5, 0.5), "is 50.0 (all 6 are the same, so there is no interval)."),
    ],
)
def test_the_headline_has_no_interval_of_no_width(home, people, levels, sentence):
    study = MadeUpStudy(home.engine.begin, design="within")
    for _ in range(people):
        for chat, level in zip(study.join(), levels, strict=True):
            study.chat(chat, level=level)
    headline = evaluate(read_logs(home.path)).figures["summary"][1]
    assert sentence in headline
    assert "95%" not in headline
