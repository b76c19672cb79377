"""Trains the classifier of messages. See README.md."""
