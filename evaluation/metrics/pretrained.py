"""A language model's files, from a folder or Hugging Face. Only safetensors are read, and none of its code runs."""

from __future__ import annotations

import contextlib
import hashlib
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from evaluation.errors import InputError

CONFIG, TOKENIZER = "config.json", "tokenizer.json"
WEIGHTS, SHARDS = "model.safetensors", "model.safetensors.index.json"
HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)
SHARD_NAME = re.compile(r"[\w.-]+\.safetensors")
INSTALL = 'Run: pip install "/path/to/maitre[judge]"'


@dataclass(frozen=True)
class Kind:
    loader: str
    suits: Callable[[dict[str, Any]], bool]
    described: str


def _is_causal(config: dict[str, Any]) -> bool:
    # The loader would take BERT too, which sees the token that it is asked to predict.
    return any(str(name).endswith(("ForCausalLM", "LMHeadModel")) for name in config.get("architectures") or ())


TEXT_TO_TEXT = Kind(
    "AutoModelForSeq2SeqLM",
    lambda config: bool(config.get("is_encoder_decoder")),
    "a text-to-text model. Name one such as flan-t5-base, or serve this one and give the server's URL",
)
CAUSAL = Kind("AutoModelForCausalLM", _is_causal, "a causal language model. Name one such as distilbert/distilgpt2")


class Pretrained:
    """`option` is the one that named it. PyTorch isn't imported, nor the weights loaded, until `network` is used."""

    def __init__(self, name: str, kind: Kind, option: str) -> None:
        self._name, self._kind, self._where = name, kind, f"{option} {name}"
        if not (find_spec("torch") and find_spec("transformers")):
            apart = " Rasa's pins clash with theirs, so use a new virtual environment." if find_spec("rasa") else ""
            raise InputError(f"{self._where} needs PyTorch and Transformers, which are an extra.{apart} {INSTALL}")
        self._own_folder = _folder(name)
        if not self._own_folder and not HUB_NAME.fullmatch(name):
            raise InputError(f"{self._where}: that is neither a folder nor a Hugging Face name. Check its spelling.")
        self._files = [self._needed(CONFIG)]
        self.config = self._read(self._files[0])
        if not kind.suits(self.config):
            raise InputError(f"{self._where}: that is not {kind.described}.")
        self._files += [self._needed(TOKENIZER), *self._weights()]

    @cached_property
    def signature(self) -> str:
        """Hugging Face's commit or a digest of the folder's files, so that new weights never meet old answers."""
        if not self._own_folder:
            return f"model:{self._name}|revision:{self._files[0].parent.name[:12]}"
        digest = hashlib.sha256()
        for file in self._files:
            with self._loading(), file.open("rb") as opened:
                while block := opened.read(2**20):
                    digest.update(block)
        return f"model:{self._own_folder.resolve().name}|sha256:{digest.hexdigest()[:12]}"

    def most_tokens(self, wanted: int) -> int:
        """T5's positions are relative, so its `n_positions` is no limit."""
        keys = ["max_position_embeddings", *(["n_positions"] if self._kind is CAUSAL else [])]
        return min([wanted, *(self.config[key] for key in keys if isinstance(self.config.get(key), int))])

    @cached_property
    def tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        with self._loading():
            tokenizer = Tokenizer.from_file(str(self._files[1]))
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # A user's "<|endoftext|>" is text like any other.
        return tokenizer

    @cached_property
    def network(self) -> Any:
        try:
            import torch
            import transformers
        except (ImportError, OSError) as error:
            raise InputError(f"{self._where}: PyTorch or Transformers is broken ({error}). {INSTALL}") from None

        with self._loading(), _quiet(transformers.logging):
            network, found = getattr(transformers, self._kind.loader).from_pretrained(
                self._files[0].parent,
                use_safetensors=True,
                trust_remote_code=False,
                local_files_only=True,
                attn_implementation="eager",  # Left open, the model's config could name a kernel to download.
                dtype=torch.float32,
                output_loading_info=True,
            )
        if lacking := sorted(found["missing_keys"]):  # Transformers fills them with random numbers.
            raise InputError(f"{self._where}: its weights lack {lacking[0]}. Save or download the model again.")
        return network.eval().requires_grad_(False)

    def _weights(self) -> list[Path]:
        # A sharded model that is at hand mustn't wait for the network to say that it has no single file.
        single = self._at_hand(WEIGHTS) or (None if self._at_hand(SHARDS) else self._find(WEIGHTS))
        index = None if single else self._find(SHARDS)
        shards = self._read(index).get("weight_map") if index else None
        names = sorted(set(map(str, shards.values()))) if isinstance(shards, dict) else []
        sound = single or (names and all(map(SHARD_NAME.fullmatch, names)))
        if not sound or self.config.get("transformers_weights") not in (None, WEIGHTS, SHARDS):
            raise InputError(
                f"{self._where}: its weights are not in {WEIGHTS}. Other formats can run code when read, so convert "
                "them or name another model."
            )
        return [single] if single else list(map(self._needed, names))

    def _needed(self, file: str) -> Path:
        if found := self._find(file):
            return found
        raise InputError(f"{self._where} has no {file}. Name a model that Transformers' save_pretrained wrote.")

    def _at_hand(self, file: str) -> Path | None:
        if self._own_folder:
            return path if (path := self._own_folder / file).is_file() else None
        from huggingface_hub import try_to_load_from_cache

        with contextlib.suppress(ValueError):  # A name that the hub doesn't allow, which `_find` reports.
            if isinstance(cached := try_to_load_from_cache(self._name, file), str):
                return Path(cached)
        return None

    def _find(self, file: str) -> Path | None:
        if (found := self._at_hand(file)) or self._own_folder:
            return found
        from huggingface_hub import errors, hf_hub_download

        try:
            return Path(hf_hub_download(self._name, file))
        except Exception as error:  # The hub's client and its HTTP library share no base class.
            if isinstance(error, errors.EntryNotFoundError) and not isinstance(error, errors.LocalEntryNotFoundError):
                return None
            raise InputError(
                f"{self._where}: there is no such folder, and its {file} couldn't be downloaded from Hugging Face "
                f"({type(error).__name__}). Check the name and the network."
            ) from None

    def _read(self, file: Path) -> dict[str, Any]:
        with self._loading():
            return dict(json.loads(file.read_bytes()))

    @contextlib.contextmanager
    def _loading(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Tokenizers raises Exception itself.
            cause = str(error).strip().partition("\n")[0][:200] or type(error).__name__
            raise InputError(f"{self._where} can't be loaded ({cause}). Save or download the model again.") from None


def _folder(name: str) -> Path | None:
    with contextlib.suppress(OSError, RuntimeError):  # A name too long for a file, or an unknown user's home.
        if name and (folder := Path(name).expanduser()).is_dir():
            return folder
    return None


@contextlib.contextmanager
def _quiet(logging: Any) -> Iterator[None]:
    level, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if bars:
            logging.enable_progress_bar()
