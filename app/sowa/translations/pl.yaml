# Search
search_unavailable: Wyszukiwarka nie odpowiada. Administrator może ją sprawdzić poleceniem „docker compose logs searxng”.
search_timeout: Wyszukiwanie trwało zbyt długo.
search_bad_reply: Wyszukiwarka przysłała coś innego niż wyniki (HTTP {status}). Sprawdź SOWA_SEARXNG_URL.
search_engines_failed: Nie udało się połączyć z wyszukiwarkami ({reasons}). Czy internet działa?
search_blocked: >-
  Wyszukiwarki bez klucza blokują ten adres ({reasons}). Niezawodnie działa klucz Brave: wpisz
  BRAVE_API_KEY w pliku .env. Może też pomóc nowszy SearXNG: ustaw SEARXNG_IMAGE w .env na
  docker.io/searxng/searxng:latest. Potem uruchom „docker compose up -d”.
search_limiter: SearXNG ogranicza wyszukiwania (HTTP 429). Spróbuj później albo ustaw server.limiter na false w jego settings.yml.
search_json_off: SearXNG odmawia odpowiedzi w formacie JSON. Dodaj json do search.formats w jego settings.yml.
search_not_configured: Nie ustawiono wyszukiwarki. Ustaw SOWA_SEARXNG_URL albo zainstaluj Sowę z dodatkiem „local”.
search_quota_exceeded: Dzisiejszy limit wyszukiwań ({limit}) jest wyczerpany. Licznik zeruje się o północy UTC; limit zmienia SOWA_DAILY_SEARCHES.
provider_refused_key: Usługa {provider} odrzuciła klucz. Sprawdź {variable} w pliku .env.
provider_too_fast: Usługa {provider} dostaje zbyt wiele wyszukiwań naraz.
provider_no_credit: Na koncie {provider} skończyły się środki.
provider_timeout: Usługa {provider} nie odpowiedziała na czas.
provider_failed: Usługa {provider} zgłosiła błąd ({reasons}).
fell_back: Zamiast niej użyto usługi {provider}.
fell_back_to_keyless: Zamiast niej użyto wyszukiwarek bez klucza.
no_results: Wyszukiwanie niczego nie znalazło.
not_answered: Źródła raczej nie odpowiadają na to pytanie. Może ono zakładać coś, co nie jest prawdą.
about_another: 'Wyniki dotyczą „{found}”, a nie „{asked}”.'
old_source: 'Najlepsze źródło ma datę {day}, więc to mogło się zmienić.'
sources_differ: 'Źródła {one} i {other} podają różne odpowiedzi.'
nothing_relevant: Wyszukiwanie nie znalazło niczego na ten temat.
nothing_to_search: Niczego nie wyszukano, bo w wiadomości nie ma pytania, które dałoby się wysłać bez prywatnego lub wklejonego tekstu.
withheld: 'To nie trafiło do wyszukiwania, bo może być prywatne: {words}.'
subject_withheld: 'Wyszukiwanie może chybić, bo to może być prywatne i do niego nie trafiło: {words}. Aby to wysłać, podaj własną frazę.'
place_unknown: W pytaniu nie ma miejscowości, więc źródła mogą dotyczyć innego miejsca.
all_filtered: Wszystkie wyniki pochodziły ze stron zablokowanych lub pominiętych.
time_range_dropped: W wybranym okresie niczego nie znaleziono, więc wyniki pochodzą z dowolnego czasu.
advice_keyless: Wyszukiwarki bez klucza mogą zablokować ten adres. Aby działały niezawodnie, wpisz BRAVE_API_KEY w pliku .env i uruchom „docker compose up -d”.
advice_locale: Sowa szuka w {ours}, a domyślne ustawienie SearXNG to {theirs}. Z każdym wyszukiwaniem idzie ustawienie Sowy. Aby je uzgodnić, usuń SOWA_LOCALE, sprawdź default_lang w searxng/settings.yml i uruchom obie usługi ponownie.
search_declined: Niczego nie wyszukano.
not_in_documents: Sowa nie znalazła nic na ten temat w twoich dokumentach i nie szukała w sieci.
nothing_new: W sieci nie było nic więcej.
client_quota_exceeded: To urządzenie wyczerpało dzisiejszy limit wyszukiwań ({limit}). Licznik zeruje się o północy UTC; limit zmienia SOWA_CLIENT_DAILY_SEARCHES.

# Pages
page_not_public: "Nie odczytano {url}: Sowa otwiera tylko publiczne adresy HTTPS i hosty z SOWA_ALLOW_HOSTS."
page_unreachable: Nie udało się połączyć ze stroną {url}.
page_refused: Strona {url} nie pozwoliła się odczytać.
page_missing: Strona {url} nie istnieje albo została usunięta.
page_has_fault: Nie odczytano {url}, bo serwis ma awarię. Spróbuj później.
page_is_busy: Nie odczytano {url}, bo serwis dostał za dużo zapytań. Spróbuj później.
page_is_wall: Strona {url} pokazuje tylko prośbę o zgodę, logowanie albo test dla robotów.
page_needs_scripts: Strona {url} pokazuje tekst tylko w przeglądarce, która uruchamia jej skrypty.
page_too_complex: "Nie odczytano {url}: plik jest uszkodzony albo wymaga za dużo pamięci."
page_not_text: W {url} nie ma tekstu, który Sowa umie odczytać.
page_too_large: "Nie odczytano {url}: za duży rozmiar."
page_too_slow: Strona {url} nie odpowiedziała na czas.
link_while_off: Link nie został otwarty, bo wyszukiwanie jest wyłączone. Wybierz Auto, aby Sowa mogła go przeczytać.
too_many_links: Odczytano tylko pierwsze linki ({limit}).
page_blocked: Nie odczytano {url}, bo ta strona jest zablokowana.
file_has_password: Plik {url} jest chroniony hasłem. Zapisz kopię bez hasła.
file_is_scan: Plik {url} to skan, czyli same obrazy tekstu. Przepuść go przez program do rozpoznawania tekstu (OCR).
file_damaged: Plik {url} jest uszkodzony albo jest innego rodzaju, niż mówi jego nazwa.
file_kind_unknown: Sowa nie czyta plików takich jak {url}. Zapisz go jako PDF, DOCX, XLSX lub tekst.
file_forbidden: Sowa nie ma uprawnień do odczytu {url}. Zezwól na odczyt innym użytkownikom (chmod -R o+rX).
link_broken: '{url} to dowiązanie do miejsca, do którego Sowa nie ma dostępu. Pod Compose musi prowadzić do wnętrza folderu biblioteki.'
file_partly_read: 'Na tych stronach lub w tych załącznikach pliku {url} nie ma tekstu, który Sowa umie odczytać: {parts}.'
name_taken: 'W bibliotece jest już inny plik o nazwie {name}.'
folder_missing: '{url} nie wskazuje istniejącego folderu.'

# Models
model_unavailable: Serwer modelu nie odpowiada. Administrator może go sprawdzić poleceniem „docker compose logs llama” albo sprawdzić SOWA_LLM_URL.
model_loading: Model jeszcze się wczytuje.
model_downloading: Model jeszcze się pobiera lub uruchamia. Za pierwszym razem trwa to kilka minut.
model_not_configured: Nie ustawiono serwera modelu. Ustaw SOWA_LLM_URL albo zainstaluj Sowę z dodatkiem „local”.
model_timeout: Serwer modelu nie odpowiedział na czas.
model_refused_key: Serwer modelu odrzucił klucz. Sprawdź SOWA_LLM_API_KEY.
model_not_found: Serwer modelu nie zna tego adresu lub modelu. Sprawdź SOWA_LLM_URL i SOWA_LLM_MODEL.
model_error: Serwer modelu zgłosił błąd (HTTP {status}). Przyczyna jest w jego dzienniku.
model_bad_reply: Serwer modelu przerwał połączenie albo przysłał coś innego niż odpowiedź.
model_overflow: Pytanie nie mieści się w kontekście modelu.
model_said_nothing: Model dał pustą odpowiedź.
model_stopped: Model przerwał w połowie odpowiedzi.
answer_cut_short: Odpowiedź osiągnęła limit długości.
model_repeats: Model zaczął się powtarzać i został zatrzymany.
message_shortened: Wiadomość jest za długa dla modelu, który przeczytał tylko jej początek i koniec.
quoting: Ta odpowiedź składa się z cytatów ze źródeł.
unsourced: Ta odpowiedź pochodzi z pamięci modelu i nie ma źródeł.
nothing_works: Nie ma źródeł, a model też nie może odpowiedzieć. {cause}
reranker_downloading: Model wybierający zdania jeszcze się pobiera. Do tego czasu odpowiedzi są mniej trafne.
reranker_failed: Nie udało się wczytać modelu wybierającego zdania, więc odpowiedzi są mniej trafne. Sprawdź SOWA_RERANKER i dziennik.
extractor_downloading: Model znajdujący odpowiedzi w angielskim tekście jeszcze się pobiera. Do tego czasu odpowiedzi zaczynają się później.
extractor_failed: Nie udało się wczytać modelu znajdującego odpowiedzi w angielskim tekście, więc odpowiedzi zaczynają się później. Sprawdź połączenie z internetem, SOWA_ENCODERS_DIR i dziennik.
entailment_downloading: Model sprawdzający angielskie odpowiedzi jeszcze się pobiera. Do tego czasu więcej zdań zostaje bez sprawdzenia.
entailment_failed: Nie udało się wczytać modelu sprawdzającego angielskie odpowiedzi, więc więcej zdań zostaje bez sprawdzenia. Sprawdź połączenie z internetem, SOWA_ENCODERS_DIR i dziennik.
encoder_downloading: Model rozumiejący pytania jeszcze się pobiera. Do tego czasu odpowiedzi zaczynają się później.
encoder_failed: Nie udało się wczytać modelu rozumiejącego pytania, więc odpowiedzi zaczynają się później, a Sowa częściej źle ocenia, kiedy szukać. Sprawdź połączenie z internetem, SOWA_ENCODERS_DIR i dziennik.
advice_slots: Serwer modelu ma mniej niż trzy sloty, więc przy każdym pytaniu czyta instrukcje od nowa. Uruchom go z opcją --parallel 3.
advice_no_slots: Ten serwer modelu nie ma osobnych pamięci podręcznych, więc przy większości pytań czyta instrukcje od nowa i odpowiedź zaczyna się później. Szybszy jest serwer llama.cpp uruchomiony z --parallel 3.
advice_slow: Model działa na tym komputerze wolno. Daj mu więcej rdzeni albo wybierz mniejszy w SOWA_MODEL.
local_model_failed: Nie udało się uruchomić modelu ({reason}). Sprawdź SOWA_MODEL.
device_failed: To urządzenie nie zdołało uruchomić modelu.

# Requests
bad_request: "Żądanie jest nieprawidłowe. {faults}"
not_json: "Wyślij żądanie jako JSON, z nagłówkiem Content-Type: application/json."
too_long: Wiadomość jest za długa. Limit to {limit} znaków.
not_found: Pod tym adresem niczego nie ma.
chat_not_found: Ta rozmowa nie istnieje.
unknown_host: Sowa nie odpowiada pod nazwą „{name}”. Administrator może ją dodać do SOWA_HOSTNAMES.
cross_site: Żądania z innych stron są odrzucane.
unauthorized: Najpierw się zaloguj albo wyślij hasło jako token Bearer.
too_many_guesses: Zbyt wiele błędnych haseł. Spróbuj za minutę.
storage_failed: Nie udało się zapisać rozmowy ({reason}). Czy dysk jest pełny lub tylko do odczytu?
internal_error: W Sowie coś poszło nie tak. Szczegóły są w jej dzienniku.
too_large: Plik jest za duży. Limit to {megabytes} MB.
turn_not_found: W tej rozmowie nie ma takiego pytania.
not_running: Ta odpowiedź nie jest już pisana.
not_temporary: Ta rozmowa jest zapisana i nie może stać się tymczasowa.
bad_archive: Ten plik nie jest eksportem rozmów Sowy albo jest niepełny.
archive_is_newer: Ten plik pochodzi z nowszej Sowy. Zaktualizuj Sowę, aby go zaimportować.
archive_damaged: Niczego nie zaimportowano, bo rozmowa nr {number} w pliku jest uszkodzona. {faults}
file_not_found: Sowa nie ma już tego pliku.
too_many_files: Do rozmowy można dołączyć najwyżej {limit} plików.
no_such_model: 'Nie ma takiego modelu. Użyj jednego z: {names}.'
as_given: '{text}'
app_not_running: Sowa nie odpowiada. Uruchom ją poleceniem „sowa serve” lub „docker compose up -d”.
app_has_other_settings: Działająca Sowa odrzuciła to SOWA_PASSWORD. Uruchom ją ponownie albo użyj ustawień, z którymi wystartowała.
busy: Czeka zbyt wiele pytań. Spróbuj za chwilę.
proxy_needs_password: To żądanie przyszło przez proxy, więc Sowa jest dostępna dla innych. Administrator musi ustawić SOWA_PASSWORD.

# In and beside answers
more_about: '{name} – co warto wiedzieć?'
not_backed: 'Źródła tego nie potwierdzają: „{sentence}”'
another_version: inna wersja
from_the_web: Z sieci
file_and_page: '{name}, s. {page}'
part_of: Część {n} z {count}
in_short: W skrócie
sources_disagree: W czym źródła się różnią
not_found_out: Czego nie znaleziono
not_reached: Czego nie sprawdzono
sources_on: Co źródła mówią na temat „{phrase}”?

# The templates
language_name: Polski
headline: Co chcesz wiedzieć?
promise: Odpowiedzi z sieci, ze źródłami. Z domu wychodzi tylko krótka fraza, którą zobaczysz, i zapytania o strony.
temporary_chat: Rozmowa tymczasowa
temporary_promise: Ta rozmowa nie jest nigdzie zapisywana. Znika, gdy ją zakończysz, albo godzinę po ostatnim pytaniu.
end_temporary: Zakończ i zapomnij
needs_script: Strona Sowy wymaga JavaScriptu.
new_chat: Nowa rozmowa
chats: Rozmowy
find_chats: Szukaj w rozmowach
chat_menu: Zmień nazwę, przypnij, eksportuj lub usuń
title: Tytuł
rename: Zmień nazwę
export_chat: Eksportuj
delete: Usuń
close: Zamknij
ui_cancel: Anuluj
save: Zapisz
placeholder: Zapytaj o cokolwiek
send: Wyślij
stop: Zatrzymaj
search_mode: Szukanie w sieci
search_auto: Auto
search_always: Sieć
search_never: Wył.
options: Opcje wyszukiwania
depth: Dokładność
time_range: Data publikacji
locale: Język i kraj
locale_auto: Według pytania
sites: Tylko te strony
without_sites: Pomiń te strony
searched_for: Wyszukano
edit_question: Edytuj pytanie
edit_phrase: Zmień frazę
earlier_version: Wcześniejsza wersja
later_version: Późniejsza wersja
regenerate: Odpowiedz jeszcze raz
search_this: Poszukaj tego w sieci
ask_documents: Zapytaj moje dokumenty
look_deeper: Poszukaj głębiej
details: Szczegóły
related: Powiązane pytania
copy_code: Kopiuj kod
source: Źródło
nearest: Najbliższy fragment, który tego nie potwierdza
open_passage: Otwórz w tym miejscu
status: Stan
part_model: Model piszący odpowiedzi
part_search: Wyszukiwanie
part_encoder: Model rozumiejący pytania
part_extractor: Model znajdujący odpowiedzi w angielskim tekście
part_entailment: Model sprawdzający angielskie odpowiedzi
part_reranker: Model wybierający zdania
settings: Ustawienia
this_browser: W tej przeglądarce
language: Język
theme: Wygląd
as_browser: Jak w przeglądarce
light: Jasny
dark: Ciemny
blocked_sites: Zablokowane strony
blocked_hint: Każda w osobnym wierszu. Sowa nie pokazuje ich ani nie czyta nikomu z domowników.
export_all: Eksportuj wszystkie
import_all: Importuj
delete_all: Usuń wszystkie
shortcuts: Klawiatura
key_box: Przejdź do pola pytania
key_edit: Edytuj ostatnie pytanie
key_line: Nowy wiersz
password: Hasło
log_in: Zaloguj się
wrong_password: To nie jest to hasło.
library: Biblioteka
library_hint: 'Sowa odpowiada najpierw na podstawie tych dokumentów. Nie opuszczają one domu. Upuść tu pliki: dokumenty, PDF-y, arkusze, prezentacje lub e-maile.'
library_folder_hint: Administrator może też wskazać cały folder w SOWA_LIBRARY_DIR.
add_files: Dodaj pliki
find_files: Szukaj po nazwie
ui_replace_file: Zastąp go
ui_keep_both: Zachowaj oba
page_number: Strona {page}
attach: Dołącz plik do tej rozmowy
steps: Kroki
writer: Kto pisze odpowiedź
writer_server: Komputer Sowy
on_device: Napisz na tym urządzeniu
log_out: Wyloguj się

# The page's scripts. A text with {count} can have a form for each CLDR plural category.
ui_follow_up: Dopytaj
ui_too_long: Wiadomość jest za długa. Limit znaków to {count}.
ui_auto_hint: Sowa decyduje, kiedy szukać
ui_always_hint: Zawsze szukaj
ui_never_hint: Nic nie wychodzi z domu
ui_depth_quick: Szybko
ui_depth_thorough: Dokładnie
ui_time_range_any: Kiedykolwiek
ui_time_range_day: Ostatnia doba
ui_time_range_week: Ostatni tydzień
ui_time_range_month: Ostatni miesiąc
ui_time_range_year: Ostatni rok
ui_stage_deciding: Myślę
ui_stage_query: Układam frazę
ui_stage_searching: Szukam
ui_stage_reading:
  one: Czytam {count} stronę
  few: Czytam {count} strony
  many: Czytam {count} stron
ui_stage_waiting:
  one: Następne w kolejce
  few: '{count}. w kolejce'
  many: '{count}. w kolejce'
ui_stage_answering: Piszę
ui_stage_reconnecting: Łączę ponownie
ui_sources: Źródła
ui_citation: 'Źródło {n}: {site}'
ui_undated: data nieznana
ui_quote: Cytat z {site}
ui_not_backed: Źródła tego nie potwierdzają
ui_unsupported: Źródła nie potwierdzają podkreślonego tekstu. Sprawdź go, zanim mu zaufasz.
ui_unchecked: Niektórych zdań nie udało się porównać ze źródłami.
ui_unsourced: Ta odpowiedź pochodzi z pamięci modelu i nie ma źródeł.
ui_stopped: Zatrzymano.
ui_interrupted: Ta odpowiedź została przerwana.
ui_retry: Spróbuj ponownie
ui_copy: Kopiuj
ui_copied: Skopiowano
ui_question: Pytanie
ui_question_accept: Zapytaj ponownie
ui_phrase: Fraza wyszukiwania. Zostanie wysłana dokładnie tak, jak ją napiszesz.
ui_phrase_accept: Szukaj ponownie
ui_home_town: Twoja miejscowość, do pytań lokalnych
ui_home_town_accept: Zapamiętaj i zapytaj ponownie
ui_offline: Nie można połączyć się z Sową. Czy nadal działa?
ui_meanwhile: Tymczasem odpowiedzi składają się z cytatów.
ui_see_status: Zobacz stan
ui_understood: Jak Sowa zrozumiała wiadomość
ui_route_chat: Źródła nie są potrzebne.
ui_route_compute: To trzeba policzyć.
ui_route_previous: Chodzi o poprzednią odpowiedź.
ui_route_web: Odpowiedź jest w sieci.
ui_route_link: Odpowiedź jest pod twoim linkiem.
ui_route_files: Odpowiedź jest w twoich dokumentach albo na podanej stronie.
ui_intent_also_web: Potrzebna jest też sieć.
ui_form_fact: Chodzi o jeden fakt.
ui_form_number: Chodzi o liczbę albo datę.
ui_form_yes_no: Chodzi o „tak” albo „nie”.
ui_form_explanation: Chodzi o wyjaśnienie.
ui_form_steps: Chodzi o to, co albo jak zrobić.
ui_form_list: Chodzi o kilka rzeczy.
ui_form_comparison: Chodzi o porównanie.
ui_form_live: Chodzi o bieżące dane.
ui_form_news: Chodzi o wiadomości.
ui_form_summary: Chodzi o streszczenie.
ui_freshness_current: Odpowiedź może się zmieniać, więc nowsze źródła ważą więcej.
ui_freshness_today: Dotyczy tych dni.
ui_intent_local: Dotyczy twojej okolicy.
ui_intent_continues: To dalszy ciąg rozmowy.
ui_intent_kept: Najpierw sprawdzane są wcześniejsze źródła z tej rozmowy.
ui_intent_personal: To sprawa osobista, więc nie wychodzi z domu dosłownie.
ui_intent_language: 'Język: {name}.'
ui_decided_by_asker: O szukaniu zdecydował twój wybór.
ui_decided_by_rule: O szukaniu zdecydowała stała reguła.
ui_decided_by_classifier: O szukaniu zdecydowało znaczenie wiadomości.
ui_decided_by_model: O szukaniu zdecydował model językowy.
ui_left_the_house: Co wyszło z domu
ui_nothing_sent: Nic.
ui_phrases_sent:
  one: '{count} fraza wyszukiwania'
  few: '{count} frazy wyszukiwania'
  many: '{count} fraz wyszukiwania'
ui_pages_asked:
  one: '{count} zapytanie o stronę'
  few: '{count} zapytania o strony'
  many: '{count} zapytań o strony'
ui_not_read: nie udało się odczytać
ui_time_spent: 'Na co poszedł czas: {time}'
ui_time_decision: Rozumienie wiadomości
ui_time_query: Układanie frazy
ui_time_search: Wyszukiwanie
ui_time_pages: Czytanie stron
ui_time_evidence: Wybór zdań
ui_time_first_token: Czekanie na model
ui_time_done: Pisanie
ui_pinned: Przypięte
ui_today: Dziś
ui_yesterday: Wczoraj
ui_this_week: Ostatni tydzień
ui_more_chats: Pokaż więcej
ui_no_chats: Tu pojawią się twoje rozmowy.
ui_no_matches: Żadna rozmowa nie zawiera tych słów.
ui_pin: Przypnij
ui_unpin: Odepnij
ui_delete_chat: Usunąć „{title}”? Tego nie da się cofnąć.
ui_delete_all:
  one: Usunąć {count} rozmowę domowników? Tego nie da się cofnąć.
  few: Usunąć {count} rozmowy domowników? Tego nie da się cofnąć.
  many: Usunąć {count} rozmów domowników? Tego nie da się cofnąć.
ui_deleted: Usunięto.
ui_imported:
  one: Zaimportowano {count} rozmowę.
  few: Zaimportowano {count} rozmowy.
  many: Zaimportowano {count} rozmów.
ui_known:
  one: '{count} już tu była.'
  few: '{count} już tu były.'
  many: '{count} już tu było.'
ui_sites_blocked:
  one: Zablokowano {count} stronę.
  few: Zablokowano {count} strony.
  many: Zablokowano {count} stron.
ui_state_ready: Działa
ui_state_loading: Uruchamia się
ui_state_downloading: Pobiera się
ui_state_down: Nie odpowiada
ui_state_failed: Błąd
ui_state_off: Wyłączony
ui_downloaded: Pobrano
ui_of: '{part} z {whole}'
ui_model_name: Nazwa
ui_reads: Czyta
ui_writes: Pisze
ui_context: Miejsce na jedno pytanie
ui_queue: W toku lub w kolejce
ui_not_measured: jeszcze nie zmierzono
ui_tokens_a_second:
  one: '{count} token na sekundę'
  few: '{count} tokeny na sekundę'
  many: '{count} tokenów na sekundę'
ui_tokens:
  one: '{count} token'
  few: '{count} tokeny'
  many: '{count} tokenów'
ui_questions:
  one: '{count} pytanie'
  few: '{count} pytania'
  many: '{count} pytań'
ui_engines: Używane wyszukiwarki
ui_engines_failing: Zablokowane lub z błędem
ui_none: brak
ui_unknown: nie wiadomo
ui_locale_ours: Język i kraj w Sowie
ui_locale_theirs: Język i kraj w SearXNG
ui_searches_today: Dzisiejsze wyszukiwania
ui_depth_research: Badanie w kilku krokach
ui_stage_approval: Czekam na twoją decyzję
ui_stage_planning: Planuję
ui_stage_summarising: Streszczam część {step} z {steps}
ui_stage_reporting: Piszę część {step} z {steps}
ui_step_searching: W trakcie szukania
ui_step_found: Znaleziono
ui_step_missing: Nie znaleziono
ui_approval: Ta fraza zawiera słowa z twoich dokumentów, z podanej strony albo z wiadomości, której nie wyszukiwano. Wyjdzie z domu tylko za twoją zgodą; możesz ją zmienić.
ui_subject: 'Bez tego wyszukiwanie straciłoby temat, a to może być prywatne: {words}. Wyjdzie z domu tylko za twoją zgodą; możesz zmienić frazę.'
ui_subject_accept: Szukaj tego
ui_subject_decline: Nie szukaj
ui_withheld: 'Zostało w domu: {words}'
ui_search_with_it: Szukaj razem z tym
ui_off_failed: Nie udało się zapisać zmiany przełącznika.
ui_approval_accept: Szukaj tego
ui_approval_decline: Nie szukaj
ui_first_unsourced: Pierwsza część pochodzi z pamięci modelu i nie ma źródeł.
ui_your_documents: Twoje dokumenty
ui_reading_file: Czytam {name}…
ui_delete_file: Usuń {name}
ui_documents:
  one: '{count} dokument'
  few: '{count} dokumenty'
  many: '{count} dokumentów'
ui_unreadable: 'nieodczytane: {count}'
ui_waiting: 'do odczytania: {count}'
ui_time_library: Szukanie w dokumentach
ui_time_approval: Czekanie na decyzję
