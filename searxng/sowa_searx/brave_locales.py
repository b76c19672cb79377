# SPDX-License-Identifier: AGPL-3.0-or-later
"""SearXNG's locale tags as Brave's three parameters.

Brave answers 422 to any value outside its lists, and the lists differ, so each is checked alone.
"""

COUNTRIES = """
    AR AT AU BE BR CA CH CL CN DE DK ES FI FR GB GR HK ID IN IT JP KR MX MY NL NO NZ PH PL PT RU
    SA SE TR TW US ZA
""".split()
SEARCH_LANGUAGES = """
    ar bg bn ca cs da de el en es et eu fi fr gl gu he hi hr hu is it kn ko lt lv ml mr ms nb nl
    pa pl ro ru sk sl sr sv ta te th tr uk vi
""".split()
UI_LANGUAGES = """
    da-DK de-AT de-CH de-DE el-GR en-AU en-CA en-GB en-ID en-IN en-MY en-NZ en-PH en-US en-ZA
    es-AR es-CL es-ES es-MX es-US fi-FI fr-BE fr-CA fr-CH fr-FR it-IT ja-JP ko-KR nl-BE nl-NL
    no-NO pl-PL pt-BR ru-RU sv-SE tr-TR zh-CN zh-HK zh-TW
""".split()
SPELLED_DIFFERENTLY = {
    "en-GB": "en-gb",
    "ja": "jp",
    "no": "nb",
    "pt": "pt-pt",
    "pt-BR": "pt-br",
    "zh": "zh-hans",
    "zh-HK": "zh-hant",
    "zh-TW": "zh-hant",
}
USUAL_REGION = {"en": "US", "zh": "CN"}


def locale_parameters(tag: str) -> dict[str, str]:
    language, _, region = tag.partition("-")
    # Leaving the country out would mean the United States.
    parameters = {"country": region if region in COUNTRIES else "ALL"}
    if search_language := _search_language(tag, language):
        parameters["search_lang"] = search_language
    if ui_language := _ui_language("no" if language == "nb" else language, region):
        parameters["ui_lang"] = ui_language
    return parameters


def _search_language(tag: str, language: str) -> str | None:
    plain = language if language in SEARCH_LANGUAGES else None
    return SPELLED_DIFFERENTLY.get(tag) or SPELLED_DIFFERENTLY.get(language) or plain


def _ui_language(language: str, region: str) -> str | None:
    wanted = [f"{language}-{region}", f"{language}-{USUAL_REGION.get(language, language.upper())}"]
    wanted += [tag for tag in UI_LANGUAGES if tag.startswith(f"{language}-")]
    return next((tag for tag in wanted if tag in UI_LANGUAGES), None)
