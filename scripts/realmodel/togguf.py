"""togguf.py FOLDER OUT writes a downloaded SmolLM2 or SmolLM3 as the GGUF file that llama.cpp and Ollama load."""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # teaches numpy bfloat16
import numpy as np
from safetensors import safe_open

folder, out = Path(sys.argv[1]), sys.argv[2]
config = json.loads((folder / "config.json").read_text())
tokenizer = json.loads((folder / "tokenizer.json").read_text())
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

arch, splitter = {"llama": (gguf.MODEL_ARCH.LLAMA, "smollm"), "smollm3": (gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe")}[config["model_type"]]

w = gguf.GGUFWriter(out, config["model_type"])
w.add_block_count(config["num_hidden_layers"])
w.add_context_length(config["max_position_embeddings"])
w.add_embedding_length(config["hidden_size"])
w.add_feed_forward_length(config["intermediate_size"])
w.add_head_count(heads["q_proj"])
w.add_head_count_kv(heads["k_proj"])
w.add_layer_norm_rms_eps(config["rms_norm_eps"])
w.add_rope_freq_base(config["rope_theta"])

tokens = {i: (text, gguf.TokenType.NORMAL) for text, i in tokenizer["model"]["vocab"].items()}
for t in tokenizer["added_tokens"]:
    tokens[t["id"]] = (t["content"], gguf.TokenType.CONTROL if t["special"] else gguf.TokenType.USER_DEFINED)
texts, types = zip(*(tokens[i] for i in range(config["vocab_size"])))
w.add_tokenizer_model("gpt2")
w.add_tokenizer_pre(splitter)
w.add_token_list(list(texts))
w.add_token_types(list(types))
gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(w)

names = gguf.get_tensor_name_map(arch, config["num_hidden_layers"])
for part in sorted(folder.glob("*.safetensors")):
    with safe_open(part, "numpy") as f:
        for name in f.keys():
            data = f.get_tensor(name)
            if n := heads.get(name.split(".")[-2]):  # llama.cpp rotates neighbouring pairs, not halves
                data = data.reshape(n, 2, -1, data.shape[1]).swapaxes(1, 2).reshape(data.shape)
            w.add_tensor(names.get_name(name, try_suffixes=[".weight"]), data.astype(np.float16 if data.ndim > 1 else np.float32))

w.write_header_to_file()
w.write_kv_data_to_file()
w.write_tensors_to_file()
w.close()
