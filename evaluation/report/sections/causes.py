"""The sections on the causes of low ratings. They speak of signs, since a log proves no cause."""

from __future__ import annotations

from collections.abc import Iterator

from evaluation.causes.brevity import MOST_TURNS
from evaluation.causes.catalogue import CAUSES
from evaluation.causes.cut import Cut
from evaluation.causes.examples import Example
from evaluation.causes.findings import CauseFindings, Found, Tally
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE
from evaluation.report.document import Block, Section, Table, Transcript
from evaluation.report.wording import in_brackets, p_value

TITLE = "Possible causes of low ratings"
EXAMPLES_TITLE = "What those signs look like"
FEW_LOW = 10
HEADINGS = {"low": "Low-rated", "other": "Other rated", "all": "All dialogues"}
LEANINGS = {1: "yes", 0: "unclear", -1: "rarer"}
MEANINGS = {
    "very_short": f"The user wrote at most {MOST_TURNS} messages, and nothing says that they got what they came for.",
    "repetition": "The bot says or asks the same again, with no call for it.",
    "unsupported_skill": "The user asks for something that the bot can't do or doesn't know.",
    "improper_content": "The bot swears, or uses a slur or an insult.",
    "missed_topic_switch": "The user turns to something else, and the bot carries on.",
    "self_contradiction": "The bot denies what it had said, or the user says that it does.",
    "commonsense": "A reader marked a reply as making no sense.",
    "speech_recognition": "A study's arm was made to mishear a message, or a spoken one may have been misheard.",
    "entity_linking": "The bot took the wrong value, such as a day or a name, and the user had to put it right.",
}
SIGNS = (
    "The causes are those that Shen et al. (2023) found behind their bot's low ratings. Rules look for a sign of each, "
    "mostly in English wording. They miss some cases and flag some harmless ones, and a sign is no proof of why "
    "someone gave a rating."
)
NO_SUCCESS = (
    "The log doesn't mark tasks as done or failed, so a quick success counts as very short unless the user says thanks."
)


def causes_sections(causes: CauseFindings) -> Iterator[Section]:
    """The counts, and on the page alone what each sign is, with examples."""
    yield Section(TITLE, list(_blocks(causes)))
    blocks: list[Block] = [Table(["Sign", "What counts"], [[f.title, MEANINGS[n]] for n, f in causes.found.items()])]
    if shown := [_examples(found) for found in causes.found.values() if found.examples]:
        blocks += ["Up to three examples of each, the lowest rated first. They leave out the messages between.", *shown]
    yield Section(EXAMPLES_TITLE, blocks, page_only=True)


def _blocks(causes: CauseFindings) -> Iterator[Block]:
    yield " ".join(_opening(causes))
    yield _table(causes)
    yield SIGNS + f" {NO_SUCCESS}" * bool(not causes.knows_success and causes.found["very_short"].tallies["all"].count)
    if sampled := [
        f"{group.read:,} of the {group.dialogues:,} {name}"
        for name, group in zip(("low-rated", "other rated", "in all"), causes.groups.values(), strict=True)
        if group.read < group.dialogues
    ]:
        yield f"The log is large, so dialogues were drawn at random: {', '.join(sampled)}. A rare sign may be missed."
    rows = [[cause.title, causes.unseen[cause.name]] for cause in CAUSES if cause.name in causes.unseen]
    yield Table(["Not counted", "Why this log can't show it"], rows)


def _opening(causes: CauseFindings) -> Iterator[str]:
    if not causes.cut:
        yield "No dialogue is rated, so nothing here says what lowers a rating. This counts the signs in all dialogues."
        return
    low, other = causes.groups["low"].dialogues, causes.groups["other"].dialogues
    yield f"Low ratings: {low:,} of the {low + other:,} rated dialogues. {_cut(causes.cut)}"
    if causes.off_scale:
        yield f"Left out: {causes.off_scale} of the ratings, which are off that scale."
    if not low:
        yield "So there are none to explain, and this only counts the signs."
        return
    yield from _lead(list(causes.found.values()), low)
    none = causes.no_cause["low"]
    read = " that were read" * (none.share.n < low)
    yield f"No sign of any cause is visible in {none.count:,} of the {none.share.n:,} low-rated dialogues{read}."


def _lead(found: list[Found], low: int) -> Iterator[str]:
    if commoner := [one.title.lower() for one in found if one.leaning > 0]:
        yield f"Clearly commoner in the low-rated ones: {', '.join(commoner)}."
    elif any(one.p is not None for one in found):
        yield "No sign is clearly commoner in the low-rated ones."
    elif any(one.tallies["all"].count for one in found):
        yield (
            f"No sign could be tested. That takes {FEWEST_FOR_AN_ESTIMATE} people who rated low and as many who "
            "didn't, and rated dialogues both with the sign and without."
        )
    if low < FEW_LOW:
        yield "So few low ratings can show little."


def _cut(cut: Cut) -> str:
    scale = f"Low means {cut.at_most:g} or less on a scale of {cut.lowest:g} to {cut.highest:g}"
    return scale + "." + " That scale is a guess from the ratings themselves." * cut.inferred


def _table(causes: CauseFindings) -> Table:
    sizes = {name: group.read for name, group in causes.groups.items() if group.dialogues}
    tested = any(found.p is not None for found in causes.found.values())
    counted = [(found.title, found.tallies, _verdict(found)) for found in causes.found.values()]
    rows = [
        [title, *(_cell(tallies[group], size) for group, size in sizes.items()), *[verdict] * tested]
        for title, tallies, verdict in (*counted, ("None of these", causes.no_cause, ""))
    ]
    header = ["Sign", *(f"{HEADINGS[group]} ({size:,})" for group, size in sizes.items())]
    caption = (
        "The dialogues that show each sign, as a count and a share. One can show several. Brackets hold 95% intervals, "
        "which keep each person's dialogues together."
    )
    if tested:
        header.append("Commoner if low?")
        caption += " The test is Fisher's, allowing for people who rated more than once, with Holm's correction."
    return Table(header, rows, caption)


def _cell(tally: Tally, size: int) -> str:
    share = tally.share
    if not share.n:
        return "–"
    counted = f"{tally.count:,}" + f" of {share.n:,}" * (share.n < size)
    if share.value is None:
        return counted
    is_rare = 0 < share.value < 0.01 or (share.high or 0) < 0.01
    return f"{counted} = {in_brackets(share, '.1%' if is_rare else '.0%')}"


def _verdict(found: Found) -> str:
    return "–" if found.p is None else f"{LEANINGS[found.leaning]}, {p_value(found.p)}"


def _examples(found: Found) -> Transcript:
    lines = []
    for place, example in enumerate(found.examples, 1):
        lines += [(f"{place}.", _source(example), example.how), *((*line, "") for line in example.lines)]
    return Transcript(found.title, lines)


def _source(example: Example) -> str:
    rating = "not rated" if example.rating is None else f"rated {round(example.rating, 2):g}"
    return f"Dialogue {example.dialogue_id}, {rating}" + ", which is low" * example.low
