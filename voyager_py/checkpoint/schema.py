"""The tables of `run.sqlite`, and the migrations that lead to them. docs/checkpoints.md describes each."""

import sqlite3
from pathlib import Path

from voyager_py.errors import UsageError

RECORD_FILE = "run.sqlite"

# Entry n takes a record from format n to n + 1. A released entry never changes: add another.
MIGRATIONS = [
    """
    CREATE TABLE run (header TEXT NOT NULL);
    CREATE TABLE actors (
        actor TEXT PRIMARY KEY, profile TEXT NOT NULL, progress TEXT NOT NULL, exports TEXT NOT NULL);
    CREATE TABLE attempts (
        actor TEXT, iteration INTEGER, attempt TEXT NOT NULL, PRIMARY KEY (actor, iteration));
    CREATE TABLE unfinished (
        actor TEXT NOT NULL, iteration INTEGER NOT NULL, task TEXT NOT NULL,
        status TEXT NOT NULL CHECK (status IN ('running', 'interrupted')));
    CREATE TABLE skills (
        actor TEXT, name TEXT, version INTEGER, skill TEXT NOT NULL, PRIMARY KEY (actor, name, version));
    CREATE TABLE system_prompts (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);
    CREATE TABLE model_calls (
        actor TEXT NOT NULL, iteration INTEGER NOT NULL,
        system INTEGER NOT NULL REFERENCES system_prompts, call TEXT NOT NULL);
    CREATE TABLE world (part TEXT PRIMARY KEY, data TEXT NOT NULL);
    """,
    # Each role's state gets a key of its own, in place of the shared `notes`. The verdicts and causes of the
    # original Voyager's attempts were guesses, but for the success of a task that was tried once.
    """
    UPDATE actors SET progress = json_set(json_remove(progress, '$.notes'), '$.states', json_patch(
      '{}', json_object(
        'curriculum', json_object(
            'long_term_goal', json_extract(progress, '$.notes.long_term_goal'),
            'amended_goal', json_extract(progress, '$.notes.amended_goal')),
        'questions', json_object('answers', json(json_extract(progress, '$.notes.answers'))),
        'agenda', json(json_extract(progress, '$.notes.agenda')),
        'society', json(json_extract(progress, '$.notes.society')))));
    UPDATE attempts SET attempt = json_set(attempt, '$.verdict', json(CASE
        WHEN json_extract(attempt, '$.verdict.success') AND json_extract(attempt, '$.task.text') IN (
            SELECT json_extract(attempt, '$.task.text') FROM attempts
            WHERE json_valid(attempt) AND json_extract(attempt, '$.program') IS NULL
            GROUP BY 1 HAVING count(*) = 1)
        THEN '{"success": true, "judge": "original"}' ELSE '{"success": false, "judge": "unrecorded"}' END))
      WHERE json_valid(attempt) AND json_extract(attempt, '$.program') IS NULL
        AND json_extract(attempt, '$.verdict.judge') = 'model';
    """,
]
OPTIONAL_TABLES = [
    "skill_changes (actor TEXT NOT NULL, change TEXT NOT NULL)",
    "pictures (actor TEXT, iteration INTEGER, jpeg BLOB NOT NULL, PRIMARY KEY (actor, iteration))",
    "ground (dimension TEXT, x INTEGER, z INTEGER, iteration INTEGER NOT NULL, pixels BLOB NOT NULL, "
    "PRIMARY KEY (dimension, x, z))",
    "ground_sheets (iteration INTEGER NOT NULL, chunks BLOB NOT NULL, webp BLOB NOT NULL)",
]
"""A record of any format may lack these, and gets them when it is opened."""
FORMAT_VERSION = len(MIGRATIONS)
WORLD_STATE = "state"
"""The one part of the world that is not a chunk."""


def format_version(database: sqlite3.Connection, folder: Path) -> int:
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        raise UsageError(
            f"{folder} is in checkpoint format {version}, and this voyager-py reads up to "
            f"{FORMAT_VERSION}. Upgrade voyager-py."
        )
    return version


def migrate(database: sqlite3.Connection, folder: Path) -> None:
    for version in range(format_version(database, folder), FORMAT_VERSION):
        database.executescript(f"BEGIN; {MIGRATIONS[version]} PRAGMA user_version = {version + 1}; COMMIT;")
    tables = "".join(f"CREATE TABLE IF NOT EXISTS {table};" for table in OPTIONAL_TABLES)
    database.executescript(f"BEGIN; {tables} COMMIT;")
