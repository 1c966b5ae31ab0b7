"""Reads attempts without their bulkiest parts, which only one who opens an attempt looks at."""

import sqlite3
from functools import partial
from pathlib import Path

from voyager_py.checkpoint.damage import naming_damage, reading
from voyager_py.checkpoint.saved_run import History
from voyager_py.types.task import Attempt

# SQLite drops them in a fraction of the time that building them takes. Pydantic names a broken row's fault.
QUERY = """
    SELECT actor, iteration, CAST(attempt AS BLOB), CASE WHEN json_valid(attempt) THEN json_replace(attempt,
        '$.observation.blocks', json('{}'),
        '$.outcome.observation.blocks', json('{}'),
        '$.outcome.calls', json('[]'),
        '$.outcome.evidence.block_changes', json((
            SELECT json_group_array(json(value))
            FROM json_each(json_extract(attempt, '$.outcome.evidence.block_changes'))
            WHERE value GLOB '*_ore"*')))
        ELSE attempt END
    FROM attempts ORDER BY actor, iteration"""


def skim_attempts(folder: Path, database: sqlite3.Connection, actors: dict[str, History]) -> None:
    """Leaves out the blocks in sight, the records of calls, and the changes to blocks other than ores."""
    for actor, iteration, whole, skimmed in database.execute(QUERY):
        actors[actor].attempts.append(Attempt.model_validate_json(skimmed))
        actors[actor].unread[iteration] = partial(_parse, folder, whole)


def _parse(folder: Path, row: bytes) -> Attempt:
    with naming_damage(folder), reading("attempts"):
        return Attempt.model_validate_json(row)
