"""Play scenarios against a bot."""

from __future__ import annotations

import uuid
from collections.abc import Callable, Sequence

from evaluation.bots import Bot, Reply, TurnFailed
from evaluation.consistency.scenarios import ScenarioSet
from evaluation.consistency.systems import Said, System, tidied
from evaluation.deadline import TimedOut, reply_within
from evaluation.progress import Progress

MOST_FAILURES_IN_A_ROW = 3
BROKEN_OFF = "Not sent, since an earlier turn got no reply."

Say = Callable[[str], Reply]  # may raise TurnFailed
Begin = Callable[[ScenarioSet], Say]  # opens a dialogue that knows nothing of any other


def with_new_senders(bot: Bot, timeout: float) -> Begin:
    def begin(_: ScenarioSet) -> Say:
        sender = f"consistency-{uuid.uuid4().hex}"
        return lambda text: reply_within(timeout, bot, sender, text)

    return begin


def play(name: str, source: str, begin: Begin, sets: Sequence[ScenarioSet], trials: int | None = None) -> System:
    """Without `trials`, each set is played once for each wording.

    A turn with no reply ends its dialogue, and it and the rest are kept as empty. A bot that fails its very first
    message, or several in a row, is down: scoring its silence would say nothing about its memory.
    """
    dialogues = [
        (one, prompts, trial)
        for one in sets
        for trial in range(1, (trials or max(len(prompt.wordings) for prompt in one.prompts)) + 1)
        for prompts in one.scenarios.values()
    ]
    replies: list[Said] = []
    answered = in_a_row = 0
    with Progress() as progress:
        for one, prompts, trial in progress.over(dialogues, f"Playing {name}", lambda done: done / len(dialogues)):
            say = begin(one)
            for position, prompt in enumerate(prompts):
                try:
                    replies.append(Said(prompt.id, trial, _text(say(prompt.wording(trial)))))
                except TurnFailed as error:
                    in_a_row += 1
                    if not answered or in_a_row == MOST_FAILURES_IN_A_ROW:
                        return System(name, source, (), played=True, down=_why_down(name, answered, error))
                    replies.append(Said(prompt.id, trial, "", failure=str(error)))
                    replies += [Said(later.id, trial, "", failure=BROKEN_OFF) for later in prompts[position + 1 :]]
                    break
                answered, in_a_row = answered + 1, 0
    if not any(said.text for said in replies):
        why = f"{name} answered every message with no text, and is not scored. Check its model and its action server."
        return System(name, source, (), played=True, down=why)
    return System(name, source, tuple(replies), played=True, warnings=_failures(name, replies))


def _text(reply: Reply) -> str:
    return tidied("\n".join(message["text"] for message in reply.messages if message.get("text")))


def _why_down(name: str, answered: int, error: TurnFailed) -> str:
    what = f"stopped answering after message {answered}" if answered else "didn't answer"
    mend = " If it is only slow, raise --timeout." * isinstance(error, TimedOut)
    return f"{name} {what}, and is not scored. {error}{mend}"


def _failures(name: str, replies: list[Said]) -> tuple[str, ...]:
    failed = [said for said in replies if said.failure not in ("", BROKEN_OFF)]
    if not failed:
        return ()
    return (f"{name} broke off {len(failed)} of its dialogues, first at {failed[0].prompt}. {failed[0].failure}",)
