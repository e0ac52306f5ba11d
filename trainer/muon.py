"""The Muon optimizer. PyTorch's own computes in bfloat16, which takes seconds a step on most processors."""

from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.9
NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


def orthogonalised(matrices: Tensor) -> Tensor:
    """Each matrix with every singular value brought near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalised(matrices.mT).mT
    (a, b, c), x = NEWTON_SCHULZ, matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x  # type: ignore[no-any-return]


class Muon(torch.optim.Optimizer):
    """Its updates are as large as AdamW's at the same rate."""

    def __init__(self, groups: list[dict[str, Any]]) -> None:
        super().__init__(groups, {"lr": 0})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            by_shape: dict[torch.Size, list[Tensor]] = {}
            for matrix in (parameter for parameter in group["params"] if parameter.grad is not None):
                by_shape.setdefault(matrix.shape, []).append(matrix)
                if matrix not in self.state:
                    self.state[matrix]["mean"] = torch.zeros_like(matrix)
            for shape, matrices in by_shape.items():
                gradients = [matrix.grad for matrix in matrices if matrix.grad is not None]
                means = [self.state[matrix]["mean"] for matrix in matrices]
                torch._foreach_lerp_(means, gradients, 1 - MOMENTUM)
                updates = orthogonalised(torch.stack(gradients).lerp(torch.stack(means), MOMENTUM)).contiguous()
                torch._foreach_sub_(matrices, updates.unbind(), alpha=group["lr"] * 0.2 * max(shape) ** 0.5)
