"""The point at which code can be held back before it runs, in the bot's world or in any other."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext

from voyager_py.types.program import Program, SkillSource


class Screen:
    """Lets everything through. `--approve` puts another in its place."""

    asks = False
    """Whether `admit` may put a question to the user."""

    def admit(self, program: Program, skills: Sequence[SkillSource], use: str = "") -> Sequence[SkillSource]:
        """Returns the skills to run the program with, or raises Declined.

        `use` says what it is for, if that is not the attempt under way.
        """
        return skills

    def forget_refusals(self) -> None:
        """The user has given a new order, and may think better of code that they declined."""

    def learning(self) -> AbstractContextManager[None]:
        """Encloses the making of skills from a program that has just run."""
        return nullcontext()
