"""How well and how fast skills are found, with the default embedder.

python benchmarks/retrieval.py wordings VOYAGER_CLONE
python benchmarks/retrieval.py example
python benchmarks/retrieval.py run SWEN128_CLONE
python benchmarks/retrieval.py speed
"""

import json
import re
import statistics
import time
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from voyager_py.bridge.client import Bridge
from voyager_py.checkpoint.reader import read_run
from voyager_py.compat.skills import read_original_library
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.library import Library
from voyager_py.skills.search.embedder import open_embedder
from voyager_py.skills.search.index import SkillIndex
from voyager_py.skills.settings import SkillSettings
from voyager_py.types.skill import Skill
from voyager_py.types.skill_names import name_from_text, words_of

Case = tuple[str, set[str]]

WORDINGS = Path(__file__).with_name("retrieval_wordings.tsv")
SETTINGS = SkillSettings()
app = typer.Typer()


@app.command()
def wordings(voyager: Path) -> None:
    """Model-labelled wordings, each searched for in its own library of the original's three."""
    knowledge, ranks = load_knowledge(), []
    for name in ("trial1", "trial2", "trial3"):
        found = rank(
            read_original_library(voyager / "skill_library" / name), read_wordings()[name], knowledge
        )
        show(name, found)
        ranks += found
    show("all", ranks)


@app.command()
def example() -> None:
    """Model-labelled wordings for the example's library, whose skills take their targets as arguments."""
    skills = read_run(Path(__file__).parents[1] / "ckpt" / "example").current_skills()
    show("example", rank(skills, read_wordings()["example"], load_knowledge()))


@app.command()
def run(clone: Path) -> None:
    """The tasks that swen128's run completed. The right skills are those that GPT-4 wrote for each."""
    skills = read_original_library(clone / "ckpt")
    completed = json.loads((clone / "ckpt/curriculum/completed_tasks.json").read_text(encoding="utf-8"))
    written: dict[str, set[str]] = {task: set() for task in completed}
    for request in json.loads((clone / "openai_requests.json").read_text(encoding="utf-8")):
        tasks = re.findall(r"\\nTask: (.*?)\\n", json.dumps(request["prompts"]))
        if tasks and tasks[-1] in written:
            written[tasks[-1]].update(re.findall(r"async function (\w+)", request["response"])[-1:])
    show(clone.name, rank(skills, list(written.items()), load_knowledge()))


@app.command()
def speed(skills: int = 10_000) -> None:
    """The time of one retrieval, embedding the query included, from an index on disk."""
    knowledge = load_knowledge()
    verbs = ("Craft", "Mine", "Smelt", "Place", "Store", "Find", "Collect", "Trade for", "Fetch")
    texts = islice((f"{verb} {item}" for item, verb in product(sorted(knowledge.items), verbs)), skills)
    made = [
        Skill(name=name_from_text(text), code="", description=f"{text}, exploring first.") for text in texts
    ]
    with TemporaryDirectory() as folder, closing(SkillIndex(Path(folder), open_embedder(SETTINGS))) as index:
        library = Library(made, index, knowledge, None, SETTINGS)
        library.retrieve("builds the index")
        wall, cpu = [], []
        for query, _ in (case for cases in read_wordings().values() for case in cases):
            began = time.perf_counter(), time.process_time()
            library.retrieve(query)
            wall.append(1000 * (time.perf_counter() - began[0]))
            cpu.append(1000 * (time.process_time() - began[1]))
    for clock, times in (("wall", wall), ("CPU", cpu)):
        median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(
            f"{len(library.current())} skills, {clock}: median {median:.1f} ms, 95th percentile {slow:.1f} ms"
        )


def load_knowledge() -> Knowledge:
    with Bridge() as bridge:
        return Knowledge(bridge.gamedata())


def read_wordings() -> dict[str, list[Case]]:
    cases: dict[str, list[Case]] = {}
    for line in WORDINGS.read_text(encoding="utf-8").splitlines()[1:]:
        library, wording, names = line.split("\t")
        assert not any(words_of(name) in wording.lower() for name in names.split()), (
            f"names a skill: {wording}"
        )
        cases.setdefault(library, []).append((wording, set(names.split())))
    return cases


def rank(skills: list[Skill], cases: list[Case], knowledge: Knowledge) -> list[int | None]:
    """Where the first right skill came in each search, from 1."""
    with closing(SkillIndex(None, open_embedder(SETTINGS))) as index:
        library = Library([], index, knowledge, None, SETTINGS)
        library.adopt(skills)
        return [
            next(
                (place for place, skill in enumerate(library.retrieve(query), 1) if skill.name in right), None
            )
            for query, right in cases
        ]


def show(label: str, ranks: list[int | None]) -> None:
    first, found = ranks.count(1), len(ranks) - ranks.count(None)
    print(f"{label}: top-1 {first / len(ranks):.1%}, top-5 {found}/{len(ranks)} = {found / len(ranks):.1%}")


if __name__ == "__main__":
    app()
