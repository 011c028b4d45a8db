"""The sentence encoder: quantised MiniLM, run by ONNX Runtime."""

from __future__ import annotations

import functools
import hashlib
import logging
import os
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
MOST_TOKENS = 128
TEXTS_AT_ONCE = 256  # bounds the vectors that wait to be used
MOST_THREADS, FEWEST_FOR_THREADS = 8, 8
BEFORE_THE_WORDS = 1995  # The vocabulary opens with marks and single letters.

Pieces = tuple[list[tuple[int, int]], np.ndarray]

logger = logging.getLogger(__name__)


class SentenceEncoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # One short sentence gains nothing from more, and idle threads spin.
        weights = model.read_bytes()
        digest = hashlib.sha256(weights)
        digest.update(tokenizer.read_bytes())
        self.identity = digest.hexdigest()[:16]
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        # By word pieces, so that the parts of a turn share one run though they differ in case or spacing.
        self._vectors = functools.lru_cache(maxsize=64)(self._run)
        self._cut = functools.lru_cache(maxsize=16)(self._tokenize)

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """Return a unit vector for each text."""
        means = [vectors.mean(axis=0) for _, vectors in self.pieces_of_many(texts)]
        return np.array([mean / np.linalg.norm(mean) for mean in means])

    def pieces(self, text: str) -> Pieces:
        """Return where each word piece lies in the text, and its vector in that context."""
        places, ids = self._cut(text)
        return places, self._vectors(ids)

    def pieces_of_many(self, texts: Sequence[str]) -> Iterator[Pieces]:
        """As `pieces` for each text in turn, on several cores."""
        if len(texts) < FEWEST_FOR_THREADS:
            yield from map(self.pieces, texts)
            return
        # Never in batches: quantisation is scaled over the batch, so a text's vectors would depend on its neighbours.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as threads:
            waiting: deque[tuple[list[tuple[int, int]], Future[np.ndarray]]] = deque()
            for places, ids in map(self._tokenize, texts):
                waiting.append((places, threads.submit(self._run, ids)))
                if len(waiting) > TEXTS_AT_ONCE:
                    places, vectors = waiting.popleft()
                    yield places, vectors.result()
            yield from ((places, vectors.result()) for places, vectors in waiting)

    def rank(self, word: str) -> int:
        """How far down the vocabulary, which is in order of frequency, a word stands. One outside it comes last."""
        number = self._tokenizer.token_to_id(word.encode(errors="replace").decode())
        return max((self._tokenizer.get_vocab_size() if number is None else number) - BEFORE_THE_WORDS, 1)

    def _tokenize(self, text: str) -> tuple[list[tuple[int, int]], tuple[int, ...]]:
        # The tokenizer refuses half a surrogate pair, which JSON can carry. A question mark takes its place.
        encoding = self._tokenizer.encode(text.encode(errors="replace").decode())
        return encoding.offsets, tuple(encoding.ids)

    def _run(self, pieces: tuple[int, ...]) -> np.ndarray:
        ids = np.array([pieces], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return self._session.run(None, inputs)[0][0]


@functools.cache
def load_encoder() -> SentenceEncoder | None:
    """The bot's encoder. If it can't be had, say so and return None."""
    found = encoder_or_cause()
    if isinstance(found, SentenceEncoder):
        return found
    logger.warning(
        "No sentence encoder (%s). Running on character n-grams alone, which understand fewer paraphrases.", found
    )
    return None


def encoder_or_cause() -> SentenceEncoder | str:
    """Return the encoder, downloading it the first time, or why it can't be had."""
    if os.environ.get("MAITRE_ENCODER", "").lower() == "off":
        return "MAITRE_ENCODER is off"
    try:
        return SentenceEncoder(*map(_fetch, FILES))
    except Exception as error:  # The hub's client, its HTTP library and ONNX Runtime share no base class.
        return f"{REPOSITORY} could not be downloaded or loaded: {type(error).__name__}"


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(REPOSITORY, name)
    return Path(cached if isinstance(cached, str) else hf_hub_download(REPOSITORY, name))
