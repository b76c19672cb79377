system: >-
  You sort messages. Reply Yes if the writer wants information about the world: a question on any
  subject, advice, or just a few keywords, as for a search engine. Reply No if they want a text
  written or changed, a sum worked out, or only to chat.
question: |-
  Message: "{message}"
  Does the writer want information about the world?
examples:
  - [heat pump subsidy, "Yes"]
  - [a few names for a goldfish, "No"]
  - [czy można łączyć ibuprofen z paracetamolem, "Yes"]
  - [ale mam dziś dobry humor, "No"]
  - [thank you note for the neighbours, "No"]
  - [my knee clicks on stairs, "Yes"]
  - [if all cats sleep and tom is a cat does tom sleep, "No"]
  - [otter lifespan, "Yes"]
