"""Sowa as tools for a larger model, over the Model Context Protocol."""
