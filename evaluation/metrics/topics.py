"""How many topics a dialogue has had up to a reply, and how long it stays on one (Guo et al. 2018)."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from itertools import groupby

import numpy as np

from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run, unit
from evaluation.metrics.shape import NO_CONTEXT, Missing, Scores
from evaluation.metrics.words import content_stems, is_foreign

SAME_TOPIC = 0.2  # the least cosine between a turn and a topic that it belongs to
FEWEST_CONTENT_WORDS = 3  # With fewer, a turn such as "yes, for four" stays on the topic before it.
NO_TOPIC = Missing("no turn says enough, in English, to have a topic")

Topics = list[Hashable] | Missing


def topic_breadth(rows: Sequence[Row], run: Run) -> Scores:
    found, signature = run.once("topics", lambda: _topics(rows, run))
    return Scores([each if isinstance(each, Missing) else float(len(set(each))) for each in found], signature)


def topic_depth(rows: Sequence[Row], run: Run) -> Scores:
    """In turns of either speaker."""
    found, signature = run.once("topics", lambda: _topics(rows, run))
    depths = [each if isinstance(each, Missing) else len(each) / len(list(groupby(each))) for each in found]
    return Scores(depths, signature)


def _topics(rows: Sequence[Row], run: Run) -> tuple[list[Topics], str]:
    """By the rows' own labels where any has them, since labels and guesses can't be compared."""
    if any(turn.topic for row in rows for turn in row.turns):
        unlabelled = Missing("its turns have no topics, and other rows' do")
        return [_carried([turn.topic for turn in row.turns]) or unlabelled for row in rows], "topics:given"
    signature = f"topics:found|model:{run.encoder_name}|same:{SAME_TOPIC}"
    if isinstance(run.encoder, Missing):
        return [run.encoder] * len(rows), signature
    texts = dict.fromkeys(turn.text for row in rows if row.context for turn in row.turns)
    topical = [text for text in texts if len(content_stems(text)) >= FEWEST_CONTENT_WORDS and not is_foreign(text)]
    known = run.vectors(topical)
    vectors = {text: known[text] for text in topical}
    return [_carried(_found(row, vectors)) or NO_TOPIC if row.context else NO_CONTEXT for row in rows], signature


def _found(row: Row, vectors: Mapping[str, np.ndarray]) -> list[Hashable]:
    """Each turn joins the nearest topic so far, or starts one."""
    sums: list[np.ndarray] = []
    topics: list[Hashable] = []
    for turn in row.turns:
        if (vector := vectors.get(turn.text)) is None:
            topics.append(None)
            continue
        cosines = unit(np.array(sums)) @ vector if sums else np.zeros(1)
        if cosines.max() < SAME_TOPIC:
            topics.append(len(sums))
            sums.append(vector)
        else:
            topics.append(nearest := int(cosines.argmax()))
            sums[nearest] = sums[nearest] + vector
    return topics


def _carried(topics: Sequence[Hashable]) -> list[Hashable]:
    """A turn with no topic has the one before it. Those before the first topic don't count."""
    carried: list[Hashable] = []
    for topic in topics:
        carried += carried[-1:] if topic is None else [topic]
    return carried
