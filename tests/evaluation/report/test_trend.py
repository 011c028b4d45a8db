import datetime
from zoneinfo import ZoneInfo

import pytest

from evaluation import evaluate, read_logs
from evaluation.report.document import Plot, Table
from evaluation.report.plots import data_url
from evaluation.report.trend import trend_of, trend_section
from tests.evaluation.chats import add_chat

MONDAY = datetime.datetime(2027, 3, 1, 12, tzinfo=datetime.timezone.utc)


@pytest.fixture
def trend(home, findings_of):
    """Takes the ratings of each day, by its distance from a Monday. A chat rated 4 or 5 got its table."""

    def trend(days, *zone):
        with home.engine.begin() as connection:
            for day, ratings in days.items():
                at = (MONDAY + datetime.timedelta(day)).timestamp()
                for rating in ratings:
                    outcome = "completed" if (rating or 5) >= 4 else "abandoned"
                    add_chat(connection, "a table please", at=at, rating=rating, outcome=outcome)
        return trend_of(findings_of(home.path), *zone)

    return trend


def test_each_day_has_the_figures_that_the_report_gives_by_day(trend, home):
    found = trend({0: [2, 3, 4, 3], 2: [4, 4, 3, 4, None]})
    first, empty, last = found.points
    assert (found.period, first.satisfaction.value, first.success.value, empty.dialogues) == ("day", 3, 0.25, 0)
    means = evaluate(read_logs(home.path), by="day").figures["comparison"]["means"]
    assert vars(last.satisfaction) == pytest.approx(means["rating"]["2027-03-03"])
    assert vars(last.success) == pytest.approx(means["success"]["2027-03-03"])
    assert (last.satisfaction.n, last.success.n, found.overall.success.n) == (4, 5, 9)


@pytest.mark.parametrize(
    ("days", "period", "count"),
    [
        (dict.fromkeys(range(10), (3, 4, 5)), "day", 10),
        (dict.fromkeys(range(14), (4,)), "week", 2),
        ({0: (3, 4, 5), 60: (3, 4, 5)}, "week", 9),
        ({0: (3, 4, 5), 300: (3, 4, 5)}, "month", 10),
    ],
    ids=["busy days", "quiet days", "two months", "a year"],
)
def test_the_period_suits_the_span_and_the_traffic(trend, days, period, count):
    found = trend(days)
    assert (found.period, len(found.points), found.points[0].start) == (period, count, MONDAY.date())


def test_a_long_log_shows_its_latest_months_and_says_so(trend):
    found = trend({0: [4, 4], 1500: [3, 4, 5]})
    assert (len(found.points), found.points[-1].dialogues) == (26, 3)
    assert "2 earlier dialogues are not shown" in trend_section(found).blocks[-1].caption


def test_a_day_is_that_of_the_zone(trend):
    (point,) = trend({0: [4]}, ZoneInfo("Pacific/Auckland")).points
    assert point.start == datetime.date(2027, 3, 2)


def test_the_table_holds_what_the_plots_show_and_no_interval_leaves_the_scale(trend):
    satisfaction, success, table = trend_section(trend({0: [5, 5, 3], 1: [4]})).blocks
    assert table.rows == [
        ["2 Mar 2027", "1", "too few, n = 1", "too few, n = 1"],
        ["1 Mar 2027", "3", "4.3 [1.5, 5.0], n = 3", "67% [21%, 94%], n = 3"],
    ]
    for plot, value in ((satisfaction, 13 / 3), (success, 2 / 3)):
        figure = plot.draw()
        assert figure.axes[0].lines[0].get_ydata()[0] == pytest.approx(value)
        assert data_url(figure).startswith("data:image/svg")


def test_too_little_gets_a_sentence(trend):
    assert trend({}) is None
    assert trend_section(trend({0: [None] * 3})).blocks == [
        "Every chat began on 1 Mar 2027. A trend needs a second day."
    ]
    sentence, *rest = trend_section(trend({1: [None] * 3})).blocks
    assert (sentence.startswith("No day has enough ratings to draw"), list(map(type, rest))) == (True, [Plot, Table])
