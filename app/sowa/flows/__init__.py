"""The ways to an answer. Each is a generator of events, made of the steps."""
