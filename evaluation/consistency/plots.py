"""A set's plots: success, and BLEU and length turn by turn."""

from __future__ import annotations

from collections.abc import Callable

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator, PercentFormatter

from evaluation.consistency.measures import Measures, Rate, Spread
from evaluation.consistency.phrasing import BLEU_TITLES
from evaluation.consistency.results import SetResult
from evaluation.report.document import Plot
from evaluation.report.plots import FALLING, INK, RISING, new_figure, tick_label

COLOURS = (RISING, FALLING, "#2f5fa8", "#b8860b", "#7b4b94", "#222222", "#3aa6b9", "#d1699a", "#7a8b2a", "#8c6a4f")
MARKERS = "osD^vP<X>*"  # for readers who can't tell the colours apart
WIDTH = 5.2

Point = tuple[float | None, float | None, float | None]  # the low end, the value and the high end


def set_plots(result: SetResult) -> list[Plot]:
    overall = [system.overall for system in result.systems.values()]
    plots = []
    if any(found.reply_success.n for found in overall):
        plots += [
            Plot("How often each system was right. Bars are 95% intervals.", lambda: _success(result)),
            Plot(
                "Right replies by turn, with 95% intervals. A hollow point rests on too few scenarios to trust.",
                lambda: _success_by_turn(result),
            ),
        ]
    if any(found.bleu["bleu_05"].n for found in overall):
        plots.append(Plot("Mean BLEU by turn. Bars run from the lowest reply to the highest.", lambda: _bleu(result)))
    if result.shared:
        caption = "Mean length by turn. Bars run from the shortest reply to the longest."
        plots.append(Plot(caption, lambda: _lengths(result)))
    return plots


def _success(result: SetResult) -> Figure:
    figure, axes = new_figure(WIDTH, 3.4)
    for place, system in enumerate(result.systems.values()):
        rates = (system.dialogue_success, system.openers, system.follow_ups)
        _draw(axes, result, place, dict(enumerate(map(_of_rate, rates))), joined=False)
    axes.set_xticks(range(3), ["Whole dialogues", "Openers", "Follow-ups"])
    axes.set_xlim(-0.5, 2.5)
    return _as_shares(figure, axes, result)


def _success_by_turn(result: SetResult) -> Figure:
    figure, axes = new_figure(WIDTH, 3.4)
    _by_turn(axes, result, lambda found: _of_rate(found.reply_success))
    axes.set_xlabel("Turn")
    return _as_shares(figure, axes, result)


def _bleu(result: SetResult) -> Figure:
    figure = Figure(figsize=(WIDTH, 4.2), constrained_layout=True)
    panels = figure.subplots(2, 2, sharex=True, sharey=True)

    def of(name: str) -> Callable[[Measures], Point]:
        return lambda found: _of_spread(found.bleu[name])

    for axes, (name, title) in zip(panels.flat, BLEU_TITLES.items(), strict=True):
        _by_turn(axes, result, of(name))
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_title(title, fontsize=10)
    for axes in panels[1]:
        axes.set_xlabel("Turn")
    return _with_legend(figure, result)


def _lengths(result: SetResult) -> Figure:
    figure, axes = new_figure(WIDTH, 4.2)
    _by_turn(axes, result, lambda found: _of_spread(found.characters))
    turns = next(iter(result.systems.values())).turns
    lengths = {turn: found.reference_characters for turn, found in turns.items() if found.reference_characters}
    lines = axes.plot(list(lengths), list(lengths.values()), color=INK, linestyle="--", label="References")
    axes.set(xlabel="Turn", ylabel="Characters", ylim=(0, None))
    return _with_legend(figure, result, lines if lengths else [])


def _of_rate(rate: Rate) -> Point:
    return rate.low, rate.rate, rate.high


def _of_spread(spread: Spread) -> Point:
    return spread.min, spread.mean, spread.max


def _by_turn(axes: Axes, result: SetResult, point: Callable[[Measures], Point]) -> None:
    for place, system in enumerate(result.systems.values()):
        _draw(axes, result, place, {turn: point(found) for turn, found in system.turns.items()}, joined=True)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))


def _draw(axes: Axes, result: SetResult, place: int, points: dict[int, Point], *, joined: bool) -> None:
    shift = (place - (len(result.systems) - 1) / 2) * min(0.12, 0.6 / len(result.systems))
    values = {x + shift: value for x, (_, value, _) in points.items() if value is not None}
    style = {"color": COLOURS[place], "marker": MARKERS[place], "markersize": 5, "linewidth": 1.2 * joined}
    axes.plot(list(values), list(values.values()), **style)
    for x, (low, value, high) in points.items():
        if low is not None and high is not None:
            axes.vlines(x + shift, low, high, color=COLOURS[place], alpha=0.4, linewidth=2)
        elif value is not None:
            axes.plot([x + shift], [value], markerfacecolor="white", **style)


def _as_shares(figure: Figure, axes: Axes, result: SetResult) -> Figure:
    axes.set(ylim=(-0.04, 1.04), ylabel="Right")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return _with_legend(figure, result)


def _with_legend(figure: Figure, result: SetResult, others: list[Line2D] | None = None) -> Figure:
    keys = [
        Line2D([], [], color=COLOURS[place], marker=MARKERS[place], label=tick_label(name, 18))
        for place, name in enumerate(result.systems)
    ] + (others or [])
    # Matplotlib 3.5 makes no room for a figure's legend, but it does for a title.
    figure.suptitle("\n" * ((len(keys) - 1) // 3) + " ")
    figure.legend(keys, [key.get_label() for key in keys], loc="upper center", ncol=3, frameon=False, fontsize=9)
    return figure
