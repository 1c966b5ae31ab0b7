from typing import Literal

from pydantic import BaseModel


class Finding(BaseModel):
    part: str
    status: Literal["ok", "failed", "skipped"]
    detail: str = ""
