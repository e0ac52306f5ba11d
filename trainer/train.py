"""Takes the gradient steps in a file of examples. Run it again to resume, or under torchrun to share the work."""

import argparse
import json
import os
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import torch
import torch.distributed as distributed
from safetensors.torch import save_file
from torch import Tensor
from torch.utils.data import DataLoader

from batch import LOSSES, Batch, Step, Steps
from hardware import Hardware, detect
from losses import Student
from model import Decoder
from muon import Muon

SECONDS_BETWEEN_CHECKPOINTS = 120
# Processes that prepare joined batches, which takes about as long as a GPU needs for them.
READERS = 3


class Trainer:
    def __init__(self, student: Student, out: Path, start: Path | None) -> None:
        self.student, self.out, self.done, self.device = student, out, 0, str(student.place.weight.device)
        heads = [student.query.weight, student.key.weight, student.place.weight]
        # Muon leaves the plateaus before a new skill sooner than Adam does, but suits only hidden matrices.
        lora = [{"params": list(student.decoder.blocks.parameters()), "factor": 1}]
        others = [{"params": list(student.decoder.projector.parameters()), "factor": 5}, {"params": heads, "factor": 1}]
        self.optimizers = [
            Muon(lora),
            torch.optim.AdamW(others, weight_decay=0, betas=(0.9, 0.98)),
        ]
        if (out / "checkpoint.pt").exists():
            saved = torch.load(out / "checkpoint.pt", map_location="cpu")
            self.done = saved["done"]
            student.load_state_dict(saved["student"])
            for optimizer, state in zip(self.optimizers, saved["optimizers"], strict=True):
                optimizer.load_state_dict(state)
        elif start:
            student.restore(start)

    def save(self) -> None:
        self.out.mkdir(parents=True, exist_ok=True)
        student, partial = self.student, self.out / "partial"
        optimizers = [optimizer.state_dict() for optimizer in self.optimizers]
        torch.save({"done": self.done, "student": student.state_dict(), "optimizers": optimizers}, partial)
        partial.replace(self.out / "checkpoint.pt")
        save_file(student.export(), partial, student.facts() | {"steps": str(self.done)})
        partial.replace(self.out / "weights.safetensors")

    def step(self, step: Step) -> dict[str, float]:
        self.done += 1
        batches = [batch.to(self.device) for batch in step.batches]
        if step.check:
            counts = sum(map(self.student.count_right, batches), torch.zeros(2, device=self.device))
            right, replies = summed(counts).tolist()
            return {step.check: round(right / replies, 4), "replies": replies}
        if step.rate > 0:
            return self.descend(batches, step.rate)
        return {"box": round(self.student.fit_place(summed(self.student.place_moments(batches))), 4)}

    def descend(self, batches: list[Batch], rate: float) -> dict[str, float]:
        """One update. Returns this process's mean of each loss."""
        terms: dict[str, list[Tensor]] = {}
        for batch in batches:
            weighted = []
            for name, (rows, loss) in self.student(batch).items():
                weighted.append((batch.weights[rows.long(), LOSSES.index(name)] * loss).sum())
                terms.setdefault(name, []).append(loss.detach())
            torch.autograd.backward(torch.stack(weighted).sum() / 100)
        parameters = list(self.student.parameters())
        if distributed.is_initialized():
            sum_gradients(parameters)
        torch.nn.utils.clip_grad_norm_(parameters, 1.0, error_if_nonfinite=True)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = rate * group["factor"]
            optimizer.step()
            optimizer.zero_grad()
        return {name: round(torch.cat(parts).mean().nan_to_num().item(), 4) for name, parts in terms.items()}


def summed(tensor: Tensor) -> Tensor:
    """Over all processes."""
    if distributed.is_initialized():
        distributed.all_reduce(tensor)
    return tensor


def sum_gradients(parameters: list[torch.nn.Parameter]) -> None:
    gradients = [torch.zeros_like(p) if p.grad is None else p.grad for p in parameters]
    flat = summed(torch.cat([gradient.flatten() for gradient in gradients]))
    for parameter, gradient in zip(parameters, torch.split(flat, [p.numel() for p in parameters]), strict=True):
        parameter.grad = gradient.view_as(parameter) if gradient.any() else None


def take_steps(trainer: Trainer, steps: Iterable[Step], is_first: bool, must_stop: Callable[[], bool]) -> None:
    saved_at = time.monotonic()
    for step in steps:
        started, losses = time.monotonic(), trainer.step(step)
        if summed(torch.tensor(int(must_stop()), device=trainer.device)) > 0:
            break
        if is_first:
            seconds = round(time.monotonic() - started, 2)
            print(json.dumps({"step": trainer.done, "tokens": step.tokens, "seconds": seconds} | losses), flush=True)
            if time.monotonic() - saved_at > SECONDS_BETWEEN_CHECKPOINTS:
                trainer.save()
                saved_at = time.monotonic()
    if is_first:
        trainer.save()


def watch_input() -> Callable[[], bool]:
    """Tells whether standard input has closed, as it also does when the parent process dies."""
    reader = threading.Thread(target=os.read, args=(0, 1), daemon=True)
    reader.start()
    return lambda: not reader.is_alive()


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("steps", "base", "out"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--start", type=Path, help="exported weights to begin from, unless OUT has a checkpoint")
    parser.add_argument("--compile", action="store_true", help="fuse each block's kernels; needs a C++ compiler")
    parser.add_argument("--cpu", action="store_true", help="leave any GPU unused")
    parser.add_argument("--supervised", action="store_true", help="save and stop once standard input closes")
    parser.add_argument("--store", help="under torchrun, a new file for the processes to meet in, in place of a port")
    return parser.parse_args()


def create_student(steps: Path, base: Path, hardware: Hardware, compiled: bool) -> Student:
    with steps.open() as lines:
        header = json.loads(next(lines))
    torch.manual_seed(header["seed"])
    ranks, features = (header["sharedRank"], header["partialRank"]), header.get("featureWidth", 0)
    decoder = Decoder(base, *ranks, header["boxToken"], hardware, features)
    sparse = compiled and hardware.device.startswith("cuda")
    if compiled:
        for block in decoder.blocks:
            block.compile(dynamic=not sparse)
    return Student(decoder, sparse).to(hardware.device)


def main() -> None:
    arguments = parse_arguments()
    hardware = detect(not arguments.cpu)
    rank, size = int(os.environ.get("RANK", 0)), int(os.environ.get("WORLD_SIZE", 1))
    if size > 1:
        store = distributed.FileStore(arguments.store, size) if arguments.store else None  # type: ignore[attr-defined]
        distributed.init_process_group(
            "gloo" if hardware.device == "cpu" else "nccl", store=store, rank=rank, world_size=size
        )
    student = create_student(arguments.steps, arguments.base, hardware, arguments.compile)
    trainer, joined = Trainer(student, arguments.out, arguments.start), student.block_mask is not None
    steps = DataLoader(Steps(arguments.steps, trainer.done, rank, size, joined), None, num_workers=READERS * joined)
    take_steps(trainer, steps, rank == 0, watch_input() if arguments.supervised else lambda: False)
    if size > 1:
        distributed.destroy_process_group()


if __name__ == "__main__":
    main()
