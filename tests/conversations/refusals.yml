restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

tests:
  - name: A party that no table seats
    steps:
      - say: I want to book for 14 people
        response: utter_party_too_large
        text: [can book is 8, 0113 496 0009]
        slots: {party_size: null}
        expects: party_size
      - say: 0 people
        response: utter_party_too_small
        expects: party_size
      - say: 8 then
        slots: {party_size: 8}
        expects: date

  - name: Days that can't be had
    steps:
      - say: book a table for two on Monday
        response: [utter_closed_weekday, utter_which_other_day]
        slots: {date: null}
        expects: date
      - say: 18 June
        response: utter_closed_date
        expects: date
      - say: 31 June
        response: utter_no_such_date
        expects: date
      - say: 20 November
        response: utter_date_too_far
        text: 1 August
        expects: date
      - say: yesterday
        response: utter_date_past
        slots: {date: null}
        expects: date

  - name: Times that can't be had
    steps:
      - say: book a table for two at 4am
        response: utter_time_never
        slots: {time: null}
        expects: time
      - say: Tuesday at 1pm
        response: [utter_time_outside, utter_which_other_time]
        expects: time
      - say: 7:10pm
        response: utter_time_between
        buttons: [6:30 pm, 7 pm, 7:30 pm]
        expects: time
      - say: the last one
        slots: {date: 2027-06-08, time: "19:30"}
        expects: name

  - name: A time that has passed today
    now: 2027-06-02T19:10
    steps:
      - say: book a table for two today at 6:30pm
        response: utter_time_past
        buttons: [7:30 pm, 8 pm, 8:30 pm]
        expects: time

  - name: Today, after the last seating
    now: 2027-06-02T22:00
    steps:
      - say: book a table for two tonight
        response: [utter_day_over, utter_which_other_day]
        expects: date

  - name: A full time gets the nearest, and one of them is booked
    given: {name: Earlier, phone: 07700 900999, party_size: 8, start: 2027-06-04T19:00}
    steps:
      - say: Table for 6 on Friday at 7:30pm, name Ruaridh Okafor, 07700 900421
        response: utter_time_full
        not: {buttons: [7 pm, 7:30 pm, 8 pm]}
        expects: time
      - tap: 8:30 pm
        expects: confirm
      - say: yes
        expects: null
        book:
          - {name: Earlier, start: 2027-06-04T19:00}
          - {name: Ruaridh Okafor, party_size: 6, start: 2027-06-04T20:30}

  - name: A full day, with the offers declined
    given:
      - {name: Earlier, phone: 07700 900998, party_size: 8, start: 2027-06-06T12:30}
      - {name: Later, phone: 07700 900999, party_size: 8, start: 2027-06-06T14:00}
    steps:
      - say: book a table for 7 people on Sunday
        response: [utter_day_full, utter_which_other_day]
        expects: date
      - say: none of those work for us
        response: utter_offers_declined
        expects: date
      - say: stop
        response: utter_given_up
        expects: null
        book: unchanged

  - name: A phone number that is cut short
    steps:
      - say: Table for 2 on Friday at 7pm, name Ruaridh Okafor
        expects: phone
      - say: 07700 90
        response: utter_phone_incomplete
        slots: {phone: null}
        expects: phone
      - say: +1 202 555 0143
        slots: {phone: "+12025550143"}
        expects: confirm
