"""Join a survey's forms to the dialogues that they rate."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import pandas as pd

from evaluation.corpus import Corpus
from evaluation.curation.near_ids import near_ids
from evaluation.errors import InputError
from evaluation.questionnaires.survey import Survey
from evaluation.readers.table import TRUTHS, column_key, quoted

KEYS = {"dialogue_id": "dialogue", "sender_id": "sender", "user_id": "user"}
ID_HEADER = re.compile(r"sender|conversation|dialog|session|chat|participant|user|subject|(^|_)(p?id|code)($|_)")
# A survey tool's own count of its rows is called this too, and would match numbered senders by chance.
ROW_COUNT_HEADER = re.compile(r"id|(response|respondent)_?id")
WHOLE_NUMBER = re.compile(r"0*(\d+?)(?:[.,]0)?")
RIVAL_SHARE = 0.5
FORM_COLUMNS = ("row", "person", "condition", "score")
REPLACED = "a later form has this id"


@dataclass(frozen=True, eq=False)
class Joining:
    """`left_out` has the `row`, `id` and `reason` of each form that rates nothing. `shared` forms rate several.

    meant: for an id that the log lacks, as it was written, a close one in the log that has no form.
    """

    survey: Survey
    column: str
    key: str
    joined: int
    shared: int
    covers: str
    left_out: pd.DataFrame
    meant: dict[str, str]


def join_survey(corpus: Corpus, survey: Survey, id_column: str | None, covers: str) -> Corpus:
    if covers not in ("all", "last"):
        raise InputError(f'--survey-covers: "{covers}" is unknown. Write all or last.')
    dialogues = corpus.dialogues.sort_values("started_at", kind="stable", key=lambda at: at.astype(float))
    column, key = _id_columns(dialogues, survey, id_column)
    forms = survey.forms.assign(written=survey.others[column], id=survey.others[column].map(comparable))
    rated = dialogues[["dialogue_id"]].assign(id=dialogues[key].map(comparable))
    reasons = pd.Series(None, forms.index, object)
    reasons[~forms["id"].isin(rated["id"])] = f"no {KEYS[key]} has this id"
    reasons[forms["id"] == ""] = "it has no id"

    on = ["id"]
    if (forms[reasons.isna()].groupby("id")["condition"].nunique() > 1).any():
        forms["arm"], arms = forms["condition"].map(comparable), _arm_column(dialogues, forms["condition"])
        if arms is None:
            several = forms.groupby("id")["condition"].transform("nunique") > 1
            reasons[several & reasons.isna()] = (
                "its id rated several conditions, and the log doesn't say which is which"
            )
        else:
            rated["arm"], on = dialogues[arms].map(comparable), ["id", "arm"]
            met = forms.set_index(on).index.isin(rated.set_index(on).index)
            reasons[~met & reasons.isna()] = f"its {KEYS[key]} has no dialogue in this condition"
    # Someone who answers again has changed their mind.
    reasons[forms.index[reasons.isna()][forms[reasons.isna()].duplicated(on, keep="last")]] = REPLACED

    taken = forms[reasons.isna()]
    if taken.empty:
        raise InputError(
            f"{survey.source}: no form can be joined, since each id rated several conditions and no column of the log, "
            "such as model, names them. Name the conditions as the log does, or give each form its dialogue's id."
        )
    pairs = (rated.drop_duplicates(on, keep="last") if covers == "last" else rated).merge(
        taken[on].assign(form=taken.index), on=on
    )
    left_out = pd.DataFrame({"row": forms["row"], "id": forms["written"], "reason": reasons})[reasons.notna()]
    strays = forms.loc[~forms["id"].isin(rated["id"]), "written"].map(str)
    formless = dialogues.loc[~rated["id"].isin(forms["id"]), key].dropna().map(str)
    meant = near_ids(strays, formless.unique()) if len(strays) else {}
    shared = int((pairs["form"].value_counts() > 1).sum())
    joining = Joining(survey, column, KEYS[key], len(taken), shared, covers, left_out, meant)
    return _rated(corpus, pairs.set_index("dialogue_id")["form"], joining)


def comparable(cell: object) -> str:
    """An id as people retype it and spreadsheets save it: in any case, without its zeros or plus, or as 12.0."""
    text = "" if pd.isna(cell) else str(cell).strip().strip("'\"").casefold()
    return number[1] if (number := WHOLE_NUMBER.fullmatch(text.removeprefix("+"))) else text


def _id_columns(dialogues: pd.DataFrame, survey: Survey, named: str | None) -> tuple[str, str]:
    """The survey's column of ids, and the log's column that they are found in."""
    columns = [str(c) for c in survey.others if named is None or column_key(str(c)) == column_key(named)]
    if named is not None and not columns:
        held = ", ".join(map(quoted, map(str, survey.others)))
        raise InputError(f'{survey.source}: there is no column "{named}". Beside its items it has: {held or "none"}.')
    logged = {key: set(dialogues[key].map(comparable)) - {""} for key in KEYS}
    given = {column: survey.others[column].map(comparable) for column in columns}
    keys = {column: max(KEYS, key=lambda key: len(set(ids) & logged[key])) for column, ids in given.items()}
    found = {column: hits for column, ids in given.items() if (hits := set(ids) & logged[keys[column]])}
    if not found:
        where = f"the column {quoted(named)} holds no" if named else "no column holds an"
        raise InputError(
            f"{survey.source}: {where} id that is in the log, so no form can be joined to a dialogue. "
            "Add a column of sender ids, or score it alone with `maitre survey`."
        )
    if named is None:
        # Small numbers match by chance, so there only a header can show that they are ids.
        sure = {c: hits for c, hits in found.items() if _is_id_header(c) or not all(map(_is_small_number, hits))}
        most = max(map(len, sure.values()), default=0)
        rivals = [column for column, hits in sure.items() if len(hits) >= RIVAL_SHARE * most]
        if not rivals or any(not given[column].equals(given[rivals[0]]) for column in rivals):
            raise InputError(
                f"{survey.source}: {' or '.join(map(quoted, (rivals or list(found))[:4]))} could hold the log's ids, "
                "or match them by chance. Name the column with --survey-id."
            )
        columns = rivals
    return columns[0], keys[columns[0]]


def _is_id_header(header: str) -> bool:
    return bool(ID_HEADER.search(column_key(header))) and not ROW_COUNT_HEADER.fullmatch(column_key(header))


def _is_small_number(text: str) -> bool:
    return text.isdigit() and len(text) < 5


def _arm_column(dialogues: pd.DataFrame, conditions: pd.Series) -> str | None:
    """The log's column that names the survey's conditions."""
    names = set(conditions.dropna().map(comparable))
    return next((c for c in dialogues if c not in KEYS and names <= set(dialogues[c].map(comparable))), None)


def _rated(corpus: Corpus, forms: pd.Series, joining: Joining) -> Corpus:
    """`forms` gives each rated dialogue's form. The survey's other columns come along, for --by and --factors."""
    survey = joining.survey
    # A survey's single rating may be on any scale, unlike the one that Maitre asks.
    name = "survey_rating" if survey.instrument == "rating" else survey.scored_as.rising_name
    scored = survey.forms.assign(score=survey.scored_as.rising(survey.forms["score"]))
    scales = {f"{name}_{column_key(scale)}": scale for scale in survey.forms if scale not in FORM_COLUMNS}
    answers = [
        pd.DataFrame({"dialogue_id": forms.index, "instrument": instrument, "form": forms.map(str).to_numpy()}).assign(
            score=scored.loc[forms, column].to_numpy(float)
        )
        for instrument, column in {name: "score", **scales}.items()
    ]
    earlier = corpus.answers[~corpus.answers["instrument"].isin([name, *scales])]
    notes = corpus.notes
    if replaced := int((corpus.answers["instrument"] == name).sum()):
        notes += (f"The survey's scores stand in place of the {replaced} of the same instrument in the log.",)
    dialogues, of_dialogue = corpus.dialogues.copy(), corpus.dialogues["dialogue_id"].map(forms)
    columns = {"condition": survey.forms["condition"], **{column_key(str(c)): survey.others[c] for c in survey.others}}
    for column, cells in columns.items():
        is_free = column not in dialogues or (column in ("channel", "model") and dialogues[column].isna().all())
        if is_free and cells.notna().any():
            dialogues[column] = of_dialogue.map(_numbers_or_text(cells))
    if joining.key == "dialogue" and dialogues["user_id"].isna().all() and not survey.forms["person"].is_unique:
        dialogues["user_id"] = of_dialogue.map(survey.forms["person"])
    return replace(
        corpus,
        dialogues=dialogues,
        answers=pd.concat([table for table in (earlier, *answers) if len(table)] or [earlier], ignore_index=True),
        notes=notes,
        _added=replace(corpus._added, instrument=name, joining=joining),
    )


def _numbers_or_text(cells: pd.Series) -> pd.Series:
    texts = cells.map(lambda cell: None if pd.isna(cell) else str(cell).strip() or None).dropna()
    numbers = pd.to_numeric(texts.map(lambda t: TRUTHS.get(t.casefold(), t.replace(",", "."))), errors="coerce")
    return numbers if numbers.notna().all() else texts
