"""Play tests at a venue. A test ends at its first step that goes wrong, since the rest would be off script."""

from __future__ import annotations

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from evaluation.report.as_text import printable
from evaluation.text import without_secrets
from maitre.trials.conversations.coverage import Tally
from maitre.trials.conversations.judging import judge
from maitre.trials.conversations.placeholders import filled
from maitre.trials.conversations.results import Finding, Result
from maitre.trials.conversations.script import Given, Script, Step
from maitre.trials.conversations.turn import Turn
from maitre.trials.conversations.venue import Venue

MOST_UNANSWERED = 3
MOST_CHARACTERS_SHOWN = 2000
MOST_MESSAGES_SHOWN = 30
EMPTY_REPLY = (
    "The bot said nothing, which is also how Rasa's REST channel answers an error. "
    "See the bot's log, or write silent: true if it should say nothing."
)


def play_all(scripts: Iterable[Script], venue: Venue, tally: Tally) -> Iterator[Result]:
    unanswered = 0
    for script in scripts:
        if unanswered >= MOST_UNANSWERED:
            problem = f"The bot left {MOST_UNANSWERED} messages in a row unanswered, so the rest were not sent."
            yield Result(script, (Finding(script.line, "not played", problem, is_error=True),))
            continue
        play = _Play(script, venue, tally)
        yield play.result()
        for turn in play.turns:
            unanswered = unanswered + 1 if turn.failure and not turn.crashes else 0


class _Play:
    def __init__(self, script: Script, venue: Venue, tally: Tally) -> None:
        self.script, self.venue, self.tally = script, venue, tally
        self.turns: list[Turn] = []
        self.transcript: list[tuple[str, str]] = []
        self.remembered: dict[str, str] = {}

    def result(self) -> Result:
        started = time.monotonic()
        self.venue.begin(self.script)
        findings = self._give(self.script.given)
        for step in self.script.steps:
            findings = findings or self._give(step.given) or self._take(step)
        return Result(
            self.script,
            tuple(map(self._safe_finding, findings)),
            tuple((speaker, self._safe(text)) for speaker, text in self.transcript),
            len(self.turns),
            time.monotonic() - started,
        )

    def _give(self, bookings: Sequence[Given]) -> list[Finding]:
        for booking in bookings:
            if problem := self.venue.give(booking):
                return [Finding(booking.line, "given", problem, is_error=True)]
        return []

    def _take(self, step: Step) -> list[Finding]:
        text = sent = filled(step.text, self.remembered)
        if step.tapped:
            offered = dict(self.turns[-1].buttons) if self.turns else {}
            if text not in offered:
                expected, actual = (json.dumps(titles, ensure_ascii=False) for titles in (text, list(offered)))
                return [Finding(step.line, "tap", expected=f"a button {expected}", actual=actual)]
            sent = offered[text]
        turn = self.venue.say(sent)
        self._record(f"[{text}]" if step.tapped else text, turn)
        if turn.crashes:
            return [Finding(step.line, "crash", cause) for cause in turn.crashes]
        if turn.failure:
            return [Finding(step.line, "no reply", turn.failure)]
        if not turn.messages and not any(check.kind == "silent" for check in step.checks):
            return [Finding(step.line, "no reply", EMPTY_REPLY)]
        return list(self._judge(step, turn))

    def _judge(self, step: Step, turn: Turn) -> Iterator[Finding]:
        for check in step.checks:
            if problem := self.venue.obstacle(check):
                yield Finding(check.line, check.kind, problem, is_error=True)
            elif finding := judge(check, turn, self.remembered):
                yield finding
                if check.kind == "matches" and not check.negated:
                    return  # What follows may need its groups.
            else:
                self.tally.add_check(check)

    def _record(self, said: str, turn: Turn) -> None:
        self.turns.append(turn)
        self.tally.add_turn(turn)
        self.transcript += [("user", said), *(("bot", text) for text in turn.texts[:MOST_MESSAGES_SHOWN])]
        if turn.buttons:
            self.transcript.append(("bot", " ".join(f"[{title}]" for title, _ in turn.buttons)))

    def _safe_finding(self, finding: Finding) -> Finding:
        problem, expected, actual = map(self._safe, (finding.problem, finding.expected, finding.actual))
        return replace(finding, subject=self._safe(finding.subject), problem=problem, expected=expected, actual=actual)

    def _safe(self, text: str) -> str:
        text = without_secrets(text, self.venue.secrets)
        return printable(text[:MOST_CHARACTERS_SHOWN]) + " …" * (len(text) > MOST_CHARACTERS_SHOWN)
