"""Prints the logits of a trained run of LayoutLLM's kind, with transformers as its encoder."""

import json
import sys
from pathlib import Path

import torch
from transformers import LayoutLMv3Model

sys.path.insert(0, str(Path(__file__).parents[2] / "trainer"))

from hardware import Hardware  # noqa: E402
from losses import Student  # noqa: E402
from model import Decoder  # noqa: E402

job = json.load(sys.stdin)
torch.set_grad_enabled(False)
torch.set_num_threads(1)
window = job["window"]
ids, boxes = torch.tensor([window["ids"]]), torch.tensor(window["boxes"]).view(1, -1, 4)
picture = torch.tensor(list(bytes.fromhex(window["picture"]))).view(1, 224, 224, 3).permute(0, 3, 1, 2) / 127.5 - 1
states = LayoutLMv3Model.from_pretrained(job["encoder"]).eval()(ids, bbox=boxes, pixel_values=picture)[0][0]
text, patches = states[1 : ids.shape[1] - 1], states[ids.shape[1] :]
rows = torch.cat(
    [torch.cat([part, part.new_full((len(part), 1), flag)], 1) for part, flag in ((patches, 1), (text, 0))]
)

student = Student(Decoder(Path(job["base"]), 16, 16, 0, Hardware(), states.shape[1]))
student.load_state_dict(torch.load(job["checkpoint"])["student"])
tokens = torch.tensor(job["tokens"])
positions = torch.arange(len(tokens))
final = student.decoder(tokens, rows, positions, positions[:, None] >= positions)[-1]
json.dump(student.decoder.logits(final).tolist(), sys.stdout)
