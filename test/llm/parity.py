"""Writes a tiny random Llama, a random adapter for it, and what the training step computes from both."""

import json
import sys
from pathlib import Path

import torch
from safetensors.torch import save_file

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[2] / "trainer"))

from hardware import Hardware  # noqa: E402
from model import Decoder  # noqa: E402

folder = Path(sys.argv[1])
checkpoint = folder / "checkpoint"
config = json.loads((checkpoint / "config.json").read_text())
job = json.loads((folder / "job.json").read_text())
torch.manual_seed(0)
torch.set_num_threads(1)
torch.set_grad_enabled(False)


def matrix(rows: int, columns: int) -> torch.Tensor:
    return torch.randn(rows, columns) / float(columns**0.5)


width, inner = config["hidden_size"], config["intermediate_size"]
keys = width // config["num_attention_heads"] * config["num_key_value_heads"]
weights = {
    "model.embed_tokens.weight": matrix(config["vocab_size"], width),
    "model.norm.weight": 0.5 + torch.rand(width),
}
for layer in range(config["num_hidden_layers"]):
    block = {
        "input_layernorm": 0.5 + torch.rand(width),
        "post_attention_layernorm": 0.5 + torch.rand(width),
        "self_attn.q_proj": matrix(width, width),
        "self_attn.k_proj": matrix(keys, width),
        "self_attn.v_proj": matrix(keys, width),
        "self_attn.o_proj": matrix(width, width),
        "mlp.gate_proj": matrix(inner, width),
        "mlp.up_proj": matrix(inner, width),
        "mlp.down_proj": matrix(width, inner),
    }
    weights |= {f"model.layers.{layer}.{name}.weight": value for name, value in block.items()}
save_file(weights, checkpoint / "model.safetensors")

settings = job["settings"]
decoder = Decoder(checkpoint, settings["shared_rank"], settings["partial_rank"], 0, Hardware())
for name, parameter in decoder.named_parameters():
    if name.endswith(".b"):
        parameter.copy_(matrix(*parameter.shape) / 2)
pointer = {"pointer.query": matrix(8, width), "pointer.key": matrix(8, width)}
save_file(decoder.export() | pointer, folder / "trained.safetensors", {key: str(v) for key, v in settings.items()})

# One packed example, as in training: branch 0 is the page, and each other branch sees the page and itself.
tokens, boxes, positions, branches = (torch.tensor(job[key]) for key in ("tokens", "boxes", "positions", "branches"))
visible = ((branches[:, None] == branches) | (branches == 0)).tril()
states = decoder(tokens, boxes, positions, visible)
json.dump(
    {"logits": decoder.logits(states[-1]).tolist(), "states": states[settings["pointer_layer"]].tolist()}, sys.stdout
)
