"""The losses of one batch: its answers, where each is read from, and where each token lies."""

import math
from pathlib import Path

import torch
import torch.nn.functional as F
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.attention.flex_attention import create_block_mask

from batch import Batch
from model import Decoder, Mask

POINTER_SIZE = 64
RIDGE = 1e-3
# Whose place a row must give.
OWN, LABEL, ANSWER = range(3)
# Half-turns across the page. Lines lie closer together than columns, so y gets the finer waves.
WAVES_X, WAVES_Y = (1.0, 2, 4, 8), (1.0, 2, 4, 8, 16, 32)

Inputs = tuple[Tensor, Tensor, Tensor, Mask]
Loss = tuple[Tensor, Tensor]
"""The rows that a loss is taken at, and its term for each."""


def normed(state: Tensor) -> Tensor:
    return F.rms_norm(state, state.shape[-1:])


def place_pairs(state: Tensor, places: Tensor) -> tuple[Tensor, Tensor]:
    """What the box head reads at the row of each place, and the place's sines and cosines."""
    rows, _, x, y = places.T
    angles = math.pi * torch.cat([x.outer(x.new_tensor(WAVES_X)), y.outer(y.new_tensor(WAVES_Y))], -1)
    return normed(state[rows.long()]), torch.cat([angles.sin(), angles.cos()], -1)


def by_kind(places: Tensor) -> list[Tensor]:
    return [places[places[:, 1] == kind] for kind in (OWN, LABEL, ANSWER)]


class Student(nn.Module):
    """The decoder with its pointer, which the adapter keeps, and the head of the box loss, which it does not."""

    def __init__(self, decoder: Decoder, sparse: bool = False) -> None:
        """With `sparse`, attention skips the blocks of rows that cannot see each other. That needs a compiled GPU."""
        super().__init__()
        self.decoder = decoder
        self.block_mask = torch.compile(create_block_mask, dynamic=False) if sparse else None
        depth = len(decoder.blocks)
        self.early, self.middle, self.late = (max(0, depth * quarters // 4 - 1) for quarters in (1, 2, 3))
        self.taps = [(self.early, OWN), (self.middle, OWN), (self.middle, LABEL), (self.late, ANSWER)]
        self.query, self.key = (nn.Linear(decoder.width, POINTER_SIZE, bias=False) for _ in range(2))
        self.place = nn.Linear(decoder.width, 2 * len(WAVES_X + WAVES_Y), bias=False)
        nn.init.normal_(self.place.weight, std=0.02)

    def inputs(self, batch: Batch) -> Inputs:
        count, device = len(batch.tokens), batch.tokens.device
        mask: Mask
        if self.block_mask:
            mask = self.block_mask(lambda _, __, row, other: batch.sees(row, other), None, None, count, count, device)
        else:
            rows = torch.arange(count, device=device)
            mask = batch.sees(rows[:, None], rows)
        return batch.tokens, batch.boxes, batch.positions, mask

    def forward(self, batch: Batch) -> dict[str, Loss]:
        inputs, places = self.inputs(batch), by_kind(batch.places)
        if len(batch.targets) == 0:
            return self.warm_up(inputs, places[OWN], len(batch.weights))
        states = self.decoder(*inputs)
        rows, targets, weights = batch.targets.T
        logits = self.decoder.logits(states[-1][rows.long()])
        early, middle, label, answer = (self.place_loss(states[layer], places[kind]) for layer, kind in self.taps)
        return {
            "answer": (rows, F.cross_entropy(logits, targets.long(), reduction="none") * weights),
            "pointer": (batch.pointers, self.pointer_loss(states[self.late], batch)),
            "own": (places[OWN][:, 0], (early + middle) / 2),
            "asked": (torch.cat([places[LABEL], places[ANSWER]])[:, 0], torch.cat([label, answer])),
        }

    def warm_up(self, inputs: Inputs, places: Tensor, count: int) -> dict[str, Loss]:
        """Teaches places to the box ranks of the first blocks alone, at a quarter of the cost.

        Left to itself that loss drowns the text, so text rows must also stay as the base has them. Rows past `count`
        are padding.
        """
        tokens, boxes, *rest = inputs
        depth, is_text = self.early + 1, tokens >= 0
        rows = is_text[:count].nonzero()[:, 0]
        with torch.no_grad():
            plain = self.decoder(tokens.where(is_text, self.decoder.box_token), boxes[:0], *rest, depth, False)[-1]
        state = self.decoder(*inputs, depth, False)[-1]
        drift = (normed(state) - normed(plain))[rows].square().mean(-1)
        return {"own": (places[:, 0], self.place_loss(state, places)), "drift": (rows, drift)}

    def pointer_loss(self, state: Tensor, batch: Batch) -> Tensor:
        """Each row must attend to one of its sources, among the positions of its page."""
        state, rows = normed(state), batch.pointers
        scores = self.query(state[rows]) @ self.key(state).T / math.sqrt(POINTER_SIZE)
        on_page, right = batch.branches == batch.trunks[rows, None], torch.zeros_like(scores, dtype=torch.bool)
        right[tuple(batch.sources.T)] = True
        total, chosen = (scores.masked_fill(~mask, -math.inf).logsumexp(-1) for mask in (on_page, right))
        loss: Tensor = total - chosen
        return loss

    def place_loss(self, state: Tensor, places: Tensor) -> Tensor:
        """The box loss."""
        read, waves = place_pairs(state, places)
        error: Tensor = self.place(read) - waves
        return error.square().mean(-1)

    @torch.no_grad()
    def count_right(self, batch: Batch) -> Tensor:
        """How many branches have every target as their likeliest token, and how many there are."""
        rows, targets, _ = batch.targets.long().T
        likeliest = self.decoder.logits(self.decoder(*self.inputs(batch))[-1][rows]).argmax(-1)
        asked, wrong = (len(torch.unique(batch.branches[some])) for some in (rows, rows[likeliest != targets]))
        return batch.targets.new_tensor([asked - wrong, asked])

    @torch.no_grad()
    def place_moments(self, batches: list[Batch]) -> Tensor:
        """Zᵀ·Z, where a row of Z is what the box head reads beside what it must give."""
        size = sum(self.place.weight.shape)
        moments = self.place.weight.new_zeros(size, size)
        for batch in batches:
            states, places = self.decoder(*self.inputs(batch), self.late + 1), by_kind(batch.places)
            rows = torch.cat([torch.cat(place_pairs(states[layer], places[kind]), -1) for layer, kind in self.taps])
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
