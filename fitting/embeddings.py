"""Words as vectors, from two multilingual encoders."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from sentence_transformers import SentenceTransformer
from tokenizers import Tokenizer

from fitting.features import Matrix

TOKEN_MODEL = "sentence-transformers/LaBSE"
SENTENCE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def embed(texts: Sequence[str], folder: Path) -> Matrix:
    """Alike for words of any language that mean the same. Kept in the folder, as the slow step of a fit."""
    path = folder / f"{SENTENCE_MODEL.rpartition('/')[2]}.npz"
    known: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as stored:
            known = dict(zip(stored["texts"].tolist(), stored["vectors"], strict=True))
    if missing := [text for text in dict.fromkeys(texts) if text not in known]:
        encoder = SentenceTransformer(SENTENCE_MODEL, model_kwargs={"dtype": "float32"})
        # A batch takes as long as its longest text, and words differ in tokens more than in letters.
        by_length = defaultdict(list)
        for text, tokens in zip(missing, encoder.tokenizer(missing)["input_ids"], strict=True):
            by_length[len(tokens)].append(text)
        for alike in by_length.values():
            vectors = encoder.encode(alike, batch_size=256, normalize_embeddings=True)
            known.update(zip(alike, vectors, strict=True))
        np.savez(path, texts=list(known), vectors=np.array(list(known.values()), dtype=np.float16))
    return np.array([known[text] for text in texts], dtype=np.float32)


def token_vectors(texts: Sequence[str]) -> Matrix:
    """The mean of each text's pieces, from an encoder's first layer alone.

    That takes no time, and tells a child's word from a learned one better than the whole encoder does.
    """
    tokenizer, table = _token_table()
    pieces = (each.ids for each in tokenizer.encode_batch(list(texts), add_special_tokens=False))
    vectors = np.array([table[ids or [0]].mean(axis=0) for ids in pieces], dtype=np.float32)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


@cache
def _token_table() -> tuple[Tokenizer, Matrix]:
    with safe_open(hf_hub_download(TOKEN_MODEL, "model.safetensors"), "numpy") as weights:
        return Tokenizer.from_pretrained(TOKEN_MODEL), weights.get_tensor("embeddings.word_embeddings.weight")
