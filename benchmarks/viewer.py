"""Times how long a long run takes to open, from starting `voyager view` to the drawn page.

python benchmarks/viewer.py DIR [ITERATIONS]

The long run is DIR's first actor, with its attempts, model calls and pictures repeated.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from voyager_py.bridge.messages import SavedWorld
from voyager_py.checkpoint.ground import Sheet
from voyager_py.checkpoint.reader import read_run
from voyager_py.checkpoint.record import Record

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PAINTED = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""


def lengthen(source: Path, folder: Path, iterations: int) -> None:
    run = read_run(source)
    history = run.first_actor
    with closing(Record(folder)) as record, record.transaction():
        record.put_profile("bot", history.profile)
        for iteration, attempt in zip(range(1, iterations + 1), cycle(history.attempts)):
            record.add_attempt("bot", attempt.replace(iteration=iteration))
            if picture := history.pictures.get(attempt.iteration):
                ground = [Sheet(*sheet) for at, *sheet in run.ground.sheets if at == attempt.iteration]
                record.add_picture("bot", iteration, picture, ground)
            record.add_calls(
                "bot", iteration, [call for at, call in history.calls if at == attempt.iteration]
            )
        record.put_world(SavedWorld(state="{}", chunks={}))
        record.put_skills("bot", history.skills)
        record.put_progress("bot", history.progress.model_copy(update={"iteration": iterations}), {})


def cpu_seconds() -> float:
    """Of the viewer and the browser together."""
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True))


def measure(page: Page, folder: Path) -> None:
    def lap(step: str) -> None:
        print(f"{step} after {time.monotonic() - wall:.2f} s, {cpu_seconds() - cpu:.2f} s of CPU")

    wall, cpu = time.monotonic(), cpu_seconds()
    command = [sys.executable, "-m", "voyager_py", "view", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as viewer:
        try:
            [url] = re.findall(r"http://\S+", viewer.stdout.readline())
            lap("URL printed")
            page.goto(url)
            page.evaluate(PAINTED, ".gauge")
            page.evaluate(PAINTED, ".ground, .tint")
            lap("Overview drawn, with its map")
            page.goto(f"{url}#view=attempts")
            page.evaluate(PAINTED, ".verdict")
            lap("Attempts listed and one open")
        finally:
            viewer.terminate()


def main(source: str, iterations: str = "1600") -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        lengthen(Path(source), folder, int(iterations))
        print(f"{iterations} iterations, {(folder / 'run.sqlite').stat().st_size / 1e6:.0f} MB")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET).new_page()
        # A person's browser is already open and at rest.
        time.sleep(3)
        measure(page, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
