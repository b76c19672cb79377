"""The household's own documents: reading them, indexing them and finding their passages."""
