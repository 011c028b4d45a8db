# For a project with the files of docs/guide-developer.md and of added/. It is a Wednesday.
now: 2027-06-02T10:00
tests:
  - name: Values come in any order, with a question and corrections between
    steps:
      - {say: put me on the waiting list for 4 on Saturday at 7, expects: name}
      - {say: "is there parking?", text: [Street parking, What name shall I put on the list], expects: name}
      - {say: Tom Reed, expects: phone}
      - {say: 07700 900123, text: "Tom Reed, 07700 900123, on the waiting list for 4 people on Saturday 5 June"}
      - {say: "no, 5 people", text: for 5 people, slots: {turn_tags: [repair]}}
      - {tap: "No", expects: choice}
      - {tap: Day, expects: date}
      - {say: Sunday, text: Sunday 6 June}
      - {tap: "Yes", text: on the list, expects: null, slots: {turn_costs: {days_in_doubt: 4}, task: null}, book: []}
      - {say: hello, response: utter_greet}

  - name: A keyword starts it where the classifier hears a booking
    steps:
      - say: could you waitlist us for friday, party of three, name is Jo Park 07700900111
        text: Shall I put Jo Park, 07700 900111, on the waiting list for 3 people on Friday 4 June?

  - name: A keyword takes no table away
    steps:
      - {say: "A table for 4 on Saturday at 7pm please, or is there a wait list", slots: {job: null, party_size: 4}}

  - name: An allergy told at the read-back is noted
    steps:
      - {say: "waiting list for 4 on Saturday, name Jo Park, 07700 900111", expects: confirm}
      - {say: yes but my son has a nut allergy, response: utter_task_noted, expects: confirm}
      - {say: "yes", text: on the list}

  - name: It takes over what a refused booking had, and can be given up
    steps:
      - {say: table for 4 on Monday at 7pm, response: utter_closed_weekday}
      - {say: ok put me on the waiting list then, expects: name, slots: {party_size: null}}
      - {say: "Jo Park, 07700 900111", text: for 4 people on Monday 7 June}
      - {say: never mind, response: utter_task_dropped, expects: null, slots: {task: null}}
      - {say: "yes", not: {text: on the list}, book: []}

  - name: A booking that it interrupts goes on, and is read back
    steps:
      - {say: table for 2 on Friday at 7, expects: name}
      - {say: oh and I think I left my gloves at yours, expects: what}
      - {say: "red wool, never mind the {holes} in 0[ them", expects: phone}
      - say: 07700 900123
        text: ["We'll look for red wool, never mind the {holes} in 0[ them.", Now back to your table]
        expects: name
      - {say: Ann Lee 07700 900124, expects: confirm, book: []}
      - {say: "yes", book: [{name: Ann Lee, party_size: 2, start: 2027-06-04T19:00, phone: 07700 900124}]}

  - name: A yes to a task books no table that was waiting for one
    steps:
      - {say: "Table for 2 on Friday at 7pm, name Ann Lee, 07700 900124", expects: confirm}
      - {say: can you put us on the waiting list for Saturday too, text: waiting list for 2 people on Saturday}
      - {say: "yes", text: [on the list, Friday 4 June at 7 pm], expects: confirm, book: []}
      - {say: stop, response: utter_given_up, book: []}

  - name: The guest leaves it for a booking
    steps:
      - {say: "is there a wait list?", expects: party_size}
      - {say: I want to talk to a human, response: utter_staff, expects: party_size}
      - {say: actually just book a table for 2 on Friday at 7pm, response: utter_what_name, slots: {job: null}}
      - {say: Ann Lee 07700 900123, expects: confirm}
      - {say: "yes", book: [{name: Ann Lee}]}
      - {say: put six of us on the waiting list for Saturday, text: "Ann Lee, 07700 900123, on the waiting list for 6"}

  - name: A project's intent is answered within a booking
    steps:
      - {say: book a table for 2, expects: date}
      - {say: "are you hiring?", response: utter_jobs, expects: date}
      - {say: Friday, expects: time}

  - name: A project's form keeps its answers from the booking
    steps:
      - {say: sign me up to the newsletter, expects: how_often}
      - {say: every Friday at 7 for 4 weeks, text: You'll get it every Friday at 7 for 4 weeks, slots: {date: null}}
      - {say: table for 2, expects: date}

  - name: A project's response takes the place of a built-in one
    steps:
      - {say: goodbye, text: Cheerio!}
