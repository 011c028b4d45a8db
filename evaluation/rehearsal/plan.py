"""What the analyst states about a study, checked before anything is played."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from evaluation.errors import InputError
from evaluation.paradise.factors import MEANINGS, NOTICEABLE_SECONDS, OF_SPEECH
from evaluation.questionnaires.instruments import Instrument
from evaluation.readers.table import column_key

SUCCESS = "kappa"
FACTORS = tuple(factor for factor in MEANINGS if factor not in ("success", *NOTICEABLE_SECONDS, *OF_SPEECH))
FEWEST_GUESTS, FEWEST_DIALOGUES, MOST_DIALOGUES, MOST_EACH = 5, 15, 5000, 20
LARGEST = 100
SHAPE = "Write them as in --weights success=0.5,user_turns=-0.3."
PAIR = re.compile(r"(?P<name>[^=:]+)[=:]\s*(?P<weight>[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?)\s*")


@dataclass(frozen=True)
class Plan:
    """weights: what one SD of each factor adds to a rating. noise: the SD of all else, in the same unit.
    dialogues: how many each guest has and rates. mishear: the share of their messages that are garbled.
    """

    weights: Mapping[str, float]
    noise: float
    instrument: Instrument
    guests: int
    dialogues: int = 1
    mishear: float = 0.0
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.noise <= LARGEST:
            raise InputError(f"--noise: {self.noise:g} is not between 0 and {LARGEST}. Real studies are near 0.8.")
        if not self.noise and not any(self.weights.values()):
            raise InputError("With no weight and no noise, every rating would be the same. Raise one of them.")
        if not 0 <= self.mishear < 1:
            raise InputError(f"--mishear: {self.mishear:g} is not a share from 0 to below 1. Write 25% as 0.25.")
        if not 1 <= self.dialogues <= MOST_EACH:
            raise InputError(f"--dialogues: {self.dialogues} is not from 1 to {MOST_EACH}. It counts one guest's.")
        if self.guests < FEWEST_GUESTS or self.size < FEWEST_DIALOGUES:
            fewest = max(FEWEST_GUESTS, -(-FEWEST_DIALOGUES // self.dialogues))
            raise InputError(f"--guests: {self.guests} are too few for a model. Ask for at least {fewest}.")
        if self.size > MOST_DIALOGUES:
            raise InputError(
                f"{self.size:,} dialogues are over the limit of {MOST_DIALOGUES:,}. Lower --guests or --dialogues: "
                "the participants needed are worked out for larger studies too."
            )

    @property
    def size(self) -> int:
        return self.guests * self.dialogues

    @property
    def satisfaction(self) -> str:
        """The ratings' name, which goes wherever they do."""
        return f"synthetic_{self.instrument.name}"


def read_weights(text: str) -> dict[str, float]:
    """`success` stands for kappa, which is how a rehearsal measures it."""
    weights: dict[str, float] = {}
    for part in filter(str.strip, re.split("[,;]", text.replace("−", "-"))):
        if not (pair := PAIR.fullmatch(part)):
            raise InputError(f'--weights: "{part.strip()}" is not a factor and its weight. {SHAPE}')
        name, weight = column_key(pair["name"]), float(pair["weight"])
        factor = SUCCESS if name == "success" else name
        if factor not in FACTORS:
            why = "is a timing, which would measure this machine" if name in NOTICEABLE_SECONDS else "is not a factor"
            raise InputError(f'--weights: "{name}" {why}. Choose from success, {", ".join(FACTORS[1:])}.')
        if factor in weights:
            raise InputError(f'--weights: "{name}" has a weight already. Give each factor one.')
        if abs(weight) > LARGEST:
            raise InputError(f"--weights: {weight:g} is beyond {LARGEST}. A strong weight is about 0.5.")
        weights[factor] = weight
    if not weights:
        raise InputError(f"--weights names no factor. {SHAPE}")
    return weights
