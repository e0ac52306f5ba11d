"""The losses of one packed sequence: its answers, where each is read from, and where each token lies."""

import math
from typing import TypedDict

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from model import Decoder

POINTER_SIZE = 64
# Whose place a row must give.
OWN, LABEL, ANSWER = range(3)
# Half-turns across the page. Lines lie closer together than columns, so y gets the finer waves.
WAVES_X, WAVES_Y = (1.0, 2, 4, 8), (1.0, 2, 4, 8, 16, 32)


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


def normed(state: Tensor) -> Tensor:
    return F.rms_norm(state, state.shape[-1:])


class Student(nn.Module):
    """The decoder with its pointer, which the adapter keeps, and the head of the box loss, which it does not."""

    def __init__(self, decoder: Decoder) -> None:
        super().__init__()
        self.decoder = decoder
        depth = len(decoder.blocks)
        self.early, self.middle, self.late = (max(0, depth * quarters // 4 - 1) for quarters in (1, 2, 3))
        self.query, self.key = (nn.Linear(decoder.width, POINTER_SIZE, bias=False) for _ in range(2))
        self.place = nn.Linear(decoder.width, 2 * len(WAVES_X + WAVES_Y), bias=False)
        nn.init.normal_(self.place.weight, std=0.02)

    def tensor(self, values: object, dtype: torch.dtype = torch.long) -> Tensor:
        return torch.tensor(values, dtype=dtype, device=self.place.weight.device)

    def forward(self, sequence: Sequence) -> dict[str, Tensor]:
        """Each loss as one term for every row that it is taken at."""
        tokens, positions = self.tensor(sequence["tokens"]), self.tensor(sequence["positions"])
        branches, trunks = self.tensor(sequence["branches"]), self.tensor(sequence["trunks"])
        boxes, places = (self.tensor(rows, torch.float32).view(-1, 4) for rows in (sequence["boxes"], sequence["places"]))
        in_trunk = branches[None] == trunks[:, None]
        visible = (in_trunk | (branches[None] == branches[:, None])).tril()
        if not sequence["targets"]:
            return self.warm_up(tokens, boxes, positions, visible, places)
        states = self.decoder(tokens, boxes, positions, visible)
        rows, targets, weights = self.tensor(sequence["targets"], torch.float32).T
        logits = self.decoder.logits(states[-1][rows.long()])
        return {
            "answer": F.cross_entropy(logits, targets.long(), reduction="none") * weights,
            "pointer": self.pointer_loss(states[self.late], sequence["pointers"], in_trunk),
            "own": (self.place_loss(states[self.early], places, OWN) + self.place_loss(states[self.middle], places, OWN)) / 2,
            "asked": torch.cat(
                [self.place_loss(states[self.middle], places, LABEL), self.place_loss(states[self.late], places, ANSWER)]
            ),
        }

    def warm_up(self, tokens: Tensor, boxes: Tensor, positions: Tensor, visible: Tensor, places: Tensor) -> dict[str, Tensor]:
        """Teaches places to the box ranks of the first blocks alone, at a quarter of the cost.

        Left to itself that loss drowns the text, so text rows must also stay as the base has them.
        """
        depth, is_text = self.early + 1, tokens >= 0
        with torch.no_grad():
            plain = self.decoder(tokens.where(is_text, self.decoder.box_token), boxes[:0], positions, visible, depth, False)[-1]
        state = self.decoder(tokens, boxes, positions, visible, depth, False)[-1]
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
        """The box loss: each row that is listed with `kind` must give the sines and cosines of its place."""
        rows, _, x, y = places[places[:, 1] == kind].T
        angles = math.pi * torch.cat([x.outer(x.new_tensor(WAVES_X)), y.outer(y.new_tensor(WAVES_Y))], -1)
        error: Tensor = self.place(normed(state[rows.long()])) - torch.cat([angles.sin(), angles.cos()], -1)
        return error.square().mean(-1)

    def export(self) -> dict[str, Tensor]:
        query, key = self.query.weight / math.sqrt(POINTER_SIZE), self.key.weight
        return self.decoder.export() | {"pointer.query": query.detach().cpu(), "pointer.key": key.detach().cpu()}
