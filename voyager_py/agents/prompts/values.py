"""The values that each template gets. Users' templates rely on them, and docs/prompts.md lists them."""

from pydantic import BaseModel

from voyager_py.settings.method import MethodSettings
from voyager_py.types.observation import Observation
from voyager_py.types.outcome import Evidence
from voyager_py.types.program import Program
from voyager_py.types.progress import Progress
from voyager_py.types.task import Attempt, Task

VALUES: dict[str, tuple[str, ...]] = {
    "action_system": ("sheet", "brief", "method", "persona", "fair"),
    "action": (
        "task", "facts", "scene", "skills", "signatures", "tools", "last", "method", "done", "missing",
        "notes", "primitives", "building", "attempts_left", "returned",
    ),
    "curriculum_system": ("method", "persona", "kinds", "life_goal"),
    "curriculum": (
        "scene", "progress", "method", "last", "amended", "new", "aim", "most", "abilities", "life_goal",
        "ladder",
    ),
    "decompose_system": ("method", "kinds", "most", "landmarks"),
    "decompose": ("task", "facts", "scene", "last", "amended", "done", "missing", "reached", "programs_left"),
    "critic_system": (),
    "critic": ("task", "evidence", "now", "counters", "lived", "shape"),
    "description_system": (),
    "description": ("program",),
    "questions_system": ("count",),
    "answer_system": (),
    "answers": ("answers", "state"),
    "subgoals_system": ("most",),
    "subgoals": ("task", "scene"),
    "talk_system": ("name", "owner", "persona", "kinds"),
    "talk": ("scene", "skills", "places", "notes", "work", "history", "heard"),
    "reply_system": ("persona", "is_owner"),
    "reply": ("society", "now", "work", "history", "heard"),
    "objections": ("prompt", "objections"),
    "scene": (
        "now", "hidden", "time", "inventory", "worn", "enchanted", "equipped", "blocks", "mobs", "villagers",
        "players", "remembered", "chests", "chest_kinds", "society", "memories", "timeout", "seconds_left",
        "absent", "species", "bans", "portals", "places", "lost",
    ),
    "task": ("task",),
    "standing": ("done", "missing"),
    "goals": ("kinds",),
}  # fmt: skip

RECORDS: dict[str, type[BaseModel]] = {
    "task": Task,
    "last": Attempt,
    "method": MethodSettings,
    "progress": Progress,
    "evidence": Evidence,
    "now": Observation,
    "program": Program,
}
"""The values that have fields, so that a misspelled field is found before anything plays."""
