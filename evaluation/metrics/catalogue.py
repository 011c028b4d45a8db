"""Every metric by its name. A family's module is imported only when one of its metrics is asked for."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from importlib import import_module

from evaluation.errors import InputError
from evaluation.metrics.rows import Row
from evaluation.metrics.run import Run
from evaluation.metrics.shape import Scores

OVERLAP, EMBEDDING, ALONE, VOTES = "overlap", "embedding", "no reference", "selection and votes"
LEARNED, JUDGE, OWN = "learned", "judge", "your own"
BLEND = "blend"
MEASURE = "(?:_(precision|recall))?"


@dataclass(frozen=True)
class Metric:
    """`work` gives its scores. `better` is 1 where higher is, -1 where lower is, and 0 where neither.

    is_share: each value is a yes or no, or a share of them. of_dialogues: it can score a whole dialogue.
    """

    name: str
    family: str
    about: str
    work: Callable[[Sequence[Row], Run], Scores]
    better: int = 1
    is_share: bool = False
    of_dialogues: bool = False


@dataclass(frozen=True)
class Entry:
    """`function` is "module.name", and is given the `pattern`'s groups. `shown` are the names that a list gives."""

    shown: str
    family: str
    function: str
    about: str
    pattern: str = ""
    better: int = 1
    is_share: bool = False
    of_dialogues: bool = False


ENTRIES = (
    Entry("bleu", OVERLAP, "bleu.bleu", "runs of words shared with the references, 0 to 100", r"bleu(_lower)?"),
    Entry("nltk_bleu", OVERLAP, "bleu.nltk_bleu", "BLEU as NLTK has it, 0 to 1", r"nltk_bleu(?:_([1-9]))?"),
    Entry("delta_bleu", OVERLAP, "bleu.delta_bleu", "BLEU with rated references, 0 to 100", r"delta_bleu(?:_([1-9]))?"),
    Entry("chrf", OVERLAP, "bleu.chrf", "runs of letters shared with a reference, 0 to 100", r"chrf(\+\+)?"),
    Entry(
        "rouge_1, rouge_2, rouge_l",
        OVERLAP,
        "rouge.rouge",
        "words shared with a reference, 0 to 1",
        rf"rouge_?([1-9l]){MEASURE}",
    ),
    Entry("meteor", OVERLAP, "meteor.meteor", "words and stems aligned with a reference, 0 to 1"),
    Entry("meteor_wordnet", OVERLAP, "meteor.meteor_wordnet", "METEOR with synonyms, 0 to 1"),
    Entry("slots_kept", OVERLAP, "slots.slots_kept", "the share of the values that the reply states", is_share=True),
    Entry("slots_lost", OVERLAP, "slots.slots_lost", "how many values it fails to state", better=-1),
    Entry(
        "embedding_average, embedding_greedy, embedding_extrema",
        EMBEDDING,
        "embedding.by_word_vectors",
        "likeness to a reference by word vectors, up to 1",
        r"embedding_(average|greedy|extrema)",
    ),
    Entry(
        "bertscore",
        EMBEDDING,
        "embedding.bertscore",
        "likeness to a reference by words in context, up to 1",
        rf"bertscore{MEASURE}",
    ),
    Entry("length", ALONE, "variety.length", "words in the reply", better=0, of_dialogues=True),
    Entry(
        "perplexity",
        ALONE,
        "perplexity.perplexity",
        "how hard the reply's words are to guess, from 1",
        better=-1,
        of_dialogues=True,
    ),
    Entry(
        "distinct_1, distinct_2",
        ALONE,
        "variety.distinct",
        "the share of runs of words that differ",
        r"distinct_?([1-9])",
        of_dialogues=True,
    ),
    Entry(
        "repetitiveness",
        ALONE,
        "variety.repetitiveness",
        "the share of sentences said before",
        better=-1,
        is_share=True,
        of_dialogues=True,
    ),
    Entry("topic_breadth", ALONE, "topics.topic_breadth", "topics in the dialogue so far", of_dialogues=True),
    Entry("topic_depth", ALONE, "topics.topic_depth", "turns in a run on one topic", of_dialogues=True),
    Entry(
        "recall_at_1, recall_at_5",
        VOTES,
        "votes.recall_at",
        "how often the true reply ranks that high",
        r"recall(?:_at_|@)([1-9]\d{0,5})",
        is_share=True,
    ),
    Entry(
        "weak_agreement",
        VOTES,
        "votes.weak_agreement",
        "the share of replies that any judge accepts",
        is_share=True,
        of_dialogues=True,
    ),
    Entry(
        "voted_appropriateness",
        VOTES,
        "votes.voted_appropriateness",
        "the share of judges who accept the reply",
        is_share=True,
        of_dialogues=True,
    ),
    Entry("ssa", VOTES, "votes.ssa", "the mean of the shares judged sensible and specific", is_share=True),
    Entry("adem", LEARNED, "learned.adem.adem", "the rating predicted from the rated rows", of_dialogues=True),
    Entry(
        "ruber, ruber_unreferenced",
        LEARNED,
        "learned.ruber.ruber",
        "how well the reply follows, as learned from the contexts, 0 to 1",
        r"ruber(?:_(min|max|referenced|unreferenced))?",
    ),
    Entry("adversarial", LEARNED, "learned.adversarial.adversarial", "the chance that a person wrote the reply"),
    Entry(
        "adversarial_accuracy",
        LEARNED,
        "learned.adversarial.adversarial_accuracy",
        "how often the bot is told from people, where a half is never",
        better=-1,
        is_share=True,
    ),
    Entry("judge", JUDGE, "judge.judging.judge", "overall quality, 0 to 1", of_dialogues=True),
    Entry(
        "judge_natural, judge_coherent, judge_engaging, judge_grounded",
        JUDGE,
        "judge.judging.judge",
        "that aspect of quality, 0 to 1",
        r"judge_(natural|coherent|engaging|grounded)",
        of_dialogues=True,
    ),
    Entry(
        BLEND,
        LEARNED,
        "learned.blend.saved_blend",
        "a rating, by a blend that was fitted to people's",
        rf"{BLEND}(?:_(.+))?",
        of_dialogues=True,
    ),
)


def plain_name(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().casefold())


def known_names() -> list[str]:
    return [name for entry in ENTRIES for name in entry.shown.split(", ")]


def metric_named(name: str, *, aspects: Collection[str] = (), columns: Collection[str] = ()) -> Metric:
    """`aspects` are the analyst's own, and `columns` the numbers that the rows hold."""
    if name.startswith("judge_") and (aspect := name.removeprefix("judge_")) in aspects:
        work = _work("judge.judging.judge", (aspect,))
        return Metric(name, JUDGE, "the chance of a yes to your question", work, of_dialogues=True)
    for entry in ENTRIES:
        if found := re.fullmatch(entry.pattern or entry.shown, name):
            work = _work(entry.function, found.groups())
            return Metric(name, entry.family, entry.about, work, entry.better, entry.is_share, entry.of_dialogues)
    if name in columns:
        return Metric(name, OWN, "a column of the rows", _work("own.column", (name,)), better=0, of_dialogues=True)
    if near := difflib.get_close_matches(name, [*known_names(), *columns], 1, 0.7):
        raise InputError(f'There is no metric "{name[:60]}". Did you mean {near[0]}?')
    raise InputError(f'There is no metric "{name[:60]}". Choose from {", ".join([*known_names(), *columns][:80])}.')


def _work(function: str, arguments: tuple[str | None, ...]) -> Callable[[Sequence[Row], Run], Scores]:
    module, _, name = function.rpartition(".")
    return lambda rows, run: getattr(import_module(f"evaluation.metrics.{module}"), name)(rows, run, *arguments)
