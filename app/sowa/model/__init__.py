"""The client of the language model's server."""
