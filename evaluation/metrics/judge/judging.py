"""Hand an aspect to the judge that the user chose."""

from __future__ import annotations

from collections.abc import Sequence

from evaluation.metrics.judge.aspects import ASPECTS, OVERALL, Aspect
from evaluation.metrics.rows import Row
from evaluation.metrics.run import LIGHT, Run
from evaluation.metrics.shape import Scores


def judge(rows: Sequence[Row], run: Run, name: str = OVERALL) -> Scores:
    options = run.options
    if options.judge == LIGHT:
        from evaluation.metrics.judge.light import light_judge

        return light_judge(rows, run, ASPECTS[name])
    from evaluation.metrics.judge.asking import open_judge

    question = options.aspects.get(name)
    asked = run.once(
        "judge",
        lambda: open_judge(options.judge, model=options.judge_model, cache=options.cache, progress=run.progress),
    )
    return asked.score(rows, Aspect(name, question, question) if question else ASPECTS[name])
