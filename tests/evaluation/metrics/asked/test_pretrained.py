"""What is settled before PyTorch is imported, and so can be tested without it."""

import json

import pytest

from evaluation import InputError
from evaluation.metrics import pretrained
from evaluation.metrics.language_model import log_chances
from evaluation.metrics.pretrained import CAUSAL, CONFIG, SHARDS, TEXT_TO_TEXT, TOKENIZER, WEIGHTS, Pretrained
from evaluation.metrics.rows import Row
from evaluation.progress import Progress

T5 = {CONFIG: {"is_encoder_decoder": True}, TOKENIZER: {}, WEIGHTS: 1}


@pytest.fixture
def opened(tmp_path, monkeypatch):
    monkeypatch.setattr(pretrained, "find_spec", lambda _: True)

    def opened(files, kind=TEXT_TO_TEXT):
        for name, content in files.items():
            if content is not None:
                (tmp_path / name).write_text(json.dumps(content))
        return Pretrained(str(tmp_path), kind, "--judge")

    return opened


def test_without_the_extra_the_error_names_it(ask, monkeypatch):
    monkeypatch.setattr(pretrained, "find_spec", lambda _: None)
    with pytest.raises(InputError, match=r'--judge google/flan-t5-base needs .*pip install "/path/to/maitre\[judge\]"'):
        ask("flan-t5", model=None)
    with pytest.raises(InputError, match=r'--language-model gpt2 needs .*pip install "/path/to/maitre\[judge\]"'):
        log_chances([Row("Hello.")], "gpt2", Progress(shown=False))


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({WEIGHTS: None, "pytorch_model.bin": 1}, "not in model.safetensors"),
        ({WEIGHTS: None, SHARDS: {"weight_map": {"a": "part.bin"}}, "part.bin": 1}, "not in model.safetensors"),
        ({CONFIG: T5[CONFIG] | {"transformers_weights": "adapter_model.bin"}}, "not in model.safetensors"),
        ({WEIGHTS: None, SHARDS: {"weight_map": {"a": "part.safetensors"}}}, "has no part.safetensors"),
        ({TOKENIZER: None}, "has no tokenizer.json"),
        ({CONFIG: 3}, "can't be loaded"),
        ({CONFIG: {"architectures": ["GPT2LMHeadModel"]}}, "not a text-to-text model"),
    ],
)
def test_a_folder_that_will_not_do_is_refused(opened, changes, problem):
    with pytest.raises(InputError, match=problem):
        opened(T5 | changes)


def test_a_masked_model_gives_no_perplexity(opened):
    with pytest.raises(InputError, match="not a causal language model"):
        opened(T5 | {CONFIG: {"architectures": ["BertForMaskedLM"]}}, CAUSAL)


def test_a_path_that_is_no_folder_is_not_looked_up(opened, tmp_path):
    with pytest.raises(InputError, match="neither a folder nor a Hugging Face name"):
        Pretrained(str(tmp_path / "gone"), CAUSAL, "--language-model")


def test_new_weights_in_a_folder_give_a_new_signature(opened):
    assert opened(T5).signature == opened(T5).signature != opened(T5 | {WEIGHTS: 2}).signature
