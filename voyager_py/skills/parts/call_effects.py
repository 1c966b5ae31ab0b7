"""Reads a function's effects from the evidence of its calls, in terms of its parameters."""

import re
from collections.abc import Iterator, Sequence

from voyager_py.goals.check import check_goal
from voyager_py.goals.item_flows import FURNACES, ItemFlows
from voyager_py.goals.measures import MEASURES
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.fit import bound, held_already
from voyager_py.skills.learning.journeys import SPOIL
from voyager_py.skills.learning.origin import names_in_code
from voyager_py.skills.parts.samples import Sample
from voyager_py.skills.parts.targets import COUNT_NAME, Targets, counts_in
from voyager_py.types.goal import Goal
from voyager_py.types.outcome import Evidence, Statistics
from voyager_py.types.skill import Arguments, Skill
from voyager_py.types.skill_names import words_of

SHOWN_BY_A_CALL = frozenset({
    "have", "gained", "mined", "crafted", "smelted", "killed", "placed", "equipped", "ate", "chest_holds",
    "stored", "free_slots", "inspected", "entered", "advancement", "found", "recovered",
})  # fmt: skip
"""Any other kind of effect is checked on the evidence of the whole program."""
GETTING = ("gained", "mined", "crafted", "smelted")
MOST_EFFECTS = 6
ERRAND_BLOCKS = 128
EATS = re.compile(r"\b(?:eat\w*|consume)\(")
"""Any other function's meal was a reflex's or a helper's."""
TOPS_UP = r"countItems\([^()]*\)\s*(?:<|>=)\s*{count}\b|\b{count}\s*-\s*countItems"
"""Code that gets only what is lacking. From an empty inventory, the evidence would look the same."""


def does_its_job(effects: Sequence[str], sample: Sample, knowledge: Knowledge) -> bool:
    """Whether the call brought the effects about."""
    effect = bound(effects, sample.arguments)
    if effect is None or not _is_met(effect, sample, knowledge):
        return False
    return not held_already(effect, _evidence_for(effect, sample), knowledge)


def restated(text: str, arguments: Arguments, targets: Targets) -> list[str]:
    """Returns an effect with the parameters in place of the names and counts that came from them."""
    if re.search(r"\bany\b|\bor\b|\|\|", text):
        return [text]
    leaves = re.findall(r"\w+\([^()]*\)", text)
    changed = [_restated_leaf(leaf, arguments, targets) for leaf in leaves]
    return [text] if changed == leaves else list(dict.fromkeys(changed))


class EffectReader:
    def __init__(
        self, skill: Skill, samples: Sequence[Sample], targets: Targets, knowledge: Knowledge
    ) -> None:
        self._skill, self._samples, self._targets, self._knowledge = skill, samples, targets, knowledge

    def borne_out(self, texts: Sequence[str]) -> list[str]:
        """Returns those of the claimed effects, or of their parts, that some call had and none belied."""
        first = self._samples[0].arguments
        kept: list[str] = []
        for text in (each for claim in texts for each in restated(claim, first, self._targets)):
            parts = re.findall(r"\w+\([^()]*\)", text) if re.fullmatch(r"all\((?!.*\bany\().*", text) else []
            kept += [text] if self._holds(text) else filter(self._holds, parts)
        return list(dict.fromkeys(kept))

    def inferred(self) -> list[str]:
        """Returns the effects of a function that claims none: what it was called for, and not its means."""
        for sample in self._samples:
            deeds = dict.fromkeys(self._deeds(sample))
            if effects := [text for kind, target in deeds if (text := self._counted(kind, target, sample))]:
                return effects[:MOST_EFFECTS]
        return []

    def _holds(self, text: str, samples: Sequence[Sample] = ()) -> bool:
        samples = samples or self._samples
        effects = ((bound([text], each.arguments), each) for each in samples)
        met = all(_is_met(effect, each, self._knowledge) for effect, each in effects if effect)
        return met and any(does_its_job([text], each, self._knowledge) for each in samples)

    def _deeds(self, sample: Sample) -> list[tuple[str, str]]:
        """Returns each kind of goal and target that the call ended with, less what it did on the way."""
        evidence, targets, arguments = sample.evidence, self._targets, sample.arguments
        counters = evidence.statistics or Statistics()
        gains = {
            item: count - evidence.before.inventory.get(item, 0)
            for item, count in evidence.after.inventory.items()
        }
        made = {item: count for item, count in (counters.crafted | evidence.smelted).items() if item in gains}
        means = counters.used.keys() | {visit.kind for visit in evidence.containers}
        products = [item for item, count in made.items() if gains[item] >= count and item not in means]

        def written(kind: str, names: Iterator[str] | Sequence[str]) -> list[tuple[str, str]]:
            found = ((name, targets.as_written(kind, name, arguments)) for name in sorted(set(names)))
            return [
                (kind, target or name) for name, target in found if target or kind in ("crafted", "smelted")
            ]

        chests = (each for each in evidence.containers if each.kind not in FURNACES)
        stations = {"crafting_table", "furnace"} if made else set()
        worn = evidence.after.equipment.items() - evidence.before.equipment.items()
        deeds = [
            *written("crafted", [item for item in products if item not in evidence.smelted]),
            *written("smelted", [item for item in products if item in evidence.smelted]),
            *written(
                "stored", (item for chest in chests for item, count in chest.moved.items() if count > 0)
            ),
            *written("ate", list(evidence.eaten) if EATS.search(self._skill.code) else []),
            *written("equipped", (item for place, item in worn if place != "hand")),
        ]
        gathered = [*written("mined", list(counters.mined)), *written("killed", list(counters.killed))]
        placed = written(
            "placed", (each.after for each in evidence.block_changes if each.after not in stations)
        )
        # Sticks that a function both tops up and uses are gone in part, and are still what it is for.
        leftovers = written(
            "crafted", [item for item in made if gains[item] > 0 and item not in evidence.smelted]
        )
        other = written("gained", (item for item, gain in gains.items() if gain > 0))
        # Rubble that only a callee names was dug or placed on the way.
        rubble = SPOIL - names_in_code(self._skill.code) if evidence.distance > ERRAND_BLOCKS else set()
        for choice in (deeds, gathered + placed, leftovers, other):
            if done := [each for each in choice if each[1] not in rubble and self._amount(*each, sample)]:
                return self._in_its_name(done)
        return []

    def _in_its_name(self, deeds: list[tuple[str, str]]) -> list[tuple[str, str]]:
        """Narrows the deeds to those that a parameter or the function's name points at, if there are any."""
        name, parameters = words_of(self._skill.name), {each.name for each in self._skill.parameters}

        def is_meant(target: str) -> bool:
            words = re.findall(r"[a-z]+", target)
            return "{" in target or target in parameters or all(word.rstrip("s") in name for word in words)

        return [deed for deed in deeds if is_meant(deed[1])] or deeds

    def _counted(self, kind: str, target: str, first: Sample) -> str | None:
        """Returns the effect with the most telling count that the calls bear out."""
        if kind == "equipped" or isinstance(first.arguments.get(target), dict):
            return text if self._holds(text := f"{kind}({target})") else None
        working = [each for each in self._samples if self._amount(kind, target, each)]
        amount, counts = self._amount(kind, target, first), counts_in(first.arguments)
        is_general = "{" in target or target in first.arguments
        named = [name for name in counts if COUNT_NAME.fullmatch(name)]
        equal = [name for name in counts if counts[name] == amount and (amount > 1 or len(counts) == 1)]
        batches = [
            f"{amount // counts[name]} * {name}"
            for name in named
            if kind == "crafted" and not is_general and name == "times" and amount >= 2 * counts[name]
        ]
        least = 1 if is_general or counts else min(self._amount(kind, target, each) for each in working)
        deeds = [f"{kind}({target}, {count})" for count in (*batches, *named, *equal)]
        stocks = [f"have({item}, {name})" for item in self._items(kind, target) for name in (*named, *equal)]
        fixed = [f"{kind}({target}, {least})", *(f"have({item}, 1)" for item in self._items(kind, target))]
        tops_up = any(
            re.search(TOPS_UP.format(count=name), self._skill.code) for name in counts if name.isidentifier()
        )
        choices = [*stocks, *deeds, *fixed] if tops_up else [*deeds, *stocks, *fixed]
        found = next(filter(self._holds, choices), None)
        return found or next((text for text in choices if self._holds(text, working)), None)

    def _items(self, kind: str, target: str) -> list[str]:
        """Returns what a function that only tops up its stock would be counting."""
        drops = sorted(self._knowledge.drops_of(target)) if kind == "mined" else []
        return list(dict.fromkeys([target, *drops])) if kind in GETTING else []

    def _amount(self, kind: str, target: str, sample: Sample) -> int:
        goal = bound([f"{kind}({target})"], sample.arguments)
        flows = ItemFlows(sample.evidence, self._knowledge)
        return (
            max(0, min(int(MEASURES[kind](leaf, flows).amount or 0) for leaf in goal.leaves())) if goal else 0
        )


def _restated_leaf(text: str, arguments: Arguments, targets: Targets) -> str:
    written = re.fullmatch(r"\w+\(\s*(#?\w+)\s*(?:,\s*([^,]+?)\s*)?\)", text)
    goal = bound([text], arguments)
    if (
        not written
        or not goal
        or written[1] in arguments
        or str(goal) != f"{goal.kind}({goal.target}, {goal.count})"
    ):
        return text
    target = targets.by_parameters(goal.kind, goal.target, arguments)
    if target and isinstance(arguments.get(target), dict):
        return f"{goal.kind}({target})"
    named = (
        name
        for name, value in counts_in(arguments).items()
        if COUNT_NAME.fullmatch(name) and str(value) == written[2]
    )
    count = next(named, None)
    return f"{goal.kind}({target or goal.target}, {count or written[2] or 1})" if target or count else text


def _evidence_for(effect: Goal, sample: Sample) -> Evidence:
    is_shown = all(leaf.kind in SHOWN_BY_A_CALL for leaf in effect.leaves())
    return sample.evidence if is_shown else sample.outcome.evidence


def _is_met(effect: Goal, sample: Sample, knowledge: Knowledge) -> bool:
    met = check_goal(effect, _evidence_for(effect, sample), knowledge, sample.outcome.observation.biome).met
    # What code cannot check is left to the critic, who has judged the entry alone.
    return (met is None and sample.call is None) or bool(met)
