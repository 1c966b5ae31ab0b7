"""A run's figures, derived from its record."""

from collections import Counter

from pydantic import BaseModel

from voyager_py.checkpoint.saved_run import Header, History
from voyager_py.report.savings import savings_of
from voyager_py.trust.permissions import saved_permissions
from voyager_py.types.milestones import milestones


class Access(BaseModel):
    """A command, URL, server or path that the saved settings name."""

    kind: str
    setting: str
    target: str
    description: str


class Summary(BaseModel):
    model: str
    method: str = "voyager"
    """The name of the agent that played."""
    world: str
    fair: bool = False
    assists: list[str]
    iterations: int
    completed_tasks: list[str]
    failed_tasks: list[str]
    unique_items: int
    milestones: dict[str, int | None]
    advancements: list[str] = []
    """The ids of those that the run's attempts earned, in order."""
    advancements_recorded: bool = True
    """False when some attempts were played before advancements were read."""
    skills: int
    skills_by_status: dict[str, int]
    reused: int
    """Attempts that ran an active skill with no action call."""
    skill_calls: int | None = None
    """By programs and by other skills. This and the next two are None where the record cannot tell."""
    tasks_without_model: int | None = None
    """Completed tasks that the library did alone, with no program by a model or the planner."""
    tokens_saved: int | None = None
    """An estimate: those tasks, at the median tokens of one that a model completed in this run."""
    failure_causes: dict[str, int]
    failures_without_cause: int = 0
    """The original Voyager's failed attempts. It records no causes."""
    verdicts_unrecorded: int = 0
    """The original Voyager's attempts of which its files do not tell whether they succeeded."""
    deaths: int
    deaths_recorded: bool = True
    """False when some attempts were the original Voyager's, which kept no count."""
    distance: float
    model_calls: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    tokens_estimated: bool
    cost_usd: float | None
    """None when any call's price is unknown."""
    game_seconds: float
    wall_seconds: float
    stopped: str | None
    access: list[Access] = []

    def savings_in_words(self) -> dict[str, str]:
        """Returns a label and a text for each figure on the library that is known."""
        rows = {
            "Skill calls": (self.skill_calls, "{:,}"),
            "By the library alone": (
                self.tasks_without_model,
                f"{{:,}} of {len(self.completed_tasks):,} tasks",
            ),
            "Tokens saved": (self.tokens_saved or None, "about {:,}, at this run's median for a task"),
        }
        return {label: form.format(figure) for label, (figure, form) in rows.items() if figure is not None}

    def advancements_in_words(self) -> str:
        count = len(self.advancements)
        if self.advancements_recorded:
            return f"{count:,}"
        return f"at least {count:,}" if count else "not recorded"

    def failures_in_words(self) -> str:
        counts = {**self.failure_causes, "with no recorded cause": self.failures_without_cause}
        failures = ", ".join(f"{count:,} {cause}" for cause, count in counts.items() if count)
        if not self.verdicts_unrecorded:
            return failures or "none"
        return f"{failures or 'none known'}; verdict not recorded for {self.verdicts_unrecorded:,}"

    def deaths_in_words(self) -> str:
        if self.deaths_recorded:
            return f"{self.deaths:,}"
        return f"at least {self.deaths:,}" if self.deaths else "not recorded"


def summarise(header: Header, history: History) -> Summary:
    progress, attempts, skills = history.progress, history.attempts, history.current_skills()
    profile = history.profile
    outcomes = [attempt.outcome for attempt in attempts if attempt.outcome]
    calls = [call for _, call in history.calls]
    costs = [call.cost_usd for call in calls if call.cost_usd is not None]
    # The original kept no record of its calls or deaths, so they are unknown rather than none.
    from_original = any(attempt.imported for attempt in attempts)
    return Summary(
        model=", then ".join(profile.models),
        method=profile.method,
        world=", then ".join(profile.worlds),
        fair=profile.fair,
        assists=profile.assists,
        iterations=progress.iteration,
        completed_tasks=progress.completed,
        failed_tasks=progress.failed_tasks,
        unique_items=len(progress.items),
        milestones=milestones(progress),
        advancements=list(progress.advancements),
        advancements_recorded=all(attempt.observation.advancements is not None for attempt in attempts),
        skills=len(skills),
        skills_by_status=Counter(skill.status for skill in skills),
        reused=sum(attempt.reused is not None for attempt in attempts),
        **savings_of(history)._asdict(),
        failure_causes=Counter(attempt.verdict.cause for attempt in attempts if attempt.verdict.cause),
        failures_without_cause=sum(each.imported and each.verdict.word == "failed" for each in attempts),
        verdicts_unrecorded=sum(attempt.verdict.known_success is None for attempt in attempts),
        deaths=sum(outcome.evidence.deaths for outcome in outcomes),
        deaths_recorded=not from_original,
        distance=round(sum(outcome.evidence.distance for outcome in outcomes), 1),
        model_calls=len(calls),
        input_tokens=sum(call.input_tokens for call in calls),
        cached_tokens=sum(call.cached_tokens for call in calls),
        output_tokens=sum(call.output_tokens for call in calls),
        tokens_estimated=any(call.estimated for call in calls),
        cost_usd=None if from_original or len(costs) < len(calls) else sum(costs),
        game_seconds=round(sum(outcome.game_seconds for outcome in outcomes), 2),
        wall_seconds=round(header.wall_seconds, 2),
        stopped=profile.stopped,
        access=[
            Access(kind=each.kind, setting=each.setting, target=each.target, description=each.text)
            for each in saved_permissions(profile.config)
        ],
    )
