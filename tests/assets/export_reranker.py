"""Export the reranker's safetensors to the publisher's ONNX layout: export_reranker.py HF_DIR OUT.

Only needed where a hub mirror lacks the ONNX file. It runs in a throwaway environment, so that
torch stays out of the project's dependencies.
"""

import sys
import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoModelForSequenceClassification


class Traceable(torch.nn.Module):
    """transformers 5 traces only when it is handed the expanded, additive mask."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, input_ids, attention_mask):
        additive = (1.0 - attention_mask[:, None, None, :].float()) * -10000.0
        return self.model(input_ids=input_ids, attention_mask=additive).logits


def export(source, out):
    model = AutoModelForSequenceClassification.from_pretrained(source, attn_implementation="eager")
    ids = torch.randint(5, 1000, (2, 16))
    axes = {0: "batch", 1: "tokens"}
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "model.onnx"
        torch.onnx.export(
            Traceable(model).eval(),
            (ids, torch.ones_like(ids)),
            full,
            input_names=["input_ids", "attention_mask"],
            output_names=["logits"],
            dynamic_axes={"input_ids": axes, "attention_mask": axes, "logits": {0: "batch"}},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(full, out, weight_type=QuantType.QUInt8, per_channel=True)


if __name__ == "__main__":
    export(*sys.argv[1:])
