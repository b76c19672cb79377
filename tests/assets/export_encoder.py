"""Export a small model's safetensors to its publisher's ONNX layout: export_encoder.py HF_DIR OUT.

Only needed where a hub mirror lacks the ONNX file. It runs in a throwaway environment, so that
torch stays out of the project's dependencies.
"""

import sys
import tempfile
from pathlib import Path

import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic


class Traceable(torch.nn.Module):
    """transformers 5 traces only when it is handed the expanded, additive mask."""

    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, input_ids, attention_mask, token_type_ids=None):
        additive = (1.0 - attention_mask[:, None, None, :].float()) * -10000.0
        types = {} if token_type_ids is None else {"token_type_ids": token_type_ids}
        outputs = self.model(input_ids, attention_mask=additive, **types)
        # A reader gives where the answer starts, and where it ends.
        return outputs[:2] if "start_logits" in outputs else outputs[0]


def export(source, out):
    config = transformers.AutoConfig.from_pretrained(source)
    kind = getattr(transformers, config.architectures[0])
    model = kind.from_pretrained(source, attn_implementation="eager")
    ids = torch.randint(5, 1000, (2, 16))
    inputs = {"input_ids": ids, "attention_mask": torch.ones_like(ids)}
    if config.model_type == "bert":
        inputs["token_type_ids"] = torch.zeros_like(ids)
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch) / "model.onnx"
        torch.onnx.export(
            Traceable(model).eval(),
            tuple(inputs.values()),
            full,
            input_names=list(inputs),
            dynamic_axes={name: {0: "batch", 1: "tokens"} for name in inputs},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(full, out, weight_type=QuantType.QUInt8, per_channel=True)


if __name__ == "__main__":
    export(*sys.argv[1:])
