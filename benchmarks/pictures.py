"""Times pictures, and what they add to a planner run, in the embedded world.

python benchmarks/pictures.py [draw|run] [--iterations 40] [--seeds 1 2 3]

Processor time is that of Python, the bridge and the bots together. On a busy machine, go by that alone.
"""

import argparse
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import get_args

import psutil

from voyager_py import Env, Voyager
from voyager_py.checkpoint.reader import read_run
from voyager_py.types.picture import View

PLACES = {
    "forest": {"biome": "forest"},
    "shore": {"biome": "beach"},
    "village": {"structure": "village"},
    "cave": {"setup": ["fill -12 10 -12 12 16 12 air", "setblock 3 10 -4 torch"], "position": [0, 10, 0]},
    "Nether": {"dimension": "the_nether"},
}
REPEATS = 10


def clocks() -> tuple[float, float]:
    """Processor and wall seconds."""
    processor = time.process_time()
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            processor += sum(child.cpu_times()[:4])
    return processor, time.perf_counter()


def since(start: tuple[float, float]) -> list[float]:
    return [now - then for now, then in zip(clocks(), start, strict=True)]


def draw() -> None:
    print(f"Milliseconds for 320 x 180, processor/wall, as the mean of {REPEATS} after two more")
    for fair in (False, True):
        with Env(fair=fair, config={"world": {"difficulty": "peaceful"}}) as env:
            for place, start in PLACES.items():
                env.reset(seed=1, options={"task": {"text": "Look", **start}})
                figures = []
                for view in get_args(View):
                    for repeats in (2, REPEATS):
                        began = clocks()
                        for _ in range(repeats):
                            env.picture(view)
                    figures.append(
                        "{} {:.0f}/{:.0f}".format(view, *(1000 * s / REPEATS for s in since(began)))
                    )
                print(f"{place + ', fair' * fair:14}", *figures, sep="  ", flush=True)


def learn(folder: Path, seed: int, iterations: int, pictures: bool) -> list[float]:
    began = clocks()
    config = {"seed": seed, "pictures": pictures}
    with Voyager(ckpt_dir=folder, config=config, max_iterations=iterations, quiet=True) as voyager:
        voyager.learn()
        return since(began)


def kilobytes(folder: Path) -> list[float]:
    """For each attempt: its picture, and the ground stored with it."""
    query = """SELECT length(jpeg)
        + (SELECT total(length(chunks) + length(webp)) FROM ground_sheets WHERE iteration = p.iteration)
        FROM pictures AS p"""
    with closing(sqlite3.connect(folder / "run.sqlite")) as database:
        return [size / 1000 for [size] in database.execute(query)]


def run(seeds: list[int], iterations: int) -> None:
    totals = {False: [0.0, 0.0], True: [0.0, 0.0]}
    with tempfile.TemporaryDirectory() as scratch:
        learn(Path(scratch, "warm-up"), 0, 1, True)
        for seed in seeds:
            folders = {pictures: Path(scratch, f"{seed}-{pictures}") for pictures in totals}
            for pictures in (seed % 2 == 0, seed % 2 == 1):  # Neither always goes first.
                taken = learn(folders[pictures], seed, iterations, pictures)
                totals[pictures] = [sum(pair) for pair in zip(totals[pictures], taken, strict=True)]
                print("Seed {}, pictures {}: {:.1f} s of processor, {:.1f} s".format(seed, pictures, *taken))
            plain, pictured = (
                [each.observation for each in read_run(folder).first_actor.attempts]
                for folder in folders.values()
            )
            sizes = kilobytes(folders[True])
            growth = [(folder / "run.sqlite").stat().st_size for folder in folders.values()]
            print(
                f"Same play: {plain == pictured}. KB an attempt: mean {sum(sizes) / len(sizes):.1f}, most "
                f"{max(sizes):.1f}; run.sqlite grows by {(growth[1] - growth[0]) / 1000 / len(sizes):.1f}",
                flush=True,
            )
    added = (100 * (more / less - 1) for more, less in zip(totals[True], totals[False], strict=True))
    print("Pictures add {:.1f}% of processor time and {:.1f}% of wall time".format(*added))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["draw", "run"])
    parser.add_argument("--iterations", type=int, default=40)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    arguments = parser.parse_args()
    if arguments.part != "run":
        draw()
    if arguments.part != "draw":
        run(arguments.seeds, arguments.iterations)
