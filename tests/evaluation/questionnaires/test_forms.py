import pytest

from evaluation import InputError
from evaluation.questionnaires.forms import Item, own_form, read_form
from evaluation.questionnaires.instruments import INSTRUMENTS, TLX, UEQ, UEQ_S, UMUX_LITE
from evaluation.questionnaires.wording import UEQ_ENDS


@pytest.fixture
def read(tmp_path):
    def read(text, instrument=UMUX_LITE):
        (tmp_path / "words.yml").write_text(text, encoding="utf-8")
        return read_form(tmp_path / "words.yml", instrument)

    return read


@pytest.mark.parametrize("instrument", INSTRUMENTS.values(), ids=INSTRUMENTS)
def test_every_instrument_has_words_for_each_item_and_answer(instrument):
    form, (low, high) = own_form(instrument), instrument.answer_range
    assert len(set(form.items)) == len(instrument.items)
    assert all(item.ends for item in form.items) or len(form.labels) == high - low + 1


@pytest.mark.parametrize("instrument", [UEQ, UEQ_S], ids=["ueq", "ueq-s"])
def test_ticking_the_better_word_of_every_pair_gives_the_top_score(instrument):
    better = {ends[1] for ends in UEQ_ENDS}
    answers = [7 if item.ends[1] in better else 1 for item in own_form(instrument).items]
    assert {instrument.score(answers, scale) for scale in instrument.scales} == {3}


def test_a_translation_is_told_apart_from_maitres_words_and_from_an_edit_of_itself(read):
    text = "language: de\nlead: Stimmen Sie zu?\nitems: [Er genügt mir., Er ist leicht.]\nlabels: [a, b, c, d, e, f, g]"
    form = read(text)
    assert (form.language, form.items[0], form.labels[-1]) == ("de", Item("Er genügt mir."), "g")
    assert (
        len({form.instrument.wording, UMUX_LITE.wording, read(text.replace("leicht", "gut")).instrument.wording}) == 3
    )
    assert read(f"# A comment\n{text}").instrument.wording == form.instrument.wording


def test_items_with_ends(read):
    assert read("items:\n" + "- [left, right]\n" * 8, UEQ_S).items[7] == Item("", ("left", "right"))
    assert read("items:\n" + "- [How much?, low, high]\n" * 6, TLX).items[0] == Item("How much?", ("low", "high"))


@pytest.mark.parametrize(
    ("text", "instrument", "told"),
    [
        ("items: [one]", UMUX_LITE, "has 2 items, and there are 1"),
        ("items: [one, two]\nlabels: [no, yes]", UMUX_LITE, "Give 7"),
        ("items: [one, two]\nlanguage: '\"><b'", UMUX_LITE, "Write a code such as de"),
        ("items:\n" + "- good\n" * 8, UEQ_S, r"line 2.*\[left word, right word\]"),
    ],
)
def test_a_file_that_does_not_fit_its_instrument_is_refused(read, text, instrument, told):
    with pytest.raises(InputError, match=told):
        read(text, instrument)
