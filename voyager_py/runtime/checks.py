"""Checks the names in a config against the game that is about to be played."""

from voyager_py.bridge.messages import Api
from voyager_py.config import Config
from voyager_py.errors import UsageError
from voyager_py.knowledge.knowledge import Knowledge
from voyager_py.tasks.names import suggestion
from voyager_py.tasks.wording import goal_from_text, misnamed


def check_names(config: Config, knowledge: Knowledge, api: Api) -> None:
    primitives = {primitive.name for primitive in api.primitives}
    if config.projects and not config.companions:
        raise UsageError("Projects are shared: they need voyager society, and at least two actors.")
    wanted = [item for project in config.projects for item in project.items]
    tags = {f"#{tag}" for tag in knowledge.rules.item_tags}
    for kind, names, valid in (
        ("item", wanted, knowledge.items | tags),
        ("item", config.give, knowledge.items),
        ("primitive", (*config.forbidden, *(config.permitted or ())), primitives),
    ):
        for name in names:
            if name not in valid:
                raise UsageError(f"There is no {kind} {name}.{suggestion(name, valid)}")


def check_task(config: Config, knowledge: Knowledge) -> None:
    """A model can make something of any text. The planner needs a goal."""
    if (
        config.task
        and config.model_for("action").spec == "planner"
        and not goal_from_text(config.task, knowledge)
    ):
        raise UsageError(
            misnamed(config.task, knowledge)
            or f"The planner cannot read {config.task!r}. Word it like 'Mine 3 logs', or name a --model."
        )
