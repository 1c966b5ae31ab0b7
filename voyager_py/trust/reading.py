"""Reads a run without asking for trust. Whatever the user has not accepted is done without."""

import logging
from collections.abc import Sequence
from pathlib import Path

from voyager_py import trust_store
from voyager_py.checkpoint.saved_run import History
from voyager_py.errors import VoyagerError
from voyager_py.settings.layers import build_config
from voyager_py.settings.merging import Table
from voyager_py.skills.search import retrieval
from voyager_py.skills.search.embedder import open_embedder
from voyager_py.skills.settings import SkillSettings
from voyager_py.trust.consent import HOW_TO_ACCEPT, not_named, unaccepted
from voyager_py.trust.files import links_in, working_folder_risks
from voyager_py.types.skill import Skill

log = logging.getLogger(__name__)


def search_skills(
    folder: Path, history: History, query: str, count: int, changes: Sequence[Table] = ()
) -> list[Skill]:
    """Searches a run's skills, with its own embedder if that needs no more trust, or else the default one."""
    saved = {"skills": history.profile.config.get("skills", {})}
    changes = [{"skills": layer["skills"]} for layer in changes if "skills" in layer]
    settings, wanted = build_config(saved, *changes).skills, not_named(saved, changes)
    hosted = settings.embedder.startswith("openai:")
    if missing := unaccepted([*wanted, *(working_folder_risks(folder, wanted) if hosted else ())]):
        log.warning("Searching with minilm, since %s. To accept that, %s.", missing[0].text, HOW_TO_ACCEPT)
    else:
        chosen = changes or any(trust_store.holds(each.identity) for each in wanted)
        try:
            return retrieval.search(history.skills, query, open_embedder(settings), count)
        except VoyagerError as error:
            if chosen or not hosted:
                raise
            log.warning("Searching with minilm, since the run's own embedder cannot be used: %s", error)
    return retrieval.search(history.skills, query, open_embedder(SkillSettings()), count)


def may_read_tools(folder: Path, saved: Table) -> bool:
    """Whether an exam may use the tools of the run's agent folder."""
    if missing := unaccepted(not_named({"folder": saved.get("folder")}, [])):
        log.warning(
            "Examining %s without its tools, and storing nothing, since %s. To accept that, %s.",
            folder, missing[0].text, HOW_TO_ACCEPT,
        )  # fmt: skip
    return not missing


def may_write(folder: Path) -> bool:
    """Whether an exam may store its results."""
    if missing := unaccepted(links_in(folder, ["run.*"])):
        log.warning("Storing nothing, since %s. To accept that, %s.", missing[0].text, HOW_TO_ACCEPT)
    return not missing
