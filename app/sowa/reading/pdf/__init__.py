"""A PDF's pages in reading order, with their columns, tables and forms."""
