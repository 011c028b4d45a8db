"""Copies of this Rasa project, with our configuration or the stock one, and their training."""

import hashlib
import json
import shutil
import time
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

from ruamel.yaml import YAML

from benchmarks import ROOT
from benchmarks.speed.processes import running

SUGGESTED_CONFIG = "rasa/engine/recipes/config_files/default_config.yml"
STOCK_PIPELINE = (
    "Stock has Rasa's suggested pipeline and policies, plus our ValueReader where Duckling would stand, "
    "since the actions need its readings to book."
)


@dataclass(frozen=True)
class Trained:
    project: Path
    seconds: float | None  # None for a model that an earlier run left


def our_config() -> str:
    return (ROOT / "config.yml").read_text()


def stock_config(epochs: int | None = None) -> str:
    """`epochs` takes the place of Rasa's own number, for a smoke run."""
    yaml = YAML(typ="safe")
    config = yaml.load(distribution("rasa").locate_file(SUGGESTED_CONFIG).read_text())
    config["assistant_id"] = "stock"  # Rasa would draw one at random, and rewrite the file.
    config["pipeline"].append({"name": "maitre.components.ValueReader"})
    for component in config["pipeline"] + config["policies"]:
        if epochs and "epochs" in component:
            component["epochs"] = epochs
    return json.dumps(config, indent=2)


def trained(shelf: Path, config: str) -> Trained:
    """Run `rasa train` with no cache, unless the shelf has a model of this configuration, domain and data."""
    sources = [ROOT / "domain.yml", *sorted((ROOT / "data").rglob("*.yml"))]
    digest = hashlib.sha256(config.encode() + b"".join(map(Path.read_bytes, sources)))
    project = shelf / digest.hexdigest()[:12]
    if any(project.glob("models/*.tar.gz")):
        return Trained(project, None)
    shutil.rmtree(project, ignore_errors=True)
    _copy(project, config)
    began = time.perf_counter()
    with running("rasa", "train", cwd=project, log=project / "training.log") as process:
        if process.popen.wait():
            raise process.failure("`rasa train` failed.")
        return Trained(project, time.perf_counter() - began)


def for_maitre(project: Path) -> Path:
    """`maitre serve` trains for itself, unless one of the checkout's models is of these very files."""
    _copy(project, our_config())
    if (ROOT / "models").is_dir() and not (project / "models").exists():
        shutil.copytree(ROOT / "models", project / "models")
    return project


def _copy(project: Path, config: str) -> None:
    for name in ("data", "actions"):
        shutil.copytree(ROOT / name, project / name, dirs_exist_ok=True)
    for name in ("domain.yml", "credentials.yml"):
        shutil.copy(ROOT / name, project)
    (project / "config.yml").write_text(config)
