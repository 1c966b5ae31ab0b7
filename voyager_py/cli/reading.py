"""The commands that read a run."""

from voyager_py.cli import options as flag


def report(folder: flag.RunFolder, actor: flag.Actor = None, as_json: flag.Json = False) -> None:
    """Print a run's figures."""
    from voyager_py.checkpoint.reader import read_run
    from voyager_py.cli.results import show_run

    show_run(read_run(folder), as_json, actor)
