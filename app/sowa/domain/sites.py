"""Lists of sites, as people type them, and which addresses they cover."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator

from sowa.domain.addresses import host_of


def parse_sites(typed: list[str]) -> list[str]:
    """example.com, *.example.com and https://www.example.com/page are all the same site."""
    entries = [entry for text in typed for entry in re.findall(r"[^\s,;]+", text)]
    return list(dict.fromkeys(map(_site, entries)))


Sites = Annotated[list[str], AfterValidator(parse_sites)]


@dataclass(frozen=True)
class SiteFilter:
    only: Collection[str] = ()
    never: Collection[str] = ()

    def allows(self, url: str) -> bool:
        try:
            labels = host_of(url).split(".")
        except ValueError:
            return True  # not an address at all, which `may_open` refuses
        parents = [".".join(labels[first:]) for first in range(len(labels))]
        if any(site in self.never for site in parents):
            return False
        return not self.only or any(site in self.only for site in parents)


ANY_SITE = SiteFilter()


def _site(entry: str) -> str:
    with suppress(ValueError):
        bare = entry.removeprefix("site:")
        host = urlsplit(bare if "//" in bare else f"//{bare}").hostname or ""
        site = host.removeprefix("*.").removeprefix("www.").strip(".").encode("idna").decode()
        if re.fullmatch(r"[\w-]+(\.[\w-]+)+", site) and len(site) < 100:
            return site
    raise ValueError(f"{entry[:40]!r} is not a site such as example.com")
