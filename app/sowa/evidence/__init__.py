"""From search results and pages to the few passages that the model reads."""
