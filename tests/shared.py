"""Checked values, scripted guests and public data that sit beside the project, and are never copied into it."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is not on this machine")
    return path
