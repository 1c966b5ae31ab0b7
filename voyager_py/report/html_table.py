"""Tables as a notebook shows them: whole, wrapped to the page, and with text that stays text."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pandas import DataFrame

# Jupyter reads text between dollar signs as a formula, except under these classes.
AS_TEXT = 'class="tex2jax_ignore mathjax_ignore"'
CELL_STYLE = "text-align: left; vertical-align: top; white-space: normal; max-width: none"
LONG_TEXT_CHARACTERS = 40
"""A cell with more than this keeps some width, so that a narrow page scrolls rather than squeezes it."""


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    empty: str

    def __repr__(self) -> str:
        lines = (" | ".join(map(_text, row)) for row in [self.headings, *self.rows])
        return "\n".join(lines) if self.rows else self.empty

    def _repr_html_(self) -> str:
        if not self.rows:
            return f"<p {AS_TEXT}><i>{escape(self.empty)}</i></p>"
        head = f"<thead>{_row('th', self.headings)}</thead>" if any(self.headings) else ""
        body = "".join(_row("td", map(_text, row)) for row in self.rows)
        table = f'<table style="table-layout: auto; margin: 0">{head}<tbody>{body}</tbody></table>'
        return f'<div {AS_TEXT} style="overflow-x: auto">{table}</div>'


def show(frame: "DataFrame", empty: str = "There are no rows.") -> Table:
    """Returns a data frame as a table in which nothing is cut short. `empty` says why it may have no rows.

    The index is left out if it only numbers the rows.
    """
    if frame.index.name or frame.index.dtype.kind != "i":
        frame = frame.reset_index(names=[name or "" for name in frame.index.names])
    rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    return Table([str(column) for column in frame.columns], rows, empty)


def _row(tag: str, cells: Iterable[str]) -> str:
    def cell(text: str) -> str:
        width = "; min-width: 11em" if len(text) > LONG_TEXT_CHARACTERS else ""
        return f'<{tag} style="{CELL_STYLE}{width}">{escape(text)}</{tag}>'

    return f"<tr>{''.join(cell(each) for each in cells)}</tr>"


def _text(value: object) -> str:
    match value:
        case None | "" | []:
            return "-"
        case Mapping():
            return _text([f"{key}: {_text(each)}" for key, each in value.items()])
        case list() | tuple():
            return ", ".join(map(_text, value))
        case bool():
            return "yes" if value else "no"
        case int():
            return f"{value:,}"
        case float():
            return f"{value:,.4f}".rstrip("0").removesuffix(".")
    return str(value)
