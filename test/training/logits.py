"""Prints the logits that the trainer computes on some inputs, for each pair of a checkpoint and exported weights."""

import json
import sys
from pathlib import Path

import torch

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[2] / "trainer"))

from hardware import Hardware  # noqa: E402
from losses import Student  # noqa: E402
from model import Decoder  # noqa: E402

torch.set_grad_enabled(False)
job = json.load(sys.stdin)
tokens, boxes = torch.tensor(job["tokens"]), torch.tensor(job["boxes"])
positions = torch.arange(len(tokens))
results = []
for folder, weights in job["models"]:
    student = Student(Decoder(Path(folder), 16, 16, 0, Hardware()))
    student.restore(Path(weights))
    states = student.decoder(tokens, boxes, positions, positions[:, None] >= positions)
    results.append(student.decoder.logits(states[-1]).tolist())
json.dump(results, sys.stdout)
