"""Sets up Python's garbage collector for a process that is ours alone."""

import atexit
import gc

OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""With Python's 700, a tenth of a start goes to looking for garbage among the modules."""


def collect_seldom() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # The collections at exit take half a second once Chroma and a model's SDK are loaded.
    atexit.register(gc.freeze)
