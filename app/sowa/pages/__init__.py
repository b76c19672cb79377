"""Reading public web pages, under guard."""
