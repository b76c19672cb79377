"""The step that finds the few passages that the model reads."""
