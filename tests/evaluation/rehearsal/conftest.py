import numpy as np
import pandas as pd
import pytest

from evaluation.corpus import Corpus
from evaluation.questionnaires.instruments import SUS
from evaluation.rehearsal.dialogues import Played
from evaluation.rehearsal.plan import Plan
from evaluation.rehearsal.rehearsing import rehearse


@pytest.fixture(scope="session")
def chats():
    """A log of simulated chats and their goals. Those that fail run longer, so success and length are correlated."""

    def chats(plan, *, failures=0.25, pace=0.1, origin="simulated"):
        random, turns, played = np.random.default_rng(7), [], []
        for number in range(plan.size):
            name, failed = f"chat-{number}", number < failures * plan.size
            for turn in range(random.integers(3, 9) + 2 * failed):
                tags = ("fallback",) * (random.random() < 0.2)
                turns.append((name, "user", "word " * random.integers(1, 9), tags, pace * turn, None))
                turns.append((name, "system", f"reply {turn} " * random.integers(1, 9), (), pace * turn, pace))
            key = {"party_size": str(1 + number % 6), "time": f"{18 + number % 4}:00"}
            observed = dict.fromkeys(key) if failed else key
            played.append(Played(name, number % plan.guests, "booking", key, observed, not failed))
        ids = [chat.dialogue_id for chat in played]
        dialogues = pd.DataFrame({"dialogue_id": ids, "sender_id": ids, "origin": origin, "started_at": pace})
        turns = pd.DataFrame(turns, columns=["dialogue_id", "speaker", "text", "tags", "at", "delay"])
        # The bot's own rows claim that all went well.
        tasks = pd.DataFrame({"dialogue_id": ids, "outcome": "completed", "success": 1.0, "source": "book"})
        return Corpus(dialogues, turns, tasks, pd.DataFrame()), played

    return chats


@pytest.fixture(scope="session")
def plan():
    return Plan({"kappa": 0.6, "user_turns": -0.5}, 0.8, SUS, guests=60, mishear=0.25)


@pytest.fixture(scope="session")
def rehearsal(chats, plan):
    return rehearse(*chats(plan), plan)
