"""The lines that a reader types."""

import re


def lines_of(block):
    """Without comments. In a `console` block, the lines with no prompt are output."""
    lines = re.sub(r" *\\\n\s*", " ", block.text).splitlines()
    if block.language == "console":
        lines = [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
    return [typed for line in lines if (typed := re.sub(r"(^|\s+)#( .*)?$", "", line).strip())]
