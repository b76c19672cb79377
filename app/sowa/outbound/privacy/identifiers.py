"""Numbers and addresses that surely identify a person. They are held back from any message."""

import re
from collections.abc import Collection, Iterator

import phonenumbers
from stdnum import ean, iban, isbn, luhn
from stdnum.gb import nhs
from stdnum.pl import pesel
from stdnum.us import ssn

from sowa.outbound.privacy.spans import Span

MOST_GROUPS = 10  # of digits in one number
_BY_SHAPE = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}(?:@| ?[(\[](?:at|małpa)[)\]] ?)[\w-]+(?:\.[\w-]+)*\.[^\W\d]{2,}"
    r"|(?:(?<=/home/)|(?<=/Users/)|(?<=:\\Users\\))\S+"  # a path names its user
    r"|\b(?i:[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D])\b"  # a British National Insurance number
)
_BRITISH_ACCOUNT = re.compile(r"\b(\d\d-\d\d-\d\d)\b\D{1,25}\b(\d{8})\b")  # after its sort code
_IBAN = re.compile(r"\b[A-Z]{2}\d\d(?:[ -]?[A-Z\d]){11,30}", re.I)
_IDENTITY_CARD = re.compile(r"\b[A-Z]{3} ?\d{6}\b", re.I)
_RUN = re.compile(r"[+(]{0,2}\d(?:[ ().-]{0,3}\d)+")
_AMOUNT = r"(?! ?(?:z[łl]|pln|eur|usd|gbp|km|[€£$%]))"
# A number after its own name is held back even if it was mistyped.
_NAMED = re.compile(
    r"\b(?:pesel\w*|iban|nrb|kont[oa]|rachun\w+|account|sort code|card|kart[ayęe]|dow[oó]d\w*"
    r"|passport|paszport\w*|ssn|social security|nino|national insurance|nhs|licen[cs]e"
    r"|tel|telefon\w*|phone|mobile)"
    r"(?:[\s:#.=-]+(?:number|no|nr|numer\w*|is|to|osobist\w+|bankow\w+|seri[ai]))*[\s:#.=-]*"
    rf"(?P<value>\b(?!rtx|gtx)(?:[A-Z]{{2,3}}(?-i:(?<=[A-Z]) )?)?\d(?:[ -]?\d){{5,}}+){_AMOUNT}",
    re.I,
)
_PRODUCT_CODE = re.compile(
    r"\b(?:isbn|ean|error|błąd|code|kod|part|części|model|sku|art\w*|\w*katalog\w*|oe|oem)\W+(?:n\w+\W+)?$",
    re.I,
)
_BUSINESS_LINES = (
    phonenumbers.PhoneNumberType.TOLL_FREE,
    phonenumbers.PhoneNumberType.SHARED_COST,
    phonenumbers.PhoneNumberType.PREMIUM_RATE,
)


def identifiers(text: str, regions: Collection[str]) -> Iterator[Span]:
    """`regions` are the countries whose telephone numbers are typed without a prefix."""
    yield from (found.span() for found in _BY_SHAPE.finditer(text))
    yield from (f.span("value") for f in _NAMED.finditer(text) if not _is_years(f["value"]))
    yield from (f.span() for f in _IDENTITY_CARD.finditer(text) if _is_identity_card(f[0]))
    yield from (found.span(part) for found in _BRITISH_ACCOUNT.finditer(text) for part in (1, 2))
    for found in _IBAN.finditer(text):
        # The pattern runs on into the next words.
        ends = range(found.end(), found.start() + 14, -1)
        valid = (
            end for end in ends if iban.is_valid(text[found.start() : end], check_country=False)
        )
        yield from ((found.start(), end) for end in valid if text[end - 1].isalnum())
    for run in _RUN.finditer(text):
        yield from _in_run(text, run, regions)


def _in_run(text: str, run: re.Match[str], regions: Collection[str]) -> Iterator[Span]:
    """A number may stand next to another, so each stretch between two spaces is tried."""
    digits = re.sub(r"\D", "", run[0])
    if len(digits) < 9 or (len(digits) == 13 and ean.is_valid(digits) and "+" not in run[0]):
        return
    is_product = _PRODUCT_CODE.search(text[max(run.start() - 30, 0) : run.start()])
    groups = [group.span() for group in re.compile(r"\S+").finditer(text, *run.span())]
    for first, (start, _) in enumerate(groups):
        for _, end in groups[first : first + MOST_GROUPS]:
            number = text[start:end]
            is_amount = not re.match(_AMOUNT, text[end : end + 4]) or _is_years(number)
            if not is_amount and (
                _is_checked(number) or (not is_product and _is_phone(number, regions))
            ):
                yield start, end


def _is_checked(number: str) -> bool:
    digits = re.sub(r"\D", "", number)
    match len(digits):
        case 9:
            return bool(re.fullmatch(r"\d{3}-\d\d-\d{4}", number)) and ssn.is_valid(number)
        case 10:
            return bool(re.fullmatch(r"\d{3} \d{3} \d{4}", number)) and nhs.is_valid(number)
        case 11:
            return "." not in number and pesel.is_valid(digits)
        case 14 | 15 | 16 | 19:  # a payment card, or a telephone's IMEI
            return digits[0] in "234568" and luhn.is_valid(digits)
        case length:
            return length == 26  # a Polish account, even a mistyped one


def _is_phone(number: str, regions: Collection[str]) -> bool:
    digits = re.sub(r"\D", "", number)
    is_version = "." in number and not re.fullmatch(r"\d{3}\.\d{3}\.\d{3,4}", number)
    is_book = number.count("-") == 3 and isbn.is_valid(number)
    if not 9 <= len(digits) <= 15 or is_version or is_book or digits.endswith("00000"):
        return False
    # Those of the shipped languages are told by their shape, wherever the asker lives.
    shaped = {
        "PL": True,
        "GB": digits[0] == "0",
        "US": bool(re.search(r"\d{3}\D+\d{3}\D\d{4}$", number)),
    }
    for region in {*regions, *(region for region in shaped if shaped[region])}:
        try:
            parsed = phonenumbers.parse(number, region)
        except phonenumbers.NumberParseException:
            continue
        if phonenumbers.is_valid_number(parsed):
            return phonenumbers.number_type(parsed) not in _BUSINESS_LINES
    return False


def _is_identity_card(number: str) -> bool:
    """A Polish one. Its fourth character is the check digit."""
    values = [
        int(character, 36) for character in number if character.isascii() and character.isalnum()
    ]
    weights = (7, 3, 1, 9, 7, 3, 1, 7, 3)
    is_typed_as_one = number.isupper() or " " not in number  # not "for 150000"
    return (
        is_typed_as_one
        and len(values) == 9
        and sum(v * w for v, w in zip(values, weights, strict=True)) % 10 == 0
    )


def _is_years(number: str) -> bool:
    return bool(re.fullmatch(r"(?:(?:19|20)\d\d(?:-\d\d-\d\d)?[ -]*)+", number))
