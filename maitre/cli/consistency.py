from __future__ import annotations

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from evaluation.deadline import DEFAULT_SECONDS
from evaluation.errors import InputError
from maitre import settings
from maitre.cli.options import Timeout
from maitre.cli.project import find_project, quieten_rasa, tell
from maitre.cli.reporting import Json, Out, report

if TYPE_CHECKING:
    from evaluation.consistency.scenarios import ScenarioSet
    from evaluation.consistency.systems import System
    from evaluation.remote_bot import RemoteBot

OWN_NAME = "maitre"
MOST_TRIALS = 100

Scenarios = Annotated[
    list[Path] | None,
    typer.Argument(help="YAML files of scenarios, or the shipped restaurant or open_chat. Both, if none is named."),
]
Bots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="NAME=URL", help="Also play a bot behind Rasa's REST channel. May be repeated."),
]
OwnBot = Annotated[
    bool | None,
    typer.Option(
        "--own-bot/--no-own-bot",
        help="Play this project's bot. Unless told, it plays if it is installed and no --replies are given.",
    ),
]
Replies = Annotated[
    list[str] | None,
    typer.Option(metavar="[NAME=]FILE", help='Score a file of id,"reply" rows, or a folder of them. May be repeated.'),
]
References = Annotated[Path | None, typer.Option(metavar="FILE", help="JSON that gives each id its reference replies.")]
Trials = Annotated[
    int | None, typer.Option(metavar="N", help="Plays of each scenario. Unless told, one for each wording.")
]


def consistency(
    scenarios: Scenarios = None,
    bots: Bots = None,
    own_bot: OwnBot = None,
    replies: Replies = None,
    references: References = None,
    trials: Trials = None,
    timeout: Timeout = DEFAULT_SECONDS,
    out: Out = Path("maitre-consistency"),
    as_json: Json = False,
) -> None:
    """Measure how well bots keep the context from turn to turn."""
    if trials is not None and not 1 <= trials <= MOST_TRIALS:
        raise InputError(f"--trials {trials} won't do. Give a number from 1 to {MOST_TRIALS}.")
    if own_bot is None:
        own_bot = not replies and (not bots or find_spec("rasa") is not None)
        if bots and not replies and not own_bot:
            tell("This project's own bot is not installed, so only the others play.")
    if not (own_bot or bots or replies):
        raise InputError("There is nothing to score. Add --bot NAME=URL or --replies FILE.")
    from evaluation.consistency.choosing import choose_sets
    from evaluation.consistency.playing import play, with_new_senders
    from evaluation.consistency.results import check_prompts, work_out
    from evaluation.consistency.saving import save_replies
    from evaluation.consistency.systems import check_names

    sets = choose_sets(scenarios or [], references)
    remote = [_remote_bot(option) for option in bots or []]
    files = [_named_file(option) for option in replies or []]
    read = _read_files(files)
    players = [*[OWN_NAME] * own_bot, *(name for name, _ in remote)]
    check_names([*players, *(system.name for system in read)])
    check_prompts(sets, read)
    if players and not sets[0].prompts[0].wordings:
        raise InputError(f"{references}: references hold no prompts to play. Name a scenario file, or only --replies.")
    own = _own_bot(sets, trials, timeout) if own_bot else None
    _make_room(out, players, [path for path, _ in files])

    def kept(system: System) -> System:
        if not system.down:
            save_replies(system, sets, out)
        elif len(players) + len(read) > 1:
            tell(system.down)
        return system

    # Remote bots go first, so that one that is down is named before Rasa has loaded.
    others = [kept(play(name, str(bot), with_new_senders(bot, timeout), sets, trials)) for name, bot in remote]
    results = work_out(sets, [*([kept(own())] if own else []), *others, *read])
    from evaluation.consistency.document import consistency_document

    report(consistency_document(results), out, as_json=as_json)
    if any(system.down for system in results.systems):
        raise typer.Exit(1)


def _remote_bot(option: str) -> tuple[str, RemoteBot]:
    from evaluation.consistency.systems import NAME
    from evaluation.remote_bot import RemoteBot

    name, _, url = (part.strip() for part in option.partition("="))
    if not url or not NAME.fullmatch(name):
        raise InputError(
            "--bot needs a name of up to 40 letters and digits, then = and an address. "
            "Write it as in --bot theirs=http://localhost:5005."
        )
    try:
        return name, RemoteBot(url)
    except InputError as error:
        raise InputError(f"--bot {name}: {error}") from None


def _named_file(option: str) -> tuple[Path, str | None]:
    from evaluation.consistency.systems import NAME

    name, _, file = option.partition("=")
    is_named = file and NAME.fullmatch(name) and not Path(option).exists()
    return (Path(file).expanduser(), name) if is_named else (Path(option), None)


def _read_files(files: list[tuple[Path, str | None]]) -> list[System]:
    from evaluation.consistency.replies_file import read_replies

    return [system for path, name in files for system in read_replies(path, name)]


def _make_room(out: Path, players: list[str], inputs: list[Path]) -> None:
    from evaluation.consistency.saving import prepare_folder, replies_path

    read = {path.resolve() for path in inputs}
    for saved in (replies_path(out, name) for name in players):
        if saved.exists() and read & {saved.resolve(), saved.parent.resolve()}:
            raise InputError(f"{saved}: this run would write over replies that it reads. Choose another --out.")
    if players:
        prepare_folder(out)


def _own_bot(sets: list[ScenarioSet], trials: int | None, timeout: float) -> Callable[[], System]:
    """Read what the bot needs now, and leave the slow part for later."""
    project = find_project()
    quieten_rasa()
    from maitre.restaurant.file import read_restaurant

    files = {one.name: (one.restaurant or project / settings.restaurant_file()).resolve() for one in sets}
    read = {file: read_restaurant(file) for file in dict.fromkeys(files.values())}
    restaurants = {name: read[file] for name, file in files.items()}

    def play() -> System:
        tell("Loading Rasa and the sentence encoder (a 23 MB download, the first time) ...")
        from maitre.runtime.training import ensure_model
        from maitre.trials.consistency import play_own_bot

        model = ensure_model(project, tell)
        return play_own_bot(OWN_NAME, model, project, sets, restaurants, trials=trials, timeout=timeout)

    return play
