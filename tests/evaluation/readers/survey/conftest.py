import pytest

from evaluation import InputError
from evaluation.readers.survey import read_survey
from tests.surveys import save_csv, save_workbook


@pytest.fixture
def read(tmp_path):
    """Save rows as CSV, or a dict of them as a workbook, under a name that gives nothing away, and read that."""

    def read(rows, name="results", **options):
        if isinstance(rows, dict):
            return read_survey(save_workbook(tmp_path / f"{name}.xlsx", **rows), **options)
        return read_survey(save_csv(tmp_path / f"{name}.csv", rows), **options)

    return read


@pytest.fixture
def scores(read):
    return lambda *arguments, **options: pytest.approx(list(read(*arguments, **options).forms["score"]))


@pytest.fixture
def refusal(read):
    def refusal(*arguments, **options):
        with pytest.raises(InputError) as raised:
            read(*arguments, **options)
        assert "\n" not in str(raised.value)
        return str(raised.value)

    return refusal
