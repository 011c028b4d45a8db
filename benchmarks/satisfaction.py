"""The predictors of satisfaction on public corpora, and on made-up logs: `python -m benchmarks.satisfaction [PART]`.

The parts are `corpora`, `noise`, `coverage` and `saved`. In the made-up logs, people differ in how kindly they rate,
in how they write and in how often the bot fails them, and some come back far more often than others.
"""

from __future__ import annotations

import argparse
import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components

from benchmarks.measures import public_data, share
from evaluation import Corpus, read_logs
from evaluation.paradise.factors import factor_table
from evaluation.paradise.fit import Settings
from evaluation.satisfaction.comparison import FOLDS, compare_methods, cross_fit
from evaluation.satisfaction.dialogues import dialogues_of
from evaluation.satisfaction.predicting import predict_satisfaction
from evaluation.satisfaction.rated import deal
from evaluation.satisfaction.result import PredictedSatisfaction
from evaluation.satisfaction.traffic import traffic_of

STUDIES, ORDERS = 200, 10
COPY = 0.9  # of the shorter dialogue's words
WORDS = [a + b for a in ("ba", "de", "fi", "go", "ku", "la", "mo", "ne") for b in ("ble", "dor", "lin", "mat", "zen")]
QUESTIONS = ["For which day?", "How many of you?", "At what time?", "Inside or out?", "Any allergies?", "Your name?"]
LOST, BOOKED, REFUSED = "Sorry, I did not understand.", "Your table is booked.", "We are full that evening."


@dataclass(frozen=True)
class World:
    """rated: the share of dialogues, or with `by_user` of users. signal: how much ratings depend on the dialogue."""

    dialogues: int
    users: int
    rated: float = 1.0
    signal: float = 1.0
    by_user: bool = False
    pleased_rate_more: bool = False


NOISE = {
    "50 ratings, one each": World(50, 50, signal=0),
    "200 ratings, one each": World(200, 200, signal=0),
    "200 ratings from 35 people": World(200, 35, signal=0),
    "60 ratings from 10 people": World(60, 10, signal=0),
}
COVERAGE = {
    "500 dialogues, one each, 25% rated": World(500, 500, 0.25),
    "500 dialogues of 80 people, 25% rated": World(500, 80, 0.25),
    "500 dialogues of 150 people, of whom 30% rate all theirs": World(500, 150, 0.3, by_user=True),
    "500 dialogues, one each, and the pleased rate more": World(500, 500, 0.25, pleased_rate_more=True),
}


def _drawn(world: World, random: np.random.Generator) -> pd.DataFrame:
    """Each dialogue's user, what befell them, and the rating that they would give."""
    habit = random.gamma(2, size=world.users)
    returns = random.choice(world.users, world.dialogues - world.users, p=habit / habit.sum())
    user = np.append(np.arange(world.users), returns)
    lost = random.binomial(4, random.beta(2, 5, world.users)[user])
    booked = random.random(len(user)) < 0.7
    mood = random.normal(0, 0.5, world.users)[user] + random.normal(0, 0.6, len(user))
    rating = np.clip(np.round(3.8 + mood + world.signal * (1.6 * booked - 0.5 * lost - 0.7)), 1, 5)
    return pd.DataFrame({"user": user, "lost": lost, "booked": booked, "rating": rating})


@cache
def true_mean() -> float:
    return float(_drawn(World(10**6, 10**6), np.random.default_rng(0))["rating"].mean())


def made_up_log(world: World, seed: int) -> Corpus:
    random = np.random.default_rng(seed)
    drawn, own_words, turns = _drawn(world, random), random.choice(WORDS, (world.users, 4)), []
    ids = np.array([f"{seed}-{number}" for number in drawn.index], object)
    for dialogue, (user, lost, booked, _) in zip(ids, drawn.itertuples(index=False), strict=True):
        replies = random.permutation([*QUESTIONS[: random.integers(2, 6)], *[LOST] * lost]).tolist()
        for reply in (*replies, BOOKED if booked else REFUSED):
            said = " ".join(own_words[user, random.integers(4, size=random.integers(1, 3 + user % 5))])
            turns += [(dialogue, "user", said + "?" * (user % 3 == 0)), (dialogue, "system", reply)]
    chance = world.rated * (drawn["rating"] / drawn["rating"].mean() if world.pleased_rate_more else 1)
    rated = (random.random(world.users)[drawn["user"]] if world.by_user else random.random(len(ids))) < chance
    users = drawn["user"].map("u{}".format)
    return Corpus(
        pd.DataFrame({"dialogue_id": ids, "sender_id": users, "user_id": users, "origin": "simulated"}),
        pd.DataFrame(turns, columns=["dialogue_id", "speaker", "text"]),
        pd.DataFrame(),
        pd.DataFrame({"dialogue_id": ids, "instrument": "rating", "score": drawn["rating"]})[rated],
    )


def results(world: World, studies: int) -> list[PredictedSatisfaction]:
    return [predict_satisfaction(made_up_log(world, seed)) for seed in range(studies)]


def covering(found: list[PredictedSatisfaction], which: str = "estimate") -> int:
    return sum(getattr(one, which).low <= true_mean() <= getattr(one, which).high for one in found)


def with_rated_success(corpus: Corpus) -> pd.DataFrame:
    """PARADISE in the same folds, if it may use a success that only rated dialogues have."""
    table, traffic = factor_table(corpus), traffic_of(corpus, "satisfaction")
    rated = traffic.rated(replace(dialogues_of(corpus, table), factors=table), traffic.sample())
    predicted = cross_fit(rated, deal(rated.users, FOLDS), Settings(), ["paradise"])[0]
    return compare_methods(rated, predicted, Settings())[1:]


def winners_reshuffled(corpus: Corpus) -> Counter[str | None]:
    """Folds are dealt by the order of the dialogues."""
    orders = (corpus.dialogues.sample(frac=1, random_state=seed, ignore_index=True) for seed in range(ORDERS))
    return Counter(predict_satisfaction(replace(corpus, dialogues=order)).best for order in orders)


def with_copies_together(corpus: Corpus) -> Corpus:
    """AB-ReDial has some chats twice, a word or a message apart. As one user's, they can't give each other away."""
    ids = corpus.dialogues["dialogue_id"]
    words = [set(text.lower().split()) for text in corpus.turns.groupby("dialogue_id")["text"].agg(" ".join)[ids]]
    alike = [[len(a & b) >= COPY * min(len(a), len(b)) for a in words] for b in words]
    return replace(corpus, dialogues=corpus.dialogues.assign(user_id=connected_components(np.array(alike))[1]))


def corpora() -> None:
    redial, duo = (read_logs(public_data(f"rated/{name}")) for name in ("ab-redial", "duo-wow"))
    cases = {"AB-ReDial as it is": redial, "AB-ReDial, copies together": with_copies_together(redial), "DUO": duo}
    for name, corpus in cases.items():
        started = time.process_time()
        found = predict_satisfaction(corpus)
        print(f"{name}, in {time.process_time() - started:.1f} s of one core\n{found}")
        print(f"The winner in {ORDERS} other deals of the folds: {dict(winners_reshuffled(corpus))}")
        if "success" in corpus.factors():
            print("With the raters' own success, which can't predict unrated dialogues. It is tested alone:")
            print(with_rated_success(corpus).round(3).to_string(index=False))
        print(flush=True)


def noise(studies: int) -> None:
    for case, world in NOISE.items():
        named = sum(found.best is not None for found in results(world, studies))
        print(f"Ratings of pure noise, {case}: a winner in {share(named, studies)}", flush=True)


def coverage(studies: int) -> None:
    for case, world in COVERAGE.items():
        found = results(world, studies)
        powered = [one for one in found if one.basis == "prediction-powered"]
        width = np.mean([_width(one) for one in powered])
        print(
            f"{case}: the interval covers in {share(covering(found), studies)}, and the plain mean's in "
            f"{share(covering(found, 'plain'), studies)}. {len(powered)} were prediction-powered, covering in "
            f"{share(covering(powered), len(powered))} at {width:.0%} of the plain width.",
            flush=True,
        )


def saved(studies: int) -> None:
    predictor = predict_satisfaction(made_up_log(World(300, 300), studies))
    later = (made_up_log(World(300, 100, 0.07), seed) for seed in range(studies))
    found = [predict_satisfaction(log, predictor=predictor) for log in later]
    checked = [one for one in found if one.basis != "predictions"]
    print(
        f"A saved predictor, and 300 dialogues of 100 people, 7% rated: the interval covers in "
        f"{share(covering(checked), len(checked))}, and the plain mean's in "
        f"{share(covering(checked, 'plain'), len(checked))}, at {np.mean(list(map(_width, checked))):.0%} of its width."
    )


def _width(found: PredictedSatisfaction) -> float:
    powered, plain = ((mean.high or 0) - (mean.low or 0) for mean in (found.estimate, found.plain))
    return powered / plain


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("part", nargs="?", choices=["corpora", "noise", "coverage", "saved"])
    parser.add_argument("--studies", type=int, default=STUDIES)
    given = parser.parse_args()
    if given.part in (None, "corpora"):
        corpora()
    for simulation in (noise, coverage, saved):
        if given.part in (None, simulation.__name__):
            simulation(given.studies)


if __name__ == "__main__":
    main()
