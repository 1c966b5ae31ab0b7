"""Writes memory from what happened, and retires what an observation contradicts. It needs no model."""

from collections.abc import Collection
from dataclasses import dataclass

from voyager_py.memory.claims import dug_inside, mined_there, plain_name, read_claim, seen_there
from voyager_py.memory.offers import note_offers
from voyager_py.types.dimension import OVERWORLD, Place, blocks_apart, dimension_of, place_in
from voyager_py.types.memory import CONFIRMED, Claim, Memory, Source, kind_of_speech
from voyager_py.types.observation import Observation
from voyager_py.types.outcome import Outcome
from voyager_py.types.task import Attempt

LANDMARKS = frozenset({
    "diamond_ore", "emerald_ore", "gold_ore", "lapis_ore", "obsidian", "lava", "clay", "sand",
    "sugar_cane", "bamboo", "cactus", "pumpkin", "melon", "furnace", "crafting_table", "nether_portal",
    "spawner", "nether_bricks", "ancient_debris", "bell", "enchanting_table",
})  # fmt: skip
MAX_TASK_CHARACTERS = 70
"""A long task must not crowd its cause out of an entry."""
SAME_AREA_BLOCKS = 48
"""One place is kept for each kind of landmark within this distance."""


@dataclass(frozen=True)
class Reflection:
    memory: Memory
    blocks: Collection[str]
    through_walls: bool

    def on_sight(self, observation: Observation, iteration: int) -> None:
        dimension = observation.dimension
        if dimension == OVERWORLD:
            self.memory.spawn = self.memory.spawn or observation.place[:3]
        for speech in observation.heard:
            claim = read_claim(speech.text, self.blocks, dimension)
            kind = kind_of_speech(speech.text, claim)
            self.memory.add(kind, "heard", speech.text, iteration, speaker=speech.speaker, claim=claim)
        self._check_places(observation, iteration)
        note_offers(self.memory, observation, iteration)
        for name, sighting in observation.blocks.items():
            if plain_name(name) in LANDMARKS:
                self._note_place(plain_name(name), place_in(dimension, sighting.nearest), iteration)

    def on_attempt(self, attempt: Attempt, last: Attempt | None, *, last_chance: bool) -> None:
        """Records what an attempt taught. `last` is the failed attempt at the same task before this one."""
        task, verdict, iteration = attempt.task.text, attempt.verdict, attempt.iteration
        if attempt.outcome:
            self._confirm_mined(attempt.outcome, iteration)
            self.on_sight(attempt.outcome.observation, iteration)
            self._check_rules(attempt.outcome, iteration)
        if verdict.interrupted or (verdict.success and last and last.verdict.interrupted):
            return
        # A judge's opinion is not an observation.
        if verdict.success and last and last.outcome and last.outcome.error:
            solution = f"{attempt.stored} then did it" if attempt.stored else "a later attempt did it"
            text = f"{task[:MAX_TASK_CHARACTERS]}: {last.outcome.error.message[:120]} ({solution})"
            is_observed = verdict.judge == "evidence" and last.outcome.error.is_observed
            self.memory.add("lesson", "observed" if is_observed else "inferred", text, iteration)
        elif not verdict.success and last_chance:
            text = f"{task[:MAX_TASK_CHARACTERS]} was given up at attempt {attempt.number}: {attempt.reason}"
            self.memory.add("post_mortem", _source_of_reason(attempt), text, iteration)

    def _check_places(self, observation: Observation, iteration: int) -> None:
        for entry in self.memory.believed():
            there = entry.claim and seen_there(entry.claim, observation, through_walls=self.through_walls)
            if entry.claim and there is False:
                entry.retired = f"no {entry.claim.block} was there after attempt {iteration}"
            elif entry.claim and there and entry.source != "observed":
                entry.retired = f"{CONFIRMED} after attempt {iteration}"
                name = next(name for name in observation.blocks if plain_name(name) == entry.claim.block)
                self._note_place(
                    plain_name(name),
                    place_in(observation.dimension, observation.blocks[name].nearest),
                    iteration,
                )

    def _confirm_mined(self, outcome: Outcome, iteration: int) -> None:
        """A block that the actor has just mined is gone, though the claim was true."""
        for entry in self.memory.believed():
            if entry.source != "observed" and entry.claim and mined_there(entry.claim, outcome.evidence):
                entry.retired = f"{CONFIRMED} in attempt {iteration}, which mined it"

    def _check_rules(self, outcome: Outcome, iteration: int) -> None:
        spawn = self.memory.spawn
        for entry in self.memory.believed():
            if entry.claim and spawn and dug_inside(entry.claim, outcome.evidence, spawn):
                entry.retired = f"attempt {iteration} changed blocks nearer to spawn than that"

    def _note_place(self, block: str, place: Place, iteration: int) -> None:
        # Newest first, since that is as a rule the near one.
        alike = (e for e in reversed(self.memory.entries) if e.claim and e.claim.block == block)
        known = (e.claim.place for e in alike if e.claim and e.source == "observed" and e.retired is None)
        if not any(there and blocks_apart(there, place) < SAME_AREA_BLOCKS for there in known):
            claim = Claim(block=block, position=place[:3], dimension=dimension_of(place))
            text = "{} at {},{},{}".format(block, *place) + "".join(f" in {name}" for name in place[3:])
            self.memory.add("place", "observed", text, iteration, claim=claim)


def _source_of_reason(attempt: Attempt) -> Source:
    """A refusal is no observation, since it quotes the program or its earlier error."""
    outcome, is_opinion = attempt.outcome, attempt.verdict.judge in ("model", "human", "plugin")
    if is_opinion or outcome is None or (outcome.error and not outcome.error.is_observed):
        return "inferred"
    return "observed"
