"""Plays the outside program, against the real `voyager drive`."""

import json
import signal

from tests.command_line import eventually, start_voyager

FLAT = '[world]\nterrain = "flat"\nspawn_mobs = false\nview_distance = 2\n'


class Driver:
    def __init__(self, folder, *flags):
        self.folder = folder
        self.process = start_voyager("drive", folder, *flags)
        self.until(lambda: (self.read("status").get("pid"), self.state) == (self.process.pid, "idle"))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.communicate()

    @property
    def state(self):
        return self.read("status").get("state")

    def read(self, name):
        file = self.folder / f"{name}.json"
        return json.loads(file.read_bytes()) if file.exists() else {}

    def until(self, condition):
        eventually(lambda: self.process.poll() is not None or condition())
        assert self.process.poll() is None, self.process.stdout.read()

    def post(self, code):
        (self.folder / "inbox.js").write_bytes(code.encode())

    def answer(self):
        self.until(lambda: not (self.folder / "inbox.js").exists() and self.state == "idle")
        return self.read("outbox")

    def run(self, code):
        self.post(code)
        return self.answer()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        output, _ = self.process.communicate(timeout=120)
        assert (self.process.returncode, "Traceback" in output) == (0, False), output
        return output
