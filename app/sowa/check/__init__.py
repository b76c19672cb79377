"""The step that compares each sentence of the answer with its passages."""
