restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

tests:
  - name: Hello, thanks and goodbye
    steps:
      - say: hello, good afternoon
        intent: greet
        response: utter_greet
        text: welcome to Bistro <Nine> & Co
        expects: null
      - say: thanks very much for that
        intent: thank
        response: utter_welcome
        expects: null
      - say: bye for now then
        intent: goodbye
        response: utter_goodbye
        expects: null

  - name: Wanting nothing starts nothing
    steps:
      - say: never mind
        response: utter_acknowledge
        expects: null

  - name: Help offers every task
    steps:
      - say: what sort of things can you help me with?
        intent: help
        response: utter_help
        buttons: [Book a table, Change a booking, Cancel a booking, Look up a booking]
        expects: null
      - tap: Look up a booking
        expects: reference

  - name: The bot owns up, and gives the staff's number
    steps:
      - say: am I chatting with a robot?
        intent: bot_challenge
        response: utter_i_am_a_bot
        expects: null
      - say: I would prefer to speak with a member of staff
        intent: ask_human
        response: utter_staff
        text: 0113 496 0009
        expects: null
      - say: you really are no use at all
        intent: complain
        response: utter_sorry
        expects: null

  - name: Another kind of booking is declined
    steps:
      - say: get me a flight to Lisbon on Friday
        intent: out_of_scope
        response: utter_cant_travel
        slots: {date: null}
        expects: null
        book: []
