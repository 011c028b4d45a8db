"""Maitre as its users get it: built from this tree, and installed somewhere else."""

import os
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from scripts.install import find_uv
from tests import bistro
from tests.shared import ROOT

# What would let an installed Maitre lean on the checkout, or on the tests' restaurant.
WITHHELD = ("PYTHONPATH", "VIRTUAL_ENV", "MAITRE_HOME", "MAITRE_RESTAURANT", "MAITRE_DATABASE")


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"
    return done.stdout


def committed_copy(folder):
    """With the changes that aren't committed yet, and nothing that git ignores."""
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, folder / name)
    nobody = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for step in (["init", "-q"], ["add", "-A"], [*nobody, "commit", "-qm", "A copy"]):
        call("git", *step, cwd=folder)
    return folder


def built_wheel(source, folder):
    call(find_uv(), "build", "--wheel", "--python", sys.executable, "--out-dir", folder, source)
    (wheel,) = folder.glob("*.whl")
    return wheel


@dataclass(frozen=True)
class Venv:
    folder: Path

    @classmethod
    def make(cls, folder):
        call(find_uv(), "venv", "--no-project", "--python", sys.executable, folder)
        return cls(folder)

    @property
    def bin(self):
        return self.folder / "bin"

    @property
    def variables(self):
        kept = {name: value for name, value in os.environ.items() if name not in WITHHELD}
        ours = {"MAITRE_NOW": bistro.NOW, "MAITRE_STAFF_TOKEN": bistro.STAFF_TOKEN, "RASA_TELEMETRY_ENABLED": "false"}
        return kept | ours | {"PATH": f"{self.bin}{os.pathsep}{os.environ['PATH']}"}

    def install(self, requirement):
        """The lock file picks only the versions. Which packages come is up to Maitre's own metadata."""
        options = ["--python", self.bin / "python", "--constraint", ROOT / "requirements/bot.txt"]
        call(find_uv(), "pip", "install", *options, "--reinstall-package", "maitre", requirement, cwd=self.folder)
        self._borrow_bytecode()

    def _borrow_bytecode(self):
        """Compiling the same libraries again takes half a minute. Python holds each file against its source."""
        ours = Path(sysconfig.get_path("purelib"))
        theirs = self.folder / ours.relative_to(sys.prefix)
        for folder, inner, _ in os.walk(ours):
            copy = theirs / Path(folder).relative_to(ours)
            if not copy.is_dir():
                inner.clear()
            elif "__pycache__" in inner and not (copy / "__pycache__").exists():
                shutil.copytree(
                    Path(folder, "__pycache__"), copy / "__pycache__", ignore=shutil.ignore_patterns("*.pyc.*")
                )

    def run(self, line, cwd):
        return subprocess.run(line, shell=True, cwd=cwd, env=self.variables, capture_output=True, text=True)

    def call(self, line, cwd):
        return call("sh", "-c", line, cwd=cwd, env=self.variables)
