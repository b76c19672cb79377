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
search_not_configured: Nie ustawiono wyszukiwarki. Ustaw SOWA_SEARXNG_URL.
search_quota_exceeded: Dzisiejszy limit wyszukiwań ({limit}) jest wyczerpany. Licznik zeruje się o północy UTC; limit zmienia SOWA_DAILY_SEARCHES.
provider_refused_key: Usługa {provider} odrzuciła klucz. Sprawdź {variable} w pliku .env.
provider_too_fast: Usługa {provider} dostaje zbyt wiele wyszukiwań naraz.
provider_no_credit: Na koncie {provider} skończyły się środki.
provider_timeout: Usługa {provider} nie odpowiedziała na czas.
provider_failed: Usługa {provider} zgłosiła błąd ({reasons}).
fell_back: Zamiast niej użyto usługi {provider}.
fell_back_to_keyless: Zamiast niej użyto wyszukiwarek bez klucza.
no_results: Wyszukiwanie niczego nie znalazło.
nothing_relevant: Wyszukiwanie nie znalazło niczego na ten temat.
nothing_to_search: Niczego nie wyszukano, bo w wiadomości nie ma pytania, które dałoby się wysłać bez prywatnego lub wklejonego tekstu.
place_unknown: W pytaniu nie ma miejscowości, więc źródła mogą dotyczyć innego miejsca.

# Pages
page_not_public: "Nie odczytano {url}: Sowa otwiera tylko publiczne adresy HTTPS i hosty z SOWA_ALLOW_HOSTS."
page_unreachable: Nie udało się połączyć ze stroną {url}.
page_refused: Strona {url} nie pozwoliła się odczytać.
page_not_text: Strona {url} nie zawiera tekstu, który Sowa umie odczytać.
page_too_large: Strona {url} jest zbyt duża.
page_too_slow: Strona {url} nie odpowiedziała na czas.
too_many_links: Odczytano tylko pierwsze linki ({limit}).

# Models
model_unavailable: Serwer modelu nie odpowiada. Administrator może go sprawdzić poleceniem „docker compose logs llama” albo sprawdzić SOWA_LLM_URL.
model_loading: Model jeszcze się wczytuje.
model_downloading: Model jeszcze się pobiera lub uruchamia. Za pierwszym razem trwa to kilka minut.
model_not_configured: Nie ustawiono serwera modelu. Ustaw SOWA_LLM_URL.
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

# The page
ui_headline: Co chcesz wiedzieć?
ui_promise: Odpowiedzi z sieci, ze źródłami. Z domu wychodzi tylko krótka fraza, którą zobaczysz, i zapytania o strony.
ui_new_chat: Nowa rozmowa
ui_recent: Ostatnie rozmowy
ui_placeholder: Zapytaj o cokolwiek
ui_follow_up: Dopytaj
ui_send: Wyślij
ui_stop: Zatrzymaj
ui_retry: Spróbuj ponownie
ui_search_mode: Szukanie w sieci
ui_auto: Auto
ui_auto_hint: Sowa decyduje, kiedy szukać
ui_always: Sieć
ui_always_hint: Zawsze szukaj
ui_never: Wył.
ui_never_hint: Nic nie wychodzi z domu
ui_stage_deciding: Myślę
ui_stage_query: Układam frazę
ui_stage_searching: Szukam
ui_stage_reading: Czytam strony
ui_stage_waiting: Czekam, aż skończy się inna odpowiedź
ui_stage_answering: Piszę
ui_searched_for: Wyszukano
ui_sources: Źródła
ui_source: Źródło
ui_undated: data nieznana
ui_quote: Cytat z {site}
ui_open: Otwórz stronę
ui_unsupported: Źródła nie potwierdzają podkreślonego tekstu. Sprawdź go, zanim mu zaufasz.
ui_nearest: Najbliższy fragment, który tego nie potwierdza
ui_unchecked: Niektórych zdań nie udało się porównać ze źródłami.
ui_stopped: Zatrzymano.
ui_interrupted: Ta odpowiedź została przerwana.
ui_offline: Nie można połączyć się z Sową. Czy nadal działa?
ui_meanwhile: Tymczasem odpowiedzi składają się z cytatów.
ui_home_town: Twoja miejscowość
ui_save_town: Zapamiętaj i zapytaj ponownie
ui_town_used: "Twoja miejscowość w pytaniach lokalnych: {town}."
ui_forget_town: Zapomnij
ui_password: Hasło
ui_log_in: Zaloguj się
ui_wrong_password: To nie jest to hasło.
ui_needs_script: Strona Sowy wymaga JavaScriptu.
