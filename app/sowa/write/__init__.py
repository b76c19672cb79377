"""The step that has the model write the answer."""
