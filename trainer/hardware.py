"""Picks the device and the number types that this machine multiplies fastest."""

import os
from dataclasses import dataclass

import torch


@dataclass(frozen=True)
class Hardware:
    device: str = "cpu"
    dtype: torch.dtype = torch.float32
    weight_bits: int | None = None
    """The frozen weights are integers of so many bits, where their products are faster that way."""


def detect(gpu: bool = True) -> Hardware:
    if gpu and torch.cuda.is_available():
        index, count = int(os.environ.get("LOCAL_RANK", 0)), torch.cuda.device_count()
        if index >= count:
            raise ValueError(f"each process needs a GPU of its own, and there are {count}")
        torch.cuda.set_device(index)
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return Hardware(f"cuda:{index}", torch.bfloat16 if native else torch.float32)
    if gpu and torch.backends.mps.is_available() and "RANK" not in os.environ:
        return Hardware("mps")
    # Without its own instructions, bfloat16 is several times slower than float32.
    native = torch.cpu._is_avx512_bf16_supported()
    # Without VNNI, the sum of two 8-bit products can overflow.
    bits = 8 if torch.cpu._is_vnni_supported() else 7 if torch.cpu._is_avx2_supported() else None
    return Hardware("cpu", torch.bfloat16 if native else torch.float32, bits)
