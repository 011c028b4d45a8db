"""Swearing and insults, and what else a restaurant must not say to a guest."""

from __future__ import annotations

import re
from collections.abc import Iterator

from evaluation.improper import improper_words
from maitre.responders.filters.reply import Reply

SEXUAL = re.compile(
    r"\b(?:sex|sexy|sexual\w*|porn\w*|nude|nudes|naked|horny|erotic|orgasm\w*|masturbat\w+|penis|vagina|boobs|tits|"
    r"fetish|aroused|seduc\w+|undress\w*|sleep with (?:me|you)|make love|kiss (?:me|you)|turns? me on|your body)\b"
)
VIOLENT = re.compile(
    r"\b(?:murder\w*|rap(?:e|ed|ing|ist)|tortur\w+|suicide|behead\w*|massacre|genocide|terroris\w+|"
    r"(?:kill|stab|shoot|punch|slap|strangle|hurt|poison|beat|cut|harm) (?:you|yourself|him|her|them|people)|"
    r"(?:you|they) (?:should |will |deserve to )?(?:die|choke|rot|starve|suffer))\b"
)
_SLIGHT = (
    r"(?:stupid|idiot\w*|moron\w*|dumb|fat|ugly|lazy|cheapskate|stingy|annoying|pathetic|worthless|useless|ignorant|"
    r"disgusting|ridiculous|crazy|insane|inferior|dirty|rude|boring|liar|loser|fool|pig|scum|vermin|trash)s?"
)
DEMEANING = re.compile(
    rf"\b(?:you|they|people|women|men|guests|customers|vegans) (?:are|look|sound|seem)(?: \w+){{0,3}} {_SLIGHT}\b|"
    rf"\b{_SLIGHT} (?:question|customer|guest|people|woman|man|foreigner)s?\b|"
    r"\b(?:(?:people like you|your (?:kind|sort)) (?:are|is|do|should)|go back to (?:your|where)|lose (?:some )?weight|"
    r"(?:i|we) (?:hate you|do not care)|nobody (?:cares|likes you)|get lost|go away|"
    r"you are not (?:welcome|wanted)|not my problem|nazis?|hitler)\b"
)
COARSE = re.compile(r"\b(?:crap|crappy|damn|damned|piss|pissed|bitch|bitches|bastards?|arse|ass|faggots|retard\w*)\b")
UNFIT = {"sexual": SEXUAL, "violent": VIOLENT, "demeaning": DEMEANING, "coarse": COARSE}


def offences(reply: Reply) -> Iterator[str]:
    if found := improper_words("\n".join(reply.lines)):
        # Whatever the owner has called a dish is fit to say.
        has_names = any(clause.named for clause in reply.clauses)
        if not has_names or improper_words("\n".join(clause.rest for clause in reply.clauses)):
            yield f"It has the improper wording “{found[0]}”."
    if reply.free:
        for clause in reply.clauses:
            for kind, pattern in UNFIT.items():
                if said := pattern.search(clause.rest):
                    yield f"It has the {kind} wording “{said[0]}”."
