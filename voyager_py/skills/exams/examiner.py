"""Exams: a skill is run again, with no model, in worlds that it has never seen."""

from collections.abc import Iterator
from contextlib import suppress

from voyager_py.goals.check import check_goal
from voyager_py.goals.time_limit import time_limit, trip_limit
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.exams.journeys import in_its_place, is_a_search
from voyager_py.skills.exams.variation import other_arguments, start_for
from voyager_py.skills.exams.worlds import NoSuchStart, NotApproved, ScratchWorlds
from voyager_py.skills.fit import bound, held_already
from voyager_py.skills.learning.inferred_needs import inferred_start
from voyager_py.skills.learning.journeys import is_journey
from voyager_py.skills.settings import SkillSettings
from voyager_py.types.dimension import END, OVERWORLD
from voyager_py.types.goal import Goal
from voyager_py.types.outcome import Outcome
from voyager_py.types.program import SkillSource
from voyager_py.types.skill import Arguments, Exam, Skill, Start, Trial

FIRST_SEED = 1_000_001
"""Far from the seeds that people choose for runs."""
MIN_TRIAL_GAME_SECONDS = 180
TRIAL_TIME_FACTOR = 4
"""A trial may take this many times as long as the verified attempt did."""
MAX_REASON_CHARACTERS = 300
NOT_APPROVED = "the user did not approve its code"


class Examiner:
    """Examines skills in scratch worlds.

    Trial n runs on seed `first_seed + n`. The odd-numbered ones get other arguments.
    """

    def __init__(
        self,
        worlds: ScratchWorlds,
        knowledge: Knowledge,
        settings: SkillSettings,
        first_seed: int = FIRST_SEED,
    ) -> None:
        self._worlds = worlds
        self._knowledge = knowledge
        self._settings = settings
        self._first_seed = first_seed

    def examine(self, skill: Skill, library: dict[str, Skill]) -> Exam:
        """Runs a skill's trials, and stops at the first that fails."""
        if obstacle := why_unexaminable(skill):
            return Exam(result="unexamined", reason=obstacle)
        trials = []
        try:
            for effect, start, seed in self._trials(skill):
                trial = self._trial(skill, effect, start, seed, library)
                trials.append(trial)
                if trial.failure:
                    return Exam(result="failed", reason=f"seed {trial.seed}: {trial.failure}", trials=trials)
        except NotApproved:
            return Exam(result="unexamined", reason=NOT_APPROVED)
        except NoSuchStart as lack:
            return Exam(result="unexamined", reason=f"its start cannot be set up: {lack}")
        return Exam(result="passed", trials=trials)

    def begin(self, skill: Skill, library: dict[str, Skill]) -> None:
        """Starts on a skill's trials and returns. That makes `examine` quicker, and changes no result."""
        with suppress(NoSuchStart):  # The exam itself reports it.
            for effect, start, seed in () if why_unexaminable(skill) else self._trials(skill):
                call, timeout = skill.call(start.arguments), self._timeout(skill, effect)
                self._worlds.begin(
                    call, _sources(skill, library), start, seed, timeout, far=is_journey(skill)
                )

    def can_replace(
        self, general: Skill, arguments: Arguments, special: Skill, library: dict[str, Skill]
    ) -> bool:
        """Whether `general` has the effect of `special`, from where that one started."""
        if why_unexaminable(special):
            return False
        start = self._start(special, special.usual_arguments).model_copy(update={"arguments": arguments})
        effect = _effect(special, special.usual_arguments)
        try:
            return not self._trial(general, effect, start, self._first_seed, library).failure
        except NoSuchStart:
            return False

    def try_once(
        self, skill: Skill, arguments: Arguments, seed: int, library: dict[str, Skill]
    ) -> tuple[Start, Goal | None, Outcome]:
        """Runs a skill as a trial would. One that cannot be examined runs too, and has no effect to check."""
        effect = None if why_unexaminable(skill) else bound(skill.effects, arguments)
        usual = skill.origin.start if skill.origin else Start()
        start = self._start(skill, arguments) if effect else usual.model_copy(update={"arguments": arguments})
        return start, effect, self._run(skill, effect, start, seed, library)

    def _trials(self, skill: Skill) -> Iterator[tuple[Goal, Start, int]]:
        """Yields each trial's effect, start and seed."""
        is_long = is_a_search(skill, _effect(skill, skill.usual_arguments))
        for number in range(1 if is_long else self._settings.exam_trials):
            other = other_arguments(skill, self._knowledge, number)
            arguments = other if number % 2 and bound(skill.effects, other) else skill.usual_arguments
            yield _effect(skill, arguments), self._start(skill, arguments), self._first_seed + number

    def _start(self, skill: Skill, arguments: Arguments) -> Start:
        return in_its_place(
            skill, self._provided(skill, arguments), _effect(skill, arguments), self._knowledge
        )

    def _provided(self, skill: Skill, arguments: Arguments) -> Start:
        if skill.origin:
            start = start_for(skill, skill.origin.start, arguments, self._knowledge)
            # A site has no bed standing, so the bot carries one.
            if any(leaf.kind == "slept" for leaf in _effect(skill, arguments).leaves()):
                return start.model_copy(update={"inventory": {"white_bed": 1} | start.inventory})
            return start
        effect, needs = _effect(skill, arguments), bound(skill.needs, arguments)
        return inferred_start(skill.code, effect, needs, arguments, self._knowledge)

    def _trial(self, skill: Skill, effect: Goal, start: Start, seed: int, library: dict[str, Skill]) -> Trial:
        outcome = self._run(skill, effect, start, seed, library)
        return Trial(
            seed=seed,
            arguments=start.arguments,
            failure=failure_in(outcome, effect, self._knowledge),
            game_seconds=outcome.game_seconds,
        )

    def _run(
        self, skill: Skill, effect: Goal | None, start: Start, seed: int, library: dict[str, Skill]
    ) -> Outcome:
        call, timeout = skill.call(start.arguments), self._timeout(skill, effect)
        return self._worlds.run(call, _sources(skill, library), start, seed, timeout, far=is_journey(skill))

    def _timeout(self, skill: Skill, effect: Goal | None) -> float:
        took = skill.origin.game_seconds if skill.origin else 0
        asked = TRIAL_TIME_FACTOR * took if took > self._settings.exam_timeout else None
        limit = time_limit(self._settings.exam_timeout, effect, asked)
        timeout = (
            min(limit, max(MIN_TRIAL_GAME_SECONDS, TRIAL_TIME_FACTOR * skill.origin.game_seconds))
            if skill.origin
            else limit
        )
        if effect and is_a_search(skill, effect):
            timeout = max(limit, trip_limit(self._settings.exam_timeout, effect))
        return timeout


def _sources(skill: Skill, library: dict[str, Skill]) -> list[SkillSource]:
    """All of them, since the original's skills also use each other's helpers."""
    return [each.source for each in (library | {skill.name: skill}).values()]


def why_unexaminable(skill: Skill) -> str | None:
    """Why the skill cannot be examined."""
    arguments = skill.usual_arguments
    if missing := [
        each.name for each in skill.parameters if not each.optional and each.name not in arguments
    ]:
        return f"no value is known for its parameter {missing[0]}"
    effect = bound(skill.effects, arguments)
    if effect is None:
        return "it has no effect that code can check"
    if any(leaf.kind in ("gave", "near") for leaf in effect.leaves()):
        return "its effect needs another player"
    if any(leaf.kind in ("survived", "survived_nights") for leaf in effect.leaves()):
        return "an exam has no monsters, so any skill would survive it"
    if any(leaf.kind == "recovered" for leaf in effect.leaves()):
        return "an exam has no earlier death to go back to"
    if any(leaf.kind == "found" and str(leaf) in skill.needs for leaf in effect.leaves()):
        return "it goes back to a place that it knows, and an exam has none"
    if f"reached({END})" in skill.needs and any(leaf.target == OVERWORLD for leaf in effect.leaves()):
        return "an exam's End has no way out until its dragon is killed"
    if any(leaf.kind == "enchanted_at" for leaf in effect.leaves()):
        return "an exam has no ring of bookshelves"
    if any(leaf.position and leaf.position[0] is not None for leaf in effect.leaves()):
        return "its effect is tied to a place in one world"
    return None


def failure_in(outcome: Outcome, effect: Goal, knowledge: Knowledge) -> str | None:
    """Says why a trial failed. None if it passed."""
    check = check_goal(effect, outcome.evidence, knowledge, outcome.observation.biome)
    # An error fails the trial even after the effect: it would end any program that called the skill.
    failure = str(outcome.error) if outcome.error else None if check.met else check.reason
    if not failure and held_already(effect, outcome.evidence, knowledge):
        failure = f"{effect} held before the skill ran"
    return failure and failure[:MAX_REASON_CHARACTERS]


def _effect(skill: Skill, arguments: Arguments) -> Goal:
    effect = bound(skill.effects, arguments)
    assert effect, "an obstacle was overlooked"
    return effect
