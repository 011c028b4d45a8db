"""The file as YAML, with no text in it that can't be stored or sent."""

from __future__ import annotations

from itertools import chain
from pathlib import Path

from ruamel.yaml import MappingNode, ScalarNode

from evaluation.readers.yaml_values import Value, read_yaml
from evaluation.text import UNSTORABLE


def read_document(path: Path) -> Value:
    document = read_yaml(path, example="the restaurant.yml that `maitre init` writes")
    waiting = [document.node]
    while waiting:
        node = waiting.pop()
        if not isinstance(node, ScalarNode):
            waiting += chain(*node.value) if isinstance(node, MappingNode) else node.value
        elif found := UNSTORABLE.search(node.value):  # An escape in quotes can give these.
            raise Value(path, f"\\u{ord(found[0]):04x}", node).error(
                "this is no character. Type the one that is meant."
            )
    return document
