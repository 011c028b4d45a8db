# A study of the sample restaurant's bot. Run it with: maitre serve --study examples/study.yml
# Its question: when a bot mishears, is it better to check each value, or only to read the whole booking back?
# Every key is in docs/studies.md.
name: confirmation
title: Book a table with a chat assistant
design: within            # each person meets both arms; `between` gives each person one
participants: 36          # no winner is named before so many have finished
questionnaire: cuq
keep_days: 365
# completion_code: C1A2B3D4
# completion_url: https://app.prolific.com/submissions/complete?cc=C1A2B3D4

# Put in who you are and how to reach you, and whatever your ethics board asks for.
consent: |
  This study compares versions of a restaurant's chat assistant. You will get two short tasks, and answer some
  questions after each. It takes about ten minutes. No booking is real, and the assistant may make mistakes on purpose.

  We store your messages, your answers and the id in your link, for a year. They may be published for research without
  that id, and with names and phone numbers masked. Please use the details on your task card, and not your own.

  Taking part is up to you, and you must be 18 or over. You can stop at any point, and have your data erased.

arms:
  - name: read-back
    mishear: 0.25         # the share of parties, days and times that it takes wrongly
  - name: check-each
    mishear: 0.25
    confirm_each: true
  # - name: slow
  #   delay: 3            # seconds before each reply
  # - name: theirs        # Take out the last two cards for this, since they need Maitre's book.
  #   url: http://localhost:5006/webhooks/rest/webhook

# The people on these cards are made up, and their numbers are in the range kept for fiction.
cards:
  - name: plain
    goal: Book a table for {party_size} on {date} at {time}. You are {name}, on {phone}.
    key: {party_size: 2, date: friday, time: "19:00", name: Sam Okafor, phone: 07700 900461}

  - name: counting
    goal: >
      You are taking your partner, both your parents and your sister to lunch on {date}. Your train gets in at 12:45,
      and you want to sit down half an hour later. You are {name}, on {phone}.
    key: {party_size: 5, date: saturday, time: "13:15", name: Siobhán Nic Aodha, phone: 07700 900582}

  - name: second thoughts
    goal: >
      Ask for a table for 3 on {date} at 6:30 pm. You are {name}, on {phone}. Just before you agree to it, you hear
      that one more friend is coming, and that nobody can be there until 45 minutes later. Book the right table.
    key: {party_size: 4, date: thursday, time: "19:15", name: Priya van der Berg, phone: 07700 900137}

  - name: full house
    goal: >
      You would like a table for {party_size} on {date} at 7 pm. If you can't have that, take the first time after it
      that is free. You are {name}, on {phone}.
    taken: "19:00"
    key: {party_size: 6, date: wednesday, time: "20:45", name: Tomasz Wójcik, phone: 07700 900794}

  - name: moving
    goal: >
      You have a table for {booked_party_size} on {booked_date} at {booked_time}, with the reference {reference} and
      the number {booked_phone}. Move it to the next day, an hour earlier, and make it for one more person.
    booked: {party_size: 3, date: friday, time: "20:00", name: Mei Lindqvist, phone: 07700 900328}
    key: {party_size: 4, date: saturday, time: "19:00"}
