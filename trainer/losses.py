"""The losses of one packed sequence: its answers, where each is read from, and where each token lies."""

import math
from pathlib import Path
from typing import TypedDict

import torch
import torch.nn.functional as F
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor, nn

from model import Decoder

POINTER_SIZE = 64
RIDGE = 1e-3
# Whose place a row must give.
OWN, LABEL, ANSWER = range(3)
# Half-turns across the page. Lines lie closer together than columns, so y gets the finer waves.
WAVES_X, WAVES_Y = (1.0, 2, 4, 8), (1.0, 2, 4, 8, 16, 32)

Inputs = tuple[Tensor, Tensor, Tensor, Tensor]


class Encoded(TypedDict, total=False):
    features: str
    """A file with an encoder's rows, which take the place of boxes. Its path starts from the steps' folder."""


class Sequence(Encoded):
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


def normed(state: Tensor) -> Tensor:
    return F.rms_norm(state, state.shape[-1:])


def place_pairs(state: Tensor, places: Tensor, kind: int) -> tuple[Tensor, Tensor]:
    """What the box head reads at each row that is listed with `kind`, and the sines and cosines of its place."""
    rows, _, x, y = places[places[:, 1] == kind].T
    angles = math.pi * torch.cat([x.outer(x.new_tensor(WAVES_X)), y.outer(y.new_tensor(WAVES_Y))], -1)
    return normed(state[rows.long()]), torch.cat([angles.sin(), angles.cos()], -1)


class Student(nn.Module):
    """The decoder with its pointer, which the adapter keeps, and the head of the box loss, which it does not."""

    def __init__(self, decoder: Decoder, folder: Path = Path()) -> None:
        super().__init__()
        self.decoder, self.folder = decoder, folder
        depth = len(decoder.blocks)
        self.early, self.middle, self.late = (max(0, depth * quarters // 4 - 1) for quarters in (1, 2, 3))
        self.taps = [(self.early, OWN), (self.middle, OWN), (self.middle, LABEL), (self.late, ANSWER)]
        self.query, self.key = (nn.Linear(decoder.width, POINTER_SIZE, bias=False) for _ in range(2))
        self.place = nn.Linear(decoder.width, 2 * len(WAVES_X + WAVES_Y), bias=False)
        nn.init.normal_(self.place.weight, std=0.02)

    def tensor(self, values: object, dtype: torch.dtype = torch.long) -> Tensor:
        return torch.tensor(values, dtype=dtype, device=self.place.weight.device)

    def unpack(self, sequence: Sequence) -> tuple[Inputs, Tensor, Tensor]:
        """The decoder's inputs, the places, and for each row which rows are its page."""
        tokens, positions = self.tensor(sequence["tokens"]), self.tensor(sequence["positions"])
        branches, trunks = self.tensor(sequence["branches"]), self.tensor(sequence["trunks"])
        boxes, places = (
            self.tensor(rows, torch.float32).view(-1, 4) for rows in (sequence["boxes"], sequence["places"])
        )
        if "features" in sequence:
            stored = load_file(self.folder / sequence["features"], str(boxes.device))
            boxes = torch.cat([stored["rows"], stored["is_picture"]], -1)
        in_trunk = branches[None] == trunks[:, None]
        visible = (in_trunk | (branches[None] == branches[:, None])).tril()
        return (tokens, boxes, positions, visible), places, in_trunk

    def forward(self, sequence: Sequence) -> dict[str, Tensor]:
        """Each loss as one term for every row that it is taken at."""
        inputs, places, in_trunk = self.unpack(sequence)
        if not sequence["targets"]:
            return self.warm_up(inputs, places)
        states = self.decoder(*inputs)
        rows, targets, weights = self.tensor(sequence["targets"], torch.float32).T
        logits = self.decoder.logits(states[-1][rows.long()])
        early, middle, label, answer = (self.place_loss(states[layer], places, kind) for layer, kind in self.taps)
        return {
            "answer": F.cross_entropy(logits, targets.long(), reduction="none") * weights,
            "pointer": self.pointer_loss(states[self.late], sequence["pointers"], in_trunk),
            "own": (early + middle) / 2,
            "asked": torch.cat([label, answer]),
        }

    def warm_up(self, inputs: Inputs, places: Tensor) -> dict[str, Tensor]:
        """Teaches places to the box ranks of the first blocks alone, at a quarter of the cost.

        Left to itself that loss drowns the text, so text rows must also stay as the base has them.
        """
        tokens, boxes, *rest = inputs
        depth, is_text = self.early + 1, tokens >= 0
        with torch.no_grad():
            plain = self.decoder(tokens.where(is_text, self.decoder.box_token), boxes[:0], *rest, depth, False)[-1]
        state = self.decoder(*inputs, depth, False)[-1]
        drift = (normed(state) - normed(plain))[is_text].square().mean(-1)
        return {"own": self.place_loss(state, places, OWN), "drift": drift}

    def pointer_loss(self, state: Tensor, pointers: list[list[int]], in_trunk: Tensor) -> Tensor:
        """Each row must attend to one of its sources, among the positions of its page."""
        state, rows = normed(state), self.tensor([row for row, *_ in pointers])
        scores = self.query(state[rows]) @ self.key(state).T / math.sqrt(POINTER_SIZE)
        right = torch.zeros_like(scores, dtype=torch.bool)
        for index, (_, *sources) in enumerate(pointers):
            right[index, sources] = True
        total, chosen = (scores.masked_fill(~mask, -math.inf).logsumexp(-1) for mask in (in_trunk[rows], right))
        loss: Tensor = total - chosen
        return loss

    def place_loss(self, state: Tensor, places: Tensor, kind: int) -> Tensor:
        """The box loss."""
        read, waves = place_pairs(state, places, kind)
        error: Tensor = self.place(read) - waves
        return error.square().mean(-1)

    @torch.no_grad()
    def place_moments(self, sequences: list[Sequence]) -> Tensor:
        """Zᵀ·Z, where a row of Z is what the box head reads beside what it must give."""
        size = sum(self.place.weight.shape)
        moments = self.place.weight.new_zeros(size, size)
        for sequence in sequences:
            inputs, places, _ = self.unpack(sequence)
            states = self.decoder(*inputs, self.late + 1)
            rows = torch.cat([torch.cat(place_pairs(states[layer], places, kind), -1) for layer, kind in self.taps])
            moments += rows.T @ rows
        return moments

    @torch.no_grad()
    def fit_place(self, moments: Tensor) -> float:
        """Sets the box head by ridge regression. Returns the loss that is left on the same rows."""
        width, moments = self.decoder.width, moments.cpu().double()
        xx, xy, yy = moments[:width, :width], moments[:width, width:], moments[width:, width:]
        head = torch.linalg.solve(xx + RIDGE * xx.diag().mean() * torch.eye(width), xy)
        self.place.weight.copy_(head.T)
        # A sine and its cosine have a mean square of one half.
        return float((yy - 2 * head.T @ xy + head.T @ xx @ head).trace() / yy.trace() / 2)

    def facts(self) -> dict[str, str]:
        """What the exported tensors' shapes do not tell."""
        ranks = {"shared_rank": self.decoder.shared_rank, "partial_rank": self.decoder.partial_rank}
        return {name: str(value) for name, value in (ranks | {"pointer_layer": self.late}).items()}

    @torch.no_grad()
    def restore(self, path: Path) -> None:
        """Takes up exported weights. They lack the box head, which is left at zero so that it pulls at nothing."""
        with safe_open(path, "pt") as file:
            if not self.facts().items() <= file.metadata().items():
                raise ValueError(f"the starting weights were not trained with {self.facts()}")
        tensors = load_file(path, str(self.place.weight.device))
        self.decoder.restore(tensors)
        self.query.load_state_dict({"weight": tensors["pointer.query"] * math.sqrt(POINTER_SIZE)})
        self.key.load_state_dict({"weight": tensors["pointer.key"]})
        self.place.weight.zero_()

    def export(self) -> dict[str, Tensor]:
        query, key = self.query.weight / math.sqrt(POINTER_SIZE), self.key.weight
        return self.decoder.export() | {"pointer.query": query.detach().cpu(), "pointer.key": key.detach().cpu()}
