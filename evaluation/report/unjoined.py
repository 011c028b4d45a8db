"""What a report says of the forms that rate no dialogue."""

from __future__ import annotations

from collections.abc import Iterator

import pandas as pd

from evaluation.curation.joining import REPLACED, Joining
from evaluation.curation.masking import Masker
from evaluation.readers.survey.reading import ANSWERED_AGAIN


def unjoined_table(joining: Joining, masker: Masker) -> pd.DataFrame:
    """`Joining.left_out`, masked, with any hint after the reason."""

    def hint(written: str) -> str:
        if (meant := joining.meant.get(written)) is None:
            return ""
        return f" (did you mean {meant}?)" if masker.label(meant) == meant else " (--show-personal names a close one)"

    ids = joining.left_out["id"].map(str)
    reasons = [reason + hint(written) for reason, written in zip(joining.left_out["reason"], ids, strict=True)]
    return joining.left_out.assign(id=ids.map(masker.label), reason=reasons)


def replaced_and_unmatched(joining: Joining) -> tuple[int, int]:
    replaced = int((joining.left_out["reason"] == REPLACED).sum())
    return replaced, len(joining.left_out) - replaced


def survey_cautions(joining: Joining, masker: Masker) -> Iterator[str]:
    (replaced, unmatched), forms = replaced_and_unmatched(joining), len(joining.survey.forms)
    if unmatched:
        yield (
            f"Left out: {unmatched} of the {forms} forms, which could not be joined to a dialogue. report-unjoined.csv "
            f"has their rows. Where you are sure whose one is, correct its id in {joining.survey.source} and run again."
        )
    if replaced:
        yield (
            f"Left out: {replaced} of the {forms} forms, since the same id answered again and the later form counts. "
            "If they rated different things, name that column with --condition."
        )
    yield from (masker.note(w) for w in joining.survey.warnings if not (replaced and w.endswith(ANSWERED_AGAIN)))
