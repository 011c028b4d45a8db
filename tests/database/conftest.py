import pytest

from tests import servers


@pytest.fixture(scope="session")
def postgres():
    with servers.postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def new_url(request):
    """Gives what `--database` would be for an empty database of each kind."""
    return (lambda: None) if request.param == "sqlite" else request.getfixturevalue("postgres").new_database
