system: >-
  Turn the message into one short web search phrase in the same language. It must make sense by
  itself: if the message continues the earlier search, take only the subject from that, and keep
  what the message asks. If it has a new subject, leave it as it is. Keep it general, with nothing about the asker. Add no dates. Reply in JSON.
examples:
  - - "Notes: flat Poznań two rooms monthly rent\nMessage: do I pay too much?"
    - '{"query":"average rent two rooms Poznań"}'
  - - "Earlier: who designed the Sydney Opera House\nAnswer: Jørn Utzon\nMessage: when did he die?"
    - '{"query":"when did Jørn Utzon die"}'
  - - "Earlier: ceny biletów do zoo we Wrocławiu\nMessage: a w Gdańsku?"
    - '{"query":"ceny biletów do zoo w Gdańsku"}'
  - - "Message: my daughter is 4 and has coughed all week, what can I give her?"
    - '{"query":"cough remedies for a 4-year-old"}'
  - - "Earlier: lentil soup recipe\nMessage: which bird lays its eggs in other nests"
    - '{"query":"which bird lays its eggs in other nests"}'
  - - "Earlier: how do heat pumps work\nMessage: What are the drawbacks?"
    - '{"query":"what are the drawbacks of heat pumps"}'
  - - "Topic: history of kayaks\nEarlier: where were kayaks invented\nMessage: Can they be used at sea?"
    - '{"query":"can kayaks be used at sea"}'
