"""The household's own documents: watching their folder, and indexing them."""
