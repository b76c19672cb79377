"""Chats and counters in SQLite."""
