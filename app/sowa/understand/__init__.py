"""The first step: what a message asks for."""
