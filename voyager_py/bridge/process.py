"""The bridge's Node process, and requests to it.

It imports neither pydantic nor tenacity, so that a command can start Node before those are loaded.
"""

import json
import logging
import os
import secrets
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from typing import IO, TYPE_CHECKING, Any
from weakref import WeakSet

from platformdirs import user_data_path

from voyager_py.bridge.forks import on_fork, release_pipe
from voyager_py.bridge.setup import bridge_folder, node_binary
from voyager_py.bridge.startup import startup_file
from voyager_py.errors import RunStopped, UsageError, VoyagerError

if TYPE_CHECKING:
    from voyager_py.types.message import Message

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 20
SECONDS_BEFORE_RETRIES = (0.05, 0.1, 0.2)
BROKEN = (OSError, HTTPException)

# The only environment variables that the bridge gets, so that API keys stay in Python.
INHERITED_VARIABLES = ("PATH", "SYSTEMROOT", "NODE_EXTRA_CA_CERTS")

# Settings like a bot's; server/jail.ts says why.
NODE_FLAGS = (
    "--no-warnings",
    "--initial-old-space-size=100",
    "--max-semi-space-size=8",
    "--max-valid-polymorphic-map-count=10",
)
MALLOC = {"MALLOC_MMAP_THRESHOLD_": "131072"}

# Ctrl-C is for Python alone, which then stops the bridge in good order.
if sys.platform == "win32":
    OWN_PROCESS_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    OWN_PROCESS_GROUP: dict[str, Any] = {"start_new_session": True}


def bridge_environment() -> dict[str, str]:
    return {name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ}


class BridgeProcess:
    """Starts the bridge, which exits when its standard input closes and so never outlives Python.

    A forked process may use its parent's bridge, but only the parent can close it.
    """

    def __init__(self, patience: float = PATIENCE_SECONDS, *, worlds_at_once: int | None = None) -> None:
        folder = bridge_folder()
        self._token = secrets.token_urlsafe(32)
        snapshot = startup_file("bridge.blob")
        flags = [*NODE_FLAGS, f"--snapshot-blob={snapshot}"] if snapshot else NODE_FLAGS
        self._process = subprocess.Popen(
            [node_binary(), *flags, folder / "server" / "main.ts"],
            cwd=folder,
            env=bridge_environment() | MALLOC,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            **OWN_PROCESS_GROUP,
        )
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._input, self._output = self._process.stdin, self._process.stdout
        self._recent_output: deque[str] = deque(maxlen=40)
        self._error_reader = self._log_lines(self._process.stderr, logging.DEBUG)
        self._idle: list[HTTPConnection] = []
        self._starting = threading.Lock()
        self._known_port: int | None = None
        self._inherited = False
        _open_bridges.add(self)
        logins = user_data_path("voyager-py") / "logins"
        options = {
            "token": self._token,
            "tick_timeout_seconds": patience,
            "logins": str(logins),
            "worlds_at_once": worlds_at_once,
        }
        with suppress(OSError):  # A bridge that failed to start is reported by the first request.
            print(json.dumps(options), file=self._input, flush=True)

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def running(self) -> bool:
        if self._inherited:
            import psutil

            return psutil.pid_exists(self.pid)
        return self._process.poll() is None

    def post(self, route: str, body: "Message | None" = None) -> Any:
        """Sends a request and returns its JSON reply. A retry repeats its key, so nothing runs twice."""
        headers = {"Authorization": f"Bearer {self._token}", "Idempotency-Key": secrets.token_hex(16)}
        content = json.dumps(body.model_dump() if body else {}).encode()
        try:
            status, reply = self._send_with_retries(route, content, headers)
        except BROKEN as error:
            raise self._stopped_error() from error
        if status == 200:
            return json.loads(reply)
        message = json.loads(reply)["error"]
        if status == 502:
            raise RunStopped("connection", message)
        raise UsageError(message) if status in (400, 413) else VoyagerError(message)

    def _send_with_retries(self, route: str, content: bytes, headers: dict[str, str]) -> tuple[int, bytes]:
        for seconds in SECONDS_BEFORE_RETRIES:
            with suppress(*BROKEN):
                return self._send(route, content, headers)
            time.sleep(seconds)
        return self._send(route, content, headers)

    def _send(self, route: str, content: bytes, headers: dict[str, str]) -> tuple[int, bytes]:
        try:
            connection = self._idle.pop()
        except IndexError:
            connection = HTTPConnection("127.0.0.1", self._port())
        try:
            # The bridge may refuse a large body, and hang up, before all of it is sent.
            with suppress(BrokenPipeError, ConnectionResetError):
                connection.request("POST", route, content, headers)
            response = connection.getresponse()
            reply = response.read()
        except BaseException:
            connection.close()
            raise
        self._idle.append(connection)
        return response.status, reply

    def _close_connections(self) -> None:
        idle, self._idle = self._idle, []
        for connection in idle:
            connection.close()

    def close(self) -> None:
        _open_bridges.discard(self)
        self._close_connections()
        if self._inherited:
            return
        with suppress(OSError):
            self._input.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=2)
        self._process.kill()
        self._process.wait()

    def before_fork(self) -> None:
        """Reads the port, which the bridge prints only once."""
        with suppress(RunStopped):
            self._port()

    def after_fork(self) -> None:
        self._inherited = True
        self._close_connections()
        self._starting = threading.Lock()
        release_pipe(self._input)

    def _port(self) -> int:
        """Returns the bridge's port. It is read on first use, so Node and Python start side by side."""
        with self._starting:
            if self._known_port is None:
                port = self._output.readline().strip()
                if not port:
                    raise self._stopped_error()
                self._known_port = int(port)
                self._log_lines(self._output, logging.WARNING)
            return self._known_port

    def _log_lines(self, stream: IO[str], level: int) -> threading.Thread:
        def forward() -> None:
            with stream:
                for line in stream:
                    self._recent_output.append(line.strip())
                    log.log(level, "%s", line.rstrip())

        thread = threading.Thread(target=forward, daemon=True)
        thread.start()
        return thread

    def _stopped_error(self) -> RunStopped:
        self._error_reader.join(timeout=1)
        status = self._process.poll()
        errors = [line for line in list(self._recent_output) if "Error" in line]
        cause = errors[-1] if errors and status == 1 else f"exit status {status}"
        return RunStopped("connection", f"The bridge stopped ({cause})")


_open_bridges: WeakSet[BridgeProcess] = WeakSet()


def _before_fork() -> None:
    for bridge in list(_open_bridges):
        bridge.before_fork()


def _after_fork() -> None:
    for bridge in _open_bridges:
        bridge.after_fork()


on_fork(before=_before_fork, in_child=_after_fork)
