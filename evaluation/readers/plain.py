"""Read a plain table of turns, a row a message or a row an exchange, and the ratings that go with it."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pandas as pd

from evaluation.corpus import ANSWER_COLUMNS, DIALOGUE_COLUMNS, TASK_COLUMNS, TURN_COLUMNS, Corpus, Reading, Step
from evaluation.errors import InputError
from evaluation.readers.headers import leading_rows
from evaluation.readers.rasa.splitting import IDLE_MINUTES
from evaluation.readers.table import Table, quoted, read_table
from evaluation.readers.times import read_times
from evaluation.readers.turn_columns import DIALOGUE_NAMES, turn_columns
from evaluation.study.terms import ORIGINS, REACTIONS, UNSTATED

SPEAKERS = {
    **dict.fromkeys(["user", "usr", "human", "guest", "customer", "client", "visitor"], "user"),
    **dict.fromkeys(["system", "sys", "bot", "assistant", "agent", "chatbot", "ai"], "system"),
}
REACTION_SPELLINGS = {
    "like": "like liked thumbsup up upvote upvoted +1 1 + positive good helpful yes love heart 👍 ❤",
    "dislike": "dislike disliked thumbsdown down downvote downvoted -1 negative bad unhelpful nothelpful no 👎",
    "funny": "funny haha lol laugh laughing 😂 🤣 😆 😄",
    "baffled": "baffled confused confusing puzzled huh 😕 🤔 ❓",
}
REACTION_OF = {word: reaction for reaction, words in REACTION_SPELLINGS.items() for word in words.split()}
NO_REACTION = ("", "-", "0", "none", "null", "nan", "na", "n/a", "neutral")
# Spaces and joints, the colons of :thumbsup:, an emoji's style and skin tone, and a spreadsheet's ".0".
REACTION_TRIMMINGS = re.compile(r"[\s_:\ufe0f\U0001f3fb-\U0001f3ff]|(?<=\w)-|\.0$")
USUAL_COLUMNS = {"dialogue": "dialogue_id", "speaker": "speaker", "text": "text"}
LIST_ITEM = re.compile(r"""[^\s,;|()\[\]"']+""")
KIND = "plain table of turns"
IDLE_RULE = f"A dialogue ends after {IDLE_MINUTES} idle minutes, and needs at least one message from the user."
SENDER_RULE = "The log has no dialogue ids and no times, so each sender's messages are one dialogue."


def read_plain_tables(turns_file: Path, ratings_file: Path | None) -> Corpus:
    columns = max(filter(None, map(turn_columns, leading_rows(turns_file))), key=len, default=USUAL_COLUMNS)
    table = read_table(turns_file, list(columns.values()))
    rows, notes = _rows(table, columns)
    messages = _messages(table, columns, rows)
    if "reaction" in columns:
        messages, notes = _with_reactions(table, columns, messages, notes)
    steps = [Step("messages logged", len(messages))]
    reading = Reading(KIND) if "dialogue" in columns else Reading(KIND, SENDER_RULE)
    if "dialogue" not in columns and "time" in columns:
        messages, reading = _split_when_idle(messages)
        if left_out := reading.unanswered_messages:
            reason = "sent by the bot where the user wrote nothing"
            steps.append(Step("messages in dialogues", len(messages), left_out, reason))
    dialogues = _dialogues(table, messages)
    corpus = Corpus(
        dialogues,
        _turns(messages, timed_replies="speaker" in columns),
        pd.DataFrame(columns=TASK_COLUMNS),
        pd.DataFrame(columns=ANSWER_COLUMNS),
        table.notes + notes,
        steps=(*steps, Step("dialogues", len(dialogues))),
        _reading=reading,
    )
    return _with_ratings(corpus, ratings_file) if ratings_file else corpus


def _rows(table: Table, columns: dict[str, str]) -> tuple[pd.DataFrame, tuple[str, ...]]:
    """What each row says beside its speaker and text, and notes on the optional columns that can't be read."""
    rows = pd.DataFrame({"dialogue_id": table.ids(columns.get("dialogue") or columns["sender"])})
    for job, name in [("sender", "user_id"), ("intent", "intent"), ("channel", "channel"), ("model", "model")]:
        rows[name] = _filled(table, columns[job]) if job in columns else None
    for name in ("tags", "attributes", "repaired"):
        if name in table.cells:
            cells = table.cells[name].str.casefold() if name == "tags" else table.cells[name]
            rows[name] = cells.map(lambda cell: tuple(LIST_ITEM.findall(cell)))
    notes = _notes_on_lookalikes(rows["dialogue_id"])
    for job, name, read in [("time", "at", read_times), ("confidence", "confidence", Table.numbers)]:
        try:
            rows[name] = read(table, columns[job]) if job in columns else float("nan")
        except InputError as error:
            if job == "time" and "dialogue" not in columns:
                raise
            rows[name], notes = float("nan"), (*notes, f"A column is not used. {error}")
    if "rating" in table.cells:
        with suppress(InputError):  # Only a check of metrics uses it, and that says when it has no ratings.
            rows["reply_rating"] = table.numbers("rating")
    turn = columns.get("turn")
    if turn and (turn == "turn" or table.is_numeric(turn)):
        rows["order"] = table.numbers(turn)
    else:
        rows["order"] = rows["at"].groupby(rows["dialogue_id"]).ffill().fillna(0)
    return rows, notes


def _notes_on_lookalikes(ids: pd.Series) -> tuple[str, ...]:
    spellings: dict[str, str] = {}
    for spelling in ids.unique():
        first = spellings.setdefault(unicodedata.normalize("NFKC", spelling).casefold().rstrip("."), spelling)
        if first != spelling:
            return (
                f"The ids {quoted(first)} and {quoted(spelling)} are kept apart. If they are one, write them alike.",
            )
    return ()


def _messages(table: Table, columns: dict[str, str], rows: pd.DataFrame) -> pd.DataFrame:
    """A row a message, in the order of the file, indexed by its line."""
    if "speaker" in columns:
        return rows.assign(speaker=_one_of(table, columns["speaker"], SPEAKERS), text=table.cells[columns["text"]])
    asked = rows.assign(speaker="user", text=table.cells[columns["user"]])
    replies = rows.drop(columns=["intent", "confidence", "tags", "repaired"], errors="ignore")
    both = pd.concat([asked, replies.assign(speaker="system", text=table.cells[columns["system"]])])
    return both[both["text"].str.strip() != ""].sort_index(kind="stable")


def _with_reactions(
    table: Table, columns: dict[str, str], messages: pd.DataFrame, notes: tuple[str, ...]
) -> tuple[pd.DataFrame, tuple[str, ...]]:
    """Put each reaction on the bot's message of its row. No cell of this column makes a file unreadable."""
    column = columns["reaction"]
    cells = table.cells[column]
    words = cells.map({cell: REACTION_TRIMMINGS.sub("", cell.casefold()) for cell in cells.unique()})
    # Among stars a 1 is no like, and beside a 1 alone, a 0 may be a thumb down or no reaction at all.
    if (scores := words.isin([*"2345"] if words.eq("-1").any() else [*"02345"])).any():
        line = words.index[scores][0]
        return messages, (
            *notes,
            f"A column is not used. {table.place(line, column)}: {quoted(cells[line])} could mean several things. "
            f"For reactions write {', '.join(REACTIONS)}, or nothing.",
        )
    from_bot = (messages["speaker"] == "system").to_numpy()
    reactions, is_reply = words.map(REACTION_OF).astype(object), words.index.isin(messages.index[from_bot])
    for left_out, why in [
        (reactions.isna() & ~words.isin(NO_REACTION), f"are none of {', '.join(REACTIONS)}"),
        (reactions.notna() & ~is_reply, "are not on a bot's message"),
    ]:
        if left_out.any():
            first = table.place(words.index[left_out][0], column)
            notes += (f"Left out: {left_out.sum()} of the reactions, which {why}. The first is in {first}.",)
    return messages.assign(reaction=reactions[messages.index].where(from_bot).to_numpy()), notes


def _split_when_idle(messages: pd.DataFrame) -> tuple[pd.DataFrame, Reading]:
    """Here `dialogue_id` comes holding the sender."""
    messages = messages.sort_values("at" if messages["at"].notna().all() else "order", kind="stable")
    messages = messages.assign(user_id=messages["dialogue_id"], line=messages.index).reset_index(drop=True)
    senders = messages["user_id"]
    idle = messages["at"].groupby(senders).ffill().groupby(senders).diff().abs() > IDLE_MINUTES * 60
    stretch = idle.groupby(senders).cumsum()
    answered = (messages["speaker"] == "user").groupby([senders, stretch]).transform("any").astype(bool)
    kept = messages[answered]
    ordinals = stretch[answered].groupby(kept["user_id"]).rank(method="dense")
    ids = [f"{sender}#{ordinal:.0f}" for sender, ordinal in zip(kept["user_id"], ordinals, strict=True)]
    reading = Reading(KIND, IDLE_RULE, senders.nunique() - kept["user_id"].nunique(), len(messages) - len(kept))
    return kept.assign(dialogue_id=ids).set_index("line"), reading


def _dialogues(table: Table, messages: pd.DataFrame) -> pd.DataFrame:
    by_dialogue = messages.groupby("dialogue_id", sort=False)
    dialogues = by_dialogue[["user_id", "channel", "model"]].first().assign(started_at=by_dialogue["at"].min())
    dialogues = dialogues.reset_index()
    dialogues["origin"] = _origins_of_dialogues(table, messages["dialogue_id"]) if "origin" in table.cells else UNSTATED
    return _with_senders(dialogues).reindex(columns=DIALOGUE_COLUMNS)


def _with_senders(dialogues: pd.DataFrame) -> pd.DataFrame:
    users = dialogues["user_id"].astype(object)
    return dialogues.assign(sender_id=users.where(users.notna(), dialogues["dialogue_id"]))


def _turns(messages: pd.DataFrame, *, timed_replies: bool) -> pd.DataFrame:
    turns = messages.sort_values("order", kind="stable").sort_values("dialogue_id", kind="stable")
    turns = turns.reindex(
        columns=[*TURN_COLUMNS, *turns.columns.intersection(["reaction", "reply_rating"])]
    ).reset_index(drop=True)
    if timed_replies:
        by_dialogue = turns.groupby("dialogue_id")
        replies = (turns["speaker"] == "system") & (by_dialogue["speaker"].shift() == "user")
        gaps = by_dialogue["at"].diff()
        turns["delay"] = gaps.where(replies & gaps.between(0, IDLE_MINUTES * 60))
    return turns


def _filled(table: Table, column: str) -> pd.Series:
    return table.cells[column].map(lambda cell: cell.strip() or None)


def read_origins(table: Table) -> pd.Series:
    return _one_of(table, "origin", {origin: origin for origin in ORIGINS})


def _origins_of_dialogues(table: Table, ids: pd.Series) -> list[str]:
    """Each dialogue's origin, in order of appearance."""
    stated = pd.DataFrame({"id": ids, "origin": read_origins(table)[ids.index]}).drop_duplicates()
    _refuse_second_origins(table, stated["id"].duplicated())
    return list(stated["origin"])


def _refuse_second_origins(table: Table, differs: pd.Series) -> None:
    if differs.any():
        place = table.place(differs.index[differs][0], "origin")
        raise InputError(f"{place}: the turns give this dialogue another origin. Give each dialogue one.")


def _one_of(table: Table, column: str, known: dict[str, str]) -> pd.Series:
    labels = table.labels(column)
    for line, label in labels.drop_duplicates().items():
        if label.casefold() not in known:
            choices = ", ".join(dict.fromkeys(known.values()))
            raise InputError(f"{table.place(line, column)}: {quoted(label)} is unknown. Write one of: {choices}.")
    return labels.str.casefold().map(known)


def _with_ratings(corpus: Corpus, path: Path) -> Corpus:
    named = {cell for row in leading_rows(path) if "satisfaction" in row for cell in row}
    key = next((name for name in (*DIALOGUE_NAMES, "sender_id") if name in named), "dialogue_id")
    table = read_table(path, [key, "satisfaction"])
    ids = table.ids(key)
    if ids.duplicated().any():
        line = ids.index[ids.duplicated()][0]
        raise InputError(f"{table.place(line, key)}: {quoted(ids[line])} is rated twice. Keep one row a dialogue.")
    known = ids.isin(corpus.dialogues["dialogue_id"])
    if len(ids) and not known.any():
        raise InputError(
            f"{table.place(ids.index[0], key)}: neither {quoted(ids.iloc[0])} nor any other id is in the "
            "turns. Write the ids alike in both files."
        )
    notes = corpus.notes + table.notes
    if not known.all():
        strays = ", ".join(ids[~known].head(5))
        notes += (f"Left out: {(~known).sum()} of the ratings, which name no dialogue in the turns ({strays}).",)

    def by_dialogue(values: pd.Series) -> pd.Series:
        return corpus.dialogues["dialogue_id"].map(dict(zip(ids, values, strict=True)))

    def figures(column: str, name: str) -> pd.DataFrame:
        return pd.DataFrame({"dialogue_id": ids, name: table.numbers(column)})[known].dropna().reset_index(drop=True)

    dialogues = corpus.dialogues.copy()
    for column in table.cells.columns.intersection(["user_id", "channel", "model"]):
        stated = by_dialogue(_filled(table, column)).astype(object)
        dialogues[column] = stated.where(stated.notna(), dialogues[column])
    dialogues = _with_senders(dialogues)
    if "origin" in table.cells:
        origins, of_turns = read_origins(table), ids.map(dialogues.set_index("dialogue_id")["origin"])
        _refuse_second_origins(table, of_turns.isin(ORIGINS) & (of_turns != origins))
        dialogues["origin"] = by_dialogue(origins).astype(object).where(lambda o: o.notna(), dialogues["origin"])
    refusals = {}
    for column in table.cells.columns.difference([*DIALOGUE_COLUMNS, key, "satisfaction", "success"]):
        try:
            dialogues[column] = by_dialogue(table.numbers(column))
        except InputError as error:  # It is refused only if someone asks for it as a factor.
            dialogues[column], refusals[column] = by_dialogue(table.cells[column]), str(error)
            if table.is_numeric(column):
                notes += (f'{table.path.name}: "{column}" is no factor, since some of its cells are not numbers.',)
    tasks = figures("success", "success").assign(source="ratings") if "success" in table.cells else corpus.tasks
    answers = figures("satisfaction", "score").assign(instrument="satisfaction")
    tasks, answers = tasks.reindex(columns=TASK_COLUMNS), answers.reindex(columns=ANSWER_COLUMNS)
    return replace(corpus, dialogues=dialogues, tasks=tasks, answers=answers, notes=notes, _refusals=refusals)
