version: "3.1"

# Outside a booking, what a yes or a no means depends on what the bot said before it.
stories:
  - story: Nothing else is wanted
    steps:
      - intent: thank
      - action: utter_welcome
      - intent: deny
      - action: utter_goodbye

  - story: Something else is wanted
    steps:
      - intent: thank
      - action: utter_welcome
      - intent: affirm
      - action: utter_help

  - story: A yes to the greeting's offer
    steps:
      - intent: greet
      - action: utter_greet
      - intent: affirm
      - action: utter_help
