"""Reads a Llama, Qwen2 or Qwen3 checkpoint folder. `src/models/llama-config.ts` admits the same settings."""

import json
from dataclasses import dataclass
from pathlib import Path

from safetensors.torch import load_file
from torch import Tensor

UNSUPPORTED = ("attention_bias", "mlp_bias", "use_sliding_window", "rope_interleaved", "quantization_config")


@dataclass(frozen=True)
class Config:
    depth: int
    width: int
    heads: int
    groups: int
    head_size: int
    epsilon: float
    theta: float
    tied: bool


def read_config(folder: Path) -> Config:
    given = json.loads((folder / "config.json").read_text(encoding="utf-8-sig"))
    rope = given.get("rope_parameters") or given.get("rope_scaling") or {}
    faults = {name: given.get(name) for name in UNSUPPORTED} | {
        "model_type": given.get("model_type") not in ("llama", "qwen2", "qwen3"),
        "hidden_act": given.get("hidden_act", "silu") != "silu",
        "partial_rotary_factor": (given.get("partial_rotary_factor") or 1) != 1,
        "rope scaling": rope and rope.get("rope_type") != "default",
    }
    if named := [name for name, fault in faults.items() if fault]:
        raise ValueError(f"the trainer does not implement this checkpoint's {', '.join(named)}")
    width, heads = given["hidden_size"], given["num_attention_heads"]
    return Config(
        depth=given["num_hidden_layers"],
        width=width,
        heads=heads,
        groups=given.get("num_key_value_heads") or heads,
        head_size=given.get("head_dim") or width // heads,
        epsilon=given.get("rms_norm_eps", 1e-6),
        theta=rope.get("rope_theta", given.get("rope_theta", 10_000)),
        tied=given.get("tie_word_embeddings", False),
    )


def read_weights(folder: Path) -> dict[str, Tensor]:
    files = {"model.safetensors"}
    if not (folder / "model.safetensors").exists():
        files = set(json.loads((folder / "model.safetensors.index.json").read_bytes())["weight_map"].values())
    return {name: value for file in files for name, value in load_file(folder / file).items()}
