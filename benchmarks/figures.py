"""A measured comparison with its target, and the table that `make bench` prints."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.table import Table


@dataclass(frozen=True)
class Value:
    label: str
    amount: float


@dataclass(frozen=True, kw_only=True)
class Target:
    """Bounds on a figure's ratio or, if `absolute`, on its first value."""

    at_least: float | None = None
    at_most: float | None = None
    absolute: bool = False

    def admits(self, number: float) -> bool:
        return (self.at_least is None or number >= self.at_least) and (self.at_most is None or number <= self.at_most)


@dataclass(frozen=True, kw_only=True)
class Figure:
    """`first` over `second`, both in `unit`. A figure without a `second` has no ratio.

    `check` marks a matter of correctness rather than of speed, so that missing the target fails the run.
    """

    what: str
    first: Value
    second: Value | None = None
    unit: str
    target: Target | None = None
    n: int
    method: str
    check: bool = False

    @property
    def ratio(self) -> float | None:
        return self.first.amount / self.second.amount if self.second and self.second.amount else None

    @property
    def met(self) -> bool | None:
        """None where there is no target."""
        if self.target is None:
            return None
        number = self.first.amount if self.target.absolute else self.ratio
        return number is not None and self.target.admits(number)


def print_figures(figures: Sequence[Figure], *, title: str | None = None) -> None:
    methods = list(dict.fromkeys(figure.method for figure in figures))
    table = Table("measure", "value", "against", "ratio", "target", "", "n", "method", title=title, box=None)
    for figure in figures:
        table.add_row(
            figure.what,
            _value(figure.first, figure.unit),
            _value(figure.second, figure.unit) if figure.second else "",
            "" if figure.ratio is None else f"{figure.ratio:,.2f}",
            _target(figure.target, figure.unit) if figure.target else "",
            {None: "", True: "met", False: "FAILED" if figure.check else "MISSED"}[figure.met],
            f"{figure.n:,}",
            f"({methods.index(figure.method) + 1})",
        )
    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        # Rich gives a pipe 80 columns, which would fold every cell.
        console.width = 200
    console.print(table)
    for place, method in enumerate(methods, start=1):
        console.print(f" ({place}) {method}", soft_wrap=True)
    console.print()


def _value(value: Value, unit: str) -> str:
    return f"{value.label}: {_amount(value.amount)} {unit}".rstrip()


def _target(target: Target, unit: str) -> str:
    bounds = (("at least", target.at_least), ("at most", target.at_most))
    words = " and ".join(f"{side} {_amount(bound)}" for side, bound in bounds if bound is not None)
    return f"{words} {unit if target.absolute else 'times'}".rstrip()


def _amount(number: float) -> str:
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
