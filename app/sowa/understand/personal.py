"""Whether a message is about the asker, or someone they know."""

from sowa.outbound.privacy.personal import has_bare_name
from sowa.text.cues import has_cue
from sowa.understand.classifier import Chances

# One that is missed goes out as typed, so far less than a half will do; less still with a sign.
PERSONAL_ABOVE, WITH_A_SIGN_ABOVE = 0.25, 0.04


def is_personal(text: str, language: str, chances: Chances) -> bool:
    chance = chances["personal"]["personal"]
    if not WITH_A_SIGN_ABOVE < chance <= PERSONAL_ABOVE:
        return chance > PERSONAL_ABOVE
    return has_cue(text, "first_person") or has_bare_name(text, language)
