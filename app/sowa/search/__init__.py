"""The SearXNG client."""
