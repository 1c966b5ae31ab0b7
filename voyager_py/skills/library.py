"""An actor's skills, held in memory. Whoever owns the library stores what `take_changes` returns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from voyager_py.goals.objection import objection
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.chaining.checking import WEIGHTS
from voyager_py.skills.exams.examiner import NOT_APPROVED, Examiner
from voyager_py.skills.exams.promotion import EXAM_IS_DUE, Promotion
from voyager_py.skills.fit import bound
from voyager_py.skills.learning.declaration import description_from_name, is_one_off, only_call, tidy
from voyager_py.skills.learning.from_attempt import skill_from
from voyager_py.skills.learning.inferred_effects import intended_effects
from voyager_py.skills.learning.name_choice import choose_name
from voyager_py.skills.parts.from_calls import note_calls
from voyager_py.skills.parts.learner import PartLearner, gain_effects
from voyager_py.skills.parts.pasted import lift_helpers, restate_effects
from voyager_py.skills.parts.retries import learn_whole_task
from voyager_py.skills.parts.samples import samples_of
from voyager_py.skills.parts.storage import Storage
from voyager_py.skills.practice.mending import next_mend
from voyager_py.skills.practice.schedule import practise
from voyager_py.skills.practice.trials import Trials
from voyager_py.skills.repair import skill_to_blame, task_to_repair
from voyager_py.skills.reuse import reusable
from voyager_py.skills.search.index import SkillIndex
from voyager_py.skills.settings import SkillSettings
from voyager_py.skills.versions import SkillVersions, with_callees
from voyager_py.types.chain import ChainStep
from voyager_py.types.observation import Observation
from voyager_py.types.outcome import Outcome
from voyager_py.types.program import Program
from voyager_py.types.skill import PracticeTrial, Skill, Use
from voyager_py.types.skill_names import is_safe, unused_name
from voyager_py.types.task import Attempt, Task

MAX_ERROR_CHARACTERS = 300
Choice = TypeVar("Choice")


class Library:
    """Learns, finds, reuses and repairs one actor's skills.

    `reserved` holds the names of the primitives and the other globals, which no skill may take.
    `newer` holds those that came later. A skill that has one keeps it, and no new skill is given one.
    With `parts`, each function that did verified work is a skill. Without, only a whole program is.
    """

    def __init__(
        self,
        skills: Iterable[Skill],
        index: SkillIndex,
        knowledge: Knowledge,
        examiner: Examiner | None,
        settings: SkillSettings,
        reserved: Iterable[str] = (),
        newer: Iterable[str] = (),
        *,
        parts: bool = False,
        trials: Trials | None = None,
    ) -> None:
        self._store = SkillVersions(skills, index)
        self._promotion = Promotion(
            self._store,
            examiner if settings.exams else None,
            knowledge,
            merges=parts,
            compare=trials.objection if trials else None,
        )
        self._trials = trials
        self._storage = Storage(self._store, self._promotion, knowledge, lambda: self._reserved)
        self._parts = parts
        self._knowledge = knowledge
        self._settings = settings
        self._newer = frozenset(newer)
        self._always_reserved = frozenset(reserved) - self._newer

    @property
    def _reserved(self) -> frozenset[str]:
        return self._always_reserved | self._newer.difference(self._store.current)

    def get(self, name: str) -> Skill | None:
        return self._store.current.get(name)

    def current(self) -> list[Skill]:
        """One version of each skill, whatever its status, by name."""
        return [skill for _, skill in sorted(self._store.current.items())]

    def versions(self, name: str) -> list[Skill]:
        return self._store.versions(name)

    def callable(self) -> list[Skill]:
        """What a program may call. A retired skill stays callable while another skill calls it."""
        return with_callees(
            (each for each in self.current() if each.status != "retired"), self._store.current
        )

    def retrieve(self, query: str) -> list[Skill]:
        """The active and candidate skills that best suit `query`, best first."""
        return [self._store.current[name] for name in self._store.retriever.find(query, self._settings.top_k)]

    def reuse(self, task: Task, observation: Observation) -> Program | None:
        """A call of an active skill whose effect and needs fit. Its `entry` is the skill's name."""
        if not self._settings.reuse:
            return None
        tried = {skill.name for skill in self._store.current.values() if skill.status == "active"}

        def among_the_rest(skills: list[Skill]) -> Program | None:
            return reusable(
                (each for each in skills if each.name not in tried), task, observation, self._knowledge
            )

        return reusable(self.current(), task, observation, self._knowledge) or self.with_proven(
            among_the_rest, lambda call: [call.entry or ""]
        )

    def with_proven(
        self, choose: Callable[[list[Skill]], Choice | None], names: Callable[[Choice], Iterable[str]]
    ) -> Choice | None:
        """Has `choose` pick among the skills, and examines those that it wants and that still await an exam.

        It is shown these as active, and picks again after their exams. `names` says which skills it wants.
        """
        hopeful = self._parts and self._promotion.holds_exams
        while True:
            waiting = {each.name for each in self.current() if hopeful and each.awaits_exam}
            skills = [
                each.model_copy(update={"status": "active"}) if each.name in waiting else each
                for each in self.current()
            ]
            choice = choose(skills)
            wanted = [name for name in names(choice) if name in waiting] if choice else []
            if not wanted:
                return choice
            all(self._promotion.prove(self._store.current[name]) for name in wanted)

    @contextmanager
    def deferring_exams(self) -> Iterator[None]:
        """Inside it, a new skill's exam runs beside the caller, until it is wanted or `finish_exams`."""
        self._promotion.defers = True
        try:
            yield
        finally:
            self._promotion.defers = False

    def finish_exams(self, learned_by: int) -> bool:
        """Waits for the exams of the skills learned up to that iteration. Returns whether there were any."""
        return self._promotion.finish_exams(learned_by)

    def learn(
        self, attempt: Attempt, description: str | None = None, earlier: Sequence[Attempt] = ()
    ) -> Skill | None:
        """Stores and examines a verified program. None if the attempt failed or holds nothing new.

        `earlier` are the attempts at its task that came before it.
        """
        program, outcome = attempt.program, attempt.outcome
        if not (attempt.verdict.success and program and outcome) or attempt.reused:
            return None
        if self._parts:
            learner = PartLearner(self._storage, attempt)
            main = learner.learn_errand(description)
            if main and not outcome.error:
                learn_whole_task(self._storage, earlier, attempt, learner.call_of())
            new = [each for each in learner.added if main is None or each.name == main.name]
            return new[-1] if new else None
        if is_one_off(program) or only_call(program) in self._store.current:
            return None
        skill = skill_from(attempt, description, self._store.current, self._knowledge)
        skill.rename(
            skill.name, choose_name(skill, attempt.task, self._store, self._reserved, self._knowledge)
        )
        old = self.get(skill.name)
        if old and old.code == skill.code:
            self._revive(old, skill)
            return None
        if any(version.code == skill.code for version in self.versions(skill.name)) and old and old.offered:
            return None
        self._promotion.admit(self._storage.link(skill))
        return skill

    def learn_parts(self, attempt: Attempt) -> list[Skill]:
        """Stores the functions that did verified work in an attempt that completed no task."""
        if not (self._parts and attempt.program and attempt.outcome) or attempt.reused:
            return []
        if not any(call.ended == "returned" and not call.skill for call in attempt.outcome.calls):
            return []
        learner = PartLearner(self._storage, attempt)
        learner.learn_parts()
        return learner.added

    def note_use(self, attempt: Attempt, reason: str | None = None) -> None:
        """Credits the skills behind a success, or blames one for a failure.

        `reason` replaces the attempt's own.
        """
        program, outcome = attempt.program, attempt.outcome
        if program is None or outcome is None:
            return
        self._note_calls(attempt, outcome)
        if attempt.verdict.success:
            self._credit(attempt, program, [] if outcome.error else outcome.skills_called)
        elif skill := skill_to_blame(attempt, self._store.current, self._knowledge):
            self._blame(skill, attempt, attempt.reason if reason is None else reason)

    def note_chain(self, attempt: Attempt, at_fault: str | None) -> None:
        """Credits each skill whose step of a chain had its effect, and blames the one `at_fault`."""
        assert attempt.program and attempt.outcome
        self._note_calls(attempt, attempt.outcome)
        done = [step.skill for step in attempt.chain or () if step.result == "done"]
        self._credit(attempt, attempt.program, done)
        for step in attempt.chain or ():
            self._note_target(step, attempt)
        if at_fault and (skill := self.get(at_fault)) and attempt.verdict.cause != "world":
            self._blame(skill, attempt, attempt.reason)

    def repair_task(self, observation: Observation | None = None) -> Task | None:
        """The task to mend a skill that keeps failing. One that was handed back too often is retired."""
        for skill in self.current():
            if not skill.offered or skill.failure_streak < self._settings.demote_after:
                continue
            task = task_to_repair(skill) if skill.repairs_asked < self._settings.repair_tasks else None
            if task and observation and objection(task, observation, self._knowledge):
                continue  # Not now: the helmet is already on, say.
            if task:
                skill.repairs_asked += 1
            else:
                skill.status, skill.note = "retired", "it kept failing and was not repaired"
            self._store.save(skill)
            if task:
                return task
        return None

    def practise(self, seconds: float) -> Iterator[PracticeTrial]:
        """Runs trials of the least certain skills for about so many game seconds, and yields each."""
        for skill, trial in practise(self._store.current, self._trials, seconds) if self._trials else ():
            self._store.save(skill)
            yield trial

    def mend_task(self, observation: Observation, iteration: int) -> Task | None:
        """The task to mend a skill that matters and that has failed most of its trials."""
        mend = next_mend(self.current(), observation, iteration, self._knowledge)
        if mend is None or not self._settings.repair_tasks:
            return None
        skill, task = mend
        skill.mend_asked_at = iteration
        self._store.save(skill)
        return task

    def adopt(self, skills: Iterable[Skill], *, keep_status: bool = False) -> None:
        """Takes in another library's skills as candidates. Where a name is in use, ours stays.

        With `keep_status`, one that passed its exam there stays active, if it still calls the same code.
        """
        theirs = {skill.name: skill for skill in skills if skill.current}
        clashes = {
            name
            for name in theirs
            if (own := self.get(self._store.spelling(name))) and own.code != theirs[name].code
        }

        def keeps(skill: Skill) -> bool:
            relied_on = {skill.superseded_by, *(each.name for each in with_callees([skill], theirs))}
            return keep_status and self._parts and relied_on.isdisjoint(clashes | self._always_reserved)

        copies = [skill.copy_for_import(keep_status=keeps(skill)) for skill in theirs.values()]
        names = {skill.name for skill in copies}
        for name in sorted(names & self._always_reserved):
            spare = unused_name(name, {each.lower() for each in names | self._reserved})
            for skill in copies:
                skill.rename(name, spare)
        for skill in copies:
            if self.get(self._store.spelling(skill.name)) is None:
                if not skill.helper:
                    skill.effects = skill.effects or intended_effects(skill, self._knowledge)
                if self._parts:
                    lift_helpers(skill, self._storage, {each.name.lower() for each in copies})
                    restate_effects(skill, self._storage)
                self._store.add(skill)

    def revise(self, skill: Skill) -> Skill | None:
        """Stores a person's version of a skill.

        It is current at once, and is examined after its first success.
        """
        old = self.get(skill.name)
        if old and old.code == skill.code:
            return None
        if old:
            inherited = old.effects if bound(old.effects, skill.defaults) else []
            skill.effects, skill.imported = skill.effects or inherited, old.imported
            skill.description = skill.description or old.description
            skill.origin = old.origin if skill.effects == old.effects else None
            self._promotion.reinstate(old)
        skill.description = skill.description or description_from_name(skill.name)
        skill.effects = skill.effects or intended_effects(skill, self._knowledge)
        skill.note = "written by hand"
        self._store.add(self._storage.link(skill))
        return skill

    def examine(self, name: str) -> Skill:
        """Examines a stored skill again, and sets its status by the result."""
        self._promotion.examine(self._store.current[name])
        return self._store.current[name]

    def name_fault(self, name: str) -> str | None:
        """Why no skill can have this name."""
        if name in self._always_reserved:
            return f"{name} is the name of a primitive or a global"
        if not is_safe(name):
            return f"{name} cannot be both a function's name and a file's"
        twin = self._store.spelling(name)
        return None if twin == name else f"{name} differs from the skill {twin} only in case"

    def take_changes(self) -> list[Skill]:
        """Every version that was added or changed since the last call."""
        return self._store.take_changes()

    def _note_calls(self, attempt: Attempt, outcome: Outcome) -> None:
        """Adds to each skill that was called what the evidence of its calls shows."""
        for skill in filter(None, map(self.get, outcome.skill_calls if self._parts else ())):
            samples = list(samples_of(skill, outcome, stored=True))
            if skill.helper:
                gain_effects(self._storage, skill, samples, attempt)
            elif note_calls(skill, samples, self._storage.callees(skill), self._knowledge):
                self._store.save(skill)

    def _note_target(self, step: ChainStep, attempt: Attempt) -> None:
        """Keeps count of the targets that a skill fails on."""
        skill, target = self.get(step.skill), step.effect.target
        if skill is None or not target:
            return
        if step.result in ("done", "short") and skill.failed_on.pop(target, 0):
            self._store.save(skill)
        elif step.result in WEIGHTS and attempt.verdict.cause != "world" and not attempt.verdict.interrupted:
            skill.failed_on[target] = skill.failed_on.get(target, 0) + 1
            self._store.save(skill)

    def _revive(self, stored: Skill, again: Skill) -> None:
        """Examines a retired skill again, from a new start, because its code has worked once more."""
        if stored.status == "retired":
            stored.status, stored.origin, stored.failure_streak = "candidate", again.origin, 0
            self._promotion.examine(stored)

    def _credit(self, attempt: Attempt, program: Program, called: list[str]) -> None:
        own = self.get(program.entry or "")
        names = [*called, own.name] if own and own.code == tidy(program.code) else called
        for skill in filter(None, map(self.get, dict.fromkeys(names))):
            seconds = _seconds_of(skill, attempt)
            skill.record(
                Use(iteration=attempt.iteration, task=attempt.task.text, success=True, game_seconds=seconds)
            )
            self._store.save(skill)
            # It has had no exam yet, or it passed one and was demoted since.
            exam = skill.exam
            is_open = not exam or exam.result == "passed" or exam.reason == NOT_APPROVED
            if skill.status == "candidate" and is_open and skill.note != EXAM_IS_DUE:
                self._promotion.examine(skill)

    def _blame(self, skill: Skill, attempt: Attempt, error: str) -> None:
        skill.record(
            Use(
                iteration=attempt.iteration,
                task=attempt.task.text,
                success=False,
                error=error[:MAX_ERROR_CHARACTERS],
            )
        )
        if skill.offered and skill.failure_streak >= self._settings.demote_after:
            skill.status, skill.note = "candidate", f"demoted after {skill.failure_streak} failures in a row"
            self._promotion.reinstate(skill)
        self._store.save(skill)


def _seconds_of(skill: Skill, attempt: Attempt) -> float | None:
    """Returns the mean game time of a skill's calls in an attempt, or the program's if the skill was that."""
    assert attempt.outcome and attempt.program
    if attempt.program.entry == skill.name:
        return attempt.outcome.game_seconds
    calls = (each for each in attempt.outcome.calls if each.skill and each.ended == "returned")
    times = [each.game_seconds for each in calls if each.name == skill.name]
    return round(sum(times) / len(times), 2) if times else None
