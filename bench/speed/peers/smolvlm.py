"""SmolVLM-256M in transformers, on the threads given as the argument. Each line of JSON in gives one out."""

import json
import math
import sys

import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoTokenizer, Idefics3Processor
from transformers.models.idefics3.image_processing_pil_idefics3 import Idefics3ImageProcessorPil

NAME = "HuggingFaceTB/SmolVLM-256M-Instruct"
# The default enlarges every photo to 2,048 pixels, which is up to 17 tiles in place of 5.
TILE, LONGEST_EDGE = 512, 1024
REPLY_START = '{"'

torch.set_num_threads(int(sys.argv[1]))
# Without hardware for it, bfloat16 is far slower than float32.
dtype = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
# AutoProcessor would need torchvision.
settings, _ = Idefics3Processor.get_processor_dict(NAME)
processor = Idefics3Processor(
    Idefics3ImageProcessorPil.from_pretrained(NAME),
    AutoTokenizer.from_pretrained(NAME),
    image_seq_len=settings["image_seq_len"],
    chat_template=settings["chat_template"],
)
model = AutoModelForImageTextToText.from_pretrained(NAME, dtype=dtype, attn_implementation="sdpa")

for line in sys.stdin:
    request = json.loads(line)
    image = Image.open(request["input"]).convert("RGB")
    edge = min(LONGEST_EDGE, TILE * math.ceil(max(image.size) / TILE))
    turn = {"role": "user", "content": [{"type": "image"}, {"type": "text", "text": request["instruction"]}]}
    prompt = f"{processor.apply_chat_template([turn], add_generation_prompt=True)} {REPLY_START}"
    inputs = processor(text=prompt, images=[image], size={"longest_edge": edge}, return_tensors="pt").to(dtype)
    with torch.inference_mode():
        output = model.generate(**inputs, do_sample=False, max_new_tokens=request["mostTokens"])
    written = output[0, inputs["input_ids"].shape[1] :]
    text = REPLY_START + processor.decode(written, skip_special_tokens=True)
    print(json.dumps({"json": text, "tokens": len(written)}), flush=True)
