"""Questions that one search cannot answer."""
