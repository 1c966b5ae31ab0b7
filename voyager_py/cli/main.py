"""The `voyager` command. Each command imports its work late, so that `--help` is quick."""

import io
import signal
import sys
from typing import Annotated

import typer

from voyager_py import __version__
from voyager_py.cli.commands import (
    bench,
    companion,
    doctor,
    drive,
    export,
    mcp,
    play,
    prompts,
    report,
    servers,
    skills,
)
from voyager_py.cli.output.terminal import complain, say, say_json, show_notices
from voyager_py.errors import UsageError, VoyagerError, excerpt
from voyager_py.garbage import collect_seldom

CTRL_C = 130
"""The exit status that Typer gives for a KeyboardInterrupt."""
NOTHING_RAN = {
    "chat": [],
    "reflexes": [],
    "inventory": {},
    "game_seconds": 0,
    "wall_seconds": 0,
    "world": "",
    "result": None,
    "met": None,
}

app = typer.Typer(
    help="An agent that teaches itself Minecraft.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(play.learn)
app.command()(play.resume)
app.command()(play.task)
app.command()(play.society)
app.command()(companion.companion)
app.command()(drive.drive)
app.command()(mcp.mcp)
app.command("exec")(play.execute)
app.command()(report.report)
app.command()(report.view)
app.command()(export.export)
app.add_typer(skills.app, name="skills")
app.command()(prompts.prompts)
app.command()(bench.bench)
app.command()(servers.world)
app.command()(servers.server)
app.command()(doctor.doctor)


def _show_version(asked: bool) -> None:
    if asked:
        say(f"voyager-py {__version__}")
        raise typer.Exit


@app.callback()
def _common_options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    pass


def main() -> None:
    collect_seldom()
    # SIGINT too, as a script's background jobs start with it ignored.
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    show_notices()
    sys.exit(_exit_status(sys.argv[1:] or ["--help"]))


def _exit_status(arguments: list[str]) -> int:
    try:
        if arguments[0] in ("learn", "task") and "--help" not in arguments:
            from voyager_py.cli.head_start import start_node

            start_node()  # Typer takes as long to read the arguments as Node to start.
        status = int(app(arguments, prog_name="voyager", standalone_mode=False) or 0)
        if status != CTRL_C:
            return status
        status, message = 1, "Interrupted."
    except typer.TyperException as error:
        status, message = 2, excerpt(error.format_message(), 400)
    except VoyagerError as error:
        status, message = 2 if isinstance(error, UsageError) else 1, str(error)
    except OSError as error:
        status, message = (
            1,
            f"{error.strerror}: {excerpt(str(error.filename), 400)}" if error.filename else str(error),
        )
    except (KeyboardInterrupt, typer.Abort):
        status, message = 1, "Interrupted."
    complain(message)
    if "--json" in arguments:
        say_json({"ok": False, "error": message, **(NOTHING_RAN if arguments[0] in ("exec", "task") else {})})
    return status
