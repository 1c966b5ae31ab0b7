"""Plays trials in a thread before their outcomes are asked for."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace

from voyager_py.types.outcome import Outcome
from voyager_py.types.program import Program, SkillSource, ToolSource
from voyager_py.types.skill import Start


@dataclass(frozen=True)
class TrialRequest:
    """All that a trial's outcome depends on."""

    program: Program
    skills: list[SkillSource]
    tools: list[ToolSource]
    start: Start
    seed: int
    timeout: float
    honest: bool
    far: bool

    def is_answered_by(self, earlier: "TrialRequest") -> bool:
        """Whether the two differ only in skills that were learned since."""
        is_same = replace(earlier, skills=self.skills) == self
        return is_same and all(skill in self.skills for skill in earlier.skills)


class TrialsAhead:
    """Plays one trial at a time, so that one bot's process serves them all."""

    def __init__(self, play: Callable[[TrialRequest], Outcome]) -> None:
        self._play = play
        self._thread = ThreadPoolExecutor(1, "trials")
        self._begun: dict[tuple[str | None, int], tuple[TrialRequest, Future[Outcome]]] = {}
        self._has_thread = False

    def begin(self, request: TrialRequest) -> None:
        self._has_thread = True
        self._begun[request.program.entry, request.seed] = request, self._thread.submit(self._play, request)

    def outcome(self, request: TrialRequest) -> Outcome:
        """Waits for the trial if it is under way, and otherwise plays it before those that are queued."""
        earlier, future = self._begun.pop((request.program.entry, request.seed), (None, None))
        if earlier and future and not future.cancel() and request.is_answered_by(earlier):
            return future.result()
        if not self._has_thread:
            return self._play(request)
        queued = [each for each, begun in self._begun.values() if begun.cancel()]
        future = self._thread.submit(self._play, request)
        for each in queued:
            self.begin(each)
        return future.result()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
