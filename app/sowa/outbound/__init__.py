"""All that leaves the house: searches, and requests for pages."""
