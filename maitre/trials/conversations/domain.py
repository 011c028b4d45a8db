"""The names that a bot's domain declares."""

from __future__ import annotations

import difflib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from maitre.trials.conversations.script import Check

RASAS_OWN = {
    "intent": {"nlu_fallback", "restart", "back", "session_start", "out_of_scope"},
    "response": set(),
    "slot": {"requested_slot", "session_started_metadata"},
    "action": {
        "action_listen", "action_restart", "action_session_start", "action_default_fallback", "action_back",
        "action_deactivate_loop", "action_revert_fallback_events", "action_default_ask_affirmation",
        "action_default_ask_rephrase", "action_two_stage_fallback", "action_unlikely_intent",
    },
}  # fmt: skip
NAMED_BY = {"intent": "intent", "response": "response", "action": "action", "slots": "slot", "expects": "slot"}


@dataclass(frozen=True)
class Domain:
    """names: by kind, where forms count as actions.

    untracked: the actions that forms and slot mappings call, which leave no event in a tracker.
    """

    names: Mapping[str, frozenset[str]]
    initial_slots: Mapping[str, Any]
    untracked: frozenset[str]

    @classmethod
    def from_json(cls, domain: Mapping[str, Any]) -> Domain:
        """From what Rasa's `/domain` route gives."""
        responses, slots = _names(domain.get("responses")), _mapping(domain.get("slots"))
        actions = _names(domain.get("actions")) - responses
        names = {
            "intent": _names(domain.get("intents")),
            "response": responses,
            "action": actions | _names(domain.get("forms")),
            "slot": frozenset(slots),
        }
        mappings = [one for slot in slots.values() for one in _list(_mapping(slot).get("mappings"))]
        mapped = {str(_mapping(mapping).get("action")) for mapping in mappings}
        asking = {f"action_ask_{slot}" for slot in slots}
        asking |= {f"action_ask_{form}_{slot}" for form in _names(domain.get("forms")) for slot in slots}
        validating = {f"validate_{form}" for form in _names(domain.get("forms"))}
        untracked = mapped | asking | validating | {"action_validate_slot_mappings", "action_extract_slots"}
        initial = {name: _mapping(slot).get("initial_value") for name, slot in slots.items()}
        return cls(names, initial, actions & untracked)

    def objection(self, check: Check) -> str | None:
        """What is wrong with the name in an assertion, and the mend."""
        if check.name is None:
            return None
        kind = NAMED_BY[check.kind]
        known = self.names[kind] | RASAS_OWN[kind]
        if check.name in known:
            return None
        if kind == "action" and check.name in self.names["response"]:
            return f'"{check.name}" is a response, which a form or an action may send too. Write response: instead.'
        if meant := difflib.get_close_matches(check.name, sorted(known), 1, 0.7):
            mend = f'Did you mean "{meant[0]}"?'
        else:
            mend = "Write one that it has" + ", or null for no question" * (check.kind == "expects") + "."
        return f'the bot\'s domain has no {kind} "{check.name}". {mend}'


def _names(section: Any) -> frozenset[str]:
    """A mapping's keys, or a list whose entries are names, or names with their settings."""
    entries = section if isinstance(section, list) else [_mapping(section)]
    return frozenset(str(name) for entry in entries for name in (entry if isinstance(entry, dict) else [entry]))


def _mapping(part: Any) -> dict[str, Any]:
    return part if isinstance(part, dict) else {}


def _list(part: Any) -> list[Any]:
    return part if isinstance(part, list) else []
