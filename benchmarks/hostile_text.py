"""The time for ten times a hostile message or restaurant file: python -m benchmarks.hostile_text

Each shape was once slow, or is the slowest of its kind that a search found.
"""

from __future__ import annotations

import asyncio
import contextlib
import functools
import io
import itertools
import tarfile
import tempfile
import time
import timeit
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random

import numpy as np
from ruamel.yaml import YAML

from benchmarks import ROOT
from benchmarks.figures import Figure, Target, Value, print_figures
from evaluation.errors import InputError
from evaluation.metrics.encoder import load_encoder
from maitre.booking.diary import Diary
from maitre.booking.draft import Draft, Memory
from maitre.booking.hearing import hear
from maitre.booking.intent import trusted
from maitre.booking.meaning import understand
from maitre.booking.wishes import Wishes
from maitre.cli.project import quieten_rasa
from maitre.language.intents import IntentModel
from maitre.language.tagger import NameTagger
from maitre.language.values import MOST_CHARACTERS, read_values
from maitre.responders.acquaintance import Acquaintance, Context, take_in
from maitre.responders.candidate import Situation
from maitre.responders.fallback import fallback_for
from maitre.responders.panel import Panel
from maitre.responders.questions import Answerer
from maitre.responders.wording import Wording
from maitre.restaurant.file import read_restaurant

ROUNDS = 3
NOW = datetime(2027, 6, 2, 10)
READY = Draft(2, NOW.date(), NOW.time().replace(hour=19), "Ada Nwosu", "+447700900801")
# An opening, what is repeated, and an ending. Each # is another number, so that no cache helps.
MESSAGES = [
    *(("", unit, "") for unit in ("1", "# ", "1/2 ", "٣", "seven ", "oh ", "#th ", "at #, ", "not # ", "friday ")),
    *(("", unit, " z") for unit in (" ", "?", "(", "a\u0301", "\0", "\ud800", "\ufdfa", "a'", "and ", "ab1 ")),
    *(("", unit, "") for unit in ("Ada Li, ", "A ", "yes, ", "no vegan ", "one for # at #, ", "is # ok? ")),
    ("", "is # " + "%$" * 58 + "? ", ""),
    ("Ada ", "that's ", "z"),
    ("a high chair ", "-", "z"),
    ("1 people plus me", " +1 little 1", " z"),
    ("", "her + ", "z"),
]
FILE = """name: A
address: B
phone: 0113 496 0009
phone_region: GB
currency: GBP
date_order: DMY
seatings: {friday: ["18:00-21:00"]}
step_minutes: 15
stay_minutes: 90
horizon_days: 60
"""
USUAL = "timezone: Europe/London\ntables: {2: 1000, 4: 1000}\n"
FILES: dict[str, Callable[[int], str]] = {
    "aliases of a list": lambda n: f"{USUAL}faq: [&a {{topic: a, answer: b, questions: [{'c, ' * n}]}}{', *a' * n}]",
    "aliases of a text": lambda n: (
        f"{USUAL}menu: [{{name: a, course: b, price: 1, tags: [&a '{'c,' * n}'{', *a' * n}]}}]"
    ),
    "nested lists": lambda n: f"{USUAL}closed:\n{'- ' * n}a",
    "nested brackets": lambda n: f"{USUAL}closed: {'[' * (n // 10)}",
    "tables": lambda n: f"timezone: UTC\ntables: {{{', '.join(f'{seats + 1}: 1000' for seats in range(n // 4))}}}",
    "a long join": lambda n: f"{USUAL}joins: [[{'4, ' * (n // 2)}]]",
    "named tables": lambda n: f"{USUAL}walk_ins: [{'4-1000, ' * n}]",
    "a long host": lambda n: f"{USUAL}websites: [{''.join(map(chr, range(0x4E00, 0x4E00 + n)))}]",
    "a long time zone": lambda n: f"tables: {{2: 1}}\ntimezone: {'a/' * n}b",
}
FILE_REPEATS = 200


def measure(folder: Path) -> list[Figure]:
    reply = _replier()
    messages = {}
    for shape, draft in itertools.product(MESSAGES, (replace(READY, name=None), READY)):
        texts = (_message(*shape, length) for length in (MOST_CHARACTERS // 10, MOST_CHARACTERS))
        name = f"{''.join(shape)[:24]!a}, asked for {draft.next_question}"
        messages[name] = [functools.partial(reply, text, draft) for text in texts]
    files: dict[str, list[functools.partial[None]]] = {name: [] for name in FILES}
    for name, repeats in itertools.product(FILES, (FILE_REPEATS, 10 * FILE_REPEATS)):
        file = folder / f"{name} {repeats}.yml"
        file.write_text(FILE + FILES[name](repeats), "utf-8")
        files[name].append(functools.partial(_read, file))
    of_messages, of_files = _milliseconds(messages), _milliseconds(files)
    slowest = max(of_messages, key=lambda name: of_messages[name][1])
    method = (
        f"Messages of {MOST_CHARACTERS // 10} and {MOST_CHARACTERS:,} characters that repeat one thing, through the "
        f"intents, values, answers and booking, without Rasa. CPU time, the least of {ROUNDS} runs."
    )
    of_a_file = f"A restaurant file that repeats one thing. CPU time to read or refuse it, the least of {ROUNDS} runs."
    return [
        _steepest("ten times a hostile message", of_messages, method),
        Figure(
            what=f"the slowest hostile message ({slowest})",
            first=Value("CPU", of_messages[slowest][1]),
            unit="ms",
            n=len(messages),
            method=method,
        ),
        _steepest("ten times a hostile restaurant file", of_files, of_a_file),
    ]


def _message(opening: str, unit: str, ending: str, length: int) -> str:
    numbers = itertools.cycle(range(1, 24))
    repeated = "".join(str(next(numbers)) if sign == "#" else sign for sign in unit * length)
    return opening + repeated[: length - len(opening) - len(ending)] + ending


def _replier() -> Callable[[str, Draft], None]:
    quieten_rasa()
    from maitre.runtime.training import ensure_model

    encoder, restaurant = load_encoder(), read_restaurant(ROOT / "restaurant.yml")
    arrays: dict[bool, Mapping[str, np.ndarray]] = {}
    with tarfile.open(ensure_model(ROOT, print)) as archive:
        for member in archive:
            if member.name.endswith(".npz") and (file := archive.extractfile(member)):
                arrays["Intent" in member.name] = np.load(io.BytesIO(file.read()))
    intents, tagger = IntentModel.from_arrays(arrays[True], encoder), NameTagger(arrays[False]["weights"], encoder)
    answerer = Answerer(restaurant, encoder)
    responses = YAML(typ="safe").load((ROOT / "domain.yml").read_text("utf-8"))["responses"]
    panel, wording = Panel.of(answerer, encoder), Wording(responses, {})
    diary = Diary(restaurant, restaurant.local(NOW), lambda day, *_: restaurant.starts(day), list, lambda *_: None)

    def reply(text: str, draft: Draft) -> None:
        asked = draft.next_question
        ranking, spans = dict(intents.rank(text)[:5]), read_values(text, asked, tagger)
        questions = [question.place for question in answerer.questions(text, trusted(text, ranking), spans)]
        hear(draft, Memory(), understand(Wishes(text, tuple(spans), asked), ranking, questions), diary, asked=asked)
        known, news = take_in(Acquaintance(), text, restaurant, Context())
        situation = Situation(
            restaurant, text, NOW.date(), trusted(text, ranking), spans, tastes=known.tastes, news=news
        )
        asyncio.run(panel.reply(situation, fallback_for(situation), wording, {}, 0, Random(0)))

    return reply


def _read(file: Path) -> None:
    with contextlib.suppress(InputError):
        read_restaurant(file)


def _milliseconds(jobs: Mapping[str, list[functools.partial[None]]]) -> dict[str, list[float]]:
    """In rounds, so that a job's last run has left the caches by the time of its next."""
    least = {name: [float("inf")] * len(sizes) for name, sizes in jobs.items()}
    for _, name, size in itertools.product(range(ROUNDS), jobs, range(2)):
        seconds = timeit.timeit(jobs[name][size], timer=time.thread_time, number=1)
        least[name][size] = min(least[name][size], 1000 * seconds)
    return least


def _steepest(what: str, times: Mapping[str, list[float]], method: str) -> Figure:
    name = max(times, key=lambda name: times[name][1] / times[name][0])
    return Figure(
        what=f"{what}, at worst ({name})",
        first=Value("ten times", times[name][1]),
        second=Value("once", times[name][0]),
        unit="ms",
        target=Target(at_most=12),
        n=len(times),
        method=method,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        print_figures(measure(Path(temporary)))
