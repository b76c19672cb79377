"""A question's way, from the decision to search to the checked answer."""
