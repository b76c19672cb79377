"""One small model's files, and running them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

MODEL_FILE = "onnx/model_quint8_avx2.onnx"
TOKENIZER_FILE = "tokenizer.json"
FILES = (MODEL_FILE, TOKENIZER_FILE)
Floats = NDArray[np.float32]


class Session:
    def __init__(self, folder: Path, model_file: str = MODEL_FILE) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Threads that spin while idle would take cores from the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        self._session = onnxruntime.InferenceSession(folder / model_file, options)
        self._inputs = [each.name for each in self._session.get_inputs()]

    def run(self, tokens: Sequence[int]) -> list[Floats]:
        """The model's outputs for one text.

        Never for a batch: an int8 model scales by the whole of it, so each text moves the others.
        """
        ids = np.array([tokens], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        outputs = self._session.run(None, {name: inputs[name] for name in self._inputs})
        return [output[0] for output in outputs]
