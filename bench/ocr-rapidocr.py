"""RapidOCR with its defaults, on the threads given as the argument. Each line of JSON in gives one out."""

import json
import os
import sys
import time

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import cv2
from rapidocr import RapidOCR

threads = int(sys.argv[1])
cv2.setNumThreads(threads)
engine = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": threads, "Global.log_level": "error"})
for request in sys.stdin:
    start = time.process_time()
    result = engine(json.loads(request)["input"])
    seconds = time.process_time() - start
    lines = zip(result.txts, result.boxes, strict=True) if result.txts else []
    segments = [{"text": text, "box": [*quad.min(0).tolist(), *quad.max(0).tolist()]} for text, quad in lines]
    print(json.dumps({"segments": segments, "seconds": seconds}), flush=True)
