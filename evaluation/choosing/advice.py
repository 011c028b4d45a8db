"""What was learned, in words for a restaurant's owner."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from evaluation.choosing.learning import FEWEST, Evidence, Learned, Proposal
from evaluation.choosing.log import STUDIES
from evaluation.estimates import Estimate
from evaluation.report.wording import ORIGIN_SENTENCES, with_interval

EXPLORE = "`explore`, under `replies` in restaurant.yml"
NEEDS = {"chats": "chats", "drawn": "replies drawn by lot", "reactions": "reactions"}
VERDICTS = {
    "better": "The evidence supports the learned offsets: guests would react better.",
    "unproven": "The gain is not proven: guests might react better, no differently, or worse.",
    "worse": "The evidence is against the learned offsets: guests would react worse.",
    "same": "No gain is shown: the learned offsets pick the same replies as those in force.",
}


def advice(learned: Learned, origin: str, left_out: Mapping[str, int]) -> Iterator[str]:
    """Paragraphs."""
    evidence = learned.evidence
    yield " ".join([ORIGIN_SENTENCES[origin], *_left_out(evidence, left_out)])
    if not (proposal := learned.proposal):
        yield shortfall(evidence)
        return
    yield (
        f"{evidence.close_calls:,} of {evidence.replies:,} replies outside a booking were close calls, in which more "
        f"than one responder had a good answer. They come from {evidence.chats:,} chats, and guests reacted to "
        f"{evidence.reactions:,} of them. An offset is a head start in such a call. These were learned from about half "
        f"of the chats, and tested on the other {proposal.held_out_chats:,}."
    )
    yield _table(learned.in_force, proposal)
    if proposal.verdict != "same":
        yield (
            f"Close calls that would get another reply: {with_interval(proposal.changed, '.0%')}.\n"
            f"Gain in likes less dislikes, for every 100 close calls: {with_interval(_in_100(proposal.gain), '+.1f')}."
        )
    yield VERDICTS[proposal.verdict]


def shortfall(evidence: Evidence) -> str:
    """Why there is no proposal."""
    if not evidence.replies:
        return "There is nothing to learn from yet: chats of this origin have no reply that a responder gave."
    if evidence.unexplored and not evidence.close_calls:
        return (
            "Nothing can be learned, since no close call could be settled by lot, and so the log can't show how guests "
            f"take another reply. Set {EXPLORE}, above 0. It applies to real guests alone."
        )
    counts = {name: getattr(evidence, name) for name in FEWEST}
    lacking = [f"{NEEDS[name]} ({n} of the {FEWEST[name]} needed)" for name, n in counts.items() if n < FEWEST[name]]
    return (
        "There is too little to learn from yet. Among close calls, in which more than one responder had a good answer, "
        f"the log has too few {', '.join(lacking) or 'guests who reacted'}."
    )


def _left_out(evidence: Evidence, others: Mapping[str, int]) -> Iterator[str]:
    counts = {"in studies" if kind == STUDIES else f"of {kind} origin (see --origin)": n for kind, n in others.items()}
    counts |= {"made while `explore` was 0": evidence.unexplored, "whose record is damaged": evidence.damaged}
    if told := [f"{count:,} {which}" for which, count in counts.items() if count]:
        yield f"Replies left out: {'; '.join(told)}."


def _table(in_force: Mapping[str, float], proposal: Proposal) -> str:
    rows = [("Responder", "Offset now", "Learned", "Test calls won now", "Would win")]
    for name, offset in proposal.offsets.items():
        wins = (f"{count:,}" for count in proposal.wins.get(name, (0, 0)))
        rows.append((name, f"{in_force.get(name, 0):+.2f}", f"{offset:+.2f}", next(wins), next(wins)))
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join("  ".join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in rows)


def _in_100(gain: Estimate) -> Estimate:
    return Estimate(gain.n, *(None if x is None else 100 * x for x in (gain.value, gain.low, gain.high)))
