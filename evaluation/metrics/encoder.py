"""The sentence encoder: quantised MiniLM, run by ONNX Runtime."""

from __future__ import annotations

import functools
import hashlib
import logging
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
MOST_TOKENS = 128

logger = logging.getLogger(__name__)


class SentenceEncoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # One short sentence gains nothing from more, and idle threads spin.
        weights = model.read_bytes()
        self.identity = hashlib.sha256(weights + tokenizer.read_bytes()).hexdigest()[:16]
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._pieces = functools.lru_cache(maxsize=32)(self._run)
        self._vector = functools.lru_cache(maxsize=4096)(self._pool)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Return a unit vector for each text."""
        # One at a time: quantisation is scaled over the batch, so a text's vector would depend on its neighbours.
        return np.array([self._vector(text) for text in texts])

    def pieces(self, text: str) -> tuple[list[tuple[int, int]], np.ndarray]:
        """Return where each word piece lies in the text, and its vector in that context."""
        return self._pieces(text)

    def _run(self, text: str) -> tuple[list[tuple[int, int]], np.ndarray]:
        encoding = self._tokenizer.encode(text)
        ids = np.array([encoding.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return encoding.offsets, self._session.run(None, inputs)[0][0]

    def _pool(self, text: str) -> np.ndarray:
        vector = self._pieces(text)[1].mean(axis=0)
        return vector / np.linalg.norm(vector)


@functools.cache
def load_encoder() -> SentenceEncoder | None:
    """Return the encoder, downloading it the first time. If it can't be had, say so and return None."""
    if os.environ.get("MAITRE_ENCODER", "").lower() == "off":
        cause = "MAITRE_ENCODER is off"
    else:
        try:
            return SentenceEncoder(*map(_fetch, FILES))
        except Exception as error:  # The hub's client, its HTTP library and ONNX Runtime share no base class.
            cause = f"{REPOSITORY} could not be downloaded or loaded: {type(error).__name__}"
    logger.warning(
        "No sentence encoder (%s). Running on character n-grams alone, which understand fewer paraphrases.", cause
    )
    return None


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(REPOSITORY, name)
    return Path(cached if isinstance(cached, str) else hf_hub_download(REPOSITORY, name))
