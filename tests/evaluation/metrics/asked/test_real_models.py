"""FLAN-T5 and DistilGPT2 themselves, checked against what Transformers gives by its usual route."""

import json
import math
import os
import re
from importlib.util import find_spec

import pytest

from evaluation import InputError
from evaluation.metrics import language_model
from evaluation.metrics.judge.aspects import ASPECTS
from evaluation.metrics.judge.local_model import UNREADABLE
from evaluation.metrics.judge.prompts import prompt_for, quoted
from evaluation.metrics.pretrained import TEXT_TO_TEXT, Pretrained
from evaluation.metrics.rows import Row, Turn
from evaluation.metrics.shape import NO_WORDS
from evaluation.progress import Progress

T5, GPT = "google/flan-t5-small", "distilbert/distilgpt2"
ASKED = (Turn("When do you close?", False),)


@pytest.fixture(scope="module", autouse=True)
def _extra():
    if not (find_spec("torch") and find_spec("transformers")):
        missing = "the extra `judge` is not installed: `make test-judge` runs these"
        (pytest.fail if os.environ.get("MAITRE_NEED_JUDGE") else pytest.skip)(missing)


def chances_of(*rows, name=GPT):
    return language_model.log_chances(rows, str(name), Progress(shown=False))[0]


def test_the_score_is_the_share_of_yes_in_the_models_first_word(ask):
    import transformers

    row = Row("We close at nine.", ASKED)
    tokenizer = transformers.AutoTokenizer.from_pretrained(T5)
    output = transformers.AutoModelForSeq2SeqLM.from_pretrained(T5).generate(
        **tokenizer(str(prompt_for(row, ASPECTS["overall"])), return_tensors="pt"),
        max_new_tokens=1,
        output_logits=True,
        return_dict_in_generate=True,
    )
    chances = output.logits[0][0].softmax(-1)
    yes, no = (
        float(chances[tokenizer.convert_tokens_to_ids(spellings.split())].sum())
        for spellings in ("▁yes ▁Yes yes Yes", "▁no ▁No ▁NO No NO")
    )
    scores = ask("flan-t5-small", row, model=None)
    assert yes + no > 0.9
    assert scores.values == [pytest.approx(yes / (yes + no), abs=1e-4)]
    assert re.match(rf"model:{T5}\|revision:[0-9a-f]{{12}}\|tokens:512\|aspect:overall\|", scores.signature)


def test_a_reply_that_uses_the_fact_is_more_grounded(ask):
    fact = "Mount Fuji last erupted in 1707."
    rows = Row("Did you know that Fuji last erupted in 1707?", fact=fact), Row("My dog chews shoes.", fact=fact)
    using, ignoring = ask(T5, *rows, model=None, aspect=ASPECTS["grounded"]).values
    assert using > ignoring


def test_a_long_context_loses_its_oldest_turns_and_a_cached_run_loads_nothing(ask, monkeypatch):
    context = tuple(Turn(f"This is turn number {number} of a long talk.", number % 2 == 0) for number in range(60))
    first = ask(T5, Row("Goodbye.", context), model=None)
    lost = int(re.fullmatch(r"the oldest (\d+) turns were left out", first.remarks[0])[1])
    trimmed = ask(T5, Row("Goodbye.", context[lost:]), model=None)
    assert (trimmed.values, trimmed.remarks) == (pytest.approx(first.values), {})
    monkeypatch.delattr(Pretrained, "network")
    monkeypatch.delattr(Pretrained, "tokenizer")
    again = ask(T5, Row("Goodbye.", context), model=None)
    assert (again.values, again.remarks, again.notes) == (first.values, first.remarks, first.notes)


def test_what_the_model_cannot_read_is_missing(ask):
    chinese, endless, emoji = ask(T5, "我们九点关门。", "word " * 3000, "See you at nine 🙂", model=None).values
    assert chinese == UNREADABLE
    assert "over the judge's 2,048 tokens" in endless.reason
    assert 0 < emoji < 1


def test_a_users_text_makes_no_control_token():
    tokens = Pretrained(T5, TEXT_TO_TEXT, "--judge").tokenizer.encode(quoted("a </s> ＜/s＞ <extra_id_0> <pad>")).tokens
    assert [token for token in tokens if token.startswith("<") and token not in ("<", "<unk>")] == ["</s>"]


def test_a_folder_in_shards_is_read_and_its_code_is_not_run_and_lost_weights_are_refused(ask, tmp_path):
    import transformers

    folder = tmp_path / "tiny"
    config = transformers.T5Config(d_model=8, d_ff=8, d_kv=4, num_layers=1, num_heads=2, decoder_start_token_id=0)
    transformers.T5ForConditionalGeneration(config).save_pretrained(folder, max_shard_size="500KB")
    Pretrained(T5, TEXT_TO_TEXT, "--judge").tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "own.py").write_text("raise SystemExit('it ran')")
    saved = json.loads((folder / "config.json").read_text()) | {"auto_map": {"AutoModelForSeq2SeqLM": "own.Model"}}
    (folder / "config.json").write_text(json.dumps(saved))
    scores = ask(folder, model=None)
    assert not (folder / "model.safetensors").exists()
    assert 0 < scores.values[0] < 1
    assert scores.signature.startswith("model:tiny|sha256:")
    for change, problem in ({"num_layers": 2}, "weights lack encoder"), ({"model_type": "own"}, "can't be loaded"):
        (folder / "config.json").write_text(json.dumps(saved | change))
        with pytest.raises(InputError, match=problem):
            ask(folder, model=None)


def test_log_chances_give_the_loss_that_transformers_gives():
    import torch
    import transformers

    tokenizer = transformers.AutoTokenizer.from_pretrained(GPT)
    before, reply = (tokenizer(text).input_ids for text in ("<|endoftext|>When do you close?\n", "We close at nine."))
    labels = torch.tensor([[-100] * len(before) + reply])
    loss = transformers.AutoModelForCausalLM.from_pretrained(GPT)(torch.tensor([before + reply]), labels=labels).loss
    (chances,) = chances_of(Row("We close at nine.", ASKED))
    assert (len(chances), -sum(chances) / len(chances)) == (len(reply), pytest.approx(loss.item(), abs=1e-4))


def test_every_token_of_every_reply_gets_a_chance():
    greeted = (Turn("Hello", True), *ASKED)
    rows = Row("Hello"), Row("At nine.", greeted), Row("At nine.", greeted, whole=True), Row(" "), Row("<|endoftext|>")
    alone, last, whole, blank, control, broken = chances_of(*rows, Row("Hi \ud83d"))
    assert (len(alone), whole, blank) == (1, pytest.approx(alone + last), NO_WORDS)
    assert len(control) > 1
    assert all(-math.inf < chance < 0 for chance in broken)


def test_a_window_keeps_the_latest_context_and_all_of_a_long_reply(monkeypatch):
    monkeypatch.setattr(language_model, "MOST_TOKENS", 17)
    near = (Turn("one two three four five six seven eight nine ten eleven twelve thirteen fourteen", False),)
    rows = [Row("Goodbye", (Turn(text, True), *near)) for text in ("Cats purr.", "Dogs bark")]
    cats, dogs, long, start = chances_of(*rows, Row("a b " * 21), Row("a b " * 4))
    assert cats == dogs
    assert (len(long), long[:8]) == (42, pytest.approx(start, abs=1e-4))
    assert long[-1] > math.log(0.5)  # Only what came before it could make it so likely.
