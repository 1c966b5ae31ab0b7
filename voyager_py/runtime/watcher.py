"""How a run tells a display what it is doing."""

from pathlib import Path

from voyager_py.checkpoint.saved_run import Header
from voyager_py.config import Config
from voyager_py.tasks.progress import Progress
from voyager_py.tasks.task import Attempt


class Watcher:
    """Ignores everything. A display overrides what it shows."""

    def opened(self, header: Header, folder: Path, config: Config, progress: Progress) -> None:
        pass

    def began(self, actor: str, attempt: Attempt) -> None:
        pass

    def finished(self, actor: str, attempt: Attempt, progress: Progress) -> None:
        pass
