"""One small model's files, and running them."""

from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from sowa.encoders.tokenizer import PADDING

MODEL_FILE = "onnx/model_quint8_avx2.onnx"
TOKENIZER_FILE = "tokenizer.json"
FILES = (MODEL_FILE, TOKENIZER_FILE)
Floats = NDArray[np.float32]


class Session:
    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Threads that spin while idle would take cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / MODEL_FILE, options)
        self._inputs = [each.name for each in self._session.get_inputs()]

    def run(self, texts: list[list[int]]) -> Floats:
        """The model's first output, for a batch of tokenized texts."""
        width = max(map(len, texts))
        ids = np.array([text + [PADDING] * (width - len(text)) for text in texts], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": (ids != PADDING).astype(np.int64),
            "token_type_ids": np.zeros_like(ids),
        }
        output: Floats = self._session.run(None, {name: inputs[name] for name in self._inputs})[0]
        return output
