# Search
search_unavailable: The search service does not answer. The admin can check it with “docker compose logs searxng”.
search_timeout: The search took too long.
search_bad_reply: The search service sent something other than results (HTTP {status}). Check SOWA_SEARXNG_URL.
search_engines_failed: The search engines could not be reached ({reasons}). Is the internet connection up?
search_blocked: >-
  The keyless search engines are blocking this address ({reasons}). A Brave key is the dependable
  set-up: put BRAVE_API_KEY in .env. A newer SearXNG may help too: set SEARXNG_IMAGE in .env to
  docker.io/searxng/searxng:latest. Then run “docker compose up -d”.
search_limiter: SearXNG is limiting searches (HTTP 429). Try again later, or set server.limiter to false in its settings.yml.
search_json_off: SearXNG refuses to answer in JSON. Add json to search.formats in its settings.yml.
search_not_configured: No search service is set. Set SOWA_SEARXNG_URL.
search_quota_exceeded: Today's {limit} searches are used up. The count starts again at midnight UTC; SOWA_DAILY_SEARCHES raises it.
provider_refused_key: "{provider} refused the key. Check {variable} in .env."
provider_too_fast: "{provider} is getting too many searches at once."
provider_no_credit: The {provider} account has no credit left.
provider_timeout: "{provider} took too long."
provider_failed: "{provider} failed ({reasons})."
fell_back: "{provider} was used instead."
fell_back_to_keyless: The keyless engines were used instead.
no_results: The search found nothing.
nothing_relevant: The search found nothing relevant.
nothing_to_search: Nothing was searched for, because the message has no question that could go out without private or pasted text.
place_unknown: The question names no place, so the sources may be about somewhere else.

# Pages
page_not_public: "{url} was not read: Sowa opens only public HTTPS addresses, and the hosts in SOWA_ALLOW_HOSTS."
page_unreachable: "{url} could not be reached."
page_refused: "{url} did not let Sowa read it."
page_not_text: "{url} has no text that Sowa can read."
page_too_large: "{url} is too large to read."
page_too_slow: "{url} took too long."
too_many_links: Only the first {limit} links were read.

# Models
model_unavailable: The model server does not answer. The admin can check it with “docker compose logs llama”, or check SOWA_LLM_URL.
model_loading: The model is still loading.
model_downloading: The model is still downloading or starting. The first time, that takes several minutes.
model_not_configured: No model server is set. Set SOWA_LLM_URL.
model_timeout: The model server took too long to answer.
model_refused_key: The model server refused the key. Check SOWA_LLM_API_KEY.
model_not_found: The model server does not know this address or model. Check SOWA_LLM_URL and SOWA_LLM_MODEL.
model_error: The model server reported an error (HTTP {status}). Its log has the cause.
model_bad_reply: The model server broke off, or sent something other than an answer.
model_overflow: The question does not fit into the model's context.
model_said_nothing: The model gave an empty answer.
model_stopped: The model stopped in the middle of its answer.
answer_cut_short: The answer reached its length limit.
model_repeats: The model began to repeat itself, and was stopped.
message_shortened: The message is too long for the model, which read only its beginning and its end.
quoting: This answer is made of quotations from the sources.
unsourced: This answer comes from the model's memory and has no sources.
nothing_works: There are no sources, and the model cannot answer either. {cause}
reranker_downloading: The model that picks sentences is still downloading. Until then, answers are less precise.
reranker_failed: The model that picks sentences could not be loaded, so answers are less precise. Check SOWA_RERANKER and the log.

# Requests
bad_request: "The request is not valid. {faults}"
not_json: "Send the request as JSON, with Content-Type: application/json."
too_long: The message is too long. The limit is {limit} characters.
not_found: There is nothing at this address.
chat_not_found: This chat does not exist.
unknown_host: Sowa does not answer to the name “{name}”. The admin can add it to SOWA_HOSTNAMES.
cross_site: Requests from other sites are refused.
unauthorized: Log in first, or send the password as a bearer token.
too_many_guesses: Too many wrong passwords. Try again in a minute.
storage_failed: The chat could not be saved ({reason}). Is the disk full or read-only?
internal_error: Something went wrong inside Sowa. Its log has the details.

# The page
ui_headline: What would you like to know?
ui_promise: Cited answers from the live web. All that leaves the house is a short search phrase, which you will see, and requests for pages.
ui_new_chat: New chat
ui_recent: Recent chats
ui_placeholder: Ask anything
ui_follow_up: Ask a follow-up
ui_send: Send
ui_stop: Stop
ui_retry: Try again
ui_search_mode: Search the web
ui_auto: Auto
ui_auto_hint: Sowa decides when to search
ui_always: Web
ui_always_hint: Always search
ui_never: "Off"
ui_never_hint: Nothing leaves the house
ui_stage_deciding: Thinking
ui_stage_query: Choosing a search phrase
ui_stage_searching: Searching
ui_stage_reading: Reading pages
ui_stage_waiting: Waiting for another answer to finish
ui_stage_answering: Writing
ui_searched_for: Searched for
ui_sources: Sources
ui_source: Source
ui_undated: date unknown
ui_quote: In the words of {site}
ui_open: Open the page
ui_unsupported: The sources do not back up the underlined text. Check it before you rely on it.
ui_nearest: The nearest passage, which does not back this up
ui_unchecked: Some sentences could not be checked against the sources.
ui_stopped: Stopped.
ui_interrupted: This answer was interrupted.
ui_offline: Sowa cannot be reached. Is it still running?
ui_meanwhile: Meanwhile, answers are made of quotations.
ui_home_town: Your town
ui_save_town: Remember it and ask again
ui_town_used: "Your town for local questions: {town}."
ui_forget_town: Forget it
ui_password: Password
ui_log_in: Log in
ui_wrong_password: That is not the password.
ui_needs_script: Sowa's page needs JavaScript.
