"""The search engines, through SearXNG or ddgs."""
