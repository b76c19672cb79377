name: sowa

x-hardened: &hardened
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  init: true
  # Every `up` builds, from the cache, so that a new image name or `git pull` takes effect.
  pull_policy: build
  logging:
    driver: json-file
    options: { max-size: 5m, max-file: "2" }

x-search-settings: &search-settings
  type: bind
  source: ./searxng/settings.yml
  target: /etc/searxng/settings.yml
  read_only: true
  bind: { selinux: z }

services:
  # It waits for neither sidecar: the page works, and says what is missing, without them.
  app:
    <<: *hardened
    build:
      context: .
      dockerfile: app/Dockerfile
      args:
        PYTHON_IMAGE: ${PYTHON_IMAGE:-docker.io/library/python:3.13.15-slim@sha256:7c61056e61ac89e852de05f3dc6fa51a6dd2181797bceed46aa725dd7cb2cd3b}
    ports:
      - host_ip: ${SOWA_HOST:-127.0.0.1}
        published: ${SOWA_PORT:-7692}
        target: 7692
    environment:
      SOWA_HOST: ${SOWA_HOST:-}
      SOWA_PORT: ${SOWA_PORT:-}
      SOWA_PASSWORD: ${SOWA_PASSWORD:-}
      SOWA_HOSTNAMES: ${SOWA_HOSTNAMES:-}
      SOWA_LLM_URL: ${SOWA_LLM_URL:-http://llama:8080/v1}
      SOWA_LLM_MODEL: ${SOWA_LLM_MODEL:-}
      SOWA_LLM_API_KEY: ${SOWA_LLM_API_KEY:-}
      SOWA_SEARXNG_URL: ${SOWA_SEARXNG_URL:-http://searxng:8080}
      SOWA_LOCALE: ${SOWA_LOCALE:-}
      SOWA_RERANKER: ${SOWA_RERANKER:-}
      SOWA_ENCODERS_DIR: ${SOWA_ENCODERS_DIR:-}
      SOWA_LIBRARY_DIR: /library
      SOWA_LOCAL_FIRST: ${SOWA_LOCAL_FIRST:-}
      SOWA_SHARE_LIBRARY: ${SOWA_SHARE_LIBRARY:-}
      SOWA_CONTACT: ${SOWA_CONTACT:-}
      SOWA_ALLOW_HOSTS: ${SOWA_ALLOW_HOSTS:-}
      SOWA_DAILY_SEARCHES: ${SOWA_DAILY_SEARCHES:-}
      SOWA_CLIENT_DAILY_SEARCHES: ${SOWA_CLIENT_DAILY_SEARCHES:-}
      SOWA_QUEUE_LENGTH: ${SOWA_QUEUE_LENGTH:-}
      SOWA_SEARCH_TIMEOUT: ${SOWA_SEARCH_TIMEOUT:-}
      SOWA_LLM_TIMEOUT: ${SOWA_LLM_TIMEOUT:-}
    extra_hosts: ["host.docker.internal:host-gateway"]
    volumes:
      - data:/data
      - { type: bind, source: "${SOWA_LIBRARY_DIR:-./library}", target: /library, read_only: true }
      # Only to show how far the model's download has come.
      - { type: volume, source: models, target: /model-cache, read_only: true, volume: { nocopy: true } }
      - *search-settings

  searxng:
    <<: *hardened
    build:
      context: searxng
      args:
        SEARXNG_IMAGE: ${SEARXNG_IMAGE:-docker.io/searxng/searxng:2026.11.19-368baa340@sha256:5b72d7ef63a3d214c2a690016ecf53a17f1ab7f02dcc4a1de1669837d9340fc9}
    environment:
      BRAVE_API_KEY: ${BRAVE_API_KEY:-}
      EXA_API_KEY: ${EXA_API_KEY:-}
    volumes:
      - *search-settings

  llama:
    <<: *hardened
    build:
      context: llama
      args:
        LLAMA_IMAGE: ${LLAMA_IMAGE:-ghcr.io/ggml-org/llama.cpp:server-v0.5.0@sha256:a94b642b3e2620749bf2ff5672df922c23a6202710e54a8f7667e58df70aba5a}
    env_file: [llama/server.env, llama/cpu.env]
    environment:
      SOWA_MODEL: ${SOWA_MODEL:-}
    volumes:
      - models:/cache
      - ./llama/models:/models:ro,z

volumes:
  data:
  models:
