"""Takes the gradient steps in a file of packed examples. Run it again to resume, or under torchrun to share the work.

usage: train.py STEPS.jsonl BASE_FOLDER OUT_FOLDER
"""

import argparse
import itertools
import json
import os
import time
from pathlib import Path
from typing import TypedDict

import torch
import torch.distributed as distributed
from safetensors.torch import save_file
from torch import Tensor

from hardware import detect
from losses import Sequence, Student
from model import Decoder

SECONDS_BETWEEN_CHECKPOINTS = 120


class Step(TypedDict):
    rate: float
    sequences: list[Sequence]


class Trainer:
    def __init__(self, student: Student, out: Path) -> None:
        self.student, self.out, self.done = student, out, 0
        heads = [student.query.weight, student.key.weight, student.place.weight]
        # Muon leaves the plateaus before a new skill sooner than Adam does, but suits only hidden matrices.
        lora = [{"params": list(student.decoder.blocks.parameters()), "factor": 1}]
        others = [{"params": list(student.decoder.projector.parameters()), "factor": 5}, {"params": heads, "factor": 1}]
        self.optimizers = [
            torch.optim.Muon(lora, weight_decay=0, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, weight_decay=0, betas=(0.9, 0.98)),
        ]
        if (out / "checkpoint.pt").exists():
            saved = torch.load(out / "checkpoint.pt", map_location="cpu")
            self.done = saved["done"]
            student.load_state_dict(saved["student"])
            for optimizer, state in zip(self.optimizers, saved["optimizers"], strict=True):
                optimizer.load_state_dict(state)

    def save(self) -> None:
        self.out.mkdir(parents=True, exist_ok=True)
        student, partial = self.student, self.out / "partial"
        optimizers = [optimizer.state_dict() for optimizer in self.optimizers]
        torch.save({"done": self.done, "student": student.state_dict(), "optimizers": optimizers}, partial)
        partial.replace(self.out / "checkpoint.pt")
        ranks = {"shared_rank": student.decoder.shared_rank, "partial_rank": student.decoder.partial_rank}
        facts = ranks | {"pointer_layer": student.late, "steps": self.done}
        save_file(student.export(), partial, {name: str(value) for name, value in facts.items()})
        partial.replace(self.out / "weights.safetensors")

    def step(self, step: Step) -> dict[str, float]:
        """One update. Returns this process's mean of each loss."""
        terms: dict[str, list[Tensor]] = {}
        for sequence in own_share(step["sequences"]):
            losses = self.student(sequence)
            weighted = [sequence["weights"].get(name, 1) * loss.sum() for name, loss in losses.items()]
            torch.autograd.backward(torch.stack(weighted).sum() / 100)
            for name, loss in losses.items():
                terms.setdefault(name, []).append(loss.detach())
        parameters = list(self.student.parameters())
        if distributed.is_initialized():
            sum_gradients(parameters)
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, error_if_nonfinite=True)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = step["rate"] * group["factor"]
            optimizer.step()
            optimizer.zero_grad()
        self.done += 1
        return {name: round(torch.cat(parts).mean().nan_to_num().item(), 4) for name, parts in terms.items()}


def own_share(sequences: list[Sequence]) -> list[Sequence]:
    """Deals the longest sequences first, each to the process with the least to do."""
    if not distributed.is_initialized():
        return sequences
    shares: list[list[Sequence]] = [[] for _ in range(distributed.get_world_size())]
    for sequence in sorted(sequences, key=lambda sequence: -len(sequence["tokens"])):
        min(shares, key=lambda share: sum(len(dealt["tokens"]) for dealt in share)).append(sequence)
    return shares[distributed.get_rank()]


def sum_gradients(parameters: list[torch.nn.Parameter]) -> None:
    gradients = [torch.zeros_like(p) if p.grad is None else p.grad for p in parameters]
    flat = torch.cat([gradient.flatten() for gradient in gradients])
    distributed.all_reduce(flat)
    for parameter, gradient in zip(parameters, flat.split([p.numel() for p in parameters]), strict=True):
        parameter.grad = gradient.view_as(parameter) if gradient.any() else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("steps", "base", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--compile", action="store_true", help="fuse each block's kernels; needs a C++ compiler")
    arguments, hardware = parser.parse_args(), detect()
    if "RANK" in os.environ:
        distributed.init_process_group()
    is_first = not distributed.is_initialized() or distributed.get_rank() == 0
    with arguments.steps.open() as lines:
        header = json.loads(next(lines))
        torch.manual_seed(header["seed"])
        decoder = Decoder(arguments.base, header["sharedRank"], header["partialRank"], header["boxToken"], hardware)
        if arguments.compile:
            for block in decoder.blocks:
                block.compile(dynamic=True)
        trainer, saved_at = Trainer(Student(decoder).to(hardware.device), arguments.out), time.monotonic()
        for line in itertools.islice(lines, trainer.done, None):
            step: Step = json.loads(line)
            started, losses = time.monotonic(), trainer.step(step)
            if is_first:
                tokens = sum(len(sequence["tokens"]) for sequence in step["sequences"])
                seconds = round(time.monotonic() - started, 2)
                print(json.dumps({"step": trainer.done, "tokens": tokens, "seconds": seconds} | losses), flush=True)
                if time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
                    trainer.save()
                    saved_at = time.monotonic()
    if is_first:
        trainer.save()
    if distributed.is_initialized():
        distributed.destroy_process_group()


if __name__ == "__main__":
    main()
