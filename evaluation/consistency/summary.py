"""The sentences that a report opens with."""

from __future__ import annotations

from collections.abc import Iterator

from evaluation.consistency.comparing import Comparison
from evaluation.consistency.phrasing import rate_in_words
from evaluation.consistency.results import Results, SetResult, SystemResult
from evaluation.estimates import FEWEST_FOR_AN_ESTIMATE
from evaluation.report.wording import p_value
from evaluation.text import say_count

NO_VERDICTS = (
    "Success is not measured, since nothing says which replies are right. Add a third column of 1 or 0 to the "
    "replies, or name a scenario file with checks."
)


def summarise(results: Results) -> list[str]:
    sentences = [system.down for system in results.systems if system.down]
    for result in results.sets:
        label = f"{result.scenarios.name}: " * (len(results.sets) > 1)
        sentences += [label + sentence for sentence in _of_set(result)]
    if len(results.sets) > 1:
        sentences.append("The sets test different things, so their figures are never added up.")
    return sentences + ["Read the warnings below before quoting these figures."] * bool(results.warnings)


def why_no_success(result: SetResult, system: SystemResult) -> str | None:
    if system.dialogue_success.n:
        return None
    if not result.shared:
        return "No prompt was answered by every system, so they can't be compared. Score them one at a time."
    if system.overall.reply_success.n:
        return "Dialogue success is not measured, since no dialogue has a verdict on every turn."
    return NO_VERDICTS


def _of_set(result: SetResult) -> Iterator[str]:
    for name, system in result.systems.items():
        if result.shared:
            yield _of_system(name, system, alone=len(result.systems) == 1)
    lacking = {name: why for name, system in result.systems.items() if (why := why_no_success(result, system))}
    for why in dict.fromkeys(lacking.values()):
        names = [name for name in lacking if lacking[name] == why]
        yield why if len(names) == len(result.systems) else f"For {', '.join(names)}: {why}"
    if pairs := [pair for pair in result.comparisons if pair.measure == "dialogue_success"]:
        yield from _clearest(pairs)


def _of_system(name: str, system: SystemResult, *, alone: bool) -> str:
    whole, bleu = system.dialogue_success, system.overall.bleu["bleu_025"]
    if whole.n:
        scenarios = whole.scenarios
        text = f"{name} got every turn right in {rate_in_words(whole, 'dialogues')}"
    elif (replies := system.overall.reply_success).n:
        scenarios = replies.scenarios
        text = f"{name} was right in {rate_in_words(replies, 'replies')}"
    elif bleu.n:
        scenarios = bleu.scenarios
        interval = f" (95% interval {bleu.low:.1f} to {bleu.high:.1f})" if bleu.low is not None else ""
        scored = say_count(bleu.n, "reply", "replies")
        text = f"{name} has a mean BLEU-4 of {bleu.mean:.1f} out of 100{interval} in {scored}"
    else:
        scenarios = system.overall.characters.scenarios
        text = f"{name} gave {say_count(system.overall.replies, 'reply', 'replies')}"
    text += f", over {say_count(scenarios, 'scenario')}."
    if scenarios < FEWEST_FOR_AN_ESTIMATE:
        text += " That is too few scenarios to say how it would do on others."
    if alone and system.follow_ups.n:
        text += f" It was right on {rate_in_words(system.follow_ups, 'turns that lean on an earlier one')}."
    if system.openers.n and not system.openers.right:
        text += " It also failed every turn that needs no context, so this says little about its memory."
    return text


def _clearest(pairs: list[Comparison]) -> Iterator[str]:
    if not (pairs := [pair for pair in pairs if pair.scenarios >= FEWEST_FOR_AN_ESTIMATE]):
        return
    clear = [pair for pair in pairs if (pair.p < 0.05 if pair.p is not None else pair.ahead + pair.behind)]
    if not clear:
        yield "No two systems differ clearly in dialogue success, which doesn't show that they are alike."
        return
    pair = max(clear, key=lambda pair: abs(pair.difference))
    better, worse = (pair.first, pair.second) if pair.difference > 0 else (pair.second, pair.first)
    wins, losses = (pair.ahead, pair.behind) if pair.difference > 0 else (pair.behind, pair.ahead)
    test = "" if pair.p is None else f" ({p_value(pair.p)})"
    yield f"{better} did better than {worse} in {wins} of {pair.scenarios} scenarios, and worse in {losses}{test}."
