"""A skill's effects, each with the parameters that set its target and its count."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pydantic import JsonValue

from voyager_py.names import game_name
from voyager_py.skills.chaining.rating import expected_seconds
from voyager_py.skills.fit import bound
from voyager_py.types.goal import Goal
from voyager_py.types.skill import Arguments, Skill

PLACEHOLDER = r"parameter(\d+)x"
WORD = re.compile(r"#?\w+")
QUOTED_NAME = re.compile(r"""["'`](#?[a-z0-9_]+)["'`]""")
GETTERS = {
    "mineBlock(": "mine", "collectBlock.": "mine", "bot.dig(": "mine", "craftItem(": "craft",
    "bot.craft(": "craft", "smeltItem(": "smelt", "killMob(": "kill", "pvp.attack(": "kill",
    "getItemFromChest(": "take",
}  # fmt: skip


@dataclass(eq=False)
class Effect:
    """One simple goal that a skill is sure to meet."""

    skill: Skill
    text: str
    """The declaration that holds it."""
    index: int
    """Its place among that declaration's simple goals."""
    pattern: Goal
    """The goal, with a placeholder for each name that a parameter gives."""
    usual: Arguments

    @property
    def kind(self) -> str:
        return self.pattern.kind

    @cached_property
    def target_parameters(self) -> list[str]:
        """Those that the target is built of. With any, the skill is general."""
        return self._parameters_in(self.pattern.target)

    @cached_property
    def player_parameter(self) -> str | None:
        return next(iter(self._parameters_in(self.pattern.player or "")), None)

    @cached_property
    def usual_target(self) -> str:
        """The target that the skill was verified with, or its default. Empty if it has neither."""
        if not self.target_parameters:
            return self.pattern.target
        first = self.usual.get(self.target_parameters[0])
        if isinstance(first, str) and re.fullmatch(PLACEHOLDER, self.pattern.target):
            return game_name(first)
        goal = self.bound(self.usual) if self.usual.keys() >= set(self.target_parameters) else None
        return goal.target if goal else ""

    @cached_property
    def worked_on(self) -> set[str]:
        """The usual target, and those of the calls and practice trials that have worked."""
        trials = (each.start.arguments for each in self.skill.trials if not each.failure)
        return {
            self.usual_target,
            *self._targets_of([*(each.arguments for each in self.skill.seen), *trials]),
        }

    @cached_property
    def proven_targets(self) -> set[str]:
        """Those that it has worked on, and those of its exam, where they were put in sight."""
        trials = self.skill.exam.trials if self.skill.exam else ()
        return self.worked_on | self._targets_of([each.arguments for each in trials if not each.failure])

    @cached_property
    def number_parameters(self) -> dict[str | int, str]:
        """The parameter that sets `count`, and each axis of the position by its index."""
        words, found = set(WORD.findall(self.text)), dict[str | int, str]()
        numbers = [
            name for name, value in self.usual.items() if name in words and type(value) in (int, float)
        ]
        if len(numbers) == 1 and self.pattern.position is None and self.text.count("(") == 1:
            return {"count": numbers[0]}
        for name, value in self.usual.items():
            if isinstance(value, dict) and name in self.target_parameters:
                found["count"] = name
            if name not in words or isinstance(value, bool) or not isinstance(value, int | float):
                continue
            changed = self.bound(_with_placeholders(self.skill, self.usual) | {name: value + 1000})
            if changed and changed.count > self.pattern.count:
                found.setdefault("count", name)
            axes = zip(changed.position or () if changed else (), self.pattern.position or (), strict=False)
            found |= {axis: name for axis, (new, old) in enumerate(axes) if new != old}
        return found

    @cached_property
    def seconds(self) -> float:
        return expected_seconds(self.skill)

    @cached_property
    def quoted(self) -> frozenset[str]:
        """The names and `#tags` that the skill's code quotes."""
        return frozenset(QUOTED_NAME.findall(self.skill.code))

    @cached_property
    def getters(self) -> list[str]:
        """The kind of way of each call in the skill's code that gets items."""
        return [kind for call, kind in GETTERS.items() for _ in range(self.skill.code.count(call))]

    def passes(self, parameter: str, primitive: str, place: int) -> bool:
        """Whether the code hands a parameter, as it is, to a primitive as argument `place` after `bot`."""
        earlier = r"[^,;]+," * (place - 1)
        call = rf"\b{primitive}\(\s*bot\s*,{earlier}\s*{re.escape(parameter)}\s*[,)]"
        return re.search(call, self.skill.code) is not None

    def naming(self, arguments: Arguments, target: str) -> Arguments | None:
        """Returns the arguments changed so that `target` is the target. None if no arguments give it."""
        pieces = re.split(f"({PLACEHOLDER})", self.pattern.target)
        fixed, best = [re.escape(piece) for piece in pieces[::3]], None
        # `dark_oak_pressure_plate` fits `{wood}_{form}` in several ways. One that keeps a usual name wins.
        for kept in (None, *self.target_parameters) if len(fixed) > 2 else (None,):
            groups = [
                f"({'|'.join(map(re.escape, _names(self.usual.get(name))))})" if name == kept else "(.+?)"
                for name in self.target_parameters
            ]
            pattern = "".join(text + group for text, group in zip(fixed, [*groups, ""], strict=True))
            best = re.fullmatch(pattern, target) or best
        if best is None:
            return None
        values = zip(self.target_parameters, best.groups(), strict=True)
        return arguments | {name: _shaped_like(self.usual.get(name), value) for name, value in values}

    def counting(self, arguments: Arguments, count: int) -> Arguments:
        name = self.number_parameters["count"]
        table = arguments[name]
        return arguments | {name: dict.fromkeys(table, count) if isinstance(table, dict) else count}

    def bound(self, arguments: Arguments) -> Goal | None:
        """Returns the effect of a call. Of a list or a table of names, the first counts."""
        firsts: Arguments = {
            name: value[:1] if isinstance(value, list) else dict(list(value.items())[:1])
            for name, value in arguments.items()
            if isinstance(value, list | dict)
        }
        goal = bound([self.text], arguments | firsts)
        return list(sure_parts(goal))[self.index] if goal else None

    def _targets_of(self, calls: list[Arguments]) -> set[str]:
        goals = filter(None, (bound([self.text], self.usual | each) for each in calls))
        return {leaf.target for goal in goals for leaf in goal.leaves()}

    def _parameters_in(self, name: str) -> list[str]:
        if "parameter" not in name:
            return []
        places = (int(number) for number in re.findall(PLACEHOLDER, name))
        return [self.skill.parameters[place].name for place in places if place < len(self.skill.parameters)]


def effects_of(skill: Skill) -> list[Effect]:
    """Reads a skill's effects. One that cannot be read, or is only one of several, is left out."""
    usual = skill.usual_arguments
    for name in (each.name for each in skill.parameters if each.name not in usual and each.name != "player"):
        if re.search(rf"\(\s*[^(),]+,[^()]*(?<![#\w]){re.escape(name)}\b", " ".join(skill.effects)):
            usual[name] = 1
    arguments = _with_placeholders(skill, usual)
    return [
        Effect(skill, text, index, pattern, usual)
        for text in skill.effects
        if (goal := bound([text], arguments))
        for index, pattern in enumerate(sure_parts(goal))
        if not (goal.parts and _was_mostly_held(pattern, skill))
    ]


def _was_mostly_held(part: Goal, skill: Skill) -> bool:
    """Whether a skill that met a task of several parts was handed most of this one."""
    held = skill.origin.start.inventory.get(part.target, 0) if skill.origin else 0
    return part.kind == "have" and 2 * held > part.count


def sure_parts(goal: Goal) -> Iterator[Goal]:
    if not goal.parts:
        yield goal
    for part in goal.parts if goal.kind == "all" else ():
        yield from sure_parts(part)


def _with_placeholders(skill: Skill, usual: Arguments) -> Arguments:
    return usual | {
        each.name: _shaped_like(usual.get(each.name), f"parameter{index}x")
        for index, each in enumerate(skill.parameters)
        if isinstance(usual.get(each.name, ""), str | list | dict)
    }


def _shaped_like(usual: JsonValue, name: str) -> JsonValue:
    """Returns a name as a parameter takes it: alone, in a list, or in a table with a count."""
    return [name] if isinstance(usual, list) else {name: 1} if isinstance(usual, dict) else name


def _names(value: JsonValue) -> list[str]:
    return [str(name) for name in value] if isinstance(value, list | dict) else [str(value)]
