"""The ways in which a command ends early. Each message is one line that names the cause."""

from typing import Literal

StopReason = Literal["cost", "tokens", "time", "no_progress", "model", "connection", "no_task", "crash"]


class VoyagerError(Exception):
    """Something failed. Exit status 1."""


class UsageError(VoyagerError):
    """A bad flag, setting, name or file. Nothing was changed. Exit status 2."""


class RunStopped(VoyagerError):
    """The run cannot go on for now. Nothing from the attempt under way is learned, and it resumes."""

    def __init__(self, reason: StopReason, message: str) -> None:
        super().__init__(message)
        self.reason = reason
