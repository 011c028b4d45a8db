restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

tests:
  - name: A booking, one answer at a time
    steps:
      - say: Good morning, could I reserve a table with you?
        intent: book_table
        response: utter_how_many
        action: [action_hear, booking_form, validate_booking_form, action_ask_party_size]
        expects: party_size
      - say: there will be three of us
        intent: inform
        slots: {party_size: 3}
        response: utter_which_day
        action: action_ask_date
        expects: date
      - say: Saturday would suit
        slots: {date: 2027-06-05}
        response: utter_what_time_that_day
        action: action_ask_time
        expects: time
      - say: half seven
        slots: {time: "19:30"}
        response: utter_what_name
        action: action_ask_name
        expects: name
      - say: Imogen Achebe
        slots: {name: Imogen Achebe}
        response: utter_what_phone
        action: action_ask_phone
        expects: phone
      - say: 07700 900412
        slots: {phone: "+447700900412"}
        response: utter_read_back_booking
        text: for 3 people on Saturday 5 June at 7:30 pm, for Imogen Achebe, 07700 900412
        action: action_ask_confirm
        expects: confirm
        book: []
      - say: yes, go ahead with that
        intent: affirm
        response: utter_booked
        action: action_write_to_book
        matches: 'Your reference is (?P<code>\w{6})'
        slots: {party_size: null, date: null, time: null, name: null, phone: null}
        expects: null
        book:
          - {reference: $code, name: Imogen Achebe, phone: 07700 900412, party_size: 3, start: 2027-06-05T19:30, notes: null}

  - name: A booking by the buttons
    steps:
      - say: hello there
        buttons: [Book a table, Opening hours, See the menu]
        expects: null
      - tap: Book a table
        buttons: [1, 2, 3, 4, 5, 6]
        expects: party_size
      - tap: 2
        buttons: [Wednesday 2 June, Thursday 3 June, Friday 4 June, Saturday 5 June]
        expects: date
      - tap: Thursday 3 June
        expects: time
      - tap: 1 pm
        expects: name
      - say: my name is Tobias Wren
        expects: phone
      - say: +44 7700 900413
        buttons: ["Yes, book it", "No, change something"]
        expects: confirm
      - tap: Yes, book it
        expects: null
        book: [{name: Tobias Wren, phone: 07700 900413, party_size: 2, start: 2027-06-03T13:00}]

  - name: Everything in one message
    steps:
      - say: Please book 4 of us in for Friday at 8pm. The name is Priya Lindqvist, on 07700 900414
        response: utter_read_back_booking
        expects: confirm
        book: []
      - say: yes
        expects: null
        book: [{name: Priya Lindqvist, phone: 07700 900414, party_size: 4, start: 2027-06-04T20:00}]

  - name: Values are kept in whatever order they come
    steps:
      - say: I'm after a table at 6:30pm
        slots: {time: "18:30", party_size: null}
        response: utter_noted
        expects: party_size
      - say: it's for tomorrow
        slots: {date: 2027-06-03, party_size: null}
        expects: party_size
      - say: me, my husband and our three boys
        slots: {party_size: 5, date: 2027-06-03, time: "18:30"}
        expects: name

  - name: Next Friday is asked about while this one is ahead
    steps:
      - say: a table for two next Friday, please
        response: utter_which_one
        action: action_ask_choice
        buttons: [Friday 4 June, Friday 11 June]
        expects: choice
      - tap: Friday 11 June
        slots: {date: 2027-06-11}
        expects: time

  - name: A meal is no time, and a passing mention is no day
    steps:
      - say: Could you fit 2 people in on Thursday evening?  I'd like to book
        slots: {date: 2027-06-03, time: null}
        expects: time
      - say: 7pm, since we fly home on Sunday
        slots: {date: 2027-06-03, time: "19:00"}
        expects: name

  - name: Two tables in one message get a read-back each
    steps:
      - say: Book a table for 2 on Friday at 7pm and another for 4 on Saturday at 1pm, name Olu Fairbairn, 07700 900415
        response: [utter_one_at_a_time, utter_read_back_booking]
        expects: confirm
      - say: yes
        response: [utter_booked, utter_next_task, utter_read_back_booking]
        expects: confirm
        book: [{party_size: 2, start: 2027-06-04T19:00}]
      - say: yes
        expects: null
        book:
          - {name: Olu Fairbairn, party_size: 2, start: 2027-06-04T19:00}
          - {name: Olu Fairbairn, party_size: 4, start: 2027-06-05T13:00}

  - name: The first of two tables can be dropped
    steps:
      - say: Book a table for 2 on Friday at 7pm and another for 4 on Saturday at 1pm, name Olu Fairbairn, 07700 900415
        expects: confirm
      - say: skip this one
        response: [utter_dropped_that_one, utter_next_task]
        slots: {party_size: 4, date: 2027-06-05}
        expects: confirm
        book: []

  - name: A second booking takes nothing from the first unless told to
    steps:
      - say: Table for 2 on Friday at 7pm, name Hana Brightwell, 07700 900416
        expects: confirm
      - say: yes
        expects: null
      - say: I'd like to book another table, for 6 on Sunday at 1pm
        slots: {party_size: 6, name: null, phone: null}
        expects: name
      - say: same name and number
        slots: {name: Hana Brightwell, phone: "+447700900416"}
        expects: confirm
      - say: never mind
        response: utter_given_up_another
        expects: null
        book: [{party_size: 2, start: 2027-06-04T19:00}]

  - name: Only a clear yes books
    steps:
      - say: Table for 2 on Friday at 7pm, name Hana Brightwell, 07700 900416
        expects: confirm
      - say: hang on a second while I check
        intent: pause
        response: utter_take_your_time
        expects: confirm
      - say: ok
        response: utter_need_a_yes
        not: {action: action_write_to_book}
        expects: confirm
        book: []
      - say: so is that booked already?
        response: utter_not_booked_yet
        expects: confirm
        book: []
      - say: yes, book it
        expects: null
        book: [{name: Hana Brightwell}]
      - say: yes
        expects: null
        book: unchanged

  - name: The table goes between the read-back and the yes
    steps:
      - say: Table for 7 on Friday at 7pm, name Hana Brightwell, 07700 900416
        expects: confirm
      - say: yes
        given: {name: Quicker, phone: 07700 900999, party_size: 8, start: 2027-06-04T19:00}
        response: [utter_time_full, utter_which_other_time]
        not: {response: utter_booked}
        expects: time
        book: unchanged
