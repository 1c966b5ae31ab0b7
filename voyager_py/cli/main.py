"""The `voyager` command. Each command imports its work late, so that `--help` is quick."""

import io
import signal
import sys

import typer

from voyager_py.cli import doctor, driving, hosting, playing, reading, skills
from voyager_py.cli.terminal import complain, show_notices
from voyager_py.errors import UsageError, VoyagerError

app = typer.Typer(
    help="An agent that teaches itself Minecraft.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(playing.learn)
app.command()(playing.resume)
app.command()(playing.task)
app.command()(playing.society)
app.command()(driving.drive)
app.command("exec")(playing.execute)
app.command()(reading.report)
app.command()(reading.view)
app.add_typer(skills.app, name="skills")
app.command()(hosting.world)
app.command()(hosting.server)
app.command()(doctor.doctor)


def main() -> None:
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
        return int(app(arguments, prog_name="voyager", standalone_mode=False) or 0)
    except typer.TyperException as error:
        complain(error.format_message())
        return 2
    except VoyagerError as error:
        complain(str(error))
        return 2 if isinstance(error, UsageError) else 1
    except OSError as error:
        complain(f"{error.strerror}: {error.filename}" if error.filename else str(error))
        return 1
    except (KeyboardInterrupt, typer.Abort):
        return 1
