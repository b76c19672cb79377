#!/bin/sh
# Starts the given llama-server on the model that SOWA_MODEL names.
set -eu

# People paste a path from Windows or a link from the hub.
model=$(printf %s "${SOWA_MODEL:-}" | tr -d '\r' | tr '\\' / | sed -E '
    s#^ +| +$##g; s#^(\./)?llama/models/##
    s#^(https?://)?(huggingface|hf)\.co/##; s#\?.*##; s#/(blob|resolve)/main/#/#; s#/$##')
model=${model:-ggml-org/gemma-4-E2B-it-GGUF/gemma-4-E2B-it-Q4_0.gguf}
folder=${SOWA_MODEL_FOLDER:-/models}

if [ -f "$folder/$model" ]; then
    exec "$@" --model "$folder/$model"
fi
case $model in
    /* | ./* | ../* | '~'* | ?:/*) ;;
    */*/*.gguf) exec "$@" --hf-repo "$(echo "$model" | cut -d/ -f1,2)" --hf-file "${model#*/*/}" ;;
    *.gguf | */*/*) ;;
    */*) exec "$@" --hf-repo "$model" ;;
esac
echo "SOWA_MODEL in .env is '$model', which is neither a file in llama/models/" \
    "nor a Hugging Face model such as owner/repository/file.gguf" >&2
exit 1
