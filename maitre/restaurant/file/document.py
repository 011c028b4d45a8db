"""The file as YAML, with no text in it that can't be stored or sent."""

from __future__ import annotations

import re
from itertools import chain
from pathlib import Path

from ruamel.yaml import MappingNode, ScalarNode

from evaluation.readers.yaml_values import Value, read_yaml

NO_CHARACTER = re.compile("[\0\ud800-\udfff]")  # An escape in quotes can give these.


def read_document(path: Path) -> Value:
    document = read_yaml(path, example="the restaurant.yml that comes with Maitre")
    waiting = [document.node]
    while waiting:
        node = waiting.pop()
        if not isinstance(node, ScalarNode):
            waiting += chain(*node.value) if isinstance(node, MappingNode) else node.value
        elif found := NO_CHARACTER.search(node.value):
            raise Value(path, f"\\u{ord(found[0]):04x}", node).error(
                "this is no character. Type the one that is meant."
            )
    return document
