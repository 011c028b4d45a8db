restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

tests:
  - name: The free times of a day leave out a taken table
    given: {name: Earlier, phone: 07700 900999, party_size: 8, start: 2027-06-05T18:00}
    steps:
      - say: Which times are still free on Saturday for 6 people?
        intent: ask_availability
        action: action_tell
        response: [utter_free_times, utter_pick_to_book]
        text: 7:30 pm
        not: {buttons: [6 pm, 7 pm]}
        expects: null
        book: unchanged
      - tap: 8 pm
        slots: {party_size: 6, date: 2027-06-05, time: "20:00"}
        expects: name

  - name: With no party, two people are assumed
    steps:
      - say: which days have you got tables free?
        response: utter_free_days
        text: for 2 people
        expects: null

  - name: A free table is offered, and booked only when wanted
    steps:
      - say: just checking, is there availability for 4 on Thursday at 7pm?
        response: utter_is_free
        buttons: ["Yes, please", "No, thanks"]
        expects: null
        book: []
      - tap: Yes, please
        slots: {party_size: 4, date: 2027-06-03, time: "19:00"}
        expects: name

  - name: A question about another day keeps the party
    steps:
      - say: what times are available on Friday for 5?
        expects: null
      - say: and what is free on Sunday?
        text: On Sunday 6 June I can seat 5 people
        expects: null

  - name: Asking for room in a booking gets a yes
    steps:
      - say: do you have a table for 4 on Friday at 7pm?
        response: utter_noted_free
        expects: name

  - name: Any time gets the free times
    steps:
      - say: book 2 people in for Sunday
        expects: time
      - say: any time is fine
        response: utter_free_times
        slots: {time: null}
        expects: time
