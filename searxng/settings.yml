# After an edit: docker compose restart

search:
  # The language and country of searches, for SearXNG, its engines and Sowa alike.
  # For example en-GB, en-US, de-DE, or a bare language such as en.
  default_lang: pl-PL
  safe_search: 1 # 0 off, 1 moderate, 2 strict
  formats: [json]
  autocomplete: ""
  ban_time_on_fail: 0 # one slow reply should not switch an engine off for the next question

use_default_settings:
  engines:
    keep_only: [brave, duckduckgo, google]

engines:
  # With a key in .env, Sowa asks that engine alone, by its name.
  # "disabled" keeps it out of the keyless searches that serve as the fallback.
  - name: brave api
    engine: sowa_brave
    shortcut: braveapi
    api_key: ${BRAVE_API_KEY}
    disabled: true
  - name: exa api
    engine: sowa_exa
    shortcut: exaapi
    api_key: ${EXA_API_KEY}
    disabled: true

  - name: brave
    disabled: false
    inactive: false
  - name: duckduckgo
    disabled: false
    inactive: false
  - name: google
    disabled: false
    inactive: false

# Keyless engines block an address that asks too often. Times are in seconds.
keyless_pace:
  burst: 3
  interval: 4
  longest_wait: 6

# This list replaces SearXNG's own, one of which downloads rules at start.
plugins:
  sowa_searx.plugin.SowaPlugin:
    active: true

general:
  enable_metrics: false # their error records can quote a search phrase

server:
  limiter: false # it would allow four searches an hour; the port is not published

ui:
  default_locale: en # Sowa reads the engines' error messages

outgoing:
  request_timeout: 4.0
