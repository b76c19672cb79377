"""What must not leave the house, found in a text."""
