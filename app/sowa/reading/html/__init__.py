"""All that a person sees on a page, with its structure."""
