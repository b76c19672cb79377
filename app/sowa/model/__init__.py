"""The clients of the language model."""
