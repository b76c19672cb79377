#!/bin/sh
exec /usr/local/searxng/.venv/bin/python -m searx.webapp
