"""Whether what is installed can run the bot. This needs nothing of the bot itself."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from importlib import metadata

from packaging.requirements import Requirement

from evaluation.metrics.encoder import encoder_or_cause
from maitre.project.findings import Finding

PYTHON = (3, 10)
REINSTALL = "Install Maitre with [bot] into a new virtual environment of Python 3.10, as its README says."


def check_packages() -> Iterator[Finding]:
    """Maitre's own requirements, and Rasa's, which a later `pip install` may have overridden."""
    if sys.version_info[:2] != PYTHON:
        python = ".".join(map(str, sys.version_info[:2]))
        yield _mistake(f"This is Python {python}. It can evaluate logs, but Rasa 3.6 needs 3.10 for the bot.")
    elif version_of("rasa") is None:
        yield _mistake("Rasa is not installed, so Maitre can evaluate logs but not run the bot.")
    else:
        for package, extra in (("maitre", "bot"), ("rasa", "")):
            for needed in map(Requirement, metadata.requires(package) or ()):
                if needed.marker and not needed.marker.evaluate({"extra": extra}):
                    continue
                wanted = f"{package} needs {needed.name}{needed.specifier}"
                if (version := version_of(needed.name)) is None:
                    yield _mistake(f"{wanted}, which is missing.")
                elif not needed.specifier.contains(version, prereleases=True):
                    yield _mistake(f"{wanted}, but {version} is installed.")


def check_encoder() -> Iterator[Finding]:
    if isinstance(cause := encoder_or_cause(), str):
        problem = f"There is no sentence encoder ({cause}), so the bot understands fewer paraphrases."
        yield Finding("warning", "installation", f"{problem} It is a 23 MB download from huggingface.co.")


def version_of(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def _mistake(problem: str) -> Finding:
    return Finding("mistake", "installation", f"{problem} {REINSTALL}")
