# For `rasa test`, which runs no custom action: each story states the slots that action_hear would set.
version: "3.1"

stories:
  - story: Book a table
    steps:
      - user: could I reserve a table
        intent: book_table
      - slot_was_set: [move: book]
      - action: booking_form
      - active_loop: booking_form
      - user: yes, that's all correct
        intent: affirm
      - action: booking_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_write_to_book
      - slot_was_set: [move: null]

  - story: The table goes before the yes
    steps:
      - user: could I reserve a table
        intent: book_table
      - slot_was_set: [move: book]
      - action: booking_form
      - active_loop: booking_form
      - user: yes, that's all correct
        intent: affirm
      - action: booking_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_write_to_book
      - slot_was_set: [move: book]
      - action: booking_form
      - active_loop: booking_form

  - story: A question in the middle of a booking
    steps:
      - user: could I reserve a table
        intent: book_table
      - slot_was_set: [move: book]
      - action: booking_form
      - active_loop: booking_form
      - user: what is the restaurant's address
        intent: ask_address
      - slot_was_set: [move: respond]
      - action: action_respond
      - action: booking_form
      - active_loop: booking_form

  - story: Give up
    steps:
      - user: could I reserve a table
        intent: book_table
      - slot_was_set: [move: book]
      - action: booking_form
      - active_loop: booking_form
      - user: oh forget the whole thing
        intent: give_up
      - slot_was_set: [move: close]
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_tell

  - story: Greet, ask and leave
    steps:
      - user: hello, good evening
        intent: greet
      - action: utter_greet
      - user: what are your hours of opening
        intent: ask_hours
      - slot_was_set: [move: respond]
      - action: action_respond
      - user: many thanks for that
        intent: thank
      - slot_was_set: [move: null]
      - action: utter_welcome
      - user: "no"
        intent: deny
      - action: utter_goodbye

  - story: Cancel a booking
    steps:
      - user: I have to cancel our reservation
        intent: cancel_booking
      - slot_was_set: [move: book]
      - action: booking_form
      - active_loop: booking_form
      - user: yes, that's all correct
        intent: affirm
      - action: booking_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_write_to_book
      - slot_was_set: [move: null]

  - story: Ask what is free, and to hear it again
    steps:
      - user: which slots are still free
        intent: ask_availability
      - slot_was_set: [move: tell]
      - action: action_tell
      - user: could you repeat that for me
        intent: repeat
      - slot_was_set: [move: repeat]
      - action: action_repeat
