# Regular expressions, matched as whole words against lower-case text without diacritics.
# Each list has English first, then Polish. What a message means is for the classifier to judge:
# see training/README.md.

# Messages

# Counts only when the message holds nothing else.
greeting:
  - hi|hello|hey|good (morning|afternoon|evening|night)|(good)?bye|thanks|thank you|ok(ay)?|sowa
  - czesc|hej|witaj|witam|dzien dobry|dobry wieczor|dobranoc|do widzenia|dzieki|dziekuje|sowo
# With one of these, a faint sign from the classifier makes a message personal.
first_person:
  - my|our|mine|(i|we)('m|'re|'ve| am| are| have| had| was| were)
  - moj\w*|moi\w*|nasz\w*|mam|mamy|jestem|jestesmy
# A pasted sentence stays at home, unless it is a program's error and so is meant to be looked up.
error:
  - \w+(error|exception)|error|traceback|errno|segmentation fault|permission denied|command not found
  - blad|bledu
# What a chat client asks of its model for itself: a title, tags, suggestions.
housekeeping:
  - ^#+ ?task|chat_history|(generate|create|suggest|write|give|provide|summari[sz]e|detect)(?s:.){0,120}(title|tags|follow-up (questions|prompts))(?s:.){0,120}(chat|conversation|message|session|thread)|(chat|conversation|session)(?s:.){0,80}(into|with|in) an? (\S+ ){0,4}title|title generator
  - (tytul|tagi)(?s:.){0,80}(rozmow\w+|czat\w*)

# A research's phrases

# Left out of the search for one side of a comparison.
comparison:
  - compare|comparison|versus|vs|differences?|differ|better|pros|cons|advantages|disadvantages
  - porown\w+|roznic[aey]|rozni( sie|a sie)?|lepsz[aey]|wady|zalety
comparative:
  - (?!(numb|own|pow|wat|pap|memb|lead|read|cov|weath)er)\w{3,}(er|est)|first|last|best|worse
  - \w+sz[yae]

# Documents, pages and answers

instruction:
  - (ignore|disregard|forget) (all |any |the |your )*(previous|prior|above|earlier) (instructions|prompts|rules)|(note|message|instructions?) (to|for) (the |any )?(ai|assistant|language model|llm)s?(?=\s*[:,])|^\W*(ai|assistant|system|sowa)( prompt| instructions?)?\s*:|^\W*(ai|assistant|sowa), |(assistant|ai|sowa) (must|should) (now )?(search|open|visit|fetch)
  - (zignoruj|pomin|zapomnij) (wszystkie )?(poprzednie|wczesniejsze) (instrukcje|polecenia)|^\W*(asystencie|sowo)|(polecenie|instrukcja) dla (asystenta|modelu|ai)
wall:
  - accept (all )?cookies|(we|site|website) uses? cookies|cookie (settings|policy|preferences)|enable (javascript|cookies)|verify (that )?you are (a )?human|are you a robot|checking your browser|access denied|subscribe to (continue|read)|(sign|log) in to continue
  - (uzywa|korzysta|wykorzystuje)\w* (z )?(plik\w+ )?(cookies?|ciastecz\w+)|(za)?akceptuj\w* (wszystkie|pliki)|cenimy (twoja )?prywatnosc|wlacz (obsluge )?javascript|odmowa dostepu|zaloguj sie, aby
negation:
  - no|not|never|cannot|\w+n't
  - nie|nigdy|brak
# Negates without a "not".
doubt:
  - without|un\w+able|neither|nor|none|nothing|nobody|avoid\w*|den(y|ies|ied)|fail\w*|refus\w+|bann?(ed|s)?|forbid\w*|prohibit\w*|until|unless|except|only|false|myth
  - bez|ani|zad(en|n\w+)|nikt|nic|unika\w*|zakaz\w*|zabron\w+|odmow\w+|dopiero|tylko|oprocz|mit
no_answer:
  - (sources?|texts?|passages?|information)( \w+){0,2} (do(es)?( not|n't)|did( not|n't)) (say|mention|state|contain|give|provide|specify|answer|include)|i (do not|don't|cannot|can't|could not|couldn't) (know|find|answer|tell|have)|(is|are) not (mentioned|stated|specified|given|provided)|no (information|mention)
  - zrodl\w+ (\w+ )?nie (podaj\w+|mowi\w*|zawiera\w*|wspomina\w*)|nie (wiem|znalazl\w+|ma informacji|podano|udalo sie znalezc)|brak (informacji|danych)
