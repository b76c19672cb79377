"""Chats: storing, exporting and importing them."""
