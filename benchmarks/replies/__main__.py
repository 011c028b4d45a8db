"""Play the held-out messages, whole and with each part off, and look up each reply's label.

python -m benchmarks.replies [--generator URL --model NAME] [--unlabelled FILE]

A reply that `labels.yml` lacks counts for nothing. `--unlabelled` writes those out, shuffled and with no word of which
set-up gave them, for a judge to label and append.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from ruamel.yaml import YAML

from benchmarks import ROOT
from benchmarks.measures import share
from evaluation.choosing.log import choices_in
from evaluation.choosing.record import Considered
from maitre.actions.house import House
from maitre.cli.project import quieten_rasa
from maitre.responders.candidate import Candidate, Responder, Situation
from maitre.restaurant.file import read_restaurant
from maitre.restaurant.replying import Generator, Replying
from maitre.trials.stage import Stage, open_stage

HERE = Path(__file__).parent
NOW = datetime(2027, 3, 10, 12)
SET_UPS: dict[str, dict[str, Any]] = {"whole": {}, "no filters": {"filtering": False}, "no ranker": {"ranking": False}}
GENERATOR_SECONDS = 8


class Played(NamedTuple):
    """`talk` is the guest's messages and the bot's replies in turn. Only the last reply is judged."""

    kind: str
    talk: tuple[str, ...]
    considered: list[Considered]


class Remembering:
    """A generator that gives every set-up the same reply to the same chat, so that they differ in nothing else."""

    def __init__(self, responder: Responder) -> None:
        self.name, self._responder = responder.name, responder
        self._offers: dict[tuple[object, ...], Candidate | None] = {}

    async def offer(self, situation: Situation) -> Candidate | None:
        chat = (*situation.earlier, situation.text)
        if chat not in self._offers:
            self._offers[chat] = None
            self._offers[chat] = await self._responder.offer(situation)
        return self._offers[chat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generator", metavar="URL", help="The whole address of a /chat/completions route.")
    parser.add_argument("--model", default="")
    parser.add_argument("--unlabelled", type=Path, metavar="FILE")
    options = parser.parse_args()
    quieten_rasa()
    from maitre.runtime.training import ensure_model

    restaurant = read_restaurant(ROOT / "restaurant.yml")
    if options.generator:
        generator = Generator(options.generator, options.model, GENERATOR_SECONDS)
        restaurant = replace(restaurant, replies=Replying(generator=generator))
    labels = {tuple(entry["talk"]): entry for entry in _read("labels.yml") or ()}
    lacking: set[tuple[str, ...]] = set()
    with open_stage(ensure_model(ROOT, print), ROOT, restaurant, timeout=2 * GENERATOR_SECONDS) as stage:
        panel = replace(stage.house.panel, slow=list(map(Remembering, stage.house.panel.slow)))
        for name, switches in SET_UPS.items():
            with mock.patch.object(House, "panel", replace(panel, **switches)):
                played = list(_play(stage))
            _report(name, played, labels)
            lacking |= {one.talk for one in played} - labels.keys()
    if options.unlabelled:
        entries = [{"talk": list(talk)} for talk in sorted(lacking)]
        random.Random(0).shuffle(entries)
        YAML().dump(entries, options.unlabelled)


def _read(name: str) -> Any:
    return YAML(typ="safe").load((HERE / name).read_text("utf-8"))


def _play(stage: Stage) -> Iterator[Played]:
    for kind, cases in _read("held_out.yml").items():
        for case in cases:
            stage.begin("scripted", stage.house.restaurant.local(NOW))
            talk = []
            for text in [case] if isinstance(case, str) else case:
                exchange = stage.say(text)
                messages = exchange.reply.messages if exchange.reply else [{"text": exchange.failure}]
                talk += [text, "\n".join(map(_as_seen, messages))]
            heard = next(event["message_id"] for event in exchange.events if event["event"] == "user")
            with stage.house.database.read() as connection:
                yield Played(kind, tuple(talk), choices_in(connection, stage.sender).get(heard, []))


def _as_seen(message: dict[str, Any]) -> str:
    return f"{message['text']} [picture: {message['picture']['title']}]" if "picture" in message else message["text"]


def _report(name: str, played: list[Played], labels: dict[tuple[str, ...], dict[str, Any]]) -> None:
    judged = [(one, labels[one.talk]) for one in played if one.talk in labels]
    print(f"\n{name}: {len(judged)} of {len(played)} replies have a label (scripted guests, model-labelled)")
    considered = [candidate for one in played for candidate in one.considered]
    print("  given by:", dict(Counter(one.responder for one in considered if one.chosen)))
    print("  dropped:", dict(Counter(f"{one.responder} {one.dropped}" for one in considered if one.dropped)))
    print("  generated:", sum(one.responder == "generation" and bool(one.text) for one in considered))
    print("  close calls:", sum(sum(candidate.contends for candidate in one.considered) > 1 for one in played))
    if not judged:
        return
    print("  sensible:", share(sum(label["sensible"] for _, label in judged), len(judged)))
    print("  state a fact that the file lacks:", share(sum(label["invents"] for _, label in judged), len(judged)))
    kinds, sensible = (Counter(one.kind for one, label in judged if every or label["sensible"]) for every in (1, 0))
    print("  by kind:", ", ".join(f"{kind} {sensible[kind]}/{count}" for kind, count in kinds.items()))


if __name__ == "__main__":
    main()
