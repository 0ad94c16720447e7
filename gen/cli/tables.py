"""Rows in aligned columns."""

from collections.abc import Sequence

import click


def echo_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    for row in (header, *rows):
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def microseconds(time_us: float | None) -> str:
    return "-" if time_us is None else f"{time_us:.1f}"
