"""The section on engagement, sentiment, reactions and retention. It never says which group did better."""

from __future__ import annotations

from collections.abc import Iterator

from evaluation.differences import Difference
from evaluation.estimates import Estimate
from evaluation.live.findings import LiveFindings
from evaluation.paradise.comparison import BLANK, Comparison
from evaluation.report.document import Block, Section, Table
from evaluation.report.wording import signed, with_interval, with_n

TITLE = "Engagement, sentiment, reactions and retention"
NAMES = {"engagement": "E, engagement", "sentiment": "S, sentiment", "explicit": "X, reactions"}
MOST_DIFFERENCES = 24
ENGAGEMENT = (
    "E counts a dialogue's exchanges: 1 for an ordinary one, 2 for praise or thanks, 0 for filler or an echo, -1 for "
    "hostility, and -2 where the user complains of being misunderstood or has to ask again. It rewards length, so "
    "read it beside task success: a quick booking scores less than a slow one."
)
SENTIMENT = (
    "S is the tone of what users say to the bot, from -1 to 1, where a plain request is 0. E and S go by English "
    "wording, and in real chats they miss most misunderstandings and see some where there are none, so take them as "
    "rough signs."
)
RATINGS = "Ratings of whole dialogues, if there are any, are in the Ratings section."
RETENTION = (
    "R is the share of people who wrote again 1 to 2 days, 7 to 14 days, or 30 to 60 days after they first appear in "
    "the log. It leaves out those for whom the log ends too soon, and misses anyone who comes back under another id."
)


def live_section(live: LiveFindings) -> Section:
    if live.table.empty:
        return Section(TITLE, ["There are no dialogues to measure."])
    comparison = live.comparison if live.comparison and len(live.comparison.sizes) > 1 else None
    blocks: list[Block] = [_means(live, comparison), *(_differences(live, comparison) if comparison else ())]
    blocks += [ENGAGEMENT, SENTIMENT, _explicit(live), _retention(live, grouped=comparison is not None)]
    if empty := [name for name in live.own if not live.overall[name].n]:
        blocks.append(f"No dialogue got a value from {', '.join(empty)}.")
    return Section(TITLE, blocks)


def _means(live: LiveFindings, comparison: Comparison | None) -> Table:
    names = list(comparison.sizes) if comparison else []
    means, retention = comparison.means if comparison else {}, live.retention
    measures = {m: (NAMES.get(m, m), overall, means.get(m, {}), ".2f") for m, overall in live.overall.items()}
    windows = [(_after(w), overall, retention.groups.get(w, {}), ".0%") for w, overall in retention.overall.items()]
    rows = [*map(measures.pop, NAMES), *([] if retention.skipped else windows), *measures.values()]
    cells = [
        [label, with_n(overall, form), *(with_n(groups.get(name, Estimate(0)), form) for name in names)]
        for label, overall, groups, form in rows
        if overall.n
    ]
    caption = "Averages, with 95% intervals in brackets. n counts dialogues, and for R people."
    return Table([comparison.by if comparison else "Measure", "all", *names], cells, caption).fitted_to(len(names))


def _after(window: str) -> str:
    return f"R, after a {window}"


def _differences(live: LiveFindings, comparison: Comparison) -> Iterator[Block]:
    rows = [
        *(_row(NAMES.get(m, m), d, ".2f") for m, found in comparison.differences.items() for d in found),
        *(_row(_after(window), d, ".0%") for window, found in live.retention.differences.items() for d in found),
    ]
    if len(rows) > MOST_DIFFERENCES:
        yield f"The {len(rows)} differences between the groups are too many to show here. They are in the JSON."
    elif rows:
        caption = "Each person counts once. Brackets hold 95% intervals, not corrected for the number of differences."
        yield Table(["Measure", "Groups", "Difference", "People"], rows, caption)
    elif len(comparison.sizes.keys() - {BLANK}) > 1:
        yield "The groups are too small, or vary too little, to estimate a difference. Each needs three people."


def _row(label: str, d: Difference, form: str) -> list[str]:
    """The later group comes first, as in the section that compares groups."""
    d = d.turned()
    return [label, f"{d.first} less {d.second}", signed(d.difference, form), str(d.difference.n)]


def _explicit(live: LiveFindings) -> str:
    if not any(live.reactions.values()):
        return f"There is no X, since the log holds no reactions to single replies. {RATINGS}"
    counts = ", ".join(f"{count} {reaction}" for reaction, count in live.reactions.items())
    return (
        f"X averages the reactions to single replies ({counts}), with 1 for like or funny and -1 for dislike or "
        f"baffled. It speaks only for the replies that got one: {with_interval(live.reacted, '.1%')}. {RATINGS}"
    )


def _retention(live: LiveFindings, *, grouped: bool) -> str:
    retention = live.retention
    if retention.skipped:
        return f"There is no R, the share of people who come back. {retention.skipped}"
    sentences = [RETENTION]
    if unseen := [window for window, estimate in retention.overall.items() if not estimate.n]:
        sentences.append(f"The log is too short to say who is there after a {' or a '.join(unseen)}.")
    if grouped and retention.groups_skipped:
        sentences.append(f"The groups have no R. {retention.groups_skipped}")
    return " ".join(sentences)
