import pytest

from evaluation.errors import InputError
from maitre.restaurant.file import read_restaurant
from maitre.restaurant.replying import Generator, Replying
from tests.bistro import FILE


@pytest.fixture
def read(tmp_path):
    def read(replies):
        file = tmp_path / "restaurant.yml"
        file.write_text(f"replies: {replies}\n{FILE.read_text('utf-8')}", "utf-8")
        return read_restaurant(file).replies

    return read


@pytest.mark.parametrize("replies", ["", "{}", "{explore: , generator: }"])
def test_generation_is_off_by_default(read, replies):
    assert read(replies) == Replying(explore=0.1, generator=None)


def test_every_setting_is_read(read):
    replies = read("{explore: 0, generator: {url: 'http://localhost:8080/v1', model: small, seconds: 1.5}}")
    assert replies == Replying(0, Generator("http://localhost:8080/v1/chat/completions", "small", 1.5))


@pytest.mark.parametrize(
    ("url", "route"),
    [
        ("http://localhost:8080", "http://localhost:8080/v1/chat/completions"),
        ("https://example.com/api/v2/", "https://example.com/api/v2/chat/completions"),
        (
            "https://example.com/m/chat/completions?api-version=1",
            "https://example.com/m/chat/completions?api-version=1",
        ),
    ],
)
def test_the_url_may_be_a_server_a_base_or_the_route(read, url, route):
    assert read(f"{{generator: {{url: '{url}', model: m}}}}").generator == Generator(route, "m", 3)


@pytest.mark.parametrize(
    ("replies", "error"),
    [
        ("{explore: 1.5}", '"replies.explore": "1.5" won\'t do. Write a number from 0 to 1.'),
        ("{explore: -0.1}", "from 0 to 1"),
        ("{explore: nan}", "Write a number"),
        ("{explor: 0}", 'Did you mean "explore"?'),
        ("on", "`key: value`"),
        ("{generator: 'http://localhost'}", "`key: value`"),
        ("{generator: {url: 'http://localhost'}}", '"model" is missing'),
        ("{generator: {url: 'ftp://localhost', model: m}}", "not an address"),
        ("{generator: {url: 'localhost:8080', model: m}}", "start this with https:// or http://"),
        ("{generator: {url: 'http://localhost', model: m, seconds: 9}}", "from 0.1 to 8"),
        ("{generator: {url: 'http://localhost', model: m, seconds: 0}}", "from 0.1 to 8"),
        ("{generator: {url: 'http://localhost', model: m, api_key: hush}}", "MAITRE_GENERATOR_KEY"),
        ("{generator: {url: 'http://me:hush@localhost', model: m}}", "MAITRE_GENERATOR_KEY"),
        ("{generator: {url: 'http://localhost/v1?key=hush', model: m}}", "MAITRE_GENERATOR_KEY"),
    ],
)
def test_an_error_names_the_line_and_the_mend(read, replies, error):
    with pytest.raises(InputError, match="line 1") as raised:
        read(replies)
    assert error in str(raised.value) and "hush" not in str(raised.value)
