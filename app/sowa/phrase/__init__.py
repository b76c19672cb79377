"""The step that turns a message into a search phrase."""
