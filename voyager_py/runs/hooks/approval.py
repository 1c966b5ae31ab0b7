"""`--approve`: only code that the user has said yes to runs. Their trust store keeps each yes."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from voyager_py import trust_store
from voyager_py.bridge.analysis import analyse
from voyager_py.bridge.reachability import defining_code
from voyager_py.env.screen import Screen
from voyager_py.errors import Declined
from voyager_py.runs.actor import Actor, Hooks
from voyager_py.skills.learning.declaration import is_one_off, tidy
from voyager_py.types.program import BuiltIn, Program, SkillSource
from voyager_py.types.task import Attempt

CALL = re.compile(r"await (?P<name>\w+)\(bot(?:, (?P<arguments>.*))?\);")
COMMENT_OR_BLANK = re.compile(r"//[ -~]*|")


@dataclass(frozen=True)
class Question:
    actor: str
    use: str
    """What the code is to run for."""
    codes: dict[str, str]
    """Each piece of code that is new, by its title."""
    call: str
    """How the program's function is called, if it has one."""
    is_withdrawn: Callable[[], bool]
    """Whether the bot has been told to stop since."""


Ask = Callable[[Question], None]
"""Returns on a yes. Raises Declined on a no, and RunStopped if nobody can answer."""


class ApprovalHooks(Hooks):
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._approved: set[str] = set()

    def on_open(self, actor: Actor) -> None:
        actor.env.screen = Approval(actor, self._ask, self._approved)

    def before_attempt(self, actor: Actor, attempt: Attempt) -> None:
        assert isinstance(actor.env.screen, Approval)
        actor.env.screen.attempt = attempt


class Approval(Screen):
    """Asks about one actor's code. `approved` holds this command's yeses, in case the store is read-only."""

    asks = True

    def __init__(self, actor: Actor, ask: Ask, approved: set[str]) -> None:
        self.attempt: Attempt | None = None
        self._actor, self._ask, self._approved = actor, ask, approved
        self._declined: dict[frozenset[str], tuple[str, str]] = {}
        """Each set of code that got a no → what it was for, and the reason."""
        self._held_before: set[str] | None = None
        """While an approved program is learned from: the code that the library had already."""

    def admit(self, program: Program, skills: Sequence[SkillSource], use: str = "") -> list[SkillSource]:
        self._approve_learned([each.code for each in skills])
        new = {title: code for title, code in self._codes(program, skills) if not self._is_approved(code)}
        if new:
            self._get_consent(new, program, use)
        # So a name that is only put together while the program runs finds nothing unapproved.
        return [each for each in skills if self._is_approved(each.code)]

    def forget_refusals(self) -> None:
        self._declined = {}

    @contextmanager
    def learning(self) -> Iterator[None]:
        """Approves the skills that are cut from approved programs, though their names and layout differ."""
        library, tries = self._actor.library, self.attempt.number if self.attempt else 1
        # A task's earlier programs are learned from too, and may be somebody else's.
        earlier = self._actor.progress.recent[1 - tries :] if tries > 1 else []
        programs = (each.program for each in earlier if each.program and each.outcome)
        names = {each.name for each in library.current()}
        if all(is_one_off(each) or self._is_old(each, names) for each in programs):
            self._held_before = {each.code for each in library.current()}
        try:
            yield
        finally:
            self._approve_learned([each.code for each in library.current()])
            self._held_before = None

    def _get_consent(self, new: dict[str, str], program: Program, use: str) -> None:
        """A no stands until another task needs the same code."""
        codes = frozenset(new.values())
        purpose = use or (f"the task: {self.attempt.task.text}" if self.attempt else "a program")
        if (earlier := self._declined.get(codes)) and (use or earlier[0] == purpose):
            raise Declined(earlier[1])
        arguments = ", ".join(["bot", *(json.dumps(each, ensure_ascii=False) for each in program.args)])
        question = Question(
            self._actor.name,
            purpose,
            new,
            f"{program.entry}({arguments})" if program.entry else "",
            self._actor.env.stopping.is_set,
        )
        try:
            self._ask(question)
        except Declined as refusal:
            if not question.is_withdrawn():
                self._declined[codes] = purpose, str(refusal)
            raise
        for code in codes:
            self._approve(code)

    def _codes(self, program: Program, skills: Sequence[SkillSource]) -> Iterator[tuple[str, str]]:
        """Yields the title and code of the program, and of each skill that it names, directly or not."""
        by_name = {each.name: each.code for each in skills}
        names = {code: name for name, code in by_name.items()}
        if program.code in names:
            yield f"Skill {names[program.code]}", program.code
        elif not self._is_old(program, set(by_name)):
            yield "Program", program.code
        reached = [program.code]
        for code in reached:
            used = sorted(analyse(code).free_names)
            if code is program.code and program.entry and not analyse(code).function(program.entry):
                used.append(program.entry)
            if "tools" in used:
                reached += [each.code for each in self._actor.env.tools.sources() if each.code not in reached]
            for name in used:
                if (callee := defining_code(name, by_name)) and callee not in reached:
                    reached.append(callee)
                    yield f"Skill {names[callee]}", callee

    def _is_old(self, program: Program, skills: set[str]) -> bool:
        """Whether a program's own text needs no question."""
        if isinstance(program, BuiltIn) or self._is_approved(program.code):
            return True
        lines = (line for line in program.code.split("\n") if not COMMENT_OR_BLANK.fullmatch(line))
        return program.entry in {None, *skills} and all(_only_calls(line, skills) for line in lines)

    def _approve_learned(self, codes: list[str]) -> None:
        for code in codes:
            if self._held_before is not None and code not in self._held_before:
                self._approve(code)

    def _is_approved(self, code: str) -> bool:
        if code not in self._approved and trust_store.holds(_entry(code)):
            self._approved.add(code)
        return code in self._approved

    def _approve(self, code: str) -> None:
        if not self._is_approved(code):
            self._approved.add(code)
            trust_store.add(_entry(code))


def _only_calls(line: str, skills: set[str]) -> bool:
    """Whether a line calls a skill with plain data, as those of a chain do."""
    if not (call := CALL.fullmatch(line)) or call["name"] not in skills:
        return False
    try:
        json.loads(f"[{call['arguments'] or ''}]".replace("undefined", "null"))
    except (ValueError, RecursionError):
        return False
    return True


def _entry(code: str) -> str:
    return json.dumps(["approved code", tidy(code)])
