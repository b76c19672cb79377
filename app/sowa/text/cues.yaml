# Regular expressions, matched as whole words against lower-case text without diacritics.
# Each list has English first, then Polish.

# Reasons to search

asks_to_search:
  - (search|google|browse)( the (web|internet)| online| for)|^(please )?(search|google|look up)|look (it|this|that) up|on the (web|internet)
  - wyszukaj|poszukaj|wygoogluj|(znajdz|sprawdz) w (sieci|internecie|google)
time:
  - today|tonight|tomorrow|yesterday|currently|current|latest|newest|recent|recently|upcoming|nowadays|right now|now\W*$|so far|these days|at the moment
  - (this|last|next|past) (morning|afternoon|evening|night|week|weekend|month|year|season|spring|summer|autumn|fall|winter|\w+day)
  - dzis\w*|jutr\w+|pojutrze|(przed)?wczoraj\w*|teraz|obecn\w+|aktualn\w+|najnowsz\w+|ostatnio|niedawno|najblizsz\w+|biezac\w+|weekend\w*
  - (tym|ten|tego|przyszl\w+|zeszl\w+|nastepn\w+|ostatni\w*) (tygodni\w+|tydzien|miesiac\w*|roku?|sezon\w*|wieczor\w*)
these_days:
  - today|tonight|tomorrow|yesterday|(this|last|past) (night|week|weekend)
  - dzis\w*|jutr\w+|wczoraj\w*|(tym|ten|zeszl\w+) (tygodniu|tydzien|weekend)
this_year:
  - this (month|season|year)|recently
  - tym (miesiacu|sezonie|roku)|tegoroczn\w+|ostatnio|niedawno
news:
  - news|headlines?|breaking|what('s| is) (happening|going on|new)|what happened|updates? on
  - wiadomosci\w*|news\w*|aktualnosci|naglowk\w+|doniesieni\w+|wiesci|co (sie dzieje|sie stalo|sie wydarzylo|nowego (w|na|z)|slychac (w|na))
weather:
  - weather|forecasts?|rain(s|ing|y|fall)?|snow(s|ing|y|fall)?|sunny|cloudy|windy|storms?|umbrella|humidity|air quality|smog|pollen|sunrise|sunset|outside|temperature (in|at|for)|how (hot|cold|warm) (is|will)
  - pogod\w+|prognoz\w+|pada(c|lo|l)?|deszcz\w*|snieg\w*|opad\w+|burz[aey]|mroz\w*|slonecznie|wiatr\w*|parasol\w*|smog\w*|jakosc powietrza|(wschod|zachod) slonca|na (zewnatrz|dworze)|temperatura (w|na|jest|bedzie)|ile (jest |bedzie )?stopni|cieplo|zimno
market:
  - prices?|exchange rates?|stocks?|share price|shares|market cap|bitcoin|inflation|interest rates?|nasdaq|dow jones|net worth|cheapest|how much (is|are|does|do) .*(cost|worth)
  - (dollars?|euros?|pounds?|yen|pesos?|francs?|rupees?|zloty|usd|eur|gbp|pln) (to|in|into|against|and|for|vs|versus|per|worth) .*(dollars?|euros?|pounds?|yen|pesos?|francs?|rupees?|zloty|usd|eur|gbp|pln)
  - cen[ayeo]\w?|cenach|kosztuj\w+|po ile|kurs(y|ie|u)?|notowani\w+|gield\w+|akcj[ei]|walut\w*|inflacj\w+|stopy procentowe|najtan\w+|dolar\w*|euro|frank(a|ow)|funt(a|ow)
schedule:
  - timetables?|schedules?|departures?|flights?|trains?|bus(es)?|traffic|roadworks|delays?|delayed|opening hours|open (on|until)|tickets?|concerts?|events?|festivals?|showtimes|scores?|standings|fixtures|who won|elections?|release date
  - rozklad\w* jazdy|pociag\w*|autobus\w*|tramwaj\w*|odjazd\w*|odjezdza|lot(y|u|ow)?|kork(i|ow|ach)|korek|ruch\w* (na|w|drogow\w+|uliczn\w+)|utrudnieni\w+|godziny otwarcia|otwart[yae]|czynn[yae]|bilet\w*|koncert\w*|wydarzeni\w+|imprez\w+|festiwal\w*|repertuar\w*|mecz\w*|kto wygral|wybor(y|ow|ach)
office:
  - president|prime minister|minister|chancellor|mayor|governor|ceo|pope|head coach|champions?
  - prezydent\w*|premier\w*|minist\w+|kanclerz\w*|burmistrz\w*|prezes\w*|papiez\w*|trener\w*|marszal\w+|mistrz\w*
nearby:
  - near (me|here|by)|nearby|nearest|closest|around here|in (my|the|this) (area|town|city|neighbou?rhood)
  - w (poblizu|okolicy)|(blisko|kolo|niedaleko) mnie|w (mojej okolicy|moim miescie)|u nas
fact:
  - who|whom|whose|which|when|where|how (many|much|old|long|tall|far|big|high|often|fast)|(in|at|on|by|for|from|to|of) what|what (year|time|date|day|country|city|colou?r|kind|type|did|was|were|has|have|will)|called|named|(?<=\w )what( \w+)?\?
  - kto|kogo|komu|kim|czyj\w*|kiedy|gdzie|skad|dokad|ile|ilu|iloma|ktor(y|a|e|ego|ej|ym|ych|zy)|jak(i|a|ie|iego|iej|im|ich|imi)|jak (sie )?(nazyw\w+|dlugo|czesto|daleko)
question:
  - ^(what|why|how|is|are|was|were|do|does|did|can|could|will|would|should|has|have)
  - ^(co|czym|czego|czy|jak|dlaczego|czemu|po co|na czym|za co|o czym|z czego)

# Reasons not to

small_talk:
  - hi|hello|hey|hiya|howdy|good (morning|afternoon|evening|night|day)|(good)?bye|farewell|see you( later| soon| tomorrow)?|talk (to you )?later|take care|thanks?( you)?( (so|very) much| a lot)?|cheers|ok(ay)?|great|cool|nice|perfect|sorry|sowa|there|yes|lol
  - how('s| is| was) (it going|your day|life|everything)( today)?|how (are|have) (you|things)( been| doing| feeling)?( today| tonight)?|what's up
  - czesc|hej(ka)?|siema|witaj|witam|dzien dobry|dobry wieczor|dobranoc|do (widzenia|zobaczenia|jutra)|pa|dzieki( wielkie)?|dziekuje( bardzo)?|super|swietnie|dobrze|dobra|jasne|przepraszam|sowo
  - jak (sie )?(dzis\w* )?(masz|czujesz|miewasz|leci)( dzis\w*)?|co (tam )?(u ciebie|slychac)( slychac)?( dzis\w*)?|co tam
pleasantry:
  - thanks?|thank you|appreciate\w*|grateful|thankful|goodbye|bye|good ?night|see you|(nice|good|great|pleasure) (talking|chatting|speaking|to (talk|chat|speak|meet|see))
  - dziekuje|dzieki(?=\W*$|[,!]| za| ci)|do widzenia|dobranoc|milego dnia
to_the_assistant:
  - (who|what) are you|^(\w+,? )?are you|you('re|r| are)? (an? |just an? )?(real )?(bot|robot|human|person|ai|machine|computer)|your (name|day|favou?rite)|what can you do|who (made|created|built) you|(talk|speak|chatt)(ing)? (to|with) (an?|you)
  - (kim|czym) jestes|czy jestes|jak (sie nazywasz|masz na imie)|co (potrafisz|umiesz)|jak (ci )?(minal|mija)|twoj dzien
# Orders to make or change a text. They hold whatever else the message mentions.
creative:
  - ^(please |can you |could you |help me )*(write|compose|draft|craft|create|generate|invent|brainstorm|design|imagine|pretend|suppose|act as|role-?play|embody)|^(now )?you are (an?|the)|^as an? .{3,40} would you|pretend (to be|you)|(take on|assume|embrace|play) the role|(imagine|picture) (you|yourself)
  - ^(prosze,? |czy mozesz |pomoz mi )*(napis(z|ac)|uloz(yc)?|stworz(yc)?|wymysl(ic)?|wygeneruj|zredaguj|zaprojektuj|wyobraz sobie|udawaj|zalozmy)|^(teraz )?jestes|wciel sie|przyjmij role
rework:
  - ^(please |can you |could you )*(translate|proofread|rephrase|paraphrase|rewrite|reword|shorten|spell|(make|put|say|explain) (it|that|this)|(fix|correct|improve|edit|summari[sz]e|sort|extract|classify|format) (it|this|that|these|my|the (following|text|above)))|how (do|would|can) (you|i|they) (say|spell)|^(shorter|longer|simpler|continue|go on)
  - przetlumacz\w*|przeformuluj|sparafrazuj|przeredaguj|skroc|popraw|przeliteruj|jak (sie )?(pisze|powiedziec|mowi)|(stresc|podsumuj|wyjasnij) (to|ten|te)|^(krocej|prosciej|kontynuuj|dalej)
programming:
  - (write|implement|create|develop|refactor|debug) (an?|the|this|my) .{0,30}(function|script|algorithm|regex|code)|^implement
  - (napisz|zaimplementuj|stworz|opracuj) .{0,40}(funkcj\w+|program\w*|skrypt\w*|klas[ey]|algorytm\w*|kod\w*)|^zaimplementuj
# These count only when the message asks no fact about something with a name.
amusement:
  - jokes?|riddles?|poems?|haiku|limerick|sonnet|funny|make me laugh|(bedtime|short) story|tell me a story
  - zart\w*|kawal(y|u|ow)?|dowcip\w*|zagadk\w+|wiersz(yk|a|e)?|rymowank\w+|bajk[ea]|smieszn\w+|zabawn\w+|rozsmiesz\w*|rozbaw\w*
arithmetic:
  - \d+ ?[+*×÷^=] ?\(?\d+|\d+ [-/x] \d+|^\W*(what is |what's |ile to )?\d+[-/x]\d+\W*$|[a-z]\([a-z]\) ?=.*|square root|squared|cubed|factorial|derivative of|integral of|equation|inequality
  - pierwiast\w+ (z|kwadratowy)|do kwadratu|silni[ae]|pochodn[ae]|rownani[ea]|nierownos\w+
# Arithmetic, if there are two numbers too.
operation:
  - plus|minus|times|divided?|multipl(y|ied)|subtract\w*|add|sum|to the power|(percent|%) of|solve|calculate|probability|remainder
  - razy|podziel\w*|pomnoz\w*|dzielone|odj(ac|ete)|odejmij|doda[cj]|sum[ae]|do potegi|(procent|%) ze?|oblicz|policz|rozwiaz|prawdopodobienstwo|liczb(ie|y)
unit:
  - inch(es)?|f(ee|oo)t|yards?|miles?|(kilo|centi|milli)?(met(er|re)|gram|lit(er|re))s?|kilos?|[kcm]m|kg|lbs?|pounds|ounces?|cups?|(tea|table)spoons?|gallons?|pints?|quarts?|celsius|fahrenheit
  - cal(i|e|a)|mil|(kilo|centy|mili)?(metr|gram|litr)\w*|szklan\w+|lyz(ek|ki|ce|eczek|eczki)
wording:
  - define|definition|meaning of|what does \S+( \S+){0,2} mean|synonyms?|antonyms?|spell(ing|ed)?|translat(e|ion)|the word|in (english|polish|german|french|spanish|italian)
  - zdefiniuj|definicj\w+|co (to )?(znacz[ya]|oznacza(ja)?)|slow[oa]|synonim\w*|po (angielsku|polsku|niemiecku|francusku|hiszpansku)

# The shape of the question

# Wants more than one fact.
broad:
  - how (do|does|can|should|would) (i|you|we|one)|how to|how does .* work|steps?|guide|tutorial|recipes?|install|configure|set up|fix|troubleshoot
  - alternatives?|best|recommend\w*|reviews?|^(list|explain|describe|why)|overview|summar(y|i[sz]e)|tell me (more|about)|what are|what should|symptoms|side effects|requirements|rules|timetables?|schedule|departures|opening hours|weather|forecast
  - jak (\w+ ){0,2}\w{3,}[aeiyo]c|jak dziala\w*|krok\w*|instrukcj\w+|poradnik|przepis\w*|instal\w+|konfigur\w+|napraw\w+
  - alternatyw\w+|najlepsz\w+|polec\w+|opinie|^(wymien|wyjasnij|opisz|opowiedz|dlaczego)|stresc|streszczenie|podsum\w+|jakie sa|co (warto|zrobic|zobaczyc|trzeba)|objawy|skutki uboczne|wymagania|zasady|rozklad\w*|odjazdy|godziny otwarcia|pogod\w+|prognoz\w+
recommendation:
  - best \w+s|recommend\w*|top \d+|movies?|films?|books?|courses?|recipes?
  - najlepsz\w+|polec\w+|film\w*|ksiazk\w+|przepis\w*
comparison:
  - compare|comparison|versus|vs|differences?|differ|better|pros|cons|advantages|disadvantages
  - porown\w+|roznic[aey]|rozni( sie|a sie)?|lepsz[aey]|wady|zalety
comparative:
  - (?!(numb|own|pow|wat|pap|memb|lead|read|cov|weath)er)\w{3,}(er|est)|first|last|best|worse
  - \w+sz[yae]
quantity:
  - how (many|much|long|far|old|fast)|total|altogether|average|percentage|what is the (\w+ )?(value|area|number|amount)
  - ile|ilu|lacznie|razem|sredni\w+
supposing:
  - ^(if|given|assuming)
  - ^(jesli|jezeli|zakladajac)
request:
  - ^(please|help|explain|find|check|tell|give|show|list|compare|fix|read|who|which|when|where)
  - ^(prosze|pomoz|wyjasnij|znajdz|sprawdz|powiedz|podaj|pokaz|porownaj|napraw|przeczytaj|kto|kiedy|gdzie|ile|jak\w+)
# A request that is about what stands before or after it.
points_at_text:
  - (this|these)(?! (week|weekend|month|year))|following|above|below|here
  - (to|ten|ta|tego|tej|te|tym|tych)(?! (tygodni\w+|tydzien|roku?|miesi\w+|weekend\w*|jest))|ponizsz\w+|powyzsz\w+|tutaj
about_the_text:
  - (this|these|the|following|above|below) (text|article|e-?mail|letter|passage|paragraph|data|reviews?|list|table)|given
  - (tym|ten|tego|te|tych|ponizsz\w+|powyzsz\w+) (tekst\w*|tekscie|artykul\w*|mail\w*|list\w*|dane|danych)
# Was written by or to someone else.
letter:
  - ^(dear|(from|subject|re)(?=:))|(kind|best) (regards|wishes)|sincerely|(should|do|can) i (reply|respond|write back)
  - ^(szanown\w+|(od|temat)(?=:))|pozdrawiam|z powazaniem|odpisac
new_subject:
  - recipes? for|how to \w+ \w+
  - przepis\w* na|co to jest
explanation:
  - why|causes?|who|which|how (do|does|to|are)
  - dlaczego|czemu|skad|kto|jak (powstaj\w+|dziala\w*)
asks_for_number:
  - how (many|much|old|long|tall|far|big|high|fast)|^when|(what|which) (\w+ )?(year|day|date|time|age|percent\w*|share|number|price|magnitude|size|speed|temperature|score)
  - ile|ilu|iloma|kiedy|(ktorym|jakim) (roku|wieku)|ktorej godzinie|ktorego dnia|jak (dlug|wysok|dalek|szybk)\w+|jak\w+ (cen|liczb|kwot|procent|dat)\w*
summary:
  - summar(y|i[sz]e)|tl;?dr|what('s| is) (this|it)( \w+)? about|main points
  - stresc\w*|streszcz\w+|podsum\w+|o czym
error:
  - \w+(error|exception)|error|traceback|errno|segmentation fault|permission denied|command not found
  - blad|bledu
yes_or_no:
  - ^(is|are|was|were|do|does|did|can|will|has|have)
  - ^czy
# Leans on an earlier turn.
refers_back:
  - he|him|his|she|her|it|its|they|them|their|there|those|these|that one|the same|else|other|others|instead|(this|that)(?! (week|weekend|month|year|morning|evening))|(what|how) about|^(and|but|also|so|then)
points_at_nothing:
  - (is|are|was|were) there|there (is|are)|it( going to)? (rain\w*|snow\w*)|is it \w+ (to|that)(?! \w+( than .*)?\W*$)|it (take|cost) to|time is it
# Words of conversation, which would only blur a search.
chatter:
  - a+h+|o+h+|[hm]+m|u+m+|wow|well|yes|yeah|agreed|cool|great|thanks?|interesting|sounds|seems|maybe|really|like|know|think|heard|mean[ts]?|let|talk|expand|learn|got|use
  - aha|no|dobra|dobrze|dzieki|super|ciekawe|chyba|wiesz|wiem|myslisz|opowiedz|wiecej|jasne
# Asks the same about something else.
instead:
  - ^and|(what|how) about
  - ^(a|i|co z)
# Apart, because "on", "go" and "to" are English words too.
refers_back_in_polish:
  - on|ona|ono|oni|jego|jej|ich|go|mu|nim|nia|niej|niego|nich|tam|wtedy|tamt\w+|(tego|tej|ten|ta|tym|te|tych)(?! (tygodni\w+|tydzien|roku?|miesi\w+|weekend\w*))|inn[eyi]\w*|jeszcze|^(a|i|ale|to|co z)
# Is about the asker, or people they know.
personal:
  - my|our|mine|myself|i('m|'ve|'d| am| have| had| was| live| work| earn| feel| got| take| need| want| just)|we('re|'ve| are| have| live)|i \w+ed
  - moj\w*|moi\w*|nasz\w*|mam|mamy|jestem|jestesmy|mieszkam\w*|pracuje (w|jako)|zarabiam|choruje|czuje|biore|chce|musze|potrzebuje|boli|nazywam sie|\w{2,}(l[ae]m|lismy)
  - (zon|cork|mam|siostr|babci|sasiadk|kolezank)[aiye]|(maz|meza|syna?|tat[ay]|brata?|sasiada?|koleg[ai]|szefa?) (ma|jest|chce|choruje)

# The household's own documents

ours:
  - we|us
  - nam|nas|u mnie
a_file:
  - (this|that|the|attached) (file|document|pdf|attachment|manual|contract|lease|letter|report)|attachment
  - plik\w*|dokument\w*|zalacz\w+|(tej|ta|te) (umow\w+|instrukcj\w+)
# Sets something of the asker's against the world.
beyond_the_house:
  - fair|typical|usual|normal|average|reasonable|market|going rate|legal\w*|laws?|rights|too (high|low|much|little)|good (deal|price|rate)|cheaper|worth|elsewhere|recalls?|reviews?|alternatives?|should i
  - uczciw\w+|sprawiedliw\w+|typow\w+|normaln\w+|sredni\w+|przecietn\w+|rynk\w+|legaln\w+|prawem|przepis(y|ami)|za (duzo|malo|wysok\w+|nisk\w+)|taniej|tansz\w+|oplaca|warto|opinie|powin\w+
secret:
  - password|passcode|passphrase|pin|secret|code ?word|iban|account|login|name
  - hasl[oa]|kod|konto|konta|rachun\w+|pesel|imie|nazwisko

# What a chat client asks of its model for itself: a title, tags, suggestions.
housekeeping:
  - ^#+ ?task|chat_history|(generate|create|suggest|write|give|provide|summari[sz]e|detect)(?s:.){0,120}(title|tags|follow-up (questions|prompts))(?s:.){0,120}(chat|conversation|message|session|thread)|(chat|conversation|session)(?s:.){0,80}(into|with|in) an? (\S+ ){0,4}title|title generator
  - (tytul|tagi)(?s:.){0,80}(rozmow\w+|czat\w*)

# Pages and answers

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

# Words that name no place in a question about the weather.
weather_talk:
  - like|going|need|take|bring|wear|look|expect\w*|get|chance|report|day|days|week|morning|afternoon|evening|night|\w+day|next|hourly|check|show|give|temperature|hot|cold|warm|jacket|coat|here|air|quality
  - wziac|zabrac|potrzeb\w+|zapowiada\w*|dni|dzien|tydzien|tygodni\w*|rano|wiecz\w+|poludni\w+|noc\w*|poniedzial\w+|wtor\w+|srod\w+|czwart\w+|piat\w+|sobot\w+|niedziel\w+|sprawdz|pokaz|temperatur\w+|kurtk\w+|tutaj|jakosc|powietrza|stopni|zewnatrz|dworze|wschod|zachod|slonca
first_person:
  - i|i'(m|ve|d)|my|our|me|we|name
  - moj\w*|moi\w*|nasz\w*|mam|mamy|jestem|jestesmy|mieszkam\w*|nazywam
