"""Saves a tiny random checkpoint in LayTextLLM's layout, and prints its tokens and logits for one question."""

import json
import sys
from pathlib import Path

import sentencepiece
import torch
from transformers import LlamaConfig, LlamaForCausalLM

job = json.load(sys.stdin)
folder = Path(job["folder"])
torch.manual_seed(0)
torch.set_grad_enabled(False)
torch.set_num_threads(1)
WIDTH, RANK, ALPHA, PLACEHOLDER = 64, 32, 16, 0

tail = f"</document>, answer following question: {job['question']}\n## answer:"
with (folder / "tokenizer.model").open("wb") as file:
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([f"given document <document> {' '.join(job['words'][-3:])}{tail}"] * 9),
        model_writer=file,
        model_type="bpe",
        vocab_size=352,
        byte_fallback=True,
        split_digits=True,
        split_by_unicode_script=False,
        normalization_rule_name="identity",
        remove_extra_whitespaces=False,
        minloglevel=2,
    )
encode = sentencepiece.SentencePieceProcessor(str(folder / "tokenizer.model")).encode
texts = [*job["words"][:-1], job["words"][-1] + tail]
ids = encode("given document <document>") + [token for text in texts for token in [PLACEHOLDER, *encode(text)]]
is_box = torch.tensor(ids) == PLACEHOLDER

sizes = {"hidden_size": WIDTH, "intermediate_size": 96, "num_hidden_layers": 3, "num_attention_heads": 4}
config = LlamaConfig(vocab_size=352, initializer_range=0.15, **sizes)
config.auto_map = {"AutoModelForCausalLM": "modeling_llama.LlamaForCausalLM"}
model = LlamaForCausalLM(config).eval()


def partial_lora(layer, inputs, output):
    return output + ALPHA / RANK * layer.Plora_B(layer.Plora_A(inputs[0])) * is_box[:, None]


for layer in [module for module in model.modules() if isinstance(module, torch.nn.Linear)]:
    layer.Plora_A = torch.nn.Linear(layer.in_features, RANK, bias=False)
    layer.Plora_B = torch.nn.Linear(RANK, layer.out_features, bias=False)
    layer.Plora_B.weight *= 8
    layer.register_forward_hook(partial_lora)
model.layout_projector = torch.nn.Linear(4, WIDTH)
model.save_pretrained(folder, max_shard_size="200KB")
(folder / "modeling_llama.py").write_text(f"PLoRA(size, size, bias=False, lora_r={RANK}, lora_alpha={ALPHA})\n")

rows = model.model.embed_tokens(torch.tensor(ids))
rows[is_box] = model.layout_projector(torch.tensor(job["boxes"]) / torch.tensor([job["width"], job["height"]] * 2))
logits = model(inputs_embeds=rows[None]).logits[0]
json.dump({"ids": ids, "logits": logits[~is_box].tolist()}, sys.stdout)
