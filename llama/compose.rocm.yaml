# AMD graphics on Linux, through ROCm.
services:
  llama:
    build:
      args:
        LLAMA_IMAGE: ${LLAMA_IMAGE:-ghcr.io/ggml-org/llama.cpp:server-rocm-v0.5.0}
    env_file: !override [llama/server.env]
    devices: [/dev/kfd, /dev/dri]
    group_add:
      - "${RENDER_GID:?set RENDER_GID in .env to the output of stat -c %g /dev/kfd}"
