"""A project's files over the built-in bot's. tests/installs trains on them, with tasks."""

import pytest

from evaluation import InputError
from maitre.project.creating import create_project
from tests.shared import ROOT


@pytest.fixture
def project(model, tmp_path):
    create_project(tmp_path)
    (tmp_path / "actions/__init__.py").unlink()  # This process has the checkout's.
    (tmp_path / "actions").rmdir()
    return tmp_path


def importer_of(project):
    from maitre.components import Importer

    return Importer(*(str(project / name) for name in ("config.yml", "domain.yml")), [])


def test_a_new_project_has_the_built_in_domain_and_pipeline(project):
    from rasa.shared.core.domain import Domain

    importer, built_in = importer_of(project), Domain.load(ROOT / "domain.yml")
    domain = importer.get_domain()
    assert (domain.responses, domain.input_states) == (built_in.responses, built_in.input_states)
    assert domain.session_config == built_in.session_config
    assert domain.does_custom_action_explicitly_need_domain("action_respond")
    assert importer.get_config()["pipeline"][-1] == {"name": "maitre.components.ValueReader"}


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("domain.yml", "slots: {name: {type: text, mappings: [{type: from_text}]}}", 'the booking uses "name"'),
        ("domain.yml", "responses: [", "can't train on this"),
        ("config.yml", "language: en\nassistant_id: a", "the built-in bot is left out"),
    ],
)
def test_a_project_that_would_break_the_bot_is_refused(project, file, text, cause):
    from maitre.runtime.training import check_training_data

    (project / file).write_text(text)
    with pytest.raises(InputError, match=cause):
        check_training_data(project)
