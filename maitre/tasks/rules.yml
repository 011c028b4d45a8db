# Added to the rules of a project that declares a task.
version: "3.1"

rules:
  - rule: Take a step of the project's task
    condition:
      - slot_was_set: [move: task]
      - active_loop: null
    steps:
      - action: action_listen
      - action: action_task
    wait_for_user_input: false

  - rule: Leave the booking for the project's task
    condition:
      - slot_was_set: [move: task]
      - active_loop: booking_form
    steps:
      - action: action_listen
      - action: action_deactivate_loop
      - active_loop: null
      - action: action_task
    wait_for_user_input: false

  - rule: Answer a question, then go on with the project's task
    condition:
      - slot_was_set: [move: respond_and_task]
    steps:
      - action: action_listen
      - action: action_respond
      - action: action_task
    wait_for_user_input: false

  - rule: Listen after a step of the project's task
    steps:
      - action: action_task
      - slot_was_set: [move: null]

  - rule: Go back to the booking that the project's task interrupted
    steps:
      - action: action_task
      - slot_was_set: [move: book]
      - action: booking_form
      - active_loop: booking_form
