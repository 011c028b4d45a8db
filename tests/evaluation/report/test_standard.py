import pytest


def test_frasers_parameters_worked_by_hand(home, findings_of):
    two_messages = [{"text": "Booked."}, {"text": "Anything else?"}]
    home.chat(*[{"delay": 0.5}] * 5, tasks=[("book", "completed"), ("log", "completed")])
    home.chat(*[{"messages": two_messages}] * 3, tasks=[("book", "refused")])
    home.chat(*["hi"] * 4, tasks=[("book", "failed"), ("log", "completed")])
    home.chat(*[{"delay": 4}] * 2, tasks=[("book", "abandoned")])
    report = findings_of(home.path).standard
    assert {name: getattr(figure, "value", figure) for name, figure in report.items()} == pytest.approx(
        {
            "users": None,
            "dialogues": 4,
            "tasks": 6,
            "turns_per_dialogue": (10 + 6 + 8 + 4) / 4,
            "dialogue_duration": (41 + 21 + 31 + 11) / 4,
            "turn_delay": (5 * 0.5 + 2 * 4) / 7,
            "dialogue_success_rate": 2 / 4,
            "task_success_rate": 4 / 6,
        }
    )


def test_what_a_log_does_not_record_is_missing(rated_folder, unrelated, findings_of):
    report = findings_of(rated_folder(unrelated.head(4).assign(user_id=list("aabc")))).standard
    assert report["users"] == 3
    assert [name for name, figure in report.items() if figure is None] == [
        "tasks",
        "dialogue_duration",
        "turn_delay",
        "dialogue_success_rate",
        "task_success_rate",
    ]
