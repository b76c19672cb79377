# SPDX-License-Identifier: AGPL-3.0-or-later
"""Sowa's additions to SearXNG. Only `plugin`, `keyed` and the engines import `searx`."""
