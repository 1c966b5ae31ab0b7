"""A shell command as a model: the prompt on its standard input, the reply on its standard output."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

from voyager_py.llm.backend import MAX_REPLY_CHARACTERS, Fault, Reply

MAX_REPLY_BYTES = 4 * MAX_REPLY_CHARACTERS + 4
CANNOT_RUN = (126, 127, 9009)


class CommandBackend:
    def __init__(self, command: str, timeout: float) -> None:
        self._command = command
        self._timeout = timeout

    def send(self, system: str, prompt: str) -> Reply:
        # Files, unlike pipes, cannot fill up and block a command that ignores them.
        with TemporaryFile() as request, TemporaryFile() as complaints:
            request.write(f"{system}\n\n{prompt}\n".encode(errors="replace"))
            request.seek(0)
            started = time.monotonic()
            status, output = self._run(request, complaints)
            if status != 0 and len(output) < MAX_REPLY_BYTES:
                if time.monotonic() - started >= self._timeout:
                    raise Fault("timeout", "no reply within the timeout")
                complaints.seek(0)
                said = complaints.read(MAX_REPLY_BYTES).decode(errors="replace").strip().rpartition("\n")[2]
                raise Fault("rejected" if status in CANNOT_RUN else "outage", f"exit status {status}: {said}")
        return Reply(output.decode("utf-8-sig", errors="replace"))

    def _run(self, request: IO[bytes], complaints: IO[bytes]) -> tuple[int, bytes]:
        with subprocess.Popen(
            self._command, shell=True, stdin=request, stdout=subprocess.PIPE, stderr=complaints,
            start_new_session=True,
        ) as process:  # fmt: skip
            assert process.stdout
            watchdog = threading.Timer(self._timeout, _end_with_children, [process.pid])
            watchdog.start()
            try:
                output = process.stdout.read(MAX_REPLY_BYTES)
                process.stdout.close()
                return process.wait(), output
            finally:
                watchdog.cancel()
                if process.poll() is None:
                    _end_with_children(process.pid)


def _end_with_children(pid: int) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)
