"""Steps 1 and 2: whether to search, and the one phrase that leaves the house."""
