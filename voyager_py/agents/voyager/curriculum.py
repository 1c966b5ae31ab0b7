"""The curriculum, played by a model."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import ClassVar

from voyager_py.agents.agent import Situation
from voyager_py.agents.feedback import latest_feedback
from voyager_py.agents.prompts.abilities import describe_abilities
from voyager_py.agents.prompts.asking import UnusableReply, ask_until_usable
from voyager_py.agents.prompts.facts import task_facts
from voyager_py.agents.prompts.filters import clip
from voyager_py.agents.prompts.ladder import describe_ladder
from voyager_py.agents.prompts.scene import describe_scene
from voyager_py.agents.prompts.standing import describe_standing
from voyager_py.agents.prompts.templates import Templates
from voyager_py.agents.subgoal_plan import skipped
from voyager_py.agents.voyager.proposed_goals import NONE, amendment, proposed_task
from voyager_py.agents.voyager.questions import SelfQuestions
from voyager_py.agents.voyager.task_queue import TaskQueue
from voyager_py.errors import RunStopped
from voyager_py.goals.journey import SIGNS_OF, is_far
from voyager_py.goals.lacks import lack
from voyager_py.goals.objection import objection, objection_anywhere
from voyager_py.knowledge.facts import within_reach
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.llm.model import Model
from voyager_py.llm.replies import plain, read_field, read_list, read_task
from voyager_py.settings.method import MethodSettings
from voyager_py.types.goal_kinds import KINDS, LADDER_KINDS
from voyager_py.types.progress import Progress
from voyager_py.types.role_state import RoleState
from voyager_py.types.skill import Skill
from voyager_py.types.task import LONGEST_TIMEOUT, Task

MAX_TASK_CHARACTERS = 300
MAX_AIM_CHARACTERS = 150
MOST_LINES_READ = 200
"""Of one reply. A longer plan goes on in the next, when the task itself has failed."""
TASK_LABEL = re.compile(r"^task(?: \d+)?: *", re.IGNORECASE)
OTHER_LABEL = re.compile(r"(?:aim|lesson|reasoning|goal|seconds):", re.IGNORECASE)
STEP_SECONDS = re.compile(r"\|\W*(\d[\d,.]*\s*(?:(?:game )?s|secs?|seconds|min|minutes)?)\W*$", re.IGNORECASE)


class CurriculumState(RoleState):
    key: ClassVar[str] = "curriculum"

    long_term_goal: str = ""
    amended_goal: str | None = None
    """Tells the model, in its next prompt, which goals and steps were not taken as it wrote them."""
    queue: TaskQueue = TaskQueue()


class ModelCurriculum:
    def __init__(
        self,
        model: Model,
        templates: Templates,
        questions: SelfQuestions,
        knowledge: Knowledge,
        method: MethodSettings,
        persona: str = "",
        own_kinds: Collection[str] = (),
        recorded: Iterable[Task] = (),
        *,
        life_goal: str = "",
        library: Callable[[], Sequence[Skill]] = tuple,
    ) -> None:
        """In a replay, `recorded` holds the record's tasks. A goal that settled one there does so again."""
        self._recorded = {task.text: task for task in recorded}
        self._model = model
        self._templates = templates
        self._questions = questions
        self._knowledge = knowledge
        self._method = method
        self._library = library
        self._life_goal = life_goal if method.choose_for == "ability" else ""
        added = {*own_kinds, *(LADDER_KINDS if method.advancements else ())}
        self._kinds = [kind for name, kind in KINDS.items() if kind.in_prompts or name in added]
        self._system = self._templates.render(
            "curriculum_system", method=method, persona=persona, life_goal=self._life_goal, kinds=self._kinds
        )

    def propose(self, situation: Situation) -> Task:
        """Returns the next task of those set ahead, and asks the model only when none is left."""
        task = self._next_in_queue(situation) or self._ask_for_tasks(situation)
        return self._with_plan(task, situation)

    def _next_in_queue(self, situation: Situation) -> Task | None:
        progress = situation.progress
        queue = progress.state(CurriculumState).queue
        if queue.tasks and (reason := queue.why_outdated(situation)):
            left = "; ".join(task.text for task in queue.tasks)
            _add_note(f"These tasks were put aside, as {reason}: {clip(left, 200)}.", progress)
            queue.tasks = []
        while queue.tasks:
            task = queue.tasks.pop(0)
            if (reason := self._objection(task, situation)) is None:
                return task
            _add_note(skipped(task, reason), progress)
        return None

    def _ask_for_tasks(self, situation: Situation) -> Task:
        # What the others do and ask for changes from one task to the next.
        most = 1 if situation.society else self._method.tasks_per_call

        def read(reply: str) -> tuple[list[Task], list[str | None], str]:
            return *self._read_proposals(reply, situation, most), reply

        try:
            retries = self._method.proposal_retries
            tasks, notes, reply = ask_until_usable(
                self._model, self._templates, self._system, self._prompt(situation, most), read, retries
            )
        except UnusableReply as last:
            raise RunStopped(
                "model", f"the curriculum model gave no usable task: {clip(last, 300)}"
            ) from None
        self._take_notes(reply, situation.progress)
        _note(notes, situation.progress)
        situation.progress.state(CurriculumState).queue.fill(tasks[1:], situation.observation)
        return tasks[0]

    def decompose(self, task: Task, situation: Situation) -> list[Task]:
        prompt = self._templates.render(
            "decompose",
            task=task,
            facts=task_facts(task, situation.observation, self._knowledge, situation.places)
            if self._method.facts
            else [],
            scene=describe_scene(self._templates, situation),
            last=latest_feedback(situation.progress, self._method),
            amended=situation.progress.state(CurriculumState).amended_goal,
            reached=self._reached(task, situation),
            programs_left=situation.iterations_left if _travels(task) else None,
            **describe_standing(situation.ledger, self._method),
        )
        system = self._templates.render(
            "decompose_system",
            method=self._method,
            kinds=self._kinds,
            most=MOST_LINES_READ,
            landmarks=list(self._knowledge.rules.landmarks),
        )
        try:
            steps = ask_until_usable(
                self._model, self._templates, system, prompt, self._read_steps, self._method.proposal_retries
            )
        except UnusableReply as fault:
            _note([f"No plan could be read, so the task is tried whole. {fault}"], situation.progress)
            return [task]
        wanted: list[Task] = []
        notes: list[str | None] = []
        for number, (step, written) in enumerate(steps, 1):
            if _same(step, task):
                notes.append(_merging_note(step, task, is_last=number == len(steps)))
            elif reason := self._objection(step, situation, after_a_trip=any(map(_travels, wanted))):
                notes.append(skipped(step, reason))
            else:
                wanted.append(step)
                notes.append(amendment(step, written))
        _note(notes, situation.progress)
        return [*(self._with_plan(step, situation) for step in wanted), task]

    def _reached(self, task: Task, situation: Situation) -> list[str]:
        """Returns the advancements on the road to the dragon, for a task that lies on it."""
        held = situation.observation.advancements or ()
        return (
            [name for name in SIGNS_OF if name in held and not name.endswith("/root")]
            if _travels(task)
            else []
        )

    def _take_notes(self, reply: str, progress: Progress) -> None:
        aim, lesson = read_field(reply, "aim|long[-_ ]term[_ ]goal"), read_field(reply, "lesson")
        if aim and self._method.long_term_goal and aim.lower() not in ("same", "unchanged"):
            progress.state(CurriculumState).long_term_goal = aim = clip(aim, MAX_AIM_CHARACTERS)
            progress.memory.set_plan(aim, progress.iteration)
        if lesson and self._method.memory and lesson.lower() not in NONE:
            progress.memory.add("lesson", "inferred", lesson, progress.iteration)

    def _prompt(self, situation: Situation, most: int) -> str:
        method, progress = self._method, situation.progress
        kept = progress.state(CurriculumState)
        hidden = {part for part, tasks in method.warm_up.items() if len(progress.completed) < tasks}
        state = self._templates.render(
            "curriculum",
            scene=describe_scene(
                self._templates, situation, hidden, kept.long_term_goal if method.memory else None
            ),
            progress=progress,
            method=method,
            last=latest_feedback(progress, method),
            amended=kept.amended_goal,
            most=most,
            abilities=self._abilities(situation),
            ladder=self._ladder(situation),
            life_goal=self._life_goal,
            new=self._newly_within_reach(situation) if method.within_reach else [],
            aim=(kept.long_term_goal or "none yet") if method.long_term_goal else None,
        )
        if not method.questions or "questions" in hidden:
            return state
        return self._templates.render("answers", answers=self._questions.about(state, progress), state=state)

    def _abilities(self, situation: Situation) -> dict[str, object] | None:
        if self._method.choose_for != "ability" or not self._method.library:
            return None
        return describe_abilities(self._library(), situation, self._knowledge)

    def _ladder(self, situation: Situation) -> dict[str, object] | None:
        held, supply = situation.observation.advancements, situation.supply
        if not self._method.advancements or self._life_goal or held is None:
            return None
        return describe_ladder(held, supply.advancements if supply else None, self._knowledge)

    def _newly_within_reach(self, situation: Situation) -> list[str]:
        now, progress = situation.observation, situation.progress
        items = within_reach(self._knowledge, now.inventory, {*progress.seen, *now.blocks, *now.entities})
        return [item for item in items if item not in progress.items]

    def _read_proposals(
        self, reply: str, situation: Situation, most: int
    ) -> tuple[list[Task], list[str | None]]:
        """Returns the tasks of a list, or the one of a "Task:" line, and the notes on them.

        Only the first is checked here, since what is true may have changed when the others' turn comes.
        """
        lines = read_list(reply)[:MOST_LINES_READ] if self._method.tasks_per_call > 1 else []
        lines = [TASK_LABEL.sub("", line) for line in lines if not OTHER_LABEL.match(line)]
        if not any("|" in line for line in lines) and (read_task(reply) or not lines):
            task = self._read_proposal(reply, situation)
            return [task], [amendment(task, read_field(reply, "goal") or "")]
        tasks: list[Task] = []
        notes: list[str | None] = []
        for line in [line for line in lines if "|" in line] or lines:
            try:
                task, written = self._read_step(line)
            except UnusableReply as fault:
                notes.append(str(fault))
                continue
            if not tasks and (reason := self._objection(task, situation)):
                notes.append(skipped(task, reason))
            elif task.text and task not in tasks and len(tasks) < most:
                tasks.append(task)
                notes.append(amendment(task, written))
        if not tasks:
            raise UnusableReply(" ".join(filter(None, notes)) or "The list had no task.")
        return tasks, notes

    def _read_proposal(self, reply: str, situation: Situation) -> Task:
        text = read_task(reply)
        if not text:
            raise UnusableReply('The reply had no "Task:" line.')
        task = self._task(text, read_field(reply, "goal") or "")
        task = _with_timeout(task, read_field(reply, "seconds|timeout") if self._method.goals else None)
        if reason := self._objection(task, situation):
            raise UnusableReply(f'"{clip(text, 80)}": {reason}')
        return task

    def _read_steps(self, reply: str) -> list[tuple[Task, str]]:
        """Parses a plan's steps, each with its goal as the model wrote it."""
        lines = read_list(reply)[:MOST_LINES_READ]
        if not lines:
            raise UnusableReply("The reply had no numbered steps.")
        return [self._read_step(line) for line in lines]

    def _read_step(self, line: str) -> tuple[Task, str]:
        seconds = STEP_SECONDS.search(line)
        text, _, goal = STEP_SECONDS.sub("", line).partition("|")
        return _with_timeout(self._task(plain(text), plain(goal)), seconds and seconds[1]), plain(goal)

    def _task(self, text: str, goal_text: str) -> Task:
        text = clip(text, MAX_TASK_CHARACTERS)
        if not self._method.goals:
            return Task(text=text)
        recorded = self._recorded.get(text)
        task = proposed_task(text, goal_text, self._knowledge)
        # A record that asked no critic has no reply for one.
        if recorded and recorded.goal_suffices and not task.goal_suffices:
            return task.model_copy(update={"goal_suffices": True})
        return task

    def _objection(self, task: Task, situation: Situation, *, after_a_trip: bool = False) -> str | None:
        """What is true now, such as being at home with food, may not be so `after_a_trip`."""
        if not self._method.goals:
            return None
        now, knowledge = situation.observation, self._knowledge
        fault = objection_anywhere(task, knowledge) if after_a_trip else objection(task, now, knowledge)
        return fault or lack(task, knowledge, situation.supply, now)

    def _with_plan(self, task: Task, situation: Situation) -> Task:
        if not self._method.questions:
            return task
        return task.model_copy(update={"context": self._questions.how_to(task.text, situation.progress)})


def _travels(task: Task) -> bool:
    return task.goal is not None and is_far(task.goal)


def _with_timeout(task: Task, written: str | None) -> Task:
    """Gives the task the time that a model asked for, as in "1,800" or "30 minutes", within the bound."""
    asked = re.search(r"(\d+(?:\.\d+)?)\s*(min)?", (written or "").replace(",", ""), re.IGNORECASE)
    if not asked:
        return task
    return task.model_copy(
        update={"timeout": min(float(asked[1]) * (60 if asked[2] else 1), LONGEST_TIMEOUT)}
    )


def _note(notes: Iterable[str | None], progress: Progress) -> None:
    """Passes notes on to the record and to the curriculum's next prompt. That costs no call."""
    texts = list(filter(None, notes))
    progress.notes += texts
    progress.state(CurriculumState).amended_goal = " ".join(texts) or None


def _add_note(note: str, progress: Progress) -> None:
    """As `_note`, and keeps the notes that the model has yet to see."""
    progress.notes.append(note)
    kept = progress.state(CurriculumState)
    kept.amended_goal = f"{kept.amended_goal or ''} {note}".strip()


def _merging_note(step: Task, task: Task, *, is_last: bool) -> str | None:
    """Returns a note on a step that is the task itself, unless nothing is lost by leaving it out."""
    if step.goal and step.goal != task.goal:
        return f"The goal {step.goal} was dropped: the task itself is judged by {task.goal or 'a critic'}."
    return None if is_last else skipped(step, "It is the task itself, which comes last.")


def _same(step: Task, task: Task) -> bool:
    return step.text.lower() == plain(task.text).lower() or (step.goal is not None and step.goal == task.goal)
