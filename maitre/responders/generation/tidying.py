"""A model's output as a few whole sentences of plain text."""

from __future__ import annotations

import re
import unicodedata

from evaluation.repetition import written_sentences

MOST_SENTENCES, MOST_CHARACTERS = 3, 320
MOST_READ = 4000

THOUGHT_OPENS = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)
THOUGHT_CLOSES = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
OWN_ROLE = re.compile(r"\A\W{0,4}(?:assistant|bot|ai|host|maitre|reply|response|answer)\W{0,2}:\s*", re.IGNORECASE)
NEXT_TURN = re.compile(
    r"<\||</s>|```|(?:^|(?<=[.!?] ))\W{0,4}(?:user|guest|customer|human|system|assistant):", re.I | re.M
)
TAG = re.compile(r"</?[a-zA-Z][^<>]{0,200}>")
LINK = re.compile(r"!?\[([^\[\]]{0,200})\]\(([^()\s]{0,300})\)")
HEADING = re.compile(r"^ {0,3}#{1,6} .*", re.MULTILINE)
BULLET = re.compile(r"^ {0,8}(?:[-*+•>]|\d{1,2}[.)]) ", re.MULTILINE)
# Stars within a word stay, since the filters know what they hide.
EMPHASIS = re.compile(r"(?<![\w*])[*_]{1,3}|[*_]{1,3}(?![\w*])|`|~~")
WHOLE = re.compile(r"[.!?…][\"'”’)]{0,2}$")


def tidied(output: str, *, cut_short: bool = False) -> str:
    """Empty if there is no whole sentence. `cut_short`: the model ran out of tokens."""
    text = THOUGHT_OPENS.split(THOUGHT_CLOSES.split(output)[-1])[0].strip()[:MOST_READ]
    text = NEXT_TURN.split(OWN_ROLE.sub("", _printable(text)))[0]
    text = LINK.sub(r"\1 (\2)", TAG.sub("", text))
    text = EMPHASIS.sub("", BULLET.sub("", HEADING.sub("", text))).strip()
    if text[:1] in ('"', "“") and not re.search('["“”]', text[1:-1]):
        text = text.strip('"“”')
    sentences = [" ".join(sentence.split()) for sentence in written_sentences(text)]
    if sentences and not cut_short and sentences[-1][-1].isalnum():
        sentences[-1] += "."
    kept: list[str] = []
    for sentence in sentences[:MOST_SENTENCES]:
        if not WHOLE.search(sentence) or len(" ".join([*kept, sentence])) > MOST_CHARACTERS:
            break
        kept.append(sentence)
    return " ".join(kept)


def _printable(text: str) -> str:
    """A character of no width could hide a word from the filters, and half a surrogate pair can't be stored."""
    return "".join(sign for sign in text if sign in "\n\t" or unicodedata.category(sign) not in ("Cc", "Cf", "Cs"))
