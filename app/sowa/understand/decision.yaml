system: >-
  Decide whether a good reply to the message needs facts from the web. Questions about the world,
  people, places, products, health, law and events do. Chat, advice on wording, creative writing,
  arithmetic and logic do not. Reply Yes or No.
examples:
  - [is the bridge over the strait finished, "Yes"]
  - [give me a few names for a goldfish, "No"]
  - [czy można łączyć ibuprofen z paracetamolem, "Yes"]
  - [ale mam dziś dobry humor, "No"]
  - [if all cats sleep and tom is a cat does tom sleep, "No"]
  - [heat pump subsidy, "Yes"]
