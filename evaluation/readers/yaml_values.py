"""Values of a YAML file that know their line, so that an error can name it."""

from __future__ import annotations

import difflib
import logging
import re
import warnings
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scanner import Scanner, ScannerError

from evaluation.errors import InputError
from evaluation.readers.text import read_text

MOST_MEGABYTES = 2
LONGEST_KEY = 200
DEEPEST_BRACKETS = 40
# How much larger than its text a file may grow when its aliases are written out.
MOST_EXPANSION, FREE_CHARACTERS = 20, 50_000
CUT_SHORT = re.compile(r" #\w")
OPEN_QUOTE = re.compile(r"""\s*(?:- )?(?:[\w-]+:\s+)?\[?(?:"[^"]*|'[^']*)""")

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Value:
    """Scalars stay text, so YAML's guesses can't turn 0117 into a number or Norway's NO into false."""

    path: Path
    key: str
    node: Node

    def error(self, problem: str) -> InputError:
        place = f'line {self.node.start_mark.line + 1}, "{self.key}"' if self.key else "top level"
        return InputError(f"{self.path}, {place}: {problem}".replace("\n", "\\n"))

    def note(self, remark: str) -> str:
        """For a report, which names no folder."""
        return str(replace(self, path=Path(self.path.name)).error(remark))

    @property
    def is_empty(self) -> bool:
        return isinstance(self.node, ScalarNode) and self.node.value.strip().lower() in ("", "~", "null")

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, MappingNode)

    def number(self) -> float:
        if not re.fullmatch(r"[-+]?([0-9]{1,9}([.,][0-9]+)?|\.[0-9]+)", text := self.text()):
            raise self.error(f'"{text}" won\'t do. Write a number.')
        return float(text.replace(",", "."))

    def text(self) -> str:
        if not isinstance(self.node, ScalarNode):
            raise self.error("this should be text. If it holds a colon or brackets, put it in quotes.")
        if self.is_empty:
            raise self.error("this is empty. Fill it in.")
        return self.node.value.strip()

    def prose(self) -> str:
        """Text in which a # may well have been meant as a sign, as in "Suite #3"."""
        text, end = self.text(), self.node.end_mark
        is_bare = isinstance(self.node, ScalarNode) and not self.node.style
        if is_bare and CUT_SHORT.match(getattr(end, "buffer", ""), getattr(end, "pointer", 0)):
            logger.warning(self.error("all from the # on is taken for a comment. To keep it, put the text in quotes."))
        return text

    def whole_number(self, lowest: int, highest: int, *, multiple_of: int = 1) -> int:
        text = self.text()
        if not re.fullmatch(r"[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
            raise self.error(f'"{text}" won\'t do. Write a whole number from {lowest} to {highest}.')
        if int(text) % multiple_of:
            raise self.error(f"{text} won't do. Write a multiple of {multiple_of}.")
        return int(text)

    def items(self) -> list[Value]:
        """A list. A lone value is a list of one."""
        if isinstance(self.node, SequenceNode):
            return [Value(self.path, self.key, item) for item in self.node.value]
        return [] if self.is_empty else [self]

    def pairs(self) -> list[tuple[Value, Value]]:
        if not isinstance(self.node, MappingNode):
            raise self.error("this should be a set of `key: value` lines. Check its indentation.")
        pairs: dict[str, tuple[Value, Value]] = {}
        for key_node, node in self.node.value:
            name = Value(self.path, self.key, key_node).text().lower()
            key = Value(self.path, f"{self.key}.{name[:LONGEST_KEY]}".lstrip("."), key_node)
            if name in pairs:
                raise key.error("this is given twice. Keep one.")
            if isinstance(node, ScalarNode) and not (node.value or node.style):
                node.start_mark = key_node.start_mark  # YAML places a blank value on the line after.
            pairs[name] = key, Value(self.path, key.key, node)
        return list(pairs.values())

    def fields(
        self, required: Collection[str], optional: Collection[str] = (), *, strict: bool = False
    ) -> dict[str, Value]:
        """A mapping. Another key only gets a warning, unless `strict` or it looks like a slip for a missing one."""
        pairs = self.pairs()
        fields = {key.text().lower(): value for key, value in pairs}
        absent = [name for name in (*required, *optional) if name not in fields]
        for key, _ in pairs:
            name = key.text().lower()
            if name in (*required, *optional):
                continue
            if meant := difflib.get_close_matches(name, absent, 1, 0.8):
                raise key.error(f'this key is unknown. Did you mean "{meant[0]}"?')
            if strict:
                raise key.error(f"this key is unknown. Choose from {', '.join((*required, *optional))}.")
            is_cut_off = getattr(self.node, "flow_style", False) and fields[name].is_empty
            known = f"Those that count are {', '.join((*required, *optional))}."
            mend = "If it is the rest of a text with a comma, put that text in quotes." if is_cut_off else known
            logger.warning(key.error(f"this key is ignored. {mend}"))
        for name in required:
            if name not in fields:
                raise self.error(f'"{name}" is missing. Add it.')
        return fields


class _ShallowScanner(Scanner):
    """The scanner looks at every open bracket again for each character."""

    def fetch_flow_collection_start(self, *arguments: Any, **options: Any) -> None:
        if self.flow_level >= DEEPEST_BRACKETS:
            raise ScannerError(None, None, f"over {DEEPEST_BRACKETS} brackets are open", self.reader.get_mark())
        super().fetch_flow_collection_start(*arguments, **options)


class _UnguessingResolver(VersionedResolver):
    """Tags go unused. Once Rasa has added its resolver, guessing them takes time by the square of their number."""

    @property
    def versioned_resolver(self) -> dict[str, list[Any]]:
        return {}


def read_yaml(path: Path, *, example: str) -> Value:
    """`example` names a file to start from, for whoever gives an empty one."""
    text = read_text(path, most_megabytes=MOST_MEGABYTES).replace("\u00a0", " ")  # as pasted from a web page
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about an anchor that is used again, as YAML allows
            yaml = YAML(typ="safe", pure=True)
            yaml.Scanner, yaml.Resolver = _ShallowScanner, _UnguessingResolver
            node = yaml.compose(text)
    except MarkedYAMLError as error:
        lines = sorted({mark.line + 1 for mark in (error.context_mark, error.problem_mark) if mark})
        if unclosed := _unclosed_quote(text, lines):
            raise InputError(
                f"{path}, line {unclosed}: this is not valid YAML, since a quote is left open. Close it."
            ) from None
        raise InputError(
            f"{path}, line {' to '.join(map(str, lines))}: this is not valid YAML ({error.problem}). "
            "Indent with spaces, close every bracket and quote, and put quotes around text that holds a colon."
        ) from None
    except (YAMLError, RecursionError, AssertionError, ValueError, OverflowError) as error:
        # The last three come of an unknown %YAML version, or an escape beyond Unicode.
        cause = str(error).partition("\n")[0]
        raise InputError(f"{path}: this is not valid YAML ({cause}). Remove the cause.") from None
    if node is None:
        raise InputError(f"{path}: the file is empty. Start from {example}.")
    if last := _outgrown_at(node, MOST_EXPANSION * len(text) + FREE_CHARACTERS):
        raise InputError(
            f"{path}, line {last.start_mark.line + 1}: aliases (*name) of this hold themselves, or make the file over "
            f"{MOST_EXPANSION} times as long. Use fewer."
        )
    return Value(path, "", node)


def _outgrown_at(top: Node, room: int) -> Node | None:
    """Where the values come to more characters than this, with every alias written out."""
    pending = [top]
    while pending and room >= 0:
        node = pending.pop()
        room -= 2 + len(node.value)
        if isinstance(node, MappingNode):
            pending += chain(*node.value)
        elif isinstance(node, SequenceNode):
            pending += node.value
    return node if room < 0 else None


def _unclosed_quote(text: str, places: list[int]) -> int | None:
    """The parser stumbles only at the next quote, which may be many lines on."""
    lines = text.split("\n")[: max(places, default=0)]
    opened = [number for number, line in enumerate(lines, 1) if OPEN_QUOTE.fullmatch(line)]
    if not opened:
        return None
    line = lines[opened[-1] - 1]
    sign = next(sign for sign in line if sign in "\"'")
    # A text may rightly run over several lines, and then the next such sign ends one of them.
    closer = next((later for later in text.split("\n")[opened[-1] :] if sign in later), "")
    return None if closer.count(sign) == 1 and closer.rstrip().endswith(sign) else opened[-1]
