"""A judge that asks a language model one yes/no question about each row, and scores P(yes) / (P(yes) + P(no))."""

from __future__ import annotations

import hashlib
import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path

from evaluation.errors import InputError
from evaluation.metrics.judge.answers import BOUND, WORD, Answer, Failed, Model
from evaluation.metrics.judge.aspects import Aspect
from evaluation.metrics.judge.cache import Cache, key_of
from evaluation.metrics.judge.prompts import VERSION, Prompt, prompt_for
from evaluation.metrics.rows import Row
from evaluation.metrics.shape import Missing, Scores
from evaluation.progress import Progress

REMARKS = {
    BOUND: "only one of yes and no was among the likeliest tokens",
    WORD: "scored from the bare answer",
}
# A URL with its scheme left off or mistyped, which may hold a password and so mustn't be shown or looked up.
ADDRESS = re.compile(r"://|^[^/\\]*@|^[\w.-]+:\d+(/|$)|^localhost(/|$)")


def open_judge(place: str, *, model: str | None, cache: Path | None, progress: Progress) -> AskedJudge:
    """`place` is an OpenAI-compatible endpoint's URL, or else a local model's Hugging Face name or folder."""
    if place.lower().startswith(("http://", "https://")):
        from evaluation.metrics.judge.endpoint import Endpoint

        return AskedJudge(Endpoint(place, model), cache, progress)
    if ADDRESS.search(place):
        raise InputError("--judge: an endpoint's URL starts with http:// or https://, as in http://localhost:8080/v1.")
    if model:
        raise InputError(f"--judge-model is for an endpoint, and --judge {place} is a local model. Leave it out.")
    from evaluation.metrics.judge.local_model import LocalModel

    return AskedJudge(LocalModel(place), cache, progress)


class AskedJudge:
    def __init__(self, model: Model, cache: Path | None, progress: Progress) -> None:
        self._model, self._folder, self._progress = model, cache, progress

    def score(self, rows: Sequence[Row], aspect: Aspect) -> Scores:
        prompts = [prompt_for(row, aspect) for row in rows]
        with Cache(self._folder) as cache:
            distinct = dict.fromkeys(prompt for prompt in prompts if isinstance(prompt, Prompt))
            known = self._answer(list(distinct), cache, aspect)
        answers = [known[prompt] if isinstance(prompt, Prompt) else prompt for prompt in prompts]
        scored = {place: answer for place, answer in enumerate(answers) if isinstance(answer, Answer)}
        return Scores(
            [answer.score if isinstance(answer, Answer) else answer for answer in answers],
            self._signature(aspect, scored),
            remarks={place: remark for place, answer in scored.items() if (remark := _remark(answer))},
            notes=(*_notes(answers), *cache.troubles),
        )

    def _answer(self, prompts: list[Prompt], cache: Cache, aspect: Aspect) -> dict[Prompt, Answer | Missing]:
        keys = {prompt: key_of(self._model.signature, str(prompt)) for prompt in prompts}
        known: dict[Prompt, Answer | Missing] = {
            prompt: kept for prompt, key in keys.items() if (kept := cache.get(key))
        }
        waiting, had = [prompt for prompt in prompts if prompt not in known], len(known)
        try:
            with closing(self._model.answers(waiting)) as answers:
                what = f"Judging {aspect.name}"
                for place, answer in self._progress.over(answers, what, lambda done: (had + done) / len(prompts)):
                    if isinstance(answer, Answer):
                        cache.put(keys[waiting[place]], answer)
                    known[waiting[place]] = answer
        except InputError as error:
            if any(isinstance(answer, Answer) for answer in known.values()):
                raise InputError(f"{error} {_kept(known, len(prompts), cache, aspect)}") from None
            raise
        except (Exception, KeyboardInterrupt):
            print(f"Stopped. {_kept(known, len(prompts), cache, aspect)}", file=sys.stderr)
            raise
        return known

    def _signature(self, aspect: Aspect, scored: Mapping[int, Answer]) -> str:
        bare = {answer.basis == WORD for answer in scored.values()}
        basis = "mixed" if len(bare) == 2 else "bare-answer" if True in bare else "p(yes)"
        question = hashlib.sha256(f"{aspect.of_reply}\0{aspect.of_dialogue}".encode(errors="replace")).hexdigest()[:8]
        return f"{self._model.signature}|aspect:{aspect.name}|question:{question}|prompt:{VERSION}|score:{basis}"


def _kept(known: Mapping[Prompt, Answer | Missing], wanted: int, cache: Cache, aspect: Aspect) -> str:
    if not cache.keeping:
        return cache.troubles[-1]
    count = sum(isinstance(answer, Answer) for answer in known.values())
    return f"The cache has {count:,} of {wanted:,} answers for {aspect.name}. Run the same command again to resume."


def _remark(answer: Answer) -> str:
    lost = "turn was" if answer.turns_lost == 1 else f"{answer.turns_lost:,} turns were"
    remarks = REMARKS.get(answer.basis), answer.turns_lost and f"the oldest {lost} left out"
    return "; ".join(remark for remark in remarks if remark)


def _notes(answers: Sequence[Answer | Missing]) -> list[str]:
    scored = [answer for answer in answers if isinstance(answer, Answer)]
    counts = {
        "the endpoint gave no log probabilities, so a bare yes scores 1 and a bare no 0": sum(
            answer.basis == WORD for answer in scored
        ),
        "the endpoint listed only one of yes and no, so the other was given the most that it could have had": sum(
            answer.basis == BOUND for answer in scored
        ),
        "the oldest turns were left out, to fit the judge": sum(answer.turns_lost > 0 for answer in scored),
        "the endpoint failed. Run the same command again to ask for those alone": sum(
            isinstance(answer, Failed) for answer in answers
        ),
    }
    return [f"For {count:,} of {len(answers):,} rows {what}." for what, count in counts.items() if count]
