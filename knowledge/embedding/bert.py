"""A BERT sentence model's forward pass in NumPy, which has wheels for every platform that the portal runs on.

The weights are mapped and not read. Most of them are the table of words, which stays on disk.
"""

import json
import mmap
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

Matrix = NDArray[np.float32]
NUMBER_TYPES = {"F32": "<f4", "F16": "<f2"}


class Bert:
    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_text())
        self._weights, _mapping = _mapped_tensors(folder / "model.safetensors")
        # A mapping of its own, whose pages are let go after each text.
        tensors, self._mapped_words = _mapped_tensors(folder / "model.safetensors")
        self._words = tensors["embeddings.word_embeddings.weight"]
        self._token_ids = _tokenizer(folder / "tokenizer.json", self._config["max_position_embeddings"])

    def encode(self, text: str) -> list[float]:
        """The mean of the tokens' last states, at unit length."""
        words = self._words[self._token_ids(text)]
        self._mapped_words.madvise(mmap.MADV_DONTNEED)
        places, kinds = (self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("position", "token_type"))
        states = self._normalised("embeddings", (words + places[: len(words)] + kinds[0]).astype(np.float32))
        for number in range(self._config["num_hidden_layers"]):
            states = self._layer(f"encoder.layer.{number}", states)
        mean = states.mean(axis=0)
        return (mean / np.linalg.norm(mean)).tolist()

    def _layer(self, layer: str, states: Matrix) -> Matrix:
        attended = self._linear(f"{layer}.attention.output.dense", self._attention(f"{layer}.attention.self", states))
        states = self._normalised(f"{layer}.attention.output", states + attended)
        widened = _gelu(self._linear(f"{layer}.intermediate.dense", states))
        return self._normalised(f"{layer}.output", states + self._linear(f"{layer}.output.dense", widened))

    def _attention(self, name: str, states: Matrix) -> Matrix:
        by_head = (len(states), self._config["num_attention_heads"], -1)
        query, key, value = (
            self._linear(f"{name}.{part}", states).reshape(by_head).swapaxes(0, 1) for part in ("query", "key", "value")
        )
        scores = query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return (shares / shares.sum(axis=-1, keepdims=True) @ value).swapaxes(0, 1).reshape(states.shape)

    def _linear(self, name: str, states: Matrix) -> Matrix:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalised(self, name: str, states: Matrix) -> Matrix:
        spread = np.sqrt(states.var(axis=-1, keepdims=True) + self._config["layer_norm_eps"])
        standard = (states - states.mean(axis=-1, keepdims=True)) / spread
        return standard * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def _gelu(x: Matrix) -> Matrix:
    """By the usual approximation, since NumPy has no error function."""
    return 0.5 * x * (1 + np.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))


def _tokenizer(path: Path, most_tokens: int) -> Callable[[str], list[int]]:
    described = json.loads(path.read_bytes())
    if described["model"].get("type") == "Unigram" and not described["model"].get("byte_fallback"):
        return Unigram(described, most_tokens).token_ids
    compiled = Tokenizer.from_file(str(path)).compile()
    return lambda text: compiled.encode(text, padding=None, truncation=Truncation(most_tokens)).ids


class Unigram:
    """Cuts a text into its likeliest pieces. The library's own index of 250,000 pieces would take 300 MB.

    So the library knows only the single characters, and still normalises the text.
    """

    def __init__(self, described: dict[str, Any], most_tokens: int) -> None:
        model, self._most_tokens = described["model"], most_tokens
        self._ids = {piece: number for number, (piece, _score) in enumerate(model["vocab"])}
        self._scores = np.array([score for _piece, score in model["vocab"]]).data
        self._longest = max(map(len, self._ids))
        unknown = model["vocab"][model["unk_id"]][0]
        whole = {unknown, *(token["content"] for token in described["added_tokens"])}
        self._units = [piece for piece in self._ids if len(piece) == 1 or piece in whole]
        model |= {"vocab": [(piece, 0.0) for piece in self._units], "unk_id": self._units.index(unknown)}
        self._characters = Tokenizer.from_str(json.dumps(described)).compile()
        self._opening, self._closing = self._characters.encode("", padding=None).ids

    def token_ids(self, text: str) -> list[int]:
        encoded = self._characters.encode(text, add_special_tokens=False, padding=None, truncation=None)
        units = [self._units[number] for number in encoded.ids]
        # For each length of the text's start: the score of its best cut, and the pieces of that.
        best: list[tuple[float, list[int]]] = [(0.0, [])]
        for end in range(1, len(units) + 1):
            starts = range(max(0, end - self._longest), end)
            found = ((start, self._ids.get("".join(units[start:end]))) for start in starts)
            cuts = ((best[start][0] + self._scores[last], start, last) for start, last in found if last is not None)
            score, start, last = max(cuts, key=lambda cut: cut[0])
            best.append((score, [*best[start][1], last]))
        return [self._opening, *best[-1][1][: self._most_tokens - 2], self._closing]


def _mapped_tensors(path: Path) -> tuple[dict[str, Matrix], mmap.mmap]:
    """A safetensors file is the length of a JSON header, the header, and then the numbers."""
    with path.open("rb") as file:
        mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    content = memoryview(mapping)
    start = 8 + int.from_bytes(content[:8], "little")
    tensors = {}
    for name, tensor in json.loads(bytes(content[8:start])).items():
        if kind := NUMBER_TYPES.get(tensor.get("dtype")):
            first, last = tensor["data_offsets"]
            numbers = np.frombuffer(content[start + first : start + last], kind)
            tensors[name.removeprefix("bert.")] = numbers.reshape(tensor["shape"])
    return tensors, mapping
