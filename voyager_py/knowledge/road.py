"""Facts on the road to the dragon: where each place is, and what it takes. They do not say how to play it."""

from collections.abc import Iterator
from typing import NamedTuple

from voyager_py.knowledge.facts import Explanation
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.types.dimension import END, NETHER, OVERWORLD
from voyager_py.types.observation import Observation
from voyager_py.types.places import Places

FRAMES = 12


class Stage(NamedTuple):
    fact: str
    after: tuple[str, ...] = ()
    """The stages that come before it."""
    takes: tuple[tuple[str, int], ...] = ()


ROAD = {
    "ender_dragon": Stage(
        "The ender_dragon (200 health) lives in the_end, which has no way out until it is dead. "
        "The end_crystal on each obsidian pillar heals it and explodes when hit, and two are caged. "
        "Only its head takes full damage, and arrows do none while it perches.",
        (END,),
    ),
    END: Stage(
        "An end_portal leads to the_end, onto a platform that may hang over the void.", ("end_portal",)
    ),
    "end_portal": Stage(
        f"A ring of {FRAMES} end_portal_frame becomes an end_portal when each holds an ender_eye.",
        ("end_portal_frame",),
        (("ender_eye", FRAMES),),
    ),
    "end_portal_frame": Stage(
        "The end_portal_frame ring is in one room of a stronghold, over lava.", ("stronghold",)
    ),
    "stronghold": Stage(
        "Strongholds of stone_bricks lie underground in the overworld, the first 1280-2816 blocks from 0,0. "
        "A thrown ender_eye flies toward the nearest, and 1 in 5 shatters. "
        "It counts as found once 100 of its bricks are seen, as from inside.",
        takes=(("ender_eye", 1),),
    ),
    "blaze": Stage("A blaze comes from the spawners of a fortress, flies, and shoots fire.", ("fortress",)),
    "fortress": Stage(
        "Fortresses of nether_bricks stand in the_nether, hundreds of blocks apart.", (NETHER,)
    ),
    "enderman": Stage(
        "An enderman is rare in the overworld's night, and common in the Nether's warped_forest. "
        "It dodges arrows, and is too tall for a gap 2 high."
    ),
    "piglin": Stage("A piglin lives in the_nether, and attacks whoever wears no golden armour.", (NETHER,)),
    NETHER: Stage(
        "A nether_portal leads to the_nether, and another there leads back. "
        "Its piglins attack whoever wears no golden armour.",
        ("nether_portal",),
    ),
    "nether_portal": Stage(
        "A nether_portal is an upright frame of 10 obsidian, 4 wide and 5 high with corners of any block, "
        "lit with flint_and_steel.",
        takes=(("obsidian", 10), ("flint_and_steel", 1)),
    ),
    "village": Stage(
        "Villages, each with a bell, stand in plains, savannas, taigas, deserts and snowy plains."
    ),
}
SOURCES = {"blaze_rod": "blaze", "ender_pearl": "enderman"}
"""The items that lead onto the road."""


class Road:
    """Walks back from a dimension, a landmark or a mob, as far as what the bot has reached or knows."""

    def __init__(self, knowledge: Knowledge, now: Observation, places: Places) -> None:
        self._knowledge, self._now, self._places = knowledge, now, places
        self._said: set[str] = set()

    def to(self, name: str) -> list[str]:
        """Returns the facts on the places, and then those on the items that they take."""
        items: list[str] = []
        return [*self._stages(name, items), *items]

    def behind(self, explanation: Explanation) -> list[str]:
        """Returns the facts on the way to the sources of what an explanation has spoken of."""
        return [
            fact for item, mob in SOURCES.items() if item in explanation.explained for fact in self.to(mob)
        ]

    def _stages(self, name: str, items: list[str]) -> Iterator[str]:
        stage, now = ROAD.get(name), self._now
        if stage is None or name in self._said or name == now.dimension:
            return
        self._said.add(name)
        yield stage.fact
        if name in now.landmarks or name in now.entities or self._places.knows(name):
            if (landmark := self._knowledge.rules.landmarks.get(name)) and landmark.dimension != OVERWORLD:
                yield from self._stages(landmark.dimension or "", items)
            return
        for item, count in stage.takes:
            if (lacking := count - now.inventory.get(item, 0)) > 0:
                explanation = Explanation(self._knowledge, now.inventory, {*now.blocks, *now.entities})
                items += explanation.of(item, lacking)
                for source, mob in SOURCES.items():
                    if source in explanation.explained:
                        yield from self._stages(mob, items)
        for earlier in stage.after:
            yield from self._stages(earlier, items)
