"""A frozen Llama or Qwen decoder with a Spatial Layout Projector and Partial LoRA, as the engine runs it."""

import math
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.attention.flex_attention import BlockMask, flex_attention
from torch.utils.checkpoint import checkpoint

from base import Config, read_config, read_weights
from frozen import Int8Linear
from hardware import Hardware

Rotation = tuple[Tensor, Tensor]
Mask = Tensor | BlockMask

# Attention weights grow with the square of the rows. Past this many, the backward pass computes each block again.
KEPT_ROWS = 2048
# No row sees a later one, so attention in parts skips most of the masked half.
ATTENTION_PARTS = 4


class PartialLora(nn.Module):
    """y = W·x + B·(gate ∘ A·x). Layers that read the same input are stacked, and share A."""

    weight: Tensor | None

    def __init__(self, weights: dict[str, Tensor], rank: int, hardware: Hardware) -> None:
        super().__init__()
        self.sizes = {name: len(weight) for name, weight in weights.items()}
        weight = torch.cat(list(weights.values()))
        self.int8 = Int8Linear(weight, hardware.weight_bits) if hardware.weight_bits else None
        self.register_buffer("weight", None if self.int8 else weight.to(hardware.dtype), persistent=False)
        self.a = nn.Parameter(torch.randn(rank, weight.shape[1]) / math.sqrt(weight.shape[1]))
        self.b = nn.Parameter(torch.zeros(len(weight), rank))

    def forward(self, x: Tensor, gate: Tensor) -> Tensor:
        base = self.int8(x) if self.int8 else F.linear(x, self.get_buffer("weight"))
        return base + F.linear(F.linear(x, self.a.to(x.dtype)) * gate, self.b.to(x.dtype))


def rotate(x: Tensor, rotation: Rotation) -> Tensor:
    (cos, sin), (first, second) = rotation, x.chunk(2, -1)
    return torch.cat([first * cos - second * sin, second * cos + first * sin], -1).to(x.dtype)


class Block(nn.Module):
    norms: Tensor
    bias: Tensor | None
    """Qwen2 adds it to queries, keys and values."""
    head_norms: Tensor | None
    """Qwen3 normalises each head's query and key."""

    def __init__(self, weights: dict[str, Tensor], config: Config, rank: int, hardware: Hardware) -> None:
        super().__init__()

        def linear(parent: str, *names: str) -> PartialLora:
            return PartialLora({name: weights[f"{parent}.{name}_proj.weight"] for name in names}, rank, hardware)

        self.qkv, self.out = linear("self_attn", "q", "k", "v"), linear("self_attn", "o")
        self.gate_up, self.down = linear("mlp", "gate", "up"), linear("mlp", "down")
        for buffer, join, names in (
            ("norms", torch.stack, ["input_layernorm.weight", "post_attention_layernorm.weight"]),
            ("bias", torch.cat, [f"self_attn.{name}_proj.bias" for name in "qkv"]),
            ("head_norms", torch.stack, [f"self_attn.{name}_norm.weight" for name in "qk"]),
        ):
            joined = join([weights[name] for name in names]).float() if names[0] in weights else None
            self.register_buffer(buffer, joined, persistent=False)
        self.heads, self.groups, self.epsilon, self.dtype = config.heads, config.groups, config.epsilon, hardware.dtype

    def norm(self, x: Tensor, weight: Tensor) -> Tensor:
        return F.rms_norm(x.float(), x.shape[-1:], weight, self.epsilon).to(self.dtype)

    def attend(self, x: Tensor, gate: Tensor, rotation: Rotation, mask: Mask) -> Tensor:
        rows, qkv = x.shape[0], self.qkv(x, gate)
        if self.bias is not None:
            qkv = (qkv + self.bias).to(self.dtype)
        heads = qkv.view(rows, self.heads + 2 * self.groups, -1).transpose(0, 1)
        q, k, v = heads.split([self.heads, self.groups, self.groups])
        if self.head_norms is not None:
            q, k = self.norm(q, self.head_norms[0]), self.norm(k, self.head_norms[1])
        q, k = rotate(q, rotation) * q.shape[-1] ** -0.5, rotate(k, rotation)
        # Reshaping the scores by group in place of this makes the compiler divide for each of their elements.
        k, v = (x[:, None].expand(-1, self.heads // self.groups, -1, -1).flatten(0, 1) for x in (k, v))
        if isinstance(mask, BlockMask):
            mixed: Tensor = flex_attention(q[None], k[None], v[None], block_mask=mask, scale=1.0)[0]
            return mixed.transpose(0, 1).flatten(1)
        # Plain matrix products: PyTorch's fused attention is several times slower on AMD processors.
        parts = []
        for part in range(ATTENTION_PARTS):
            start, end = (rows * edge // ATTENTION_PARTS for edge in (part, part + 1))
            weights = (q[:, start:end] @ k[:, :end].mT + mask[start:end, :end]).softmax(-1)
            parts.append(weights @ v[:, :end])
        return torch.cat(parts, 1).transpose(0, 1).flatten(1)

    def forward(self, x: Tensor, gate: Tensor, rotation: Rotation, mask: Mask) -> Tensor:
        x = x + self.out(self.attend(self.norm(x, self.norms[0]), gate, rotation, mask), gate)
        gates, values = self.gate_up(self.norm(x, self.norms[1]), gate).chunk(2, -1)
        state: Tensor = x + self.down(F.silu(gates) * values, gate)
        return state


class Projector(nn.Module):
    """z = W·box + b. It is learned on the box's centre and size, a linear change that conditions the problem."""

    basis: Tensor
    offset: Tensor
    start: Tensor

    def __init__(self, start: Tensor, scale: float) -> None:
        super().__init__()
        basis = torch.tensor([[2.0, 0, 2, 0], [0, 2, 0, 2], [-3, 0, 3, 0], [0, -10, 0, 10]])
        self.register_buffer("basis", basis, persistent=False)
        self.register_buffer("offset", torch.tensor([-2, -2, -0.7, -0.3]), persistent=False)
        self.register_buffer("start", start, persistent=False)
        self.weight = nn.Parameter(torch.randn(len(start), 4) * 0.3)
        self.bias = nn.Parameter(torch.zeros(len(start)))
        self.scale = scale

    def affine(self) -> tuple[Tensor, Tensor]:
        """W of shape [width, 4] and b of shape [width]."""
        return self.scale * self.weight @ self.basis, self.start + self.scale * (self.weight @ self.offset + self.bias)

    def restore(self, weight: Tensor, bias: Tensor) -> None:
        """The inverse of `affine`."""
        self.weight.copy_(weight @ self.basis.inverse() / self.scale)
        self.bias.copy_((bias - self.start) / self.scale - self.weight @ self.offset)

    def export(self) -> dict[str, Tensor]:
        return dict(zip(("weight", "bias"), self.affine(), strict=True))

    def forward(self, boxes: Tensor) -> Tensor:
        return F.linear(boxes, *self.affine())


class RowProjectors(nn.Module):
    """LayoutLLM's two projectors, for an encoder's rows of text and of the picture."""

    def __init__(self, features: int, width: int, scale: float) -> None:
        super().__init__()
        self.text, self.picture = (
            nn.Sequential(nn.Linear(features, width), nn.GELU(), nn.Linear(width, width)) for _ in range(2)
        )
        self.scale = scale

    def export(self) -> dict[str, Tensor]:
        return {name: value * (self.scale if ".2." in name else 1) for name, value in self.state_dict().items()}

    def forward(self, rows: Tensor) -> Tensor:
        """The last column is 1 in the picture's rows."""
        states, is_picture = rows[:, :-1], rows[:, -1:] > 0
        return self.scale * torch.where(is_picture, self.picture(states), self.text(states))


class Decoder(nn.Module):
    table: Tensor
    head: Tensor
    norm: Tensor
    frequencies: Tensor

    def __init__(
        self, folder: Path, shared_rank: int, partial_rank: int, box_token: int, hardware: Hardware, features: int = 0
    ) -> None:
        """The projector starts from the embedding of `box_token`. With `features`, it takes rows that wide."""
        super().__init__()
        config, weights = read_config(folder), read_weights(folder)
        self.shared_rank, self.partial_rank, self.dtype = shared_rank, partial_rank, hardware.dtype
        self.width, self.epsilon, self.box_token = config.width, config.epsilon, box_token

        def block(index: int) -> Block:
            prefix = f"model.layers.{index}."
            own = {name.removeprefix(prefix): value for name, value in weights.items() if name.startswith(prefix)}
            return Block(own, config, shared_rank + partial_rank, hardware)

        self.blocks = nn.ModuleList(map(block, range(config.depth)))
        table, size = weights["model.embed_tokens.weight"], config.head_size
        for name, buffer in (
            ("table", table),
            ("head", (table if config.tied else weights["lm_head.weight"]).to(self.dtype)),
            ("norm", weights["model.norm.weight"].float()),
            ("frequencies", config.theta ** -(torch.arange(0, size, 2) / size)),
        ):
            self.register_buffer(name, buffer, persistent=False)
        scale = table[:4096].float().std().item()
        self.projector = (
            RowProjectors(features, self.width, scale) if features else Projector(table[box_token].float(), scale)
        )

    def forward(
        self,
        tokens: Tensor,
        boxes: Tensor,
        positions: Tensor,
        visible: Mask,
        depth: int | None = None,
        shared: bool = True,
    ) -> list[Tensor]:
        """The output of each of the first `depth` blocks. A negative token stands for the next of `boxes`.

        Without `shared`, the ranks for all positions are switched off.
        """
        is_box = tokens < 0
        x = self.table[tokens.clamp(min=0)].float().index_put((is_box,), self.projector(boxes))
        everywhere = is_box.new_full((len(tokens), self.shared_rank), shared)
        gate = torch.cat([everywhere, is_box[:, None].expand(-1, self.partial_rank)], -1).to(self.dtype)
        angles = positions[:, None] * self.frequencies
        rotation = angles.cos(), angles.sin()
        mask = visible.to(self.dtype).log() if isinstance(visible, Tensor) else visible
        again = isinstance(mask, Tensor) and len(x) > KEPT_ROWS
        states = []
        for block in list(self.blocks)[:depth]:
            inputs = x, gate, rotation, mask
            x = checkpoint(block, *inputs, use_reentrant=False) if again else block(*inputs)
            states.append(x)
        return states

    def logits(self, state: Tensor) -> Tensor:
        return F.linear(F.rms_norm(state, (self.width,), self.norm, self.epsilon).to(self.dtype), self.head).float()

    def loras(self) -> list[tuple[str, PartialLora]]:
        """Each with the prefix of its tensors' names."""
        pairs = [(f"layers.{index}", child) for index, block in enumerate(self.blocks) for child in block.children()]
        return [(prefix, child) for prefix, child in pairs if isinstance(child, PartialLora)]

    def export(self) -> dict[str, Tensor]:
        """The trained tensors, one A and B for each of the base's linear layers."""
        tensors = {f"projector.{name}": tensor for name, tensor in self.projector.export().items()}
        for prefix, lora in self.loras():
            for name, b in zip(lora.sizes, torch.split(lora.b, list(lora.sizes.values())), strict=True):
                tensors |= {f"{prefix}.{name}.a": lora.a, f"{prefix}.{name}.b": b}
        return {name: tensor.detach().cpu().clone() for name, tensor in tensors.items()}

    def restore(self, tensors: dict[str, Tensor]) -> None:
        """The inverse of `export`."""
        assert isinstance(self.projector, Projector)
        self.projector.restore(tensors["projector.weight"], tensors["projector.bias"])
        for prefix, lora in self.loras():
            a, *others = (tensors[f"{prefix}.{name}.a"] for name in lora.sizes)
            if not all(a.equal(other) for other in others):
                raise ValueError(f"in {prefix} of the starting weights, {' and '.join(lora.sizes)} do not share A")
            lora.load_state_dict({"a": a, "b": torch.cat([tensors[f"{prefix}.{name}.b"] for name in lora.sizes])})
