"""What the page shows of a society as a whole: its chat, projects, relationships and ledger."""

from collections.abc import Iterator
from dataclasses import dataclass

from voyager_py.checkpoint.saved_run import SavedRun
from voyager_py.society.account import account_of


@dataclass(frozen=True)
class ChatLine:
    speaker: str
    text: str
    actor: str
    """Whose record holds it: the speaker's, or for an outsider's words the listener's."""
    iteration: int
    seconds: float
    """That actor's game time when the attempt began. The record has no finer order."""


def society_overview(run: SavedRun) -> dict[str, object]:
    account = account_of(run)
    lines = (line for actor in run.actors for line in _chat(run, actor))
    return {
        "chat": sorted(lines, key=lambda line: (line.seconds, line.iteration)),
        "projects": account.projects,
        "chests": account.chests,
        "relationships": [
            dict(each, actor=actor, other=other, standing=each.standing)
            for actor, others in account.relationships.items()
            for other, each in others.items()
        ],
    }


def _chat(run: SavedRun, actor: str) -> Iterator[ChatLine]:
    seconds = 0.0
    for attempt in run.actors[actor].attempts:
        # Where nothing ran, the next attempt hears the same words again.
        if attempt.outcome:
            for speech in attempt.observation.heard:
                if speech.speaker not in run.actors:
                    yield ChatLine(speech.speaker, speech.text, actor, attempt.iteration, seconds)
            for text in attempt.outcome.evidence.said:
                yield ChatLine(actor, text, actor, attempt.iteration, seconds)
            seconds += attempt.outcome.game_seconds
