"""`voyager skills`: the library of a run."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from voyager_py.cli import options as flag
from voyager_py.cli.output.terminal import complain, say, say_json, say_table
from voyager_py.errors import UsageError, VoyagerError
from voyager_py.inputs import limits
from voyager_py.text import one_line

if TYPE_CHECKING:
    from voyager_py.checkpoint.saved_run import History
    from voyager_py.types.skill import Skill

app = Typer(help="Browse, examine, practise and play a run's skills.", rich_markup_mode=None)

BEST_FIRST = ("active", "candidate", "superseded", "retired")
MOST_ITEMS = 15
LISTED = {"name", "description", "status", "version", "signature", "effects"}


@app.command("list")
def list_skills(folder: flag.RunFolder, actor: flag.Actor = None, as_json: flag.Json = False) -> None:
    """List the skills, the proven and most used first."""
    ranked = sorted(
        _library(folder, actor).values(), key=lambda s: (BEST_FIRST.index(s.status), -s.successes)
    )
    _show_list(ranked, as_json)


@app.command()
def search(
    folder: flag.RunFolder,
    query: Annotated[str, Argument(metavar="QUERY")],
    top: Annotated[int, Option("--top", metavar="N", min=1)] = 5,
    config: flag.ConfigFile = None,
    actor: flag.Actor = None,
    trust: flag.Trust = False,
    as_json: flag.Json = False,
) -> None:
    """Find skills by meaning."""
    from voyager_py.settings.files import settings_from
    from voyager_py.trust.reading import search_skills

    limits.TASK_TEXT.check(len(query), "The query")
    query = query.encode(errors="replace").decode()  # Bytes that the locale could not decode.
    _show_list(search_skills(folder, _history(folder, actor), query, top, [settings_from(config)]), as_json)


@app.command()
def show(
    folder: flag.RunFolder,
    name: Annotated[str, Argument(metavar="NAME")],
    actor: flag.Actor = None,
    as_json: flag.Json = False,
) -> None:
    """Print a skill's code, its record, and what it can be used for."""
    from voyager_py.report.skill_uses import examined_on, seen_on

    library = _library(folder, actor)
    skill = _named(library, name)
    seen, examined, unlocks = seen_on(skill), examined_on(skill), _unlocks(skill, list(library.values()))
    if as_json:
        uses = {"seen_on": seen, "examined_on": examined, "unlocks": unlocks}
        say_json(skill.model_dump(mode="json") | _tallies(skill) | uses)
        return
    facts = {
        "Skill": f"{skill.signature or skill.name}, version {skill.version}",
        "Description": skill.description,
        "Status": f"{skill.status} {skill.note and f'({skill.note})'}",
        "Needs": ", ".join(skill.needs),
        "Effects": ", ".join(skill.effects),
        "Seen on": ", ".join(seen),
        "Examined on": ", ".join(examined),
        "Unlocks": _in_words(unlocks) if unlocks is not None else "",
        "Calls": ", ".join(skill.calls),
        "Learned": f"at iteration {skill.origin.iteration}, for: {skill.origin.task}" if skill.origin else "",
        "Exam": f"{skill.exam.result} {skill.exam.reason}" if skill.exam else "",
        "Uses": str(skill.use_tally),
        "Trials": str(skill.trial_tally) if skill.trials else "",
        "Last failed trial": next((f"{t.failure} {t.account}" for t in skill.trials[::-1] if t.failure), ""),
        "In other runs": str(skill.inherited) if skill.inherited.count else "",
    }
    say_table([(label, one_line(fact)) for label, fact in facts.items() if fact])
    say(f"\n{skill.code}")


@app.command()
def exam(
    folder: flag.RunFolder,
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]...", help="By default, all that are not retired.")
    ] = None,
    seeds: Annotated[int, Option("--seeds", metavar="N", min=1, help="Scratch worlds for each skill.")] = 2,
    seed: Annotated[int | None, Option("--seed", metavar="N", help="The first of their seeds.")] = None,
    save: Annotated[
        bool, Option(help="Store the results. The original's folders are never written to.")
    ] = True,
    actor: flag.Actor = None,
    trust: flag.Trust = False,
    as_json: flag.Json = False,
) -> None:
    """Rerun skills in scratch worlds, with no model."""
    limits.SEEDS.check(seeds, "--seeds")
    from voyager_py.cli.library_exam import examine_folder

    library = _library(folder, actor)
    only = [_named(library, name).name for name in names] if names else None
    examined = []
    for skill, result in examine_folder(folder, actor, only, seeds, seed, save=save):
        examined.append(skill.model_dump(mode="json", include=LISTED | {"exam"}))
        if not as_json:
            say(f"{result.result:<11}{one_line(skill.name)}  {one_line(result.reason)}".rstrip())
    if as_json:
        say_json(examined)
    else:
        passed = sum(each["exam"]["result"] == "passed" for each in examined)
        say(f"{passed} of {len(examined)} passed in {seeds} embedded worlds each.")


@app.command()
def practise(
    folder: flag.RunFolder,
    names: Annotated[
        list[str] | None, Argument(metavar="[NAME]...", help="By default, all that are active or candidates.")
    ] = None,
    seconds: Annotated[
        int, Option("--game-seconds", metavar="N", min=60, help="The game time to spend on all trials.")
    ] = 3600,
    save: Annotated[
        bool, Option(help="Store the trials. The original's folders are never written to.")
    ] = True,
    actor: flag.Actor = None,
    trust: flag.Trust = False,
    as_json: flag.Json = False,
) -> None:
    """Try the least certain skills from honest starts, with no model."""
    from voyager_py.cli.library_practice import practise_folder

    library = _library(folder, actor)
    only = [_named(library, name).name for name in names] if names else None
    tried = []
    for skill, trial in practise_folder(folder, actor, only, seconds, save=save):
        tried.append({"name": skill.name, **trial.model_dump(mode="json")})
        if not as_json:
            result, took = "failed" if trial.failure else "passed", f"{trial.game_seconds:>4.0f} s"
            say(f"{result} {took}  {one_line(skill.name)}  {one_line(trial.failure or '')}".rstrip())
    if as_json:
        say_json(tried)
    elif tried:
        passed = sum(each["failure"] is None for each in tried)
        say(f"{passed} of {len(tried)} trials passed, in the embedded world.")
    else:
        say("Nothing to practise: each skill has had all its trials, or has no honest start.")


@app.command()
def play(
    folder: flag.RunFolder,
    seconds: Annotated[
        float, Option("--seconds", metavar="N", min=0, max=86_400, help="Wall time to play for.")
    ] = 20,
    seed: Annotated[
        int | None, Option("--seed", metavar="N", help="The world's. By default the run's own plus 1.")
    ] = None,
    fair: flag.Fair = None,
    config: flag.ConfigFile = None,
    as_json: flag.Json = False,
) -> None:
    """Let the library play alone in another world, from bare hands, with no model."""
    from voyager_py.cli.library_play import play_library

    if not seconds > 0:
        raise UsageError("--seconds must be more than 0.")
    played = play_library(folder, complain if as_json else say, seconds, seed, fair, config)
    if as_json:
        say_json(played.model_dump())


def _tallies(skill: "Skill") -> dict[str, object]:
    return {name: getattr(skill, name).model_dump() for name in ("use_tally", "trial_tally", "tally")}


def _record(skill: "Skill") -> str:
    """As in `7/8, 35 s`."""
    tally = skill.tally
    took = "" if tally.game_seconds is None else f", {tally.game_seconds:.0f} s"
    return f"{tally.worked}/{tally.count}{took}" if tally.count else "-"


def _unlocks(skill: "Skill", library: "list[Skill]") -> list[str] | None:
    """None if the game's data, which Node holds, cannot be had."""
    from voyager_py.bridge.client import Bridge
    from voyager_py.knowledge.knowledge import Knowledge
    from voyager_py.report.skill_unlocks import unlocked_by

    try:
        with Bridge() as bridge:
            knowledge = Knowledge(bridge.gamedata())
    except VoyagerError as error:
        complain(f"What the skill unlocks is left out: {error}")
        return None
    return unlocked_by(skill, library, knowledge)


def _in_words(items: list[str]) -> str:
    if not items:
        return "no item that the library would not reach from bare hands without it"
    more = f" and {len(items) - MOST_ITEMS} more" if len(items) > MOST_ITEMS else ""
    return f"{', '.join(items[:MOST_ITEMS])}{more} (from bare hands, by the skills' claims)"


def _library(folder: Path, actor: str | None) -> "dict[str, Skill]":
    return {skill.name: skill for skill in _history(folder, actor).current_skills()}


def _history(folder: Path, actor: str | None) -> "History":
    from voyager_py.compat.reading import read_any_run

    run = read_any_run(folder)
    return run.actors[run.choose_actor(actor)]


def _named(library: "dict[str, Skill]", name: str) -> "Skill":
    from voyager_py.names import suggestion

    if name not in library:
        raise UsageError(f"There is no skill {name}.{suggestion(name, library)}")
    return library[name]


def _show_list(skills: "list[Skill]", as_json: bool) -> None:
    if as_json:
        say_json([skill.model_dump(mode="json", include=LISTED) | _tallies(skill) for skill in skills])
    elif skills:
        say_table(
            [
                (one_line(skill.name), skill.status, _record(skill), one_line(skill.description, 100))
                for skill in skills
            ]
        )
    else:
        say("No skills.")
