# Puts a fake internet beside the stack.
services:
  outside:
    image: ${PYTHON_IMAGE:-docker.io/library/python:3.13-slim}
    init: true
    command: [python, /tests/stack/outside.py]
    environment: { PYTHONPATH: /, PYTHONDONTWRITEBYTECODE: "1" }
    volumes: ["./tests:/tests:ro", "./rig:/rig:ro", "${TEST_CACHE}:/cache:ro"]
  app:
    depends_on: [outside]
    environment: { HF_ENDPOINT: "http://outside:8000" }
