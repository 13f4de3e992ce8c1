"""Sentence embeddings, kept on disk because they are the slow step of a fit."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sentence_transformers import SentenceTransformer

from fitting.features import Matrix

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def embed(texts: Sequence[str], model: str, cache: Path) -> Matrix:
    path = cache / f"{model.rpartition('/')[2]}.npz"
    known: dict[str, Matrix] = {}
    if path.exists():
        with np.load(path) as stored:
            known = dict(zip(stored["texts"].tolist(), stored["vectors"], strict=True))
    if missing := [text for text in dict.fromkeys(texts) if text not in known]:
        encoder = SentenceTransformer(model, model_kwargs={"dtype": "float32"})
        # A batch takes as long as its longest text, and words differ in tokens more than in letters.
        by_length = defaultdict(list)
        for text, tokens in zip(missing, encoder.tokenizer(missing)["input_ids"], strict=True):
            by_length[len(tokens)].append(text)
        for alike in by_length.values():
            vectors = encoder.encode(alike, batch_size=256, normalize_embeddings=True)
            known.update(zip(alike, vectors, strict=True))
        np.savez(path, texts=list(known), vectors=np.array(list(known.values()), dtype=np.float16))
    return np.array([known[text] for text in texts], dtype=np.float32)
