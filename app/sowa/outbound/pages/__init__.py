"""Fetching public web pages, under guard."""
