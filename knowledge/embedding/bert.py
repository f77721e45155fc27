"""A BERT sentence model's forward pass in NumPy, which has wheels for every platform that the portal runs on.

The weights are mapped and not read, so the rows of words that never occur take no memory.
"""

import json
import mmap
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

Matrix = NDArray[np.float32]
NUMBER_TYPES = {"F32": "<f4", "F16": "<f2"}


class Bert:
    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_text())
        self._weights = _mapped_tensors(folder / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._truncation = Truncation(self._config["max_position_embeddings"])

    def encode(self, text: str) -> list[float]:
        """The mean of the tokens' last states, at unit length."""
        ids = self._tokenizer.encode(text, padding=None, truncation=self._truncation).ids
        words, places, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        states = self._normalised("embeddings", (words[ids] + places[: len(ids)] + kinds[0]).astype(np.float32))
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


def _mapped_tensors(path: Path) -> dict[str, Matrix]:
    """A safetensors file is the length of a JSON header, the header, and then the numbers."""
    with path.open("rb") as file:
        content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    start = 8 + int.from_bytes(content[:8], "little")
    tensors = {}
    for name, tensor in json.loads(bytes(content[8:start])).items():
        if kind := NUMBER_TYPES.get(tensor.get("dtype")):
            first, last = tensor["data_offsets"]
            numbers = np.frombuffer(content[start + first : start + last], kind)
            tensors[name.removeprefix("bert.")] = numbers.reshape(tensor["shape"])
    return tensors
