"""A frozen weight matrix as 8-bit products, which a processor runs about twice as fast as any others."""

from typing import Any

import torch
from torch import Tensor, nn

# A few input columns are far larger than the rest. They are multiplied exactly, and set no row's scale.
EXACT_COLUMNS = 32

# The compiler cannot trace oneDNN's packed tensors, so they are passed as an index into this list.
PACKED: list[Tensor] = []


def scale_of(rows: Tensor, largest: int) -> Tensor:
    return rows.abs().amax(-1, keepdim=True).float().clamp(min=1e-20) / largest


@torch.library.custom_op("laytext::packed_product", mutates_args=())
def packed_product(rows: Tensor, index: Tensor, scales: Tensor) -> Tensor:
    weight, zeros = PACKED[int(index)], torch.zeros_like(scales, dtype=torch.long)
    product: Tensor = torch.ops.onednn.qlinear_pointwise(
        rows, 1.0, 128, weight, scales, zeros, None, 1.0, 0, torch.float32, "none", [], ""
    )
    return product


@packed_product.register_fake
def _(rows: Tensor, index: Tensor, scales: Tensor) -> Tensor:
    return scales.new_empty(rows.shape[0], scales.shape[0])


def pack(weight: Tensor, bits: int) -> tuple[Tensor, Tensor]:
    """The index and the scales that `multiply` takes for `weight`."""
    scales = scale_of(weight, 2 ** (bits - 1) - 1)
    PACKED.append(torch.ops.onednn.qlinear_prepack((weight / scales).round().to(torch.int8), None))
    return torch.tensor([len(PACKED) - 1]), scales.flatten()


def multiply(x: Tensor, index: Tensor, scales: Tensor) -> Tensor:
    scale = scale_of(x, 127)
    product: Tensor = packed_product((x * (1 / scale) + 128.5).to(torch.uint8), index, scales)
    return (product * scale).to(x.dtype)


class Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, columns: Tensor, index: Tensor, scales: Tensor, *transposed: Tensor) -> Tensor:
        ctx.save_for_backward(*transposed)
        sizes = (x * (1 / scale_of(x, 1))).square().sum(0)
        exact = sizes.topk(min(EXACT_COLUMNS, len(sizes))).indices
        rest = x * torch.ones_like(x[0]).index_fill(0, exact, 0)
        return multiply(rest, index, scales) + x[:, exact] @ columns[exact].to(x.dtype)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        return multiply(gradient, *ctx.saved_tensors), *[None] * 5


class Int8Linear(nn.Module):
    """x @ weight.T and its gradient, with weights of `bits` bits."""

    def __init__(self, weight: Tensor, bits: int) -> None:
        super().__init__()
        columns = weight.T.contiguous()
        self.parts = (columns, *pack(weight, bits), *pack(columns, bits))

    def forward(self, x: Tensor) -> Tensor:
        product: Tensor = Product.apply(x, *self.parts)
        return product
