"""An answer's drafts as text that only grows, for a terminal or a client that cannot go back."""

import os
import re

_CITATION_OR_SPACE = r"(?:\s|\[\d{1,2}\])"
# The check may yet put a citation before these.
_UNSETTLED = ".!?…:;| \n"


class GrowingText:
    def __init__(self) -> None:
        self.text = ""
        self._draft = ""

    def grow(self, draft: str, final: bool = False) -> str:
        """What is to be added to the text so far."""
        settled = draft if final else draft.rstrip(_UNSETTLED)
        if self._draft.startswith(settled):
            return ""
        added = (
            settled[len(self._draft) :] if settled.startswith(self._draft) else self._rest(settled)
        )
        self._draft = settled
        self.text += added
        return added

    def _rest(self, draft: str) -> str:
        """Something that is already out has changed: a citation, or the whole last part."""
        out = re.sub(_CITATION_OR_SPACE, "", self._draft)
        if re.sub(_CITATION_OR_SPACE, "", draft).startswith(out):
            pattern = rf"(?:{_CITATION_OR_SPACE}*+\S){{{len(out)}}}"
            return re.sub(rf"^{pattern}", "", draft, count=1)
        same = os.path.commonprefix([self._draft, draft])
        return "\n\n" + draft[same.rfind("\n") + 1 :]
