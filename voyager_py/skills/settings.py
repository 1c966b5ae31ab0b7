"""The `[skills]` table of the config."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, field_validator


class SkillSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    embedder: str = "minilm"
    """`minilm`, `openai:NAME`, or a folder with tokenizer.json and an ONNX model."""
    embedder_url: str | None = None
    """An OpenAI-compatible server for `openai:NAME`."""
    top_k: int = Field(5, ge=0)
    exams: bool = True
    exam_trials: int = Field(2, ge=1)
    exam_timeout: float = Field(600, gt=0)
    """The most game seconds that a trial may take."""
    exam_delay: int = Field(20, ge=0)
    """In a learning run with no model: the iterations that a new skill's exam may run beside."""
    reuse: bool = True
    chain: bool = True
    """With `reuse`: a task is tried by a chain of skills before a model is asked."""
    practice: float = Field(1, ge=0, le=100)
    """The game seconds of practice that each game second of a model's learning run earns."""
    demote_after: int = Field(3, ge=1)
    """Failures in a row for which the skill is to blame."""
    repair_tasks: int = Field(2, ge=0)
    """How often a demoted skill is handed back for repair before it is retired."""

    @field_validator("embedder")
    @classmethod
    def _kind_in_any_case(cls, spec: str) -> str:
        kind, colon, name = spec.partition(":")
        is_a_kind = kind.lower() + colon in ("minilm", "openai:") and not Path(kind + colon).is_dir()
        return kind.lower() + colon + name if is_a_kind else spec
