"""Convert SmolLM2 (plain Llama, bf16 safetensors) to a Q8_0 GGUF without torch."""

import json
import re

import gguf
import numpy as np


def convert(source, out):
    config = _json(source / "config.json")
    writer = gguf.GGUFWriter(out, "llama")
    writer.add_name(source.name)
    _add_shape(writer, config)
    _add_tokenizer(writer, source, config)
    _add_tensors(writer, source, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _json(path):
    return json.loads(path.read_text("utf-8"))


def _add_shape(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)


def _add_tokenizer(writer, source, config):
    tokenizer = _json(source / "tokenizer.json")
    ids, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    vocabulary = sorted(ids, key=ids.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(vocabulary)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in vocabulary]
    )
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_json(source / "tokenizer_config.json")["chat_template"])


def _add_tensors(writer, source, config):
    raw = np.memmap(source / "model.safetensors", np.uint8, "r")
    start = 8 + int.from_bytes(raw[:8], "little")
    index = json.loads(bytes(raw[8:start]))
    index.pop("__metadata__", None)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    heads = {"q": config["num_attention_heads"], "k": config["num_key_value_heads"]}
    for name, entry in index.items():
        assert entry["dtype"] == "BF16", entry
        first, last = (start + offset for offset in entry["data_offsets"])
        bits = raw[first:last].view(np.uint16).astype(np.uint32) << 16
        tensor = np.asarray(bits.view(np.float32).reshape(entry["shape"]))
        if match := re.search(r"\.([qk])_proj\.", name):
            # llama.cpp interleaves the two halves of each rotary head.
            halves = tensor.reshape(heads[match[1]], 2, -1, tensor.shape[1])
            tensor = halves.swapaxes(1, 2).reshape(tensor.shape)
        types = gguf.GGMLQuantizationType
        kind = types.Q8_0 if tensor.ndim == 2 else types.F32
        target = names.get_name(name, try_suffixes=(".weight",))
        writer.add_tensor(target, gguf.quants.quantize(tensor, kind), raw_dtype=kind)
