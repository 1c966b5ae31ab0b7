"""What exams decide: which skills are active, which version stands, and which skill covers another."""

from collections.abc import Callable

from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.skills.abilities import SEARCHES, abilities_of
from voyager_py.skills.exams.examiner import Examiner
from voyager_py.skills.fit import arguments_for, bound, effect_parameters, targets_of
from voyager_py.skills.job import job_of, target_parameters
from voyager_py.skills.versions import SkillVersions, with_callees
from voyager_py.types.skill import Arguments, Skill

RESULTS = ("failed", "unexamined", "passed")
MOST_TRIED = 2
EXAM_IS_DUE = "its exam is not over"

Comparison = Callable[[Skill, Skill, dict[str, Skill]], str | None]
"""Takes a new version, the old one and the library, and says how the new one falls short."""


class Promotion:
    def __init__(
        self,
        store: SkillVersions,
        examiner: Examiner | None,
        knowledge: Knowledge,
        *,
        merges: bool = False,
        compare: Comparison | None = None,
    ) -> None:
        """With `merges`, a skill may also cover one that is just as general."""
        self.defers = False
        """A new skill's exam is only begun. It counts when the skill is wanted, or in `finish_exams`."""
        self._merges = merges
        self._compare = compare
        self._refuted: set[tuple[str, str]] = set()
        self._store = store
        self._examiner = examiner
        self._knowledge = knowledge

    @property
    def holds_exams(self) -> bool:
        return self._examiner is not None

    def admit(self, skill: Skill) -> None:
        """Stores a learned skill. A version that is worse than the current one is kept, but retired."""
        self._run_exam(skill)
        old = self._store.current.get(skill.name)
        if old and (objection := self._objection(skill, old)):
            skill.current, skill.status, skill.note = False, "retired", objection
        elif old and skill.status != "active":
            skill.repairs_asked = old.repairs_asked
        self._store.add(skill)
        self._supersede(skill)

    def admit_part(self, skill: Skill, *, examine: bool) -> None:
        """Stores a function that did verified work.

        One whose job a stored skill does is superseded with no exam. Any other waits for its exam until it is
        wanted, unless `examine` is set or it is to replace a version.
        """
        if skill.name in self._store.current:
            return self.admit(skill)
        if general := self._cover_for(skill):
            self._store.add(skill)
            return self._mark_superseded(skill, general)
        if examine and self.defers and self._examiner:
            skill.note = EXAM_IS_DUE
            self._store.add(skill)
            return self._examiner.begin(skill, self._store.current)
        if examine:
            return self.admit(skill)
        skill.note = "a helper" if skill.helper else "examined when first wanted"
        return self._store.add(skill)

    def finish_exams(self, learned_by: int) -> bool:
        """Takes the results of the exams begun up to that iteration. Returns whether there were any."""
        due = [
            skill
            for _, skill in sorted(self._store.current.items())
            if skill.note == EXAM_IS_DUE and skill.origin and skill.origin.iteration <= learned_by
        ]
        for skill in due if self._examiner else ():
            if skill.note == EXAM_IS_DUE:  # An earlier one may have superseded it.
                self.examine(skill)
        return bool(due)

    def prove(self, skill: Skill) -> bool:
        """Examines a skill if it still awaits that, and returns whether it is active."""
        if skill.awaits_exam and self._examiner:
            self.examine(skill)
        return skill.status == "active"

    def examine(self, skill: Skill) -> None:
        """Examines a skill that is already stored."""
        self._run_exam(skill)
        self._store.save(skill)
        self._supersede(skill)

    def reinstate(self, general: Skill) -> None:
        """Brings back the special skills that `general` superseded, once it has been demoted or replaced."""
        for skill in list(self._store.current.values()):
            if skill.superseded_by == general.name:
                skill.status = "active" if _result(skill) == "passed" else "candidate"
                skill.superseded_by, skill.note = None, ""
                self._store.save(skill)

    def _run_exam(self, skill: Skill) -> None:
        if self._examiner is None:
            skill.note = skill.note or "exams are off"
            return
        skill.exam = self._examiner.examine(skill, self._store.current)
        if skill.offered:
            skill.status, skill.note = "active" if skill.exam.result == "passed" else "candidate", ""

    def _objection(self, new: Skill, old: Skill) -> str | None:
        if self._examiner is None:
            return None
        sound = old.offered and not (old.status == "candidate" and old.failure_streak)
        if sound and RESULTS.index(_result(new)) < RESULTS.index(_result(old)):
            return f"version {old.version} did better in its exam"
        library = self._store.current | {new.name: new}
        for caller in self._store.callers(new.name):
            if (
                caller.status == "active"
                and (exam := self._examiner.examine(caller, library)).result != "passed"
            ):
                return f"its caller {caller.name} would fail: {exam.reason}"
        return self._compare(new, old, library) if self._compare else None

    def _supersede(self, skill: Skill) -> None:
        for other in list(self._store.current.values()) if skill.offered else ():
            for general, special in ((other, skill), (skill, other)) if other is not skill else ():
                if (
                    general.status == "active"
                    and self._may_cover(general, special)
                    and self._covers(general, special)
                ):
                    self._mark_superseded(special, general)

    def _mark_superseded(self, special: Skill, general: Skill) -> None:
        special.status, special.superseded_by = "superseded", general.name
        special.note = f"covered by {general.signature}"
        self._store.save(special)

    def _cover_for(self, special: Skill) -> Skill | None:
        """Returns a stored skill that does a new one's job. Only the likeliest few are tried."""
        usable = (
            each for each in self._store.current.values() if each.status == "active" or each.awaits_exam
        )
        likely = sorted(
            (each for each in usable if self._may_cover(each, special)),
            key=lambda each: (each.status != "active", -each.successes),
        )
        return next(
            (each for each in likely[:MOST_TRIED] if self.prove(each) and self._covers(each, special)), None
        )

    def _may_cover(self, general: Skill, special: Skill) -> bool:
        """Whether, by its effects and its code, the general skill could take the special one's place."""
        if self._examiner is None or not special.offered or (general.code, special.code) in self._refuted:
            return False
        if special.origin is None and not special.imported:  # A person's file stays.
            return False
        wide, narrow = _freedoms(general), _freedoms(special)
        if (
            not (wide > narrow or (self._merges and wide == narrow))
            or self._arguments(general, special) is None
        ):
            return False
        return not self._merges or self._loses_nothing(general, special, is_wider=wide > narrow)

    def _loses_nothing(self, general: Skill, special: Skill, *, is_wider: bool) -> bool:
        """Checks what one trial cannot: it hands over the ingredients, and puts what is sought in sight."""
        # The other may have been written for what it failed at.
        wanted = targets_of(bound(special.effects, special.usual_arguments), self._knowledge)
        if general.failure_streak or any(
            wanted & self._knowledge.members(name) for name in general.failed_on
        ):
            return False
        # Birch logs meet a goal of any logs, but only where there are birches.
        own = targets_of(bound(general.effects, general.usual_arguments), self._knowledge)
        if not target_parameters(general) and own < wanted:
            return False
        can, could = (
            abilities_of(each.code for each in with_callees([skill], self._store.current))
            for skill in (general, special)
        )
        if target_parameters(special) and (
            len(special.seen) > max(1, len(general.seen)) or job_of(general) != job_of(special)
        ):
            return False
        does_no_more = len(job_of(general)) <= len(job_of(special))
        return does_no_more and can >= could and (is_wider or can - SEARCHES == could - SEARCHES)

    def _arguments(self, general: Skill, special: Skill) -> Arguments | None:
        effect = bound(special.effects, special.usual_arguments)
        inventory = special.origin.start.inventory if special.origin else {}
        return arguments_for(general, effect, inventory, self._knowledge) if effect else None

    def _covers(self, general: Skill, special: Skill) -> bool:
        """Whether the general skill does the special one's job, as shown by one trial from the same start."""
        arguments = self._arguments(general, special)
        assert self._examiner and arguments is not None
        if self._examiner.can_replace(general, arguments, special, self._store.current):
            return True
        self._refuted.add((general.code, special.code))
        return False


def _freedoms(skill: Skill) -> set[str]:
    chosen = {
        "count": effect_parameters(skill, int),
        "target": target_parameters(skill) or effect_parameters(skill, str),
    }
    return {name for name, parameters in chosen.items() if parameters}


def _result(skill: Skill) -> str:
    return skill.exam.result if skill.exam else "unexamined"
