# SPDX-License-Identifier: AGPL-3.0-or-later
"""Dates and stitched snippets on every result, and a pace for the keyless engines.

SearXNG calls the hooks with keyword arguments, so their names are fixed.
"""

import time
from collections import defaultdict
from typing import Any

import searx
from searx.engines import engines
from searx.plugins import Plugin, PluginInfo

from sowa_searx import quiet_logs
from sowa_searx.pacing import Pacer
from sowa_searx.stitching import Gathered

TOO_MANY_REQUESTS = "searx.exceptions.SearxEngineTooManyRequestsException"


class SowaPlugin(Plugin):
    id = "sowa"

    def __init__(self, plg_cfg: Any) -> None:
        super().__init__(plg_cfg)
        self.info = PluginInfo(
            id=self.id,
            name="Sowa",
            description="Puts the date and the extra snippets into every result",
            preference_section="general",
        )
        self._pacer = Pacer(**searx.get_setting("keyless_pace"))
        quiet_logs.install()

    def pre_search(self, request: Any, search: Any) -> bool:
        search.gathered = defaultdict(Gathered)
        names = [reference.name for reference in search.search_query.engineref_list]
        if all(getattr(engines[name], "api_key", "") for name in names):
            return True
        wait = self._pacer.reserve(time.monotonic())
        if wait is None:
            for name in names:
                search.result_container.add_unresponsive_engine(name, TOO_MANY_REQUESTS)
            return False
        time.sleep(wait)  # the engines' timeout starts after this hook
        return True

    def on_result(self, request: Any, search: Any, result: Any) -> bool:
        search.gathered[hash(result)].add(
            getattr(result, "publishedDate", None), getattr(result, "snippets", ())
        )
        return True

    def post_search(self, request: Any, search: Any) -> None:
        # This runs after merging and after the length cap. An engine that is late may still
        # add results from its thread, hence the copy.
        for key, result in list(search.result_container.main_results_map.items()):
            gathered = search.gathered[key]
            result.content = gathered.stitch(result.content or "")
            result.publishedDate = gathered.published
