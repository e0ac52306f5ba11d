"""Reads the file of steps, and turns each step's sequences into tensors."""

import itertools
import json
from collections.abc import Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NotRequired, Self, TypedDict

import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.utils.data import IterableDataset, get_worker_info

LOSSES = ("answer", "pointer", "own", "asked", "drift")
# Joined sequences are padded to one of these, since each length is compiled anew.
LENGTHS = (2048, 4096, 8192, 16384)


class Sequence(TypedDict):
    """`src/training/example.ts` describes each field."""

    tokens: list[int]
    boxes: list[list[float]]
    positions: list[int]
    branches: list[int]
    trunks: list[int]
    targets: list[list[float]]
    pointers: list[list[int]]
    places: list[list[float]]
    weights: dict[str, float]
    features: NotRequired[str]
    """A file with an encoder's rows, which take the place of boxes. Its path starts from the steps' folder."""


@dataclass
class Batch:
    """Sequences end to end, with their fields' rows counted from the start of the first."""

    tokens: Tensor
    boxes: Tensor
    positions: Tensor
    branches: Tensor
    trunks: Tensor
    targets: Tensor
    pointers: Tensor
    """The rows that point."""
    sources: Tensor
    """Pairs of an index into `pointers` and a row that it may point to."""
    places: Tensor
    weights: Tensor
    """For each row, the weight of each of `LOSSES`."""

    def to(self, device: str) -> Self:
        return type(self)(*(getattr(self, field.name).to(device) for field in fields(self)))

    def sees(self, row: Tensor, other: Tensor) -> Tensor:
        branch = self.branches[other]
        return (other <= row) & ((branch == self.branches[row]) | (branch == self.trunks[row]))


@dataclass
class Step:
    rate: float
    """A step at the rate 0 changes only the head of the box loss, which it fits to its sequences."""
    check: str | None
    """A step with this name changes nothing. Its right replies are counted."""
    tokens: int
    batches: list[Batch]


def boxes_of(sequence: Sequence, folder: Path) -> Tensor:
    if "features" not in sequence:
        return torch.tensor(sequence["boxes"], dtype=torch.float32).view(-1, 4)
    stored = load_file(folder / sequence["features"])
    return torch.cat([stored["rows"], stored["is_picture"]], -1)


def join(sequences: list[Sequence], folder: Path, length: int = 0) -> Batch:
    """Rows that see only themselves fill it up to `length`."""
    *starts, end = itertools.accumulate((len(sequence["tokens"]) for sequence in sequences), initial=0)
    placed, padding = list(zip(starts, sequences, strict=True)), range(end, length)
    pointers = [[start + row for row in rows] for start, sequence in placed for rows in sequence["pointers"]]
    sources = [(index, row) for index, (_, *rows) in enumerate(pointers) for row in rows]
    targets = [(start + row, *rest) for start, sequence in placed for row, *rest in sequence["targets"]]
    places = [(start + row, *rest) for start, sequence in placed for row, *rest in sequence["places"]]
    weights = torch.tensor([[sequence["weights"].get(name, 1.0) for name in LOSSES] for sequence in sequences])
    return Batch(
        tokens=torch.tensor([token for sequence in sequences for token in sequence["tokens"]] + [0] * len(padding)),
        boxes=torch.cat([boxes_of(sequence, folder) for sequence in sequences]),
        positions=torch.tensor([at for sequence in sequences for at in sequence["positions"]] + [0] * len(padding)),
        branches=torch.tensor([start + row for start, sequence in placed for row in sequence["branches"]] + [*padding]),
        trunks=torch.tensor([start + row for start, sequence in placed for row in sequence["trunks"]] + [*padding]),
        targets=torch.tensor(targets, dtype=torch.float32).view(-1, 3),
        pointers=torch.tensor([row for row, *_ in pointers], dtype=torch.long),
        sources=torch.tensor(sources, dtype=torch.long).view(-1, 2),
        places=torch.tensor(places, dtype=torch.float32).view(-1, 4),
        weights=weights.repeat_interleave(torch.tensor([*starts, end]).diff(), 0),
    )


def rows_in(sequences: list[Sequence]) -> int:
    return sum(len(sequence["tokens"]) for sequence in sequences)


def join_all(sequences: list[Sequence], folder: Path) -> list[Batch]:
    """As few batches as fit the longest of `LENGTHS`. Sequences without targets stay among themselves."""
    groups: list[list[Sequence]] = []
    for sequence in sequences:
        last = groups[-1] if groups else []
        if last and bool(last[0]["targets"]) == bool(sequence["targets"]) and rows_in([*last, sequence]) <= LENGTHS[-1]:
            last.append(sequence)
        else:
            groups.append([sequence])
    return [join(group, folder, next((n for n in LENGTHS if n >= rows_in(group)), 0)) for group in groups]


def deal(sequences: list[Sequence], hands: int) -> list[list[Sequence]]:
    """Deals the longest sequences first, each to the process with the least to do."""
    shares: list[list[Sequence]] = [[] for _ in range(hands)]
    for sequence in sorted(sequences, key=lambda sequence: -len(sequence["tokens"])):
        min(shares, key=rows_in).append(sequence)
    return shares


@dataclass
class Steps(IterableDataset[Step]):
    """The share of process `rank` in the steps after the first `done`. A loader's workers take them in turn."""

    path: Path
    done: int
    rank: int
    processes: int
    joined: bool

    def __iter__(self) -> Iterator[Step]:
        worker, folder = get_worker_info(), self.path.parent
        turn, workers = (worker.id, worker.num_workers) if worker else (0, 1)
        with self.path.open() as lines:
            for step in map(json.loads, itertools.islice(lines, 1 + self.done + turn, None, workers)):
                own = deal(step["sequences"], self.processes)[self.rank]
                batches = join_all(own, folder) if self.joined else [join([sequence], folder) for sequence in own]
                yield Step(step["rate"], step.get("check"), rows_in(step["sequences"]), batches)
