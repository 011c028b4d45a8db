"""The classes that `config.yml` and `endpoints.yml` name. These paths are public."""

from maitre.runtime.importer import Importer
from maitre.runtime.intents import IntentClassifier
from maitre.runtime.store import RecordingTrackerStore
from maitre.runtime.values import ValueReader

__all__ = ["Importer", "IntentClassifier", "RecordingTrackerStore", "ValueReader"]
