import type { Input } from "../../src/llm/types.ts";
import type { FloatTensor } from "../../src/models/safetensors.ts";
import { base, HEAD_SIZE, LAYERS, lora, SHARED_RANK, WIDTH } from "./tiny.ts";

/** The tiny model with Partial LoRA, one row at a time in plain arithmetic. */

type Vector = number[];

function dot(x: Vector, y: ArrayLike<number>, offset = 0): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i]! * y[offset + i]!;
  return sum;
}
const add = (x: Vector, y: Vector) => x.map((value, i) => value + y[i]!);
const times = ({ shape, values }: FloatTensor, x: Vector) =>
  Array.from({ length: shape[0]! }, (_, row) => dot(x, values, row * x.length));

function norm(x: Vector): Vector {
  const size = Math.sqrt(dot(x, x) / x.length + 1e-5);
  return x.map((value) => value / size);
}

function rotate(x: Vector, position: number): Vector {
  return x.map((value, i) => {
    const angle = position * 10_000 ** (-((i % HEAD_SIZE) & ~1) / HEAD_SIZE);
    return value * Math.cos(angle) + (i % 2 ? 1 : -1) * x[i ^ 1]! * Math.sin(angle);
  });
}

function attend(query: Vector, keys: Vector[], values: Vector[]): Vector {
  return Array.from({ length: WIDTH / HEAD_SIZE }, (_, head) => head * HEAD_SIZE).flatMap((start) => {
    const own = query.slice(start, start + HEAD_SIZE);
    const weights = keys.map((key) => Math.exp(dot(own, key, start) / Math.sqrt(HEAD_SIZE)));
    const total = weights.reduce((sum, weight) => sum + weight);
    return own.map((_, i) => weights.reduce((sum, weight, row) => sum + weight * values[row]![start + i]!, 0) / total);
  });
}

/** Each position's logits, and its output from the first block. */
export function reference(inputs: readonly Input[]): { logits: Vector[]; states: Vector[] } {
  const table = base["token_embd.weight"]!;
  const cache = Array.from({ length: LAYERS }, () => ({ keys: [] as Vector[], values: [] as Vector[] }));
  const states: Vector[] = [];
  const logits = inputs.map((input, position) => {
    const isText = typeof input === "number";
    let x = Array.from(isText ? table.values.subarray(input * WIDTH, (input + 1) * WIDTH) : input);
    for (const [layer, { keys, values }] of cache.entries()) {
      const linear = (kind: string, y: Vector) => {
        const name = `blk.${layer}.${kind}.weight`;
        const ranks = times(lora[`${name}.lora_a`]!, y).map((value, rank) =>
          isText && rank >= SHARED_RANK ? 0 : value,
        );
        return add(times(base[name]!, y), times(lora[`${name}.lora_b`]!, ranks));
      };
      keys.push(rotate(linear("attn_k", norm(x)), position));
      values.push(linear("attn_v", norm(x)));
      x = add(x, linear("attn_output", attend(rotate(linear("attn_q", norm(x)), position), keys, values)));
      const up = linear("ffn_up", norm(x));
      const gated = linear("ffn_gate", norm(x)).map((gate, i) => (up[i]! * gate) / (1 + Math.exp(-gate)));
      x = add(x, linear("ffn_down", gated));
      if (layer === 0) states.push(x);
    }
    return times(table, norm(x));
  });
  return { logits, states };
}
