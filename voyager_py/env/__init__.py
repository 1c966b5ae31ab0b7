"""The environment: a bot in a world, the task that it is given, and the score.

Importing this package registers `Voyager-v0` with Gymnasium.
"""

from voyager_py.env.registration import register

register()
