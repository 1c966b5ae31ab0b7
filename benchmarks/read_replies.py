"""Reads the real replies in a clone of swen128/Voyager_checkpoint, and counts what is found.

python benchmarks/read_replies.py CLONE
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from voyager_py.bridge.analysis import analyse
from voyager_py.llm.replies import read_code, read_task, read_verdict


def reading(system: str, reply: str) -> str:
    """The log names no roles, so each is known by a word in its system prompt's first line."""
    opening = system.partition("\n")[0]
    if "writes Mineflayer" in opening:
        code = read_code(reply)
        if code is None:
            return "replies with no code"
        return "programs" if analyse(code).main else "code with no function to run"
    if "assesses" in opening:
        return "verdicts" if read_verdict(reply) else "unreadable verdicts"
    if "tells me the next" in opening:
        return "tasks" if read_task(reply) else "unreadable tasks"
    return "free text (questions, answers, descriptions)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    log = parser.parse_args().clone / "openai_requests.json"
    if not log.is_file():
        parser.error(f"{log} does not exist")
    calls = json.loads(log.read_text(encoding="utf-8-sig"))
    counts = Counter(reading(call["prompts"][0]["message"], call["response"]) for call in calls)
    for name, count in counts.most_common():
        print(f"{count:4} {name}")


if __name__ == "__main__":
    main()
