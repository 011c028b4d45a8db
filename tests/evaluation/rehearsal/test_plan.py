import pytest

from evaluation.rehearsal.plan import read_weights


@pytest.mark.parametrize("text", ["success=0.5,user_turns=-0.3", " Kappa = +.5; User turns: −3e-1, "])
def test_weights_are_read_with_success_as_kappa(text):
    assert read_weights(text) == {"kappa": 0.5, "user_turns": -0.3}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--weights success", '"success" is not a factor and its weight. Write them as in'),
        ("--weights success=0,5", '"5" is not a factor and its weight'),
        ("--weights success=nan", "is not a factor and its weight"),
        ("--weights success=1e999", "is beyond 100"),
        ("--weights ,", "names no factor"),
        ("--weights charm=1", '"charm" is not a factor. Choose from success, user_turns'),
        ("--weights duration=-1", "is a timing"),
        ("--weights success=1,kappa=2", "has a weight already"),
        ("--weights success=0 --noise 0", "every rating would be the same"),
        ("--noise -1", "--noise: -1 is not between"),
        ("--noise nan", "--noise: nan is not between"),
        ("--mishear 25", "Write 25% as 0.25"),
        ("--guests 14", "at least 15"),
        ("--guests 4 --dialogues 10", "at least 5"),
        ("--guests 3000 --dialogues 2", "over the limit of 5,000"),
        ("--dialogues 0", "--dialogues: 0 is not from 1 to 20"),
        ("--instrument ueq", "Choose from sus, cuq, rating"),
        ("--out .maitre", "is a Maitre home"),
    ],
)
def test_a_bad_flag_is_refused_before_the_bot_is_needed(maitre, flags, message):
    assert message in maitre("rehearse", *flags.split()).refusal


@pytest.mark.parametrize(
    ("name", "message"),
    [("maitre.db", "is a Maitre home"), ("report.json", "report on real data"), ("model.json", "report on real data")],
)
def test_real_data_is_never_written_over(maitre, write, name, message):
    assert message in maitre("rehearse", "--out", write("{}", f"real/{name}").parent).refusal


def test_a_file_is_no_folder(maitre, write):
    assert "can't be written" in maitre("rehearse", "--out", write("") / "report").refusal
