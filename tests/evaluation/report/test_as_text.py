from evaluation.report.as_text import findings_text


def test_ids_cannot_drive_the_terminal(home, findings_of):
    home.chat("hi", id="zoë\x1b[2J\x07")
    assert "\nzoë?[2J? " in findings_text(findings_of(home.path))


def test_a_wide_table_goes_on_below_with_its_first_column(home, findings_of):
    home.chat({"delay": 0.5}, id="ann", tasks=[("book", "completed")], answers=[("rating", [4])])
    lines = findings_text(findings_of(home.path)).splitlines()
    assert max(map(len, lines)) <= 100
    assert sum(line.startswith("ann ") for line in lines) == 2


def test_a_long_log_shows_its_last_dialogues_and_says_so(home, findings_of):
    home.rated_chats([4] * 12)
    text = findings_text(findings_of(home.path))
    assert "The last 10 of 12." in text
    assert ("chat-2 " in text, "chat-3 " in text, "chat-12 " in text) == (False, True, True)
