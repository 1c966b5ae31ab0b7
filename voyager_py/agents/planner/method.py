"""Builds the planner's roles, and the agent that plays all three."""

from voyager_py.agents.ablations import ablated_agent, configure_ablations
from voyager_py.agents.agent import Agent, AgentContext, Method
from voyager_py.agents.evidence_critic import EvidenceCritic
from voyager_py.agents.planner.action import PlannerAction
from voyager_py.agents.planner.curriculum import PlannerCurriculum
from voyager_py.agents.planner.estimator import Estimators
from voyager_py.agents.roles import Roles
from voyager_py.errors import UsageError, excerpt
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.settings.config import Config


def planner_roles(knowledge: Knowledge, seed: int) -> Roles:
    estimators = Estimators(knowledge)
    return Roles(
        PlannerCurriculum(knowledge, seed, estimators),
        PlannerAction(knowledge, seed, estimators),
        EvidenceCritic(knowledge),
    )


def require_readable_task(context: AgentContext) -> None:
    """Refuses a task for which the planner is to write programs, and cannot."""
    if context.task and not context.task.goal and context.config.leaves_to_planner("action"):
        cause = f"The planner cannot read {excerpt(context.task.text)!r}."
        raise context.config.task_setup.needs_goal(f"{cause} Word it like 'Mine 3 logs', or name a --model.")


def _build(context: AgentContext) -> Agent:
    require_readable_task(context)
    return ablated_agent(context, planner_roles(context.knowledge, context.config.seed))


def _configure(config: Config) -> Config:
    if config.named_models():
        raise UsageError("The planner asks no model. Leave out the model, or let the agent voyager play.")
    return configure_ablations(config)


PLANNER = Method("planner", _build, _configure, asks_models=False)
