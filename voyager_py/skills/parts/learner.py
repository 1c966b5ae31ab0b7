"""Learns each function of a program that did verified work as a skill of its own."""

import math
from dataclasses import dataclass, field

from voyager_py.goals.check import check_goal
from voyager_py.goals.journey import is_far
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.abilities import abilities_of
from voyager_py.skills.chaining.chain import find_chain
from voyager_py.skills.fit import bound, held_already
from voyager_py.skills.job import job_of
from voyager_py.skills.learning.declaration import (
    declared_skill,
    description_from_name,
    is_one_off,
    one_line,
    only_call,
)
from voyager_py.skills.learning.from_attempt import concerns
from voyager_py.skills.learning.name_choice import MEANINGLESS, choose_name, same_job
from voyager_py.skills.parts.call_effects import EffectReader
from voyager_py.skills.parts.copies import calling_stored, original_of
from voyager_py.skills.parts.from_calls import effects_shown, learn_from_calls, note_calls
from voyager_py.skills.parts.samples import Sample, entry_sample, samples_of
from voyager_py.skills.parts.split import Split, reached_code, split_program
from voyager_py.skills.parts.storage import Storage
from voyager_py.skills.parts.targets import Targets
from voyager_py.types.program import Program
from voyager_py.types.skill import Skill, Use
from voyager_py.types.skill_names import name_for_task, words_of
from voyager_py.types.task import Attempt, Task

NEAR_BLOCKS = 128


@dataclass
class PartLearner:
    """Learns from one attempt."""

    storage: Storage
    attempt: Attempt
    added: list[Skill] = field(default_factory=list)
    """The skills and versions that are new."""

    def __post_init__(self) -> None:
        program, outcome = self.attempt.program, self.attempt.outcome
        assert program and outcome, "only a program that ran can be learned from"
        self._program, self._outcome = program, outcome
        self._split: Split = split_program(program, name_for_task(self.attempt.task.text))
        self._written = {name: declared_skill(code, name) for name, code in self._split.parts.items()}
        self._samples = {
            name: list(samples_of(each, outcome, stored=False)) for name, each in self._written.items()
        }
        self._stored: dict[str, Skill] = {}
        self._main: str | None = None
        self._description: str | None = None
        self._examine = False

    def learn_errand(self, description: str | None = None, *, examine: bool = True) -> Skill | None:
        """Stores the function that completed the task, and the parts. Returns the skill for it."""
        self._main, self._description, self._examine = self._find_main(), description, examine
        self.learn_parts()
        if self._main and examine and self._is_only_a_chain(self._main):
            self._main = None
        return self._put(self._main) if self._main else None

    def learn_first_steps(self, description: str) -> Program | None:
        """Stores the entry alone, for another skill to call, and returns that call. None if it does no work.

        One that leaves all its work to other skills is only a helper.
        """
        name, values = self._split.entry, self._split.values
        if not abilities_of(self._code_of(name)):
            return None
        self._description = description
        if abilities_of([self._split.parts[name]]):
            self._main, self._samples[name] = name, [entry_sample(self._written[name], values, self._outcome)]
        return self.call_of(name)

    def call_of(self, name: str | None = None) -> Program:
        """Returns the call of the skill that stands for a function, by default the one that did the task."""
        name = name or self._main
        assert name
        written, skill = self._written[name], self._put(name)
        given = self._samples[name][0].arguments if self._samples[name] else written.defaults
        pairs = zip(written.parameters, skill.parameters, strict=False)
        return skill.call(
            skill.defaults | {stored.name: given[own.name] for own, stored in pairs if own.name in given}
        )

    def learn_parts(self) -> None:
        """Stores the functions that did verified work, with the helpers that they call."""
        for name, written in self._written.items():
            if name != self._main and not is_one_off(Program(code=written.code)) and self._did_work(name):
                self._put(name)

    def _find_main(self) -> str | None:
        """Returns the entry, or the function to which it leaves all the work. None if neither is kept."""
        name, values = self._split.entry, self._split.values
        if is_one_off(self._program):
            return None
        while (callee := only_call(Program(code=self._split.parts[name], entry=name))) and callee != name:
            if callee not in self._written and callee in self.storage.store.current:
                return None
            calls = [each for each in self._samples.get(callee, ()) if each.call]
            if len(calls) != 1 or not calls[0].call:
                break
            name, values = callee, calls[0].call.arguments or []
        if name in MEANINGLESS and (part := self._part_that_arrived()):
            return part
        self._samples[name] = [entry_sample(self._written[name], values, self._outcome)]
        return name

    def _part_that_arrived(self) -> str | None:
        """Returns the one function that was meant to reach a far goal, and did so from near the start.

        The rest of such a program suits only that day, as in eating the mutton first.
        """
        goal, knowledge = self.attempt.task.goal, self.storage.knowledge
        if goal is None or not is_far(goal):
            return None
        start = self._outcome.evidence.before.position
        for name, written in reversed(self._written.items()):
            for sample in self._samples[name] if name != self._split.entry else ():
                meant = bound(written.effects, sample.arguments)
                if (
                    meant
                    and math.dist(sample.evidence.before.position, start) <= NEAR_BLOCKS
                    and concerns(meant, goal, sample.evidence, knowledge)
                    and check_goal(goal, sample.evidence, knowledge).met
                    and not held_already(goal, sample.evidence, knowledge)
                ):
                    self._samples[name] = [sample]
                    return name
        return None

    def _is_only_a_chain(self, name: str) -> bool:
        """Whether a `main` only strings skills together, and a chain of the stored ones reaches its goal."""
        task, storage = self.attempt.task, self.storage
        if name not in MEANINGLESS or abilities_of([self._split.parts[name]]) or not task.goal:
            return False
        # The parts of a journey rely on each other in ways that their needs may not show.
        if is_far(task.goal):
            return False
        skills = storage.store.current.values()
        return not find_chain(skills, task.goal, self.attempt.observation, storage.knowledge).fault

    def _did_work(self, name: str) -> bool:
        if name != self._split.entry:
            return bool(self._effects(name))
        # An entry that did not complete its task is kept only for an effect that it claimed, and had.
        written, samples = self._written[name], self._samples[name]
        if self.attempt.verdict.success or not samples or is_one_off(self._program):
            return False
        targets = Targets(written, self._code_of(name), self.storage.knowledge)
        kept = EffectReader(written, samples, targets, self.storage.knowledge).borne_out(written.effects)
        is_wrapper = only_call(Program(code=written.code, entry=name)) in {
            *self.storage.store.current,
            *self._written,
        }
        return len(kept) >= len(written.effects) > 0 and not is_wrapper

    def _effects(self, name: str) -> list[str]:
        goal = self.attempt.task.goal if name == self._main else None
        return effects_shown(
            self._written[name], self._samples[name], self._code_of(name), self.storage.knowledge, goal
        )

    def _code_of(self, name: str) -> list[str]:
        stored = {each.name: each.code for each in self.storage.store.current.values()}
        return reached_code(self._split.parts[name], stored | self._split.parts)

    def _put(self, name: str) -> Skill:
        """Stores a function after its callees, unless it is a copy. Returns the skill to call for it."""
        if name not in self._stored:
            callees = {each: (self._written[each], self._put(each)) for each in self._split.callees(name)}
            skill = self.storage.link(declared_skill(calling_stored(self._split.parts[name], callees), name))
            skill.imported, skill.effects = self._program.imported, self._effects(name)
            original = original_of(skill, self.storage.store.current.values())
            self._stored[name] = self._merge(skill, original) if original else self._add(skill)
        return self._stored[name]

    def _add(self, skill: Skill) -> Skill:
        storage, task, is_main = self.storage, self.attempt.task, skill.name == self._main
        samples = self._samples[skill.name]
        skill.helper = not (is_main or skill.effects)
        described = (self._description or skill.description or task.text) if is_main else skill.description
        skill.description = one_line(described or description_from_name(skill.name))
        if skill.helper:
            skill.needs = []
        else:
            learn_from_calls(skill, samples, storage.callees(skill), self.attempt, storage.knowledge)

        def is_version(old: Skill, new: Skill, knowledge: Knowledge) -> bool:
            is_called = not is_main or storage.store.callers(old.name)
            if old.helper or new.helper or old in self._stored.values() or old in storage.callees(new):
                return False
            return (job_of(old) == job_of(new) or same_job(old, new, knowledge)) and (
                not is_called or _takes_the_same(old, new)
            )

        named_after = (
            task if is_main else Task(text=" ".join(skill.effects[:1]) or f"{words_of(skill.name)} helper")
        )
        others = frozenset(self._written.keys() - {skill.name} - storage.store.current.keys())
        if task.repairs in self._written and task.repairs != skill.name:
            named_after = named_after.model_copy(update={"repairs": None})
        elif task.repairs == skill.name:
            named_after = task
        name = choose_name(
            skill, named_after, storage.store, storage.reserved() | others, storage.knowledge, is_version
        )
        skill.rename(skill.name, name)
        old = storage.store.current.get(name)
        if old and old.offered and original_of(skill, storage.store.versions(name)):
            return old
        storage.promotion.admit_part(skill, examine=is_main and self._examine)
        self.added.append(skill)
        return storage.store.current[name]

    def _merge(self, copy: Skill, skill: Skill) -> Skill:
        """Credits a stored skill with the work of its copy."""
        storage, attempt = self.storage, self.attempt
        names = dict(zip((each.name for each in copy.parameters), skill.parameters, strict=True))
        samples = [
            Sample(
                {names[key].name: value for key, value in each.arguments.items()},
                each.evidence,
                each.game_seconds,
                each.outcome,
                each.call,
            )
            for each in self._samples[copy.name]
        ]
        if skill.helper and copy.effects:
            gain_effects(storage, skill, samples, attempt)
        elif note_calls(skill, samples, storage.callees(skill), storage.knowledge):
            if skill.status == "retired":
                learn_from_calls(skill, samples, storage.callees(skill), attempt, storage.knowledge)
                skill.status, skill.exam, skill.failure_streak = "candidate", None, 0
            storage.store.save(skill)
            known = {use.iteration for use in skill.uses} | {skill.origin.iteration if skill.origin else None}
            if attempt.iteration not in known:
                skill.record(Use(iteration=attempt.iteration, task=attempt.task.text, success=True))
            if attempt.iteration not in known or (self._examine and copy.name == self._main):
                storage.promotion.prove(skill)
        return skill


def gain_effects(storage: Storage, helper: Skill, samples: list[Sample], attempt: Attempt) -> None:
    """Makes a skill of a helper that had not been seen to do any work, if these calls did some."""
    callees, declared = storage.callees(helper), declared_skill(helper.code, helper.name)
    if effects := effects_shown(
        declared, samples, [each.code for each in (helper, *callees)], storage.knowledge
    ):
        helper.helper, helper.effects, helper.needs, helper.exam = False, effects, declared.needs, None
        learn_from_calls(helper, samples, callees, attempt, storage.knowledge)
        storage.store.save(helper)


def _takes_the_same(old: Skill, new: Skill) -> bool:
    """Whether the callers of either could call the other."""

    def kinds(skill: Skill) -> list[type]:
        return [type(skill.usual_arguments.get(each.name)) for each in skill.parameters]

    return kinds(old) == kinds(new)
