"""The commands that read a run."""

from voyager_py.cli import options as flag


def report(folder: flag.RunFolder, as_json: flag.Json = False) -> None:
    """Print a run's figures."""
    from voyager_py.checkpoint.reader import read_run
    from voyager_py.cli.results import show_summary
    from voyager_py.report.summary import summarise

    run = read_run(folder)
    show_summary(summarise(run.header, run.first_actor), as_json)
