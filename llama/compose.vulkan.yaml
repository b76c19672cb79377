# AMD and Intel graphics on Linux, through Vulkan.
services:
  llama:
    build:
      args:
        LLAMA_IMAGE: ${LLAMA_IMAGE:-ghcr.io/ggml-org/llama.cpp:server-vulkan-v0.5.0@sha256:be586c648cb79d2cd75d0c38a6541e1f16c47a7c6621d3e711470a467fc38744}
    env_file: !override [llama/server.env]
    devices: [/dev/dri]
    group_add:
      - "${RENDER_GID:?set RENDER_GID in .env to the output of stat -c %g /dev/dri/renderD128}"
