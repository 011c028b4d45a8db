import json
import re
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pandas as pd
import pytest
import sqlalchemy as sa

from evaluation import read_logs
from evaluation.bots import Reply
from evaluation.paradise.fit import Settings
from evaluation.questionnaires.instruments import INSTRUMENTS
from evaluation.report.findings import findings_from_logs
from evaluation.study.log import ConversationLog, Turn
from evaluation.study.tables import metadata
from maitre.cli import main
from tests.evaluation.pizzeria import save
from tests.shared import ROOT, shared


@dataclass(frozen=True)
class Run:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def prose(self):
        """The output without the line breaks that wrapping put in."""
        assert self.code == 0, self.err
        return " ".join(self.out.split())

    @property
    def refusal(self):
        """The one message of a refusal. On a slow machine, lines of progress come before it."""
        said = re.sub(r"(?m)^.*: \d+%\n", "", self.err)
        assert (self.code, self.out, len(said.splitlines())) == (2, "", 1), self.err
        return said.strip()


class Home:
    """A home's database, filled a chat at a time."""

    def __init__(self, path: Path):
        path.mkdir()
        self.path = path
        self.engine = sa.create_engine(f"sqlite:///{path / 'maitre.db'}", future=True)
        sa.event.listen(self.engine, "connect", lambda connection, _: connection.execute("PRAGMA synchronous=OFF"))
        metadata.create_all(self.engine)
        self._numbers = count(1)

    def chat(self, *turns, id=None, origin="human", tasks=(), answers=()):
        """Each turn is the guest's text, or a dict of `_add_turn`'s options.

        tasks: (source, outcome) pairs. answers: (instrument, form) pairs, in the order given.
        """
        with self.engine.begin() as connection:
            log = ConversationLog(connection, id or f"chat-{next(self._numbers)}")
            log.start("web", origin=origin)
            for position, turn in enumerate(turns):
                options = {"text": turn} if isinstance(turn, str) else turn
                self._add_turn(log, f"message-{position}", **{"at": 10.0 * position, **options})
            for position, (source, outcome) in enumerate(tasks):
                kind = "booking" if source == "book" else "question"
                log.set_task(f"{log.id}-{position}", kind, outcome, source=source)
            for instrument, form in answers:
                log.add_answers(INSTRUMENTS[instrument], form)

    def rated_chats(self, ratings, *, origin="human"):
        """A chat for each one-tap rating. Those rated 4 or 5 got their table, and the lengths vary regardless."""
        for number, rating in enumerate(ratings):
            outcome = "completed" if rating >= 4 else "abandoned"
            turns = ["a table please"] * (1 + number % 3)
            self.chat(*turns, origin=origin, tasks=[("book", outcome)], answers=[("rating", [rating])])

    @staticmethod
    def _add_turn(
        log, message_id, *, at, text="hello", messages=({"text": "Good evening"},), tags=(), delay=None, **speech
    ):
        log.add_turn(Turn(message_id, text, Reply(list(messages)), received_at=at, replied_at=at + 1, tags=tags))
        if delay is not None:
            log.set_delay(message_id, delay)
        if speech:
            log.set_spoken(message_id, speech["heard"])


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path / "home")
    yield home
    home.engine.dispose()


@pytest.fixture
def maitre(tmp_path, monkeypatch, capsys):
    """Run the command in this process, from a scratch folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MAITRE_HOME", raising=False)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # Typer replaces it.

    def run(*arguments):
        capsys.readouterr()  # What the test itself has printed is not the command's.
        monkeypatch.setattr(sys, "argv", ["maitre", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Run(ended.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write(content, name="table.csv"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def folder(write):
    """Write a folder of plain tables."""

    def folder(turns, ratings=None):
        if ratings is not None:
            write(ratings, "logs/ratings.csv")
        return write(turns, "logs/turns.csv").parent

    return folder


@pytest.fixture
def rated_folder(folder):
    """Write a dialogue for each row of a table of `satisfaction`, `user_turns` and `mean_user_words`."""

    def rated_folder(table):
        turns = [
            (row.Index, speaker, " ".join(["word"] * words))
            for row in table.itertuples()
            for speaker, words in [("user", row.mean_user_words), ("system", 3)] * row.user_turns
        ]
        return folder(
            pd.DataFrame(turns, columns=["dialogue_id", "speaker", "text"]).to_csv(index=False),
            table.drop(columns=["user_turns", "mean_user_words"]).to_csv(index_label="dialogue_id"),
        )

    return rated_folder


@pytest.fixture
def unrelated():
    """Ratings crossed with both factors, so that each factor's correlation with them is exactly zero."""
    levels = {"satisfaction": [1, 3, 5], "user_turns": [1, 2, 4], "mean_user_words": [2, 5]}
    return pd.MultiIndex.from_product(levels.values(), names=levels).to_frame(index=False)


@pytest.fixture(scope="session")
def walker_file():
    return ROOT / "examples" / "walker1997.csv"


@pytest.fixture
def walker(walker_file):
    return pd.read_csv(walker_file)


@pytest.fixture(scope="session")
def golden():
    """Load a file of checked values, or skip."""
    return lambda name: json.loads(shared(f"golden/{name}.json").read_text(encoding="utf-8"))


@pytest.fixture
def findings_of():
    """Work out a log's findings, with the command's defaults."""

    def findings_of(logs, *, source="logs", factors=None, select=True):
        corpus = read_logs(logs).of_origin()
        return findings_from_logs(corpus, source, Settings(factors, select))

    return findings_of


@pytest.fixture
def pizzeria(tmp_path):
    """Read some of `pizzeria.Chat`, with the text of a file of rules if one is given."""

    def pizzeria(chats, rules=None):
        corpus = read_logs(save(tmp_path / "pizzeria.jsonl", chats))
        if rules is None:
            return corpus
        (tmp_path / "rules.yml").write_text(rules, encoding="utf-8")
        return corpus.with_rules(tmp_path / "rules.yml")

    return pizzeria
