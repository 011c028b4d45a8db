from evaluation.report.as_text import as_text
from evaluation.report.composing import compose
from evaluation.report.document import Document, Section, Table


def lines_of(table):
    return as_text(Document("", "", [], [Section("T", [table])], {})).splitlines()


def test_ids_and_messages_cannot_drive_the_terminal(home, findings_of):
    home.chat({"text": "eh\x1b[31m", "tags": ["fallback"]}, id="zq\x1b[2J\x07")
    text = as_text(compose(findings_of(home.path)))
    assert ("\nzq?[2J? " in text, "eh?[31m" in text, "\x1b" in text) == (True, True, False)


def test_a_wide_table_goes_on_below_with_its_first_column():
    lines = lines_of(Table(["id", *[f"column number {n}" for n in range(9)]], [["ann", *"123456789"]]))
    assert max(map(len, lines)) <= 100
    assert [line.split()[1:] for line in lines if line.startswith("ann ")] == [list("12345"), list("6789")]


def test_prose_in_a_table_is_wrapped_whole():
    lines = lines_of(Table(["id", "said"], [["ann", "word " * 60]]))
    assert (max(map(len, lines)) <= 100, " ".join(lines).count("word")) == (True, 60)


def test_a_long_list_of_dialogues_is_left_to_the_page(home, findings_of):
    home.rated_chats([4] * 10)
    assert "chat-10 " in as_text(compose(findings_of(home.path)))
    home.rated_chats([4])
    assert "chat-10 " not in as_text(compose(findings_of(home.path)))
