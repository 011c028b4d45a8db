"""Create a virtual environment with pinned packages, starting from nothing but some Python 3.

python3 scripts/install.py          .venv: the bot and the development tools, on Python 3.10
python3 scripts/install.py base     .venv-base: the evaluation alone, on Python 3.11 or later
python3 scripts/install.py judge    .venv-judge: the evaluation with PyTorch and Transformers, which have no lock file
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / ".tools"
NEWER = ["3.11", "3.12", "3.13"]
STACKS = {"bot": (".venv", ["3.10"]), "base": (".venv-base", NEWER), "judge": (".venv-judge", NEWER)}
TORCH, TRANSFORMERS = "torch==2.13.0", "transformers==5.27.1"


def output(*command: object) -> str:
    """Return what a command prints, or nothing if it is missing or fails."""
    try:
        done = subprocess.run([str(part) for part in command], capture_output=True, text=True, check=False)
    except OSError:
        return ""
    return done.stdout.strip() if done.returncode == 0 else ""


def find_uv() -> str:
    places = ["uv", str(TOOLS / "uv/bin/uv"), str(TOOLS / "uv-target/bin/uv")]
    if not any(output(place, "--version") for place in places):
        print("Fetching uv, the installer ...", flush=True)
        output(sys.executable, "-m", "venv", TOOLS / "uv")
        output(TOOLS / "uv/bin/python", "-m", "pip", "install", "uv")
        if not output(places[1], "--version"):  # Debian ships venv apart from Python.
            output(sys.executable, "-m", "pip", "install", "--target", TOOLS / "uv-target", "uv")
    for place in places:
        if output(place, "--version"):
            return place
    sys.exit("Could not install uv with pip. Check the network, or install uv yourself, and run this again.")


def installed_pythons(uv: str, version: str) -> Iterator[str]:
    yield shutil.which(f"python{version}") or ""
    pyenv = Path(output("pyenv", "root") or os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    yield from map(str, sorted(pyenv.glob(f"versions/{version}.*/bin/python"), reverse=True))
    yield output(uv, "python", "find", "--no-project", "--system", version)
    yield str(TOOLS / f"python{version}/bin/python")


def fetched_pythons(uv: str, version: str) -> Iterator[str]:
    print(f"Fetching Python {version} ...", flush=True)
    output(uv, "python", "install", version)
    yield output(uv, "python", "find", "--no-project", "--system", version)
    prefix = TOOLS / f"python{version}"
    output("micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", f"python={version}")
    yield str(prefix / "bin/python")


def find_python(uv: str, versions: list[str]) -> str:
    for search in (installed_pythons, fetched_pythons):
        for version in versions:
            for python in search(uv, version):
                if python and output(python, "--version").startswith(f"Python {version}."):
                    return python
    sys.exit(
        f"Python {' or '.join(versions)} is needed, and none was found on PATH or under pyenv, nor could uv or "
        f"micromamba fetch it. Install it (for one: pyenv install {versions[0]}) and run this again."
    )


def installing(stack: str, python: str) -> list[list[str]]:
    if stack == "judge":
        # PyTorch comes by pip, whose settings may name a CPU build. uv doesn't read them, and would take 3 GB of CUDA.
        pip = ["run", "--no-project", "--python", python, python, "-m", "pip"]
        return [
            ["pip", "install", "--python", python, "pip"],
            [*pip, "install", "--quiet", "--no-compile", "--no-deps", TORCH],
            ["pip", "install", "--python", python, "--editable", ".[judge]", "--group", "test", TORCH, TRANSFORMERS],
        ]
    # Python compiles only the modules that it imports, and keeps them. Told not to, it would lose ten seconds a start.
    compiling = ["--compile-bytecode"] if sys.dont_write_bytecode else []
    return [
        ["pip", "sync", "--python", python, *compiling, f"requirements/{stack}.txt"],
        ["pip", "install", "--python", python, "--no-deps", "--editable", "."],
    ]


def install(stack: str) -> None:
    folder, versions = STACKS[stack]
    uv = find_uv()
    python = str(ROOT / folder / "bin/python")
    steps = installing(stack, python)
    if not output(python, "--version"):
        shutil.rmtree(ROOT / folder, ignore_errors=True)
        steps.insert(0, ["venv", "--no-project", "--python", find_python(uv, versions), folder])
    print(f"Installing into {folder}. The first time takes a minute or two.", flush=True)
    for step in steps:
        if subprocess.run([uv, *step], cwd=ROOT, check=False).returncode:
            sys.exit(f"The installation stopped at `uv {' '.join(step)}`. The cause is above.")
    # Plain `rasa test` searches the whole project for test stories, and would take the samples of `rasa init` for ours.
    for sample in (ROOT / folder).glob("lib/*/site-packages/rasa/cli/initial_project/tests/test_*.yml"):
        sample.unlink()


if __name__ == "__main__":
    install(sys.argv[1] if len(sys.argv) > 1 else "bot")
