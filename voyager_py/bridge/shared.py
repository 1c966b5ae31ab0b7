"""Bridges that a process's `Env`s share, since one more world takes far less memory than one more bridge."""

import math
import os
import threading

from voyager_py.bridge.client import Bridge
from voyager_py.bridge.forks import on_fork
from voyager_py.bridge.process import BridgeProcess

CORES = os.cpu_count() or 1
MOST_BRIDGES = min(4, CORES // 2 + 1)
"""A bridge ticks its worlds on one core, and their bots keep less than one more busy."""
WORLDS_AT_ONCE = math.ceil(CORES / MOST_BRIDGES)
"""In each bridge. A world and its bot take turns, so together they use one core."""

_users: dict[Bridge, int] = {}
_lock = threading.Lock()


def acquire_bridge() -> Bridge:
    """Returns a new bridge while there are cores for one, and then the one with the fewest users."""
    with _lock:
        running = {bridge: users for bridge, users in _users.items() if bridge.running}
        if len(running) < MOST_BRIDGES:
            bridge = Bridge(process=BridgeProcess(worlds_at_once=WORLDS_AT_ONCE))
        else:
            bridge = min(running, key=running.__getitem__)
        _users[bridge] = _users.get(bridge, 0) + 1
        return bridge


def release_bridge(bridge: Bridge) -> None:
    """Closes the bridge if that was its last user."""
    with _lock:
        if bridge not in _users:  # It is the parent's, in a fork.
            return
        _users[bridge] -= 1
        if not _users[bridge]:
            del _users[bridge]
            bridge.close()


def _forget_parents_bridges() -> None:
    global _lock
    _lock = threading.Lock()
    _users.clear()


on_fork(in_child=_forget_parents_bridges)
