"""An agent that teaches itself Minecraft. What is named here is the public Python API."""

from typing import TYPE_CHECKING

from voyager_py.errors import RunStopped, UsageError, VoyagerError

if TYPE_CHECKING:
    from voyager_py.voyager import Voyager

__all__ = ["RunStopped", "UsageError", "Voyager", "VoyagerError"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that the command line starts quickly.
    if name == "Voyager":
        from voyager_py.voyager import Voyager

        return Voyager
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
