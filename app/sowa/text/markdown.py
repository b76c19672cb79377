"""Outside text inside Markdown that we write."""

import re

_SYNTAX = re.compile(r"[\\`*_\[\]<>|~$&]|^[#=+]")


def escaped(line: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", line)


def as_quotation(text: str, n: int) -> str:
    """A cited block quote that shows the passage as it is."""
    lines, in_code = [], False
    for line in text.splitlines():
        if line == "```":
            in_code = not in_code
        lines.append(line if in_code or line == "```" else escaped(line))
    gap = "\n> " if text.endswith("```") else " "
    return "> " + "\n> ".join(lines) + f"{gap}[{n}]"
