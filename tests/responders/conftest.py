import pytest
from ruamel.yaml import YAML

from tests.shared import ROOT


@pytest.fixture(scope="session")
def responses():
    return YAML(typ="safe").load((ROOT / "domain.yml").read_text("utf-8"))["responses"]
