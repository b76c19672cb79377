"""Fake services on loopback, and real ones as processes. The benchmark uses them too."""
