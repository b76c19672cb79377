"""The data folder: SQLite, counters and backups."""
