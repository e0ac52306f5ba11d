"""RapidOCR with its defaults, for bench/ocr.ts: image paths in as arguments, one line of JSON out for each."""

import json
import sys
import time

import cv2
from rapidocr import RapidOCR

cv2.setNumThreads(1)
engine = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1, "Global.log_level": "error"})
engine(sys.argv[1])  # Loads the models.
for path in sys.argv[1:]:
    start = time.process_time()
    result = engine(path)
    seconds = time.process_time() - start
    lines = zip(result.txts, result.boxes, strict=True) if result.txts else []
    segments = [{"text": text, "box": [*quad.min(0).tolist(), *quad.max(0).tolist()]} for text, quad in lines]
    print(json.dumps({"segments": segments, "seconds": seconds}))
