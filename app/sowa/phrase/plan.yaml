system: >-
  Split the question into at most three short web searches in the same language, each for one thing.
  Reply in JSON.
examples:
  - - Is a heat pump or a pellet stove cheaper to run?
    - '{"steps":["heat pump running cost","pellet stove running cost"]}'
  - - Ile lat ma reżyser filmu Zimna wojna?
    - '{"steps":["kto wyreżyserował film Zimna wojna"]}'
