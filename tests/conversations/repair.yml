restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

tests:
  - name: Corrections along the way
    steps:
      - say: book a table for 3 people on Friday
        expects: time
      - say: sorry, not Friday, Saturday
        text: Saturday 5 June
        slots: {date: 2027-06-05, party_size: 3}
        expects: time
      - say: 7pm
        expects: name
      - say: Kasimir Holt
        expects: phone
      - say: actually put it under Leonie Holt
        response: utter_renamed
        slots: {name: Leonie Holt}
        expects: phone
      - say: 07700 900451
        expects: confirm
      - say: yes but at 8
        slots: {time: "20:00", party_size: 3}
        expects: confirm
        book: []
      - say: yes
        expects: null
        book: [{name: Leonie Holt, party_size: 3, start: 2027-06-05T20:00}]

  - name: A no to the read-back asks what is wrong
    steps:
      - say: &whole_request Table for 2 on Friday at 7pm, name Kasimir Holt, 07700 900451
        expects: confirm
      - say: no, that's not correct
        intent: deny
        response: utter_what_to_change
        buttons: [Party size, Day, Time, Name, Phone number]
        expects: choice
      - tap: Party size
        expects: party_size
      - say: four
        text: for 4 people on Friday 4 June at 7 pm
        expects: confirm
        book: []

  - name: Starting again empties the task
    steps:
      - say: *whole_request
        expects: confirm
      - say: can we start again from the top?
        intent: start_over
        response: utter_starting_over
        slots: {party_size: null, date: null, time: null, name: null, phone: null}
        expects: party_size

  - name: Giving up books nothing, and leaves nothing behind
    steps:
      - say: *whole_request
        expects: confirm
      - say: oh forget it, I won't bother
        intent: give_up
        response: utter_given_up
        slots: {name: null, phone: null}
        expects: null
      - say: yes
        expects: null
        book: []

  - name: Questions and small talk in a task are answered, and no value is taken from them
    steps:
      - say: book a table for 2 on Friday at 7pm
        expects: name
      - say: where can we leave the car?
        text: six bays
        response: utter_what_name
        slots: {name: null, party_size: 2}
        expects: name
      - say: what are your hours on Sunday?
        response: [utter_hours_day, utter_what_name]
        slots: {date: 2027-06-04}
        expects: name
      - say: am I chatting with a robot?
        response: [utter_i_am_a_bot, utter_what_name]
        slots: {name: null}
        expects: name

  - name: A question and values in one message
    steps:
      - say: Book a table for 4 on Saturday. Is there somewhere to park?
        text: six bays
        slots: {party_size: 4, date: 2027-06-05}
        expects: time

  - name: Saying it again
    steps:
      - say: where can we leave the car?
        expects: null
      - say: sorry, could you say that once more?
        intent: repeat
        action: action_repeat
        text: six bays
        expects: null

  - name: Every question has its reason
    steps:
      - say: I'd like to make a booking
        expects: party_size
      - say: why do you need to know that?
        intent: ask_why
        response: utter_why_table
        expects: party_size
      - say: 2 people on Friday at 7pm
        expects: name
      - say: why do you need to know that?
        response: utter_why_name
        slots: {name: null}
        expects: name
      - say: Kasimir Holt
        expects: phone
      - say: I'd rather not give my number
        response: utter_why_phone
        expects: phone
      - say: 07700 900451
        expects: confirm
      - say: why are you asking me this?
        response: utter_why_confirm
        expects: confirm
        book: []

  - name: Where things stand
    steps:
      - say: where have we got to?
        intent: ask_progress
        response: utter_nothing_under_way
        expects: null
      - say: book a table for 2 on Friday
        expects: time
      - say: where have we got to?
        response: utter_so_far
        text: for 2 people on Friday 4 June
        expects: time

  - name: Not understood twice, at each question of a booking
    steps:
      - {say: I'd like to make a booking, expects: party_size}
      - {say: &noise "hmm the er", response: utter_not_caught, expects: party_size}
      - {say: *noise, response: [utter_guide_party_size, utter_or_ring], expects: party_size}
      - {say: "2", expects: date}
      - {say: *noise, expects: date}
      - {say: *noise, response: utter_guide_date, expects: date}
      - {say: Friday, expects: time}
      - {say: *noise, expects: time}
      - {say: *noise, response: utter_guide_time, expects: time}
      - {say: 5pm, response: utter_which_other_time, expects: time}
      - {say: *noise, expects: time}
      - {say: *noise, response: utter_guide_offer, expects: time}
      - {say: first, expects: name}
      - {say: *noise, expects: name}
      - {say: *noise, response: utter_guide_name, expects: name}
      - {say: my name is Kasimir Holt, expects: phone}
      - {say: *noise, expects: phone}
      - {say: *noise, response: utter_guide_phone, expects: phone}
      - {say: 07700 900451, expects: confirm}
      - {say: *noise, expects: confirm}
      - {say: *noise, response: utter_guide_confirm, expects: confirm}
      - {say: "no", expects: choice}
      - {say: *noise, expects: choice}
      - {say: *noise, response: utter_guide_choice, expects: choice, book: []}

  - name: Not understood twice, when asked for the reference
    steps:
      - {say: I want to cancel my reservation, expects: reference}
      - {say: *noise, expects: reference}
      - {say: *noise, response: utter_guide_reference, expects: reference}

  - name: Not understood twice, with no task
    steps:
      - {say: *noise, response: utter_unclear, expects: null}
      - {say: *noise, response: utter_stuck, text: 0113 496 0009, expects: null}
      - {tap: Book a table, expects: party_size}

  - name: A wrong phone number is put right
    steps:
      - say: *whole_request
        expects: confirm
      - say: sorry, the number is 07700 900452
        response: utter_changed
        slots: {phone: "+447700900452", name: Kasimir Holt}
        expects: confirm
