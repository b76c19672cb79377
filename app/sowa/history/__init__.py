"""Chats after they are answered: what is kept of them, exporting, importing and forgetting."""
