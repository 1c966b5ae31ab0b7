"""On a terminal, a live panel stands under the lines of a run."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.progress_bar import ProgressBar
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from voyager_py.checkpoint.saved_run import Header
from voyager_py.config import Config
from voyager_py.report.lines import Lines
from voyager_py.report.summary import milestones
from voyager_py.report.text import one_line
from voyager_py.tasks.progress import Progress
from voyager_py.tasks.task import Attempt


class Dashboard(Lines):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._activity = Spinner("dots", Text("Starting the world"))
        self._progress = Progress()
        self._started = time.monotonic()
        self._game_seconds = 0.0

    def opened(self, header: Header, folder: Path, config: Config, progress: Progress) -> None:
        super().opened(header, folder, config, progress)
        self._progress = progress.model_copy(deep=True)
        self._activity.update(text=Text("Choosing a task"))

    def began(self, actor: str, attempt: Attempt) -> None:
        tries = f"  attempt {attempt.number} of {self.config.attempts}"
        self._activity.update(text=Text.assemble((one_line(attempt.task.text, 80), "bold"), (tries, "dim")))

    def finished(self, actor: str, attempt: Attempt, progress: Progress) -> None:
        super().finished(actor, attempt, progress)
        self._progress = progress
        self._game_seconds += attempt.outcome.game_seconds if attempt.outcome else 0
        self._activity.update(text=Text("Choosing a task"))

    def __rich__(self) -> RenderableType:
        progress, total = self._progress, self.config.iterations
        bar = Table.grid(padding=(0, 2), expand=True)
        bar.add_column(ratio=1)
        bar.add_row(ProgressBar(total, progress.iteration), Text(f"{progress.iteration}/{total}"))
        tools = Text("  ").join(
            Text(f"{name.removesuffix('_tool')} {at or '-'}", "yellow" if at else "dim")
            for name, at in milestones(progress).items()
        )
        speed = self._game_seconds / (time.monotonic() - self._started + 1e-9)
        figures = Text(
            f"{len(progress.completed)} tasks  {len(progress.items)} items  {speed:.0f}x real time", "dim"
        )
        return Panel(
            Group(self._activity, bar, Text.assemble("First tools  ", tools), figures), border_style="dim"
        )


@contextmanager
def open_display(*, on_stderr: bool, asks_the_user: bool) -> Iterator[Lines]:
    console = Console(stderr=on_stderr, highlight=False)
    if asks_the_user or not console.is_terminal:
        yield Lines(console)
        return
    dashboard = Dashboard(console)
    with Live(dashboard, console=console, transient=True, refresh_per_second=4):
        yield dashboard
