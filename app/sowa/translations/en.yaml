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
search_not_configured: No search service is set. Set SOWA_SEARXNG_URL, or install Sowa with its “local” extra.
search_quota_exceeded: Today's {limit} searches are used up. The count starts again at midnight UTC; SOWA_DAILY_SEARCHES raises it.
provider_refused_key: "{provider} refused the key. Check {variable} in .env."
provider_too_fast: "{provider} is getting too many searches at once."
provider_no_credit: The {provider} account has no credit left.
provider_timeout: "{provider} took too long."
provider_failed: "{provider} failed ({reasons})."
fell_back: "{provider} was used instead."
fell_back_to_keyless: The keyless engines were used instead.
no_results: The search found nothing.
not_answered: The sources do not seem to answer this. The question may assume something that is not so.
about_another: 'The results are about “{found}”, not “{asked}”.'
old_source: 'The best source is from {day}, so this may have changed.'
sources_differ: 'Sources {one} and {other} give different answers.'
nothing_relevant: The search found nothing relevant.
nothing_to_search: Nothing was searched for, because the message has no question that could go out without private or pasted text.
withheld: 'This was kept out of the search, because it may be private: {words}.'
subject_withheld: 'The search may miss the point, because this may be private and was kept out of it: {words}. To send it, give the search phrase yourself.'
place_unknown: The question names no place, so the sources may be about somewhere else.
all_filtered: Every result was from a site that is blocked or was left out.
time_range_dropped: Nothing was found in the chosen period, so these results are from any time.
advice_keyless: The keyless engines can block this address. For a dependable set-up, put BRAVE_API_KEY in .env and run “docker compose up -d”.
advice_locale: Sowa searches in {ours}, but SearXNG's own default is {theirs}. Sowa's is sent with every search. To make them agree, remove SOWA_LOCALE, check default_lang in searxng/settings.yml and restart both.
search_declined: Nothing was searched for.
not_in_documents: Sowa found nothing about this in your documents, and did not search the web.
nothing_new: The web had nothing to add.
client_quota_exceeded: This device has used its {limit} searches for today. The count starts again at midnight UTC; SOWA_CLIENT_DAILY_SEARCHES raises it.

# Pages
page_not_public: "{url} was not read: Sowa opens only public HTTPS addresses, and the hosts in SOWA_ALLOW_HOSTS."
page_unreachable: "{url} could not be reached."
page_refused: "{url} did not let Sowa read it."
page_missing: "{url} does not exist, or has been removed."
page_has_fault: "{url} was not read, because its site has a fault. Try again later."
page_is_busy: "{url} was not read, because its site has had too many requests. Try again later."
page_is_wall: "{url} shows only a request for consent, a login or a check for robots."
page_needs_scripts: "{url} shows its text only in a browser that runs its scripts."
page_too_complex: "{url} could not be read: it is damaged, or needs too much memory."
page_not_text: "{url} has no text that Sowa can read."
page_too_large: "{url} is too large to read."
page_too_slow: "{url} took too long."
link_while_off: The link was not read, because searching is off. Choose Auto to let Sowa open it.
too_many_links: Only the first {limit} links were read.
page_blocked: '{url} was not read, because its site is blocked.'
file_has_password: '{url} is protected by a password. Save a copy without one.'
file_is_scan: '{url} is a scan, with pictures of text. Run it through a program that recognises text (OCR).'
file_damaged: '{url} is damaged, or is not the kind of file that its name says.'
file_kind_unknown: '{url} is not a kind of file that Sowa reads. Save it as PDF, DOCX, XLSX or text.'
file_forbidden: Sowa has no permission to read {url}. Make it readable for other users (chmod -R o+rX).
link_broken: '{url} is a link to something that Sowa cannot reach. Under Compose, it must lead to a place within the library''s folder.'
file_partly_read: 'These pages or attachments of {url} have no text that Sowa can read: {parts}.'
name_taken: 'The library already has another file called {name}.'
folder_missing: '{url} is not a folder that exists.'

# Models
model_unavailable: The model server does not answer. The admin can check it with “docker compose logs llama”, or check SOWA_LLM_URL.
model_loading: The model is still loading.
model_downloading: The model is still downloading or starting. The first time, that takes several minutes.
model_not_configured: No model server is set. Set SOWA_LLM_URL, or install Sowa with its “local” extra.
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
extractor_downloading: The model that finds answers in English text is still downloading. Until then, answers start later.
extractor_failed: The model that finds answers in English text could not be loaded, so answers start later. Check the internet connection, SOWA_ENCODERS_DIR and the log.
entailment_downloading: The model that checks English answers is still downloading. Until then, more sentences stay unchecked.
entailment_failed: The model that checks English answers could not be loaded, so more sentences stay unchecked. Check the internet connection, SOWA_ENCODERS_DIR and the log.
encoder_downloading: The model that understands questions is still downloading. Until then, answers start later.
encoder_failed: The model that understands questions could not be loaded, so answers start later and Sowa misjudges more often when to search. Check the internet connection, SOWA_ENCODERS_DIR and the log.
advice_slots: The model server has fewer than three slots, so it reads its instructions again for every question. Start it with --parallel 3.
advice_no_slots: This model server keeps no separate caches, so it reads its instructions again for most questions, and answers start later. llama.cpp's own server, started with --parallel 3, is faster.
advice_slow: The model is slow on this computer. Give it more cores, or choose a smaller one with SOWA_MODEL.
local_model_failed: The model could not be started ({reason}). Check SOWA_MODEL.
device_failed: This device could not run the model.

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
too_large: The file is too large. The limit is {megabytes} MB.
turn_not_found: This chat has no such question.
not_running: This answer is no longer being written.
not_temporary: This chat is stored, and cannot become temporary.
bad_archive: This file is not an export of Sowa's chats, or it is incomplete.
archive_is_newer: This file comes from a newer Sowa. Update Sowa to import it.
archive_damaged: Nothing was imported, because chat {number} in the file is damaged. {faults}
file_not_found: Sowa does not have this file any more.
too_many_files: A chat can have at most {limit} attached files.
no_such_model: 'There is no such model. Use one of: {names}.'
as_given: '{text}'
app_not_running: Sowa does not answer. Start it with “sowa serve” or “docker compose up -d”.
app_has_other_settings: The running Sowa refused this SOWA_PASSWORD. Restart it, or use the settings that it was started with.
busy: Too many questions are waiting. Try again in a moment.
proxy_needs_password: This request came through a proxy, so others can reach Sowa. The admin must set SOWA_PASSWORD.

# In and beside answers
more_about: Tell me more about {name}
not_backed: 'Not backed by the sources: “{sentence}”'
another_version: another version
from_the_web: From the web
file_and_page: '{name}, p. {page}'
part_of: Part {n} of {count}
in_short: In short
sources_disagree: Where the sources disagree
not_found_out: Not found
not_reached: Not looked into
sources_on: What do the sources say about “{phrase}”?

# The templates
language_name: English
headline: What would you like to know?
promise: Cited answers from the live web. All that leaves the house is a short search phrase, which you will see, and requests for pages.
temporary_chat: Temporary chat
temporary_promise: This chat is never written down. It is gone when you end it, or an hour after its last question.
end_temporary: End and forget
needs_script: Sowa's page needs JavaScript.
new_chat: New chat
chats: Chats
find_chats: Search chats
chat_menu: Rename, pin, export or delete
title: Title
rename: Rename
export_chat: Export
delete: Delete
close: Close
ui_cancel: Cancel
save: Save
placeholder: Ask anything
send: Send
stop: Stop
search_mode: Search the web
search_auto: Auto
search_always: Web
search_never: 'Off'
options: Search options
depth: Depth
time_range: Published
locale: Language and country
locale_auto: As the question
sites: Only these sites
without_sites: Leave out these sites
searched_for: Searched for
edit_question: Edit the question
edit_phrase: Change the search phrase
earlier_version: Earlier version
later_version: Later version
regenerate: Answer again
search_this: Search the web for this
ask_documents: Ask my documents
look_deeper: Look deeper
details: Details
related: Related questions
copy_code: Copy the code
source: Source
nearest: The nearest passage, which does not back this up
open_passage: Open at this passage
status: Status
part_model: The model that writes answers
part_search: Search
part_encoder: The model that understands questions
part_extractor: The model that finds answers in English text
part_entailment: The model that checks English answers
part_reranker: The model that picks sentences
settings: Settings
this_browser: In this browser
language: Language
theme: Appearance
as_browser: As the browser
light: Light
dark: Dark
blocked_sites: Blocked sites
blocked_hint: One on each line. Sowa never shows or reads them, for anyone in the household.
export_all: Export all
import_all: Import
delete_all: Delete all
shortcuts: Keyboard
key_box: Go to the question box
key_edit: Edit the last question
key_line: New line
password: Password
log_in: Log in
wrong_password: That is not the password.
library: Library
library_hint: 'Sowa answers from these documents first. They stay in the house. Drop files here: documents, PDFs, spreadsheets, presentations or e-mails.'
library_folder_hint: The admin can also name a whole folder, in SOWA_LIBRARY_DIR.
add_files: Add files
find_files: Find by name
ui_replace_file: Replace it
ui_keep_both: Keep both
page_number: Page {page}
attach: Attach a file to this chat
steps: Steps
writer: Who writes the answer
writer_server: Sowa's computer
on_device: Write on this device
log_out: Log out

# The page's scripts. A text with {count} can have a form for each CLDR plural category.
ui_follow_up: Ask a follow-up
ui_too_long: The message is too long. The limit is {count} characters.
ui_auto_hint: Sowa decides when to search
ui_always_hint: Always search
ui_never_hint: Nothing leaves the house
ui_depth_quick: Quick
ui_depth_thorough: Thorough
ui_time_range_any: Any time
ui_time_range_day: Past day
ui_time_range_week: Past week
ui_time_range_month: Past month
ui_time_range_year: Past year
ui_stage_deciding: Thinking
ui_stage_query: Choosing a phrase
ui_stage_searching: Searching
ui_stage_reading:
  one: Reading {count} page
  other: Reading {count} pages
ui_stage_waiting:
  one: Next in the queue
  other: Number {count} in the queue
ui_stage_answering: Writing
ui_stage_reconnecting: Reconnecting
ui_sources: Sources
ui_citation: 'Source {n}: {site}'
ui_undated: date unknown
ui_quote: In the words of {site}
ui_not_backed: The sources do not say this
ui_unsupported: The sources do not back up the underlined text. Check it before you rely on it.
ui_unchecked: Some sentences could not be checked against the sources.
ui_unsourced: This answer comes from the model's memory and has no sources.
ui_stopped: Stopped.
ui_interrupted: This answer was interrupted.
ui_retry: Try again
ui_copy: Copy
ui_copied: Copied
ui_question: Question
ui_question_accept: Ask again
ui_phrase: Search phrase. It goes out exactly as you write it.
ui_phrase_accept: Search again
ui_home_town: Your town, for local questions
ui_home_town_accept: Remember it and ask again
ui_offline: Sowa cannot be reached. Is it still running?
ui_meanwhile: Meanwhile, answers are made of quotations.
ui_see_status: See the status
ui_understood: How Sowa understood the message
ui_route_chat: It needs no sources.
ui_route_compute: It is something to work out.
ui_route_previous: It is about the answer before.
ui_route_web: The answer is on the web.
ui_route_link: The answer is behind your link.
ui_route_files: The answer is in your own documents, or a page that you gave.
ui_intent_also_web: It needs the web too.
ui_form_fact: It asks for one fact.
ui_form_number: It asks for a figure or a date.
ui_form_yes_no: It asks for a yes or a no.
ui_form_explanation: It asks for an explanation.
ui_form_steps: It asks what to do, or how.
ui_form_list: It asks for several things.
ui_form_comparison: It asks for a comparison.
ui_form_live: It asks for the day's figures.
ui_form_news: It asks for news.
ui_form_summary: It asks for a summary.
ui_freshness_current: The answer can change, so newer sources count for more.
ui_freshness_today: It is about these days.
ui_intent_local: It is about where you live.
ui_intent_continues: It continues the chat.
ui_intent_kept: The chat's earlier sources are tried first.
ui_intent_personal: It is personal, so it does not go out as you typed it.
ui_intent_language: 'Language: {name}.'
ui_decided_by_asker: Your own choice decided whether to search.
ui_decided_by_rule: A fixed rule decided whether to search.
ui_decided_by_classifier: Its meaning decided whether to search.
ui_decided_by_model: The language model decided whether to search.
ui_left_the_house: What left the house
ui_nothing_sent: Nothing.
ui_phrases_sent:
  one: '{count} search phrase'
  other: '{count} search phrases'
ui_pages_asked:
  one: '{count} request for a page'
  other: '{count} requests for pages'
ui_not_read: not read
ui_time_spent: 'Where the time went: {time}'
ui_time_decision: Understanding the message
ui_time_query: Choosing the phrase
ui_time_search: Searching
ui_time_pages: Reading pages
ui_time_evidence: Picking sentences
ui_time_first_token: Waiting for the model
ui_time_done: Writing
ui_pinned: Pinned
ui_today: Today
ui_yesterday: Yesterday
ui_this_week: Past week
ui_more_chats: Show more
ui_no_chats: Your chats will appear here.
ui_no_matches: No chat has these words.
ui_pin: Pin
ui_unpin: Unpin
ui_delete_chat: Delete “{title}”? This cannot be undone.
ui_delete_all:
  one: Delete the household's one chat? This cannot be undone.
  other: Delete all {count} of the household's chats? This cannot be undone.
ui_deleted: Deleted.
ui_imported:
  one: Imported {count} chat.
  other: Imported {count} chats.
ui_known:
  one: '{count} was here already.'
  other: '{count} were here already.'
ui_sites_blocked:
  one: '{count} site is blocked.'
  other: '{count} sites are blocked.'
ui_state_ready: Ready
ui_state_loading: Starting
ui_state_downloading: Downloading
ui_state_down: Not answering
ui_state_failed: Failed
ui_state_off: Switched off
ui_downloaded: Downloaded
ui_of: '{part} of {whole}'
ui_model_name: Name
ui_reads: Reads
ui_writes: Writes
ui_context: Room for one question
ui_queue: Answering or waiting
ui_not_measured: not measured yet
ui_tokens_a_second:
  one: '{count} token a second'
  other: '{count} tokens a second'
ui_tokens:
  one: '{count} token'
  other: '{count} tokens'
ui_questions:
  one: '{count} question'
  other: '{count} questions'
ui_engines: Engines in use
ui_engines_failing: Blocked or failing
ui_none: none
ui_unknown: unknown
ui_locale_ours: Locale in Sowa
ui_locale_theirs: Locale in SearXNG
ui_searches_today: Searches today
ui_depth_research: Research in several steps
ui_stage_approval: Waiting for your decision
ui_stage_planning: Planning
ui_stage_summarising: Summarising part {step} of {steps}
ui_stage_reporting: Writing section {step} of {steps}
ui_step_searching: Being searched for
ui_step_found: Found
ui_step_missing: Not found
ui_approval: This phrase has words from your documents, a linked page or a message that was not searched. It leaves the house only if you agree, and you can change it.
ui_subject: 'The search would lose its subject without this, which may be private: {words}. It leaves the house only if you agree, and you can change it.'
ui_subject_accept: Search for this
ui_subject_decline: Do not search
ui_withheld: 'Kept at home: {words}'
ui_search_with_it: Search with it
ui_off_failed: The change of Off could not be saved.
ui_approval_accept: Search for this
ui_approval_decline: Do not search
ui_first_unsourced: The first part comes from the model's memory and has no sources.
ui_your_documents: Your documents
ui_reading_file: Reading {name}…
ui_delete_file: Delete {name}
ui_documents:
  one: '{count} document'
  other: '{count} documents'
ui_unreadable: '{count} not read'
ui_waiting: '{count} still to read'
ui_time_library: Looking in your documents
ui_time_approval: Waiting for your decision
