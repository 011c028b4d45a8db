"""What is known of one guest's tastes."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Tastes:
    liked: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()
    diets: tuple[str, ...] = ()
    allergies: tuple[str, ...] = ()
