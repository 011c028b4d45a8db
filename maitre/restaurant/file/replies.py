"""The key `replies`."""

from __future__ import annotations

from evaluation.readers.yaml_values import Value
from maitre.restaurant.replying import Replying


def read_replying(value: Value | None) -> Replying:
    fields = value.fields((), ("explore",)) if value else {}
    return Replying(float(fields["explore"].text())) if fields else Replying()
