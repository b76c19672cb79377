# Leaves the llama service out, for a model server that already runs on the host or elsewhere.
services:
  llama:
    profiles: [unused]
  app:
    environment:
      SOWA_LLM_URL: ${SOWA_LLM_URL:?set SOWA_LLM_URL in .env, for example http://host.docker.internal:11434/v1}
