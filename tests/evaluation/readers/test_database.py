import socket
import sys

import pytest

from evaluation import InputError, read_logs


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("postgresql://ann:open@sesame@127.0.0.1/rasa", "more than one @"),
        ("postgresql://ann:sesame@127.0.0.1:port/rasa", "URL can't be read"),
        ("postgresql:/ann:sesame@127.0.0.1/rasa", "neither a file nor a database URL"),
        ("mongodb://ann:sesame@127.0.0.1/rasa", "no SQL database .* mongoexport"),
        ("mysql://ann:sesame@127.0.0.1/rasa", "pip install mysqlclient"),
    ],
)
def test_a_url_that_cannot_be_used_gets_its_mend_without_the_password(monkeypatch, url, message):
    monkeypatch.setitem(sys.modules, "MySQLdb", None)
    with pytest.raises(InputError, match=message) as refusal:
        read_logs(url)
    assert "sesame" not in str(refusal.value)


def test_a_server_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr("evaluation.readers.database.CONNECT_SECONDS", 2)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(InputError, match="timeout expired"):
        read_logs(f"postgresql://ann@127.0.0.1:{mute.getsockname()[1]}/rasa")


def test_a_url_to_a_missing_file_does_not_create_it(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        read_logs(f"sqlite:///{tmp_path}/absent.db")
    assert list(tmp_path.iterdir()) == []
