sxng_locales = [("pl",), ("pl-PL",), ("de",), ("de-DE",), ("en",)]
