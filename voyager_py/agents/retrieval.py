"""What the skill library is searched for."""

from voyager_py.agents.settings import MethodSettings
from voyager_py.tasks.task import Attempt, Task

LONGEST_PART = 300


def retrieval_query(task: Task, last: Attempt | None, method: MethodSettings) -> str:
    """The task, its plan, and what the last attempt was found to lack."""
    parts = [task.text]
    if method.query_with_plan:
        outcome = last.outcome if last else None
        parts.append(task.context)
        if outcome and outcome.error and "error" in method.feedback:
            parts.append(outcome.error.message)
        elif last and "critique" in method.feedback:
            parts.append(last.verdict.critique)
    return "\n".join(part[:LONGEST_PART] for part in parts if part)
