"""The household's list of blocked sites."""

from flask import Blueprint
from pydantic import BaseModel, ConfigDict, Field

from sowa.domain.sites import Sites
from sowa.web.context import services
from sowa.web.typed import typed

bp = Blueprint("blocked_sites", __name__)


class Blocked(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    sites: Sites = Field(max_length=5000)


@bp.get("/api/blocked-sites")
@typed
def listing() -> Blocked:
    """Lists the sites that are never shown or read."""
    return Blocked(sites=sorted(services().blocked.sites))


@bp.put("/api/blocked-sites")
@typed
def replace(body: Blocked) -> Blocked:
    """Replaces that list. A site covers its subdomains."""
    services().blocked.replace(body.sites)
    return Blocked(sites=sorted(body.sites))
