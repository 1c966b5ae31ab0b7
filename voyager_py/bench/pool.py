"""The processes that play runs. Each plays one at a time, so that no crash takes another run with it.

execnet starts them and carries their messages. Unlike the pools that are built on `multiprocessing`, it works
inside a Dask worker, which is a daemon process.
"""

import shlex
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import execnet

from voyager_py.agents.registry import plugins_in
from voyager_py.bench.checks import is_free, models_of
from voyager_py.bench.job import Job, JobResult
from voyager_py.llm.meter import ChargeCallback
from voyager_py.types.skill import Skill

SERVE = """
from voyager_py.garbage import collect_seldom
collect_seldom()
from voyager_py.bench.worker_main import serve
serve(channel)
"""
SECONDS_TO_STOP = 10
MOST_IDLE_SECONDS = 10
MOST_RUNS = 50
"""A worker is replaced after this many runs, since it keeps a few megabytes of each."""


class WorkerPool:
    """Keeps workers for the next run, since starting one takes a third of a short run's time."""

    def __init__(self) -> None:
        self._idle: list[Worker] = []

    def play(
        self, job: Job, folder: Path, charge: ChargeCallback, abandoned: Callable[[], bool]
    ) -> JobResult:
        if not all(map(is_free, job.configs)) and not charge(0):
            return JobResult(status="not played", reason="the sweep's cost cap is reached")
        folder.mkdir(parents=True, exist_ok=True)
        worker = self._worker_for(job)
        result = worker.play(job, folder, charge, abandoned)
        if result.status == "crashed" or worker.runs >= MOST_RUNS or _runs_foreign_code(job):
            worker.stop()
        else:
            self._idle.append(worker)
            # A cluster's worker is not told when a sweep is over.
            timer = threading.Timer(MOST_IDLE_SECONDS, self._dismiss, [worker])
            timer.daemon = True
            timer.start()
        return result

    def _worker_for(self, job: Job) -> "Worker":
        """Takes an idle worker, unless it has run another library, whose code could have changed it."""
        library = [] if job.teacher and job.teacher_iteration is None else job.skills
        try:
            worker = self._idle.pop()
        except IndexError:
            worker = Worker()
        if worker.library and worker.library != library:
            worker.stop()
            worker = Worker()
        worker.library = library
        return worker

    def dismiss(self) -> None:
        for worker in list(self._idle):
            self._dismiss(worker)

    def _dismiss(self, worker: "Worker") -> None:
        with suppress(ValueError):  # It is playing again.
            self._idle.remove(worker)
            worker.stop()


def _runs_foreign_code(job: Job) -> bool:
    """Whether a model or a plug-in wrote code for it, which could spoil a later run.

    A program can change the game data in its bot's process, and a plug-in anything in the worker's.
    """
    return any(any(models_of(config)) or any(plugins_in(config)) for config in job.configs)


class Worker:
    """One process that plays runs. It ends when its connection does, so it never outlives this process."""

    def __init__(self) -> None:
        self.runs = 0
        self.library: list[Skill] = []
        """Somebody's skills that it has run."""
        spec = execnet.XSpec("popen//execmodel=main_thread_only")
        # With -P, no file in the working folder can pass for a module.
        spec.python = f"{shlex.quote(sys.executable)} -P"
        self._group = execnet.Group()
        self._stopping = threading.Lock()
        self._channel = self._group.makegateway(spec).remote_exec(SERVE)

    def play(
        self, job: Job, folder: Path, charge: ChargeCallback, abandoned: Callable[[], bool]
    ) -> JobResult:
        self.runs += 1
        over = threading.Event()
        threading.Thread(target=self._stop_when, args=(abandoned, over), daemon=True).start()
        try:
            self._channel.send((str(folder.resolve()), job.model_dump_json()))
            while isinstance(reply := self._channel.receive(), float):
                self._channel.send(charge(reply))
            return JobResult.model_validate_json(reply)
        except execnet.RemoteError as error:
            return JobResult.crash(str(error).strip().rpartition("\n")[2])
        except (OSError, EOFError):
            return JobResult.crash("its process died")
        finally:
            over.set()

    def stop(self) -> None:
        with self._stopping:
            self._group.terminate(SECONDS_TO_STOP)

    def _stop_when(self, abandoned: Callable[[], bool], over: threading.Event) -> None:
        while not over.wait(0.2):
            if abandoned():
                self.stop()
                return
