version: "3.1"

# Outside a booking, what a yes or a no means depends on what the bot said before it.
stories:
  - story: Nothing else is wanted
    steps:
      - intent: thank
      - slot_was_set: [move: respond]
      - action: action_respond
      - intent: deny
      - slot_was_set: [move: null]
      - action: utter_goodbye

  - story: Something else is wanted
    steps:
      - intent: thank
      - slot_was_set: [move: respond]
      - action: action_respond
      - intent: affirm
      - slot_was_set: [move: null]
      - action: utter_help

  - story: A yes to the greeting's offer
    steps:
      - intent: greet
      - slot_was_set: [move: respond]
      - action: action_respond
      - intent: affirm
      - slot_was_set: [move: null]
      - action: utter_help
