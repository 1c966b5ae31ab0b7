"""Shows a run as it goes, a line for each attempt."""

from pathlib import Path

from rich.console import Console
from rich.text import Text

from voyager_py.checkpoint.saved_run import Header
from voyager_py.config import Config
from voyager_py.report.summary import milestones
from voyager_py.report.text import model_caption, one_line
from voyager_py.runtime.watcher import Watcher
from voyager_py.tasks.progress import Progress
from voyager_py.tasks.task import Attempt

CRITIQUE_WIDTH = 160


class Lines(Watcher):
    def __init__(self, console: Console) -> None:
        self.console = console
        self.config = Config()

    def opened(self, header: Header, folder: Path, config: Config, progress: Progress) -> None:
        self.config = config
        banner = {
            "Model": model_caption(header.models[-1]),
            "World": header.worlds[-1],
            "Assists": ", ".join(header.assists) or "none",
            "Checkpoint": str(folder),
        }
        for label, value in banner.items():
            self._print(Text.assemble((f"{label:<11}", "dim"), one_line(value)))
        if progress.iteration >= config.iterations:
            self._print(Text(f"It has had {progress.iteration} iterations. Ask for more with --iterations."))

    def finished(self, actor: str, attempt: Attempt, progress: Progress) -> None:
        verdict = attempt.verdict
        line = Text.assemble(
            (f"{attempt.iteration:>4} ", "dim"),
            ("verified ", "green") if verdict.success else ("failed   ", "red"),
            one_line(attempt.task.text, CRITIQUE_WIDTH),
            (f" (attempt {attempt.number})" if attempt.number > 1 else "", "dim"),
        )
        if not verdict.success:
            line.append(f" - {verdict.cause}: {one_line(verdict.critique, CRITIQUE_WIDTH)}", "dim")
        elif skill := attempt.reused or attempt.stored:
            line.append(f" - {'reused' if attempt.reused else 'learned'} {one_line(skill)}", "cyan")
        self._print(line)
        for name, iteration in milestones(progress).items():
            if iteration == attempt.iteration:
                self._print(Text(f"     milestone: first {name.replace('_', ' ')}", "bold yellow"))

    def _print(self, line: Text) -> None:
        self.console.print(line, soft_wrap=True)
