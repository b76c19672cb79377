# NVIDIA. Needs the NVIDIA Container Toolkit on Linux, or Docker Desktop with WSL 2.
services:
  llama:
    build:
      args:
        LLAMA_IMAGE: ${LLAMA_IMAGE:-ghcr.io/ggml-org/llama.cpp:server-cuda-v0.5.0@sha256:52192a23c7b258044463aebba78826cdff39a7393b713edc313324b343a7b836}
    env_file: !override [llama/server.env]
    deploy:
      resources:
        reservations:
          devices:
            - driver: nvidia
              count: all
              capabilities: [gpu]
