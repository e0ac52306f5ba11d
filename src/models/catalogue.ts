import type { HubFile } from "./download.ts";

export const DEFAULT_BASE = "HuggingFaceTB/SmolLM2-360M-Instruct";

type Pins = Readonly<Record<string, readonly [sha256: string, size?: number]>>;

const pinned = (repo: string, revision: string, pins: Pins): readonly HubFile[] =>
  Object.entries(pins).map(([name, [sha256, size]]) => ({ repo, revision, name, sha256, size }));

const smolLm2 = (repo: string, revision: string, pins: Pins) =>
  [
    repo,
    pinned(repo, revision, {
      "tokenizer.json": ["9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c", 2_104_556],
      "tokenizer_config.json": ["4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df", 3764],
      ...pins,
    }),
  ] as const;

/** The base models that download by name. */
export const BASES: ReadonlyMap<string, readonly HubFile[]> = new Map([
  smolLm2(DEFAULT_BASE, "a10cc1512eabd3dde888204e902eca88bddb4951", {
    "config.json": ["224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee", 846],
    "model.safetensors": ["e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e", 723_674_912],
  }),
  smolLm2("HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac", {
    "config.json": ["8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a", 861],
    "model.safetensors": ["5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c", 269_060_552],
  }),
]);

/** PP-OCRv6 small, by the folder that each part goes to. */
export const OCR_FILES: Readonly<Record<"det" | "rec", readonly HubFile[]>> = {
  det: pinned("PaddlePaddle/PP-OCRv6_small_det_onnx", "28fe5895c24fd108c19eb3e8479f4ab385fbfc62", {
    "inference.onnx": ["d73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e", 9_880_512],
    "inference.yml": ["193f435274bf9f0b5f71a929bbfbcf148282df7e633b34e7c373e8f44741b516"],
  }),
  rec: pinned("PaddlePaddle/PP-OCRv6_small_rec_onnx", "b8f84f0b80c529de40b4fbb3544b84fa7233a513", {
    "inference.onnx": ["5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634", 21_159_378],
    "inference.yml": ["ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1"],
  }),
};
