"""The manual's pages, and the examples in them."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]
FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"# ([\w./-]+\.\w+)\n")


@dataclass(frozen=True)
class Block:
    page: str
    line: int
    language: str
    text: str

    @property
    def file(self):
        """An example that is a whole file starts with its name, as a comment."""
        return named[1] if (named := FILE_NAME.match(self.text)) else None


def pages():
    return sorted(str(page.relative_to(ROOT)) for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def blocks(page, *languages):
    text = (ROOT / page).read_text()
    found = [
        Block(page, text.count("\n", 0, fenced.start()) + 1, fenced[2], textwrap.dedent(fenced[3]))
        for fenced in FENCED.finditer(text)
    ]
    return [block for block in found if not languages or block.language in languages]


def write_files(page, folder, *names):
    """Save a page's files as its reader would: those named, or else all."""
    files = {block.file: block.text for block in blocks(page) if block.file}
    for name in names or files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(files[name])
