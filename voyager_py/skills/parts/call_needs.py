"""Reads what a function needs from the evidence of a call: what it used up, and what it only used."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from voyager_py.goals.check import check_goal
from voyager_py.goals.targets import block_forms
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.fit import bound, effect_parameters, targets_of
from voyager_py.skills.job import target_parameters
from voyager_py.skills.learning.origin import names_in_code, used_up
from voyager_py.skills.parts.samples import Sample
from voyager_py.skills.parts.targets import counts_in, names_in
from voyager_py.types.goal import Goal
from voyager_py.types.outcome import Evidence, Statistics
from voyager_py.types.skill import KEPT_SEEN_CALLS, SeenCall, Skill

# These only make work quicker or safer, unless a block drops nothing without one.
OPTIONAL_TOOL = re.compile(r".*_(?:pickaxe|axe|shovel|sword|helmet|chestplate|leggings|boots)|shield")
ANY_WOOD = ("#logs", "#planks")


def seen_call(skill: Skill, sample: Sample, knowledge: Knowledge) -> SeenCall:
    evidence, items = sample.evidence, knowledge.rules.items
    counters = evidence.statistics or Statistics()
    before, after = Counter(evidence.before.inventory), Counter(evidence.after.inventory)
    meant = targets_of(bound(skill.effects, sample.arguments), knowledge)
    durable = {item for item in before | after if item in items and items[item].durability}
    required = {
        tool
        for block in counters.mined.keys() & knowledge.blocks
        for tool in knowledge.rules.blocks[block].tools
    }
    worn = {
        item
        for item in counters.used.keys() & durable
        if item in required or not OPTIONAL_TOOL.fullmatch(item)
    }
    stations = set(_stations_used(evidence, knowledge))
    made = (recipe for item in counters.crafted | evidence.smelted for recipe in knowledge.recipes_for(item))
    inputs = {item for recipe in made for name in recipe.ingredients for item in knowledge.members(name)}
    inputs |= knowledge.members("#coals") if evidence.smelted else set()
    got = Counter(counters.crafted) + Counter(counters.picked_up)
    fetched = {item: min(got[item], before[item] + got[item] - after[item]) for item in inputs & got.keys()}
    own = {item: 1 for item in worn | stations if item in counters.crafted and not before[item]}
    spent = used_up(evidence, meant)
    return SeenCall(
        arguments=sample.arguments,
        used_up={item: spent[item] for item in sorted(spent.keys() - (durable - meant) - stations)},
        tools=sorted((worn & before.keys() | stations) - own.keys()),
        fetched=dict(sorted((+Counter(fetched | own)).items())),
        gained=dict(sorted((after - before).items())),
        game_seconds=sample.game_seconds,
    )


def remember(skill: Skill, seen: SeenCall) -> None:
    """Adds a call to those that the skill was seen to do, in place of one with the same names."""

    def names(call: SeenCall) -> list[list[str]]:
        return [names_in(call.arguments.get(each.name)) for each in skill.parameters]

    skill.seen = [*(each for each in skill.seen if names(each) != names(seen)), seen][-KEPT_SEEN_CALLS:]


def had(need: str, sample: Sample, knowledge: Knowledge) -> bool:
    """Whether a need held when the call began. A station that it used and did not make counts as held."""
    goal, start = bound([need], sample.arguments), sample.evidence.before
    made = sample.evidence.statistics.crafted if sample.evidence.statistics else {}
    nearby = {station: 1 for station in _stations_used(sample.evidence, knowledge) if station not in made}
    start = start.model_copy(update={"inventory": nearby | start.inventory})
    return (
        goal is not None and check_goal(goal, Evidence(before=start, after=start), knowledge).met is not False
    )


def set_needs(skill: Skill, sample: Sample, callees: Sequence[Skill], knowledge: Knowledge) -> None:
    """Sets the skill's needs to what was enough for one call: those of its own that held, and what it lacks.

    A skill that states its needs is believed about an item for which it calls another skill.
    """
    seen, arguments = seen_call(skill, sample, knowledge), sample.arguments
    supplied = {item for each in callees if skill.needs for item in _items_from(each, knowledge)}
    goals = {need: bound([need], arguments) for need in skill.needs if had(need, sample, knowledge)}
    needs = [need for need, goal in goals.items() if goal and not _understates(goal, seen, knowledge)]
    covered = supplied | targets_of(bound(needs, arguments), knowledge)
    consumed = list(_consumed(skill, seen, covered, callees, knowledge))
    tools = [] if target_parameters(skill) else _tools(skill, sample, seen, knowledge)
    skill.needs = [*needs, *consumed, *(need for tool, need in tools if tool not in covered)]
    skill.uses_up = [
        need for need in skill.needs if targets_of(bound([need], arguments), knowledge) & seen.used_up.keys()
    ]


def _stations_used(evidence: Evidence, knowledge: Knowledge) -> Iterator[str]:
    crafted = evidence.statistics.crafted.keys() - evidence.smelted.keys() if evidence.statistics else ()
    if any(all(recipe.station for recipe in knowledge.recipes_for(item)) for item in crafted):
        yield "crafting_table"
    if evidence.smelted:
        yield "furnace"


def _items_from(skill: Skill, knowledge: Knowledge) -> set[str]:
    targets = (
        set()
        if target_parameters(skill)
        else targets_of(bound(skill.effects, skill.usual_arguments), knowledge)
    )
    return targets | {item for target in targets for item in knowledge.drops_of(target)}


def _understates(need: Goal, seen: SeenCall, knowledge: Knowledge) -> bool:
    return need.kind == "have" and need.count < knowledge.count(need.target, seen.used_up)


def _consumed(
    skill: Skill, seen: SeenCall, covered: set[str], callees: Sequence[Skill], knowledge: Knowledge
) -> Iterator[str]:
    """Yields a need for each thing that was used up. Those that vary with the target are left to `seen`."""
    parameters = {value: name for name, value in seen.arguments.items() if isinstance(value, str)}
    named = {name for each in (skill, *callees) for name in names_in_code(each.code)} | parameters.keys()
    amounts: Counter[str] = Counter()
    for item, count in seen.used_up.items():
        if item not in covered and (item in parameters or not target_parameters(skill)):
            amounts[parameters.get(item) or _of_any_wood(item, named, knowledge)] += count
    counts = counts_in(seen.arguments)
    count_name = next((name for name in effect_parameters(skill, int) if name in counts), None)
    for target, amount in amounts.items():
        share = (
            Fraction(amount, _topped_up(skill, seen, knowledge) or counts[count_name]) if count_name else None
        )
        factor = f"{share.numerator} * " if share and share.numerator > 1 else ""
        divisor = f" / {share.denominator}" if share and share.denominator > 1 else ""
        yield f"have({target}, {f'{factor}{count_name}{divisor}' if share else amount})"


def _topped_up(skill: Skill, seen: SeenCall, knowledge: Knowledge) -> int:
    """How many a call added toward an effect `have(item, count)`. Those held before cost it nothing."""
    effect = bound(skill.effects, seen.arguments)
    return knowledge.count(effect.target, seen.gained) if effect and effect.kind == "have" else 0


def _of_any_wood(item: str, named: set[str], knowledge: Knowledge) -> str:
    """Returns `#planks` for oak planks, unless the code speaks of oak logs or planks."""
    wood = item.rpartition("_")[0]
    tags = (tag for tag in ANY_WOOD if item in knowledge.members(tag))
    is_named = not named.isdisjoint((item, f"{wood}_log", f"{wood}_planks"))
    return item if is_named else next(tags, item)


def _tools(skill: Skill, sample: Sample, seen: SeenCall, knowledge: Knowledge) -> list[tuple[str, str]]:
    """Returns each tool with its need. Any pickaxe will do that can mine what the skill is after."""
    counters = sample.evidence.statistics or Statistics()
    wanted = targets_of(bound(skill.effects, sample.arguments), knowledge) | names_in_code(skill.code)
    blocks, items = block_forms(frozenset(wanted)), wanted | seen.fetched.keys()
    sought = [name for name in counters.mined if name in blocks or knowledge.drops_of(name) & items]
    choices = [knowledge.rules.blocks[name].tools for name in sought if name in knowledge.blocks]
    needs = {}
    for tool in seen.tools:
        good_enough = min((each for each in choices if tool in each), key=len, default=None)
        if good_enough and set(good_enough) == knowledge.members("#pickaxes"):
            needs["have(#pickaxes, 1)"] = tool
        elif good_enough and len(good_enough) > 1:
            needs[f"any({', '.join(f'have({each}, 1)' for each in good_enough)})"] = tool
        elif good_enough or not OPTIONAL_TOOL.fullmatch(tool):
            needs[f"have({tool}, 1)"] = tool
    return [(tool, need) for need, tool in needs.items()]
