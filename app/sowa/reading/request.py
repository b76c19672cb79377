"""What the parsing process is told about a file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Request:
    name: str  # its ending tells the format
    size: int
    seconds: float
    charset: str | None = None
    from_web: bool = False
