"""The small models that judge meaning."""
