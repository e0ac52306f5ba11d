"""Saves random LayoutLM checkpoints, and prints what transformers makes of some pages with them."""

import json
import sys
import time

import torch
import transformers
from PIL import Image

job = json.load(sys.stdin)
torch.set_grad_enabled(False)
torch.set_num_threads(job["threads"])
TINY = {
    "hidden_size": 48,
    "coordinate_size": 8,
    "shape_size": 8,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "intermediate_size": 64,
}
TINY_BACKBONE = {
    "MODEL.RESNETS.DEPTH": 50,
    "MODEL.RESNETS.STEM_OUT_CHANNELS": 8,
    "MODEL.RESNETS.RES2_OUT_CHANNELS": 16,
    "MODEL.RESNETS.NUM_GROUPS": 2,
    "MODEL.RESNETS.WIDTH_PER_GROUP": 4,
    "MODEL.FPN.OUT_CHANNELS": 16,
    "MODEL.ROI_BOX_HEAD.FC_DIM": 8,
    "MODEL.ROI_MASK_HEAD.CONV_DIM": 8,
}
# Microsoft's models have the vocabularies of these.
VOCABULARIES = {"v3": "FacebookAI/roberta-base", "v2": "google-bert/bert-base-uncased"}


def make(version, head, labels):
    name = f"LayoutLM{version}"
    settings = dict(TINY) if job["tiny"] else {}
    if version == "v3":
        settings["max_position_embeddings"] = 514
    elif job["tiny"]:
        backbone = transformers.LayoutLMv2Config.get_default_detectron2_config() | TINY_BACKBONE
        settings |= {"detectron2_config_args": backbone, "image_feature_pool_shape": [7, 7, 16]}
        settings["fast_qkv"] = head != "SequenceClassification"
    torch.manual_seed(0)
    config = getattr(transformers, f"{name}Config")(id2label=dict(enumerate(labels)), **settings)
    model = getattr(transformers, f"{name}For{head}")(config).eval()
    # New weights are zeros, ones or small, which would hide a misplaced tensor.
    for key, tensor in model.state_dict().items():
        if "backbone" in key and ".norm." in key:
            tensor.uniform_(*((0.8, 1.2) if key.endswith("var") else (0.2, 0.6)))
        elif tensor.is_floating_point() and tensor.dim() == 4:
            tensor.normal_(0, tensor[0].numel() ** -0.5)
        elif tensor.is_floating_point():
            tensor.add_(torch.randn_like(tensor) * (1 if "rel_pos" in key else 0.15 if job["tiny"] else 0.02))
    tokenizer = getattr(transformers, f"{name}Tokenizer").from_pretrained(VOCABULARIES[version], add_prefix_space=True)
    return model, tokenizer, getattr(transformers, f"{name}ImageProcessorPil")(apply_ocr=False)


def windows(model, tokenizer, pictures, page, version, question):
    sides = [page["width"], page["height"]] * 2
    given = page["segments" if version == "v3" else "boxes"]
    boxes = [[max(0, min(1000, int(1000 * (box[at] / sides[at])))) for at in range(4)] for box in given]
    texts = (question, page["words"]) if question else (page["words"],)
    truncation = "only_second" if question else True
    options = {"max_length": 512, "stride": 128, "return_overflowing_tokens": True, "return_token_type_ids": True}
    encoded = tokenizer(*texts, boxes=boxes, truncation=truncation, **options)
    pixels = pictures(Image.open(page["image"]).convert("RGB"), return_tensors="pt")["pixel_values"]
    picture = (pixels * 127.5 + 127.5).round() if version == "v3" else pixels.flip(1)
    for ids, bbox, types in zip(encoded["input_ids"], encoded["bbox"], encoded["token_type_ids"], strict=True):
        inputs = {"input_ids": ids, "bbox": bbox} | ({"token_type_ids": types} if version == "v2" else {})
        tensors = {key: torch.tensor([values]) for key, values in inputs.items()}
        output = model(**tensors, **{"pixel_values" if version == "v3" else "image": pixels})
        logits = torch.stack([output.start_logits, output.end_logits], -1) if question else output.logits
        yield {
            "ids": ids,
            "boxes": sum(map(list, bbox), []),
            "types": types if version == "v2" else [0] * len(ids),
            "picture": picture[0].permute(1, 2, 0).to(torch.uint8).numpy().tobytes().hex(),
            "logits": logits[:, : len(ids)].flatten().tolist() if logits.dim() == 3 else logits.flatten().tolist(),
        }


results = []
for wanted in job["models"]:
    parts = make(wanted["version"], wanted["head"], wanted["labels"])
    for part in parts:
        part.save_pretrained(wanted["folder"])
    arguments = wanted["version"], wanted.get("question")
    list(windows(*parts, job["pages"][0], *arguments))
    started = time.perf_counter()
    pages = [list(windows(*parts, page, *arguments)) for page in job["pages"]]
    results.append({"pages": pages, "seconds": time.perf_counter() - started})
json.dump(results, sys.stdout)
