"""A stand-in for the SearXNG image, for machines that cannot pull it. It is not SearXNG."""
