"""What must not leave the house, taken out of a search phrase."""

import re

_CAPITALISED = r"[A-ZĄĆĘŁŃÓŚŹŻ][\w'’-]+"
_HOUSE_NUMBER = r"\d{1,4}[A-Za-z]?(?:\s?(?:/|m\.?)\s?\d+)?\b"
_PRIVATE = [
    r"(?:https?://|\bwww\.)\S+",
    r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+",
    # Secrets: labelled ones, and any long run that mixes letters and digits.
    r"(?i:\b(?:password|passcode|has[łl]o|pin|token|secret|api[ _-]?key|klucz)\b)"
    r"(?:\s*[:=]\s*\S+|\s+(?:(?i:is|to)\s+)?(?=\S*[\d!@#$%])\S{4,})",
    r"(?<![\w-])(?=[\w+/=-]*\d)(?=[\w+/=-]*[A-Za-z])(?=[\w+/=-]*[A-Za-z0-9]{12})[\w+/=.-]{20,}",
    r"\b(?:sk|pk|ghp|gho|xox[a-z]|hf|glpat)[-_][\w-]{12,}",
    # Passports and identity cards, then accounts, cards, telephones and national numbers.
    r"\b(?!KB|RFC|ISO|CVE)[A-Z]{2,3} ?\d{6,7}[A-D]?\b",
    r"\b[A-Z]{2}\d{2} ?[A-Z]{4}(?: ?\d){10,}",
    r"(?:\b[A-Z]{2}|\+|\(|(?<![\w.,-]))\d(?:[ ().-]{0,2}\d){8,}\b",
    r"\b\d{3}-\d{4}\b",
    # Home addresses.
    rf"(?i:\b(?:ul|al|os|pl)\.\s*|\b(?:ul|ulic[aąyę]|alei|aleja|osiedl[eu])\s+)"
    rf"(?:[\w.'’-]+\s+){{1,3}}?{_HOUSE_NUMBER}",
    rf"\b(?:przy|(?i:mieszka\w*) na) {_CAPITALISED}(?: {_CAPITALISED})? {_HOUSE_NUMBER}",
    rf"\b{_CAPITALISED}(?:ska|cka|owa|owej|skiej|ckiej|ego|na|nej) \d{{1,3}}[A-Za-z]?/\d+",
    r"\b\d{1,5}[A-Za-z]? (?:[A-Za-z'’.]+ ){1,3}"
    r"(?i:street|st|road|rd|avenue|ave|lane|ln|boulevard|blvd|terrace)\b\.?",
    rf"\b\d{{1,5}}[A-Za-z]? (?:{_CAPITALISED} ){{1,3}}(?:Drive|Dr|Court|Close|Way|Place)\b\.?",
    r"\b\d{2}-\d{3}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b",
    # A path names its user.
    r"(?:/home/|/Users/|[A-Za-z]:\\Users\\)\S+",
]
_PRIVATE_DATA = re.compile("|".join(f"(?:{pattern})" for pattern in _PRIVATE))
# Long runs of digits that are dates, years or round sums.
_HARMLESS = re.compile(r"(?:(?:19|20)\d\d(?:-\d\d-\d\d)?[ -]*)+|\d{1,3}(?:[ .]000){2,}")
_KNOWN_PERSON = re.compile(
    r"(?i:\bmy name is|\bi am|\bi['’]m|\bnazywam si[eę]|\bmam na imi[eę]|\bjestem"
    r"|\b(?:my|our) (?:\w+ )?(?:wife|husband|partner|son|daughter|child|mother|mum|mom|father|dad"
    r"|brother|sister|\w*friend|neighbou?r|boss|colleague|doctor|landlord|teacher|grand\w+)"
    r"|\b(?:[żz]on|c[óo]rk|mam|siostr|babci|s[ąa]siadk?|kole[żz]ank|koleg|przyjaci\w+|m[ąaęe][żz]"
    r"|syn|tat|brat|szef|dziadek|lekarz)\w{0,3}\b)"
    rf",? ({_CAPITALISED}(?: {_CAPITALISED}){{0,2}})"
)


def without_private_data(text: str) -> str:
    kept = _PRIVATE_DATA.sub(lambda m: m[0] if _HARMLESS.fullmatch(m[0]) else " ", text)
    return " ".join(kept.split())


def private_names(text: str) -> set[str]:
    """Names that the text gives to the asker or to people they know."""
    return {name for names in _KNOWN_PERSON.findall(text) for name in names.split()}


def without_names(text: str, names: set[str]) -> str:
    for name in names:
        # Polish changes the ending: Anna, Anny, Annie.
        ending = r"\w{0,4}" if len(name) > 3 else ""
        stem = re.escape(name[:-1] if ending else name)
        text = re.sub(rf"\b(?:{stem}{ending}|(?i:{re.escape(name)}))\b(?:['’]s)?", " ", text)
    return " ".join(text.split())
