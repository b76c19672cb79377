"""An e-mail, with its attachments."""

import email
import email.policy
from collections.abc import Callable
from email.message import MIMEPart

from sowa.domain.document import Block, Content, Part, Unreadable
from sowa.reading.html.page import fragment_blocks
from sowa.reading.plain_text import plain_blocks
from sowa.text.cleaning import clean_lines, one_line

_HEADERS = ("From", "To", "Date")
ReadFile = Callable[[str, bytes], Content]


def read_mail(file: bytes, read_file: ReadFile) -> Content:
    """`read_file` reads an attachment, given its name."""
    mail = email.message_from_bytes(file.removeprefix(b"\xef\xbb\xbf"), policy=email.policy.default)
    blocks = [Block("heading", one_line(mail.get("Subject", "")), 1)]
    blocks += [Block("row", f"{name}: {one_line(mail[name])}") for name in _HEADERS if mail[name]]
    # The HTML keeps the tables of a bill or a booking, and the plain text may be a mere stub.
    if body := mail.get_body(("html", "plain")):
        text = clean_lines(body.get_content())
        blocks += (
            fragment_blocks(text) if body.get_content_subtype() == "html" else plain_blocks(text)
        )
    unread = []
    for name, attached in _attachments(mail):
        try:
            content = read_file(name, attached)
        except Unreadable:
            unread.append(name)
            continue
        blocks += [Block("heading", name, 1), *(b for part in content.parts for b in part.blocks)]
        unread += [f"{name} ({part})" for part in content.unread]
    return Content([Part(None, tuple(blocks))], unread=unread)


def _attachments(part: MIMEPart) -> list[tuple[str, bytes]]:
    if part.get_content_type() == "message/rfc822":
        return [("message.eml", part.get_content().as_bytes())]
    if part.is_multipart():
        return [each for inner in part.iter_parts() for each in _attachments(inner)]
    name, file = part.get_filename(), part.get_payload(decode=True)
    is_decoration = part.get_content_maintype() == "image" and not part.is_attachment()
    return (
        [(one_line(name), file)] if name and isinstance(file, bytes) and not is_decoration else []
    )
