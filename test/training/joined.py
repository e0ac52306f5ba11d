"""Prints each step's summed losses twice: with its sequences one by one, and joined as on a GPU."""

import json
import sys
from collections import Counter
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[2] / "trainer"))

from batch import LOSSES, Steps  # noqa: E402
from hardware import Hardware  # noqa: E402
from train import create_student  # noqa: E402

steps, base, weights = map(Path, sys.argv[1:])
student = create_student(steps, base, Hardware(), False)
student.restore(weights)
student.place.weight.data.normal_(std=0.1)


def sums(step):
    total = Counter()
    for batch in step.batches:
        for name, (rows, loss) in student(batch).items():
            total[name] += (batch.weights[rows.long(), LOSSES.index(name)] * loss).sum().item()
    return {"batches": len(step.batches), "losses": total}


json.dump([[sums(step) for step in Steps(steps, 0, 0, 1, joined)] for joined in (False, True)], sys.stdout)
