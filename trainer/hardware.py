"""Picks the device and the number types that this machine multiplies fastest."""

import os
from dataclasses import dataclass

import torch


@dataclass(frozen=True)
class Hardware:
    device: str = "cpu"
    dtype: torch.dtype = torch.float32
    int8: bool = False
    """Whether gradients pass through the frozen weights as 8-bit products."""


def detect() -> Hardware:
    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return Hardware(f"cuda:{os.environ.get('LOCAL_RANK', 0)}", torch.bfloat16 if native else torch.float32)
    if torch.backends.mps.is_available():
        return Hardware("mps")
    # Without its own instructions, bfloat16 is several times slower than float32.
    native = torch.cpu._is_avx512_bf16_supported()
    return Hardware("cpu", torch.bfloat16 if native else torch.float32, torch.cpu._is_vnni_supported())
