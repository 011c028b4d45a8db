import pytest

from maitre.privacy.details import Details

ADA = Details("GB", frozenset(["+447700900801"]), frozenset(["CD3FH4"]), frozenset(["ada@example.org"]))


@pytest.mark.parametrize(
    "detail",
    [
        "07700900801",
        "+44 (0)7700 900 801",
        "0044 7700-900-801",
        "０７７００ ９００８０１",
        "oh seven seven double oh nine double oh eight oh one",
        "07700 nine oh oh eight oh one",
        "cd3 fh4",
        "Ada@Example.org",
    ],
)
def test_a_detail_is_blotted_out_in_any_spelling(detail):
    assert ADA.blotted(f"It is {detail}. Thanks") == "It is [erased]. Thanks"


def test_a_number_in_a_web_address_is_blotted_out():
    assert ADA.blotted("wa.me/447700900801") == "wa.me/[erased]"


@pytest.mark.parametrize(
    "text",
    ["07700 900802", "+1 770 090 0801", "077009008011", "nada@example.org", "n.ada@example.org", "ada@example.org.uk"],
)
def test_a_detail_that_only_looks_like_theirs_stays(text):
    assert not ADA.are_in(text)
