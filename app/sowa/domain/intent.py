"""What Sowa makes of a message. It is decided once, and every later step goes by it."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from sowa.text.dates import TimeRange

# Where the answer lies: in no source, a computation, the answer before, the web, and so on.
Route = Literal["chat", "compute", "previous", "web", "link", "files"]
# With "if_needed", a source that the chat already has can make the search needless.
Search = Literal["no", "if_needed", "yes"]
Decider = Literal["asker", "rule", "classifier", "model"]
Form = Literal[
    "fact",
    "number",
    "yes-no",
    "explanation",
    "steps",
    "list",
    "comparison",
    "live",
    "news",
    "summary",
]
Freshness = Literal["timeless", "current", "today"]
# Of a local matter: the message names its place, the chat does, or it is where the asker lives.
Place = Literal["none", "named", "inherited", "home"]
SHORT_FORMS = ("fact", "number", "yes-no")


@dataclass(frozen=True)
class Subject:
    """What a chat is about, for a message that continues it."""

    latest: str = ""  # the last phrase that was searched for
    first: str = ""  # the phrase that began the subject, if that is another
    answer: str = ""  # the names that the last answer began with
    unsent: str = ""  # words about it that have never gone out, and go only with approval
    names: tuple[str, ...] = ()  # the words of `latest` that are names


@dataclass(frozen=True)
class Intent:
    route: Route = "web"
    search: Search = "if_needed"
    decided_by: Decider = "rule"  # whether to search
    form: Form = "fact"
    freshness: Freshness = "timeless"
    place: Place = "none"
    language: str | None = None  # if the chat shows it
    personal: bool = False
    may_be_own: bool = False  # it is not plainly about the world, so the files may well have it
    continues: bool = False
    on_topic: bool = False  # it keeps to the chat's subject, even if it stands alone
    subject: Subject = Subject()  # also if it only may continue: then the model decides
    names: tuple[str, ...] = ()  # the message's words that are names
    # What "tomorrow" or "last year" stands for, and how recent the results should be.
    day: date | None = None
    year: int | None = None
    time_range: TimeRange | None = None
    # The sources that the message brings or names, and those that the chat was last about.
    links: tuple[str, ...] = ()
    files: tuple[str, ...] = ()  # ids
    kept_links: tuple[str, ...] = ()
    kept_files: tuple[str, ...] = ()

    @property
    def needs_no_sources(self) -> bool:
        """Not even the files are looked at. A doubtful "chat" may still be about them."""
        is_plain = self.route in ("compute", "previous") or (self.route, self.decided_by) == (
            "chat",
            "rule",
        )
        return is_plain and self.search == "no" and not self.files

    @property
    def is_broad(self) -> bool:
        """It wants more than one fact. A forecast has many figures, and a rate has one."""
        if self.form == "live":
            return self.place != "none"
        return self.form not in SHORT_FORMS
