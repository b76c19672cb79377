# For each kind of quantity, its units by their size. Each is a pattern for lower-case text without
# diacritics, in English and Polish. Units that no factor converts have a kind for each, under one family.
mass:
  0.000001: μg|mcg|ug|mi[ck]rogram\w*
  0.001: mg|mill?igram\w*
  1: g|gram\w*
  10: dag|dkg|dekagram\w*
  28.3495: oz|ounces?|uncj\w+
  453.592: lbs?
  1000: kg|kilos?|kilogram\w*
  1000000: tonnes?|tons?
length:
  0.001: mm|mill?imet\w+
  0.01: cm|cent[iy]met\w+
  0.0254: inch|inches|cal[ae]|cali
  0.3048: ft|feet|foot|stop|stopy
  1: m|met(?:re|er)s?|metr(?:a|y|ow|ach)?
  1000: km|kilomet\w+
  1609.344: miles?|mil[ei]?
area:
  1: m2|sq\.? ?m|square met\w+|m(?:etr\w*)? kw\w*
  0.092903: sq\.? ?ft|square f(?:ee|oo)t
  10000: ha|he[ck]tar\w*
  1000000: km2|sq\.? ?km|square kilomet\w+|k(?:m|ilometr\w*) kw\w*
volume:
  0.001: ml|mill?ilit\w+
  1: l|lit(?:re|er)s?|litr\w*
speed:
  1: km/h|kph|km/godz|(?:km|kilomet\w+) (?:per hour|an hour|na godzine)
  1.609344: mph|miles (?:per|an) hour
duration:
  1: secs?|seconds|sekund\w*
  60: mins?|minutes?|minut\w*
  3600: h|hrs?|hours?|godz|godzin\w*
  86400: days?|(?:working|business|calendar) days?|dni|dzien|dnia|dniach|dob[ay]
  604800: weeks?|tydzien|tygodni\w*
  2629800: months?|miesi[ae]c\w*|mies
  31557600: years?|yrs?|lat|lata|latach
data:
  1: kb|kilob(?:yte|ajt)\w*
  1000: mb|megab(?:yte|ajt)\w*
  1000000: gb|gigab(?:yte|ajt)\w*
  1000000000: tb|terab(?:yte|ajt)\w*
# Of weight, or of money.
pound:
  1: pounds?|funt(?:a|y|ow)?
power:
  1: watts?|wat(?:y|ow)?
  1000: kw|kilowatts?
  1000000: mw|megawatts?
energy:
  1: wh
  1000: kwh
  1000000: mwh
percent:
  1: "%|percent|per cent|proc|procent\\w*"
temperature celsius:
  1: °? ?c|(?:degrees? |stopni\w* |° ?)?(?:celsius|celsjusza)|degrees c
temperature fahrenheit:
  1: °? ?f|(?:degrees? |stopni\w* |° ?)?fahrenheita?|degrees f
money pln:
  0.01: gr|grosz\w*
  1: zl|pln|(?:polish )?zlot\w+
money eur:
  1: €|eur|euros?
money usd:
  1: \$|usd|(?:us )?doll?ar\w*
money gbp:
  1: £|gbp
money chf:
  1: chf|(?:swiss )?(?:francs?|frank(?:i|ow|a))
