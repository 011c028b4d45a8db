version: "3.1"

# action_hear reads each message whole and sets `move`. A rule that starts with action_listen takes any intent.
rules:
  - rule: Start a task
    condition:
      - slot_was_set: [move: book]
      - active_loop: null
    steps:
      - action: action_listen
      - action: booking_form
      - active_loop: booking_form

  - rule: Answer a question, then take the values that came with it
    condition:
      - slot_was_set: [move: respond_and_book]
    steps:
      - action: action_listen
      - action: action_respond
      - action: booking_form
      - active_loop: booking_form

  - rule: Write to the book once the guest has said yes to the read-back
    condition:
      - active_loop: booking_form
    steps:
      - action: booking_form
      - active_loop: null
      - slot_was_set: [requested_slot: null]
      - action: action_write_to_book
    wait_for_user_input: false

  - rule: Listen once the book is written
    steps:
      - action: action_write_to_book
      - slot_was_set: [move: null]

  - rule: Go back to the form if the table has gone, or another task is waiting
    steps:
      - action: action_write_to_book
      - slot_was_set: [move: book]
      - action: booking_form
      - active_loop: booking_form

  - rule: End a task without a write
    condition:
      - slot_was_set: [move: close]
      - active_loop: booking_form
    steps:
      - action: action_listen
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_tell

  - rule: Answer a question, then end the task
    condition:
      - slot_was_set: [move: respond_and_close]
      - active_loop: booking_form
    steps:
      - action: action_listen
      - action: action_respond
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_tell

  - rule: Say what needs no form
    condition:
      - slot_was_set: [move: tell]
    steps:
      - action: action_listen
      - action: action_tell

  - rule: Answer a question, then say what needs no form
    condition:
      - slot_was_set: [move: respond_and_tell]
    steps:
      - action: action_listen
      - action: action_respond
      - action: action_tell

  - rule: Reply to what is no step of a task
    condition:
      - slot_was_set: [move: respond]
    steps:
      - action: action_listen
      - action: action_respond

  - rule: Say it again
    condition:
      - slot_was_set: [move: repeat]
    steps:
      - action: action_listen
      - action: action_repeat

  - rule: Say how things stand after a failure
    condition:
      - slot_was_set: [move: trouble]
    steps:
      - action: action_listen
      - action: action_explain_trouble

  # With no move, the intent decides. The form takes up its question again afterwards.
  # A bare greeting or thanks is left to these two, since stories go on from them.
  - rule: Greet
    condition:
      - slot_was_set: [move: null]
    steps:
      - intent: greet
      - action: utter_greet

  - rule: Take thanks
    condition:
      - slot_was_set: [move: null]
    steps:
      - intent: thank
      - action: utter_welcome

  - rule: Give the staff's number
    condition:
      - slot_was_set: [move: null]
    steps:
      - intent: ask_human
      - action: utter_staff

  - rule: Listen after acknowledging what no rule or story covers
    steps:
      - action: utter_acknowledge
