# SPDX-License-Identifier: AGPL-3.0-or-later
"""SearXNG logs a failed request's whole address, and the search phrase is part of it."""

import logging
import re

_AFTER_HOST = re.compile(r"(https?://[^/?\s]+)[/?]\S*")


class WithoutPhrases(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _AFTER_HOST.sub(r"\1/…", super().format(record))


def install() -> None:
    for handler in logging.getLogger().handlers:
        handler.setFormatter(WithoutPhrases("%(asctime)s %(levelname)s %(name)s: %(message)s"))
