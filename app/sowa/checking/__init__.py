"""Step 7: each sentence of the answer against the passages."""
