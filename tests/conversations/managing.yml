restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

given:
  - {reference: KM4TW7, name: Noor Castellan, phone: 07700 900431, party_size: 4, start: 2027-06-05T19:00}

tests:
  - name: Look a booking up
    steps:
      - say: Can you remind me of the details of my reservation?
        intent: look_up_booking
        response: utter_what_reference
        action: action_ask_reference
        expects: reference
      - say: km4 tw7
        response: utter_what_phone_was_given
        not: {text: [Noor, Saturday]}
        expects: phone
      - say: 07700 900431
        response: utter_details
        text: KM4TW7 is a table for 4 people on Saturday 5 June at 7 pm, for Noor Castellan
        expects: null
        book: unchanged

  - name: Change the time, by the buttons
    steps:
      - say: I need to alter a reservation I made
        intent: change_booking
        expects: reference
      - say: kilo mike four tango whiskey seven
        expects: phone
      - say: 07700 900431
        response: [utter_details, utter_what_to_change]
        expects: choice
      - tap: Time
        expects: time
      - say: 8:30pm
        response: utter_read_back_change
        expects: confirm
        book: unchanged
      - tap: Yes, change it
        response: utter_change_made
        text: still KM4TW7
        expects: null
        book: [{reference: KM4TW7, name: Noor Castellan, party_size: 4, start: 2027-06-05T20:30}]

  - name: Change by so much
    steps:
      - say: Please move booking KM4TW7 an hour later, it's on 07700 900431
        slots: {time: "20:00"}
        expects: confirm
      - say: and one more person is coming
        slots: {party_size: 5, time: "20:00"}
        expects: confirm
      - say: yes
        expects: null
        book: [{reference: KM4TW7, party_size: 5, start: 2027-06-05T20:00}]

  - name: A change that is given up changes nothing
    steps:
      - say: Change KM4TW7 to Friday, my number is 07700 900431
        slots: {date: 2027-06-04}
        expects: confirm
      - say: where have we got to?
        response: utter_still_stands
        text: Saturday 5 June
        expects: confirm
      - tap: Keep it as it was
        response: utter_left_as_it_is
        expects: null
        book: unchanged

  - name: A change to a full time keeps the table
    given:
      - {name: First, phone: 07700 900997, party_size: 4, start: 2027-06-05T21:00}
      - {name: Second, phone: 07700 900998, party_size: 4, start: 2027-06-05T21:00}
      - {name: Third, phone: 07700 900999, party_size: 8, start: 2027-06-05T21:00}
    steps:
      - say: Change KM4TW7 to 9pm, my number is 07700 900431
        response: [utter_time_full, utter_which_other_time]
        expects: time
        book: unchanged

  - name: A change to what it is already
    steps:
      - say: Change KM4TW7 to 7pm, my number is 07700 900431
        response: utter_already_so
        expects: null
        book: unchanged

  - name: Cancel, and then look it up
    steps:
      - say: Something has come up and I have to cancel our table
        intent: cancel_booking
        expects: reference
      - say: KM4TW7, and the phone is 07700 900431
        response: utter_read_back_cancellation
        buttons: ["Yes, cancel it", "No, keep it"]
        expects: confirm
        book: unchanged
      - tap: Yes, cancel it
        response: utter_cancelled
        expects: null
        book: [{reference: KM4TW7, status: cancelled}]
      - say: look up booking KM4TW7
        response: utter_was_cancelled
        expects: null

  - name: A cancellation that is thought better of
    steps:
      - say: cancel KM4TW7, phone 07700 900431
        expects: confirm
      - tap: No, keep it
        response: utter_left_as_it_is
        expects: null
        book: unchanged
      - say: please don't cancel my reservation, we are still coming
        intent: keep_booking
        response: utter_stands
        expects: null
        book: unchanged

  - name: Being told not to cancel starts nothing
    steps:
      - say: please don't cancel my reservation, we are still coming
        response: utter_kept
        expects: null
        book: unchanged

  - name: A booking made in this chat needs no proof
    steps:
      - say: Table for 2 on Friday at 7pm, name Ellis Marchetti, 07700 900432
        expects: confirm
      - say: yes
        matches: 'reference is (?P<first>\w{6})'
        expects: null
      - say: can you move it to 8pm?
        response: utter_read_back_change
        expects: confirm
      - say: yes
        text: still $first
        expects: null
        book: [{reference: $first, start: 2027-06-04T20:00}, {reference: KM4TW7}]
      - say: cancel booking $first
        text: Ellis Marchetti
        expects: confirm
      - say: yes
        expects: null
        book: [{reference: $first, status: cancelled}, {reference: KM4TW7}]

  - name: A wrong phone number gives nothing away, and three misses end the task
    steps:
      - say: cancel KM4TW7, phone 07700 900001
        response: utter_not_found
        not: &nothing_of_it {text: [Noor, Saturday, "900431"]}
        expects: phone
      - say: 07700 900002
        response: utter_not_found
        not: *nothing_of_it
        expects: phone
      - say: 07700 900003
        response: utter_ring_instead
        not: *nothing_of_it
        expects: null
      - say: cancel KM4TW7, phone 07700 900431
        response: utter_wait_to_guess
        not: *nothing_of_it
        expects: null
        book: unchanged

  - name: An unknown reference sounds like a wrong number
    steps:
      - say: look up booking XY9XY9, phone 07700 900431
        response: utter_not_found
        expects: phone

  - name: A reference that is malformed, and then lost
    steps:
      - say: I want to change my reservation
        expects: reference
      - say: why would you need that?
        response: utter_why_reference
        expects: reference
      - say: where have we got to?
        response: utter_unchanged_so_far
        expects: reference
      - say: AB12345
        response: utter_reference_malformed
        expects: reference
      - say: I don't have the reference any more
        response: utter_ring_instead
        expects: null

  - name: No reference, no booking
    steps:
      - say: I want to cancel my reservation
        expects: reference
      - say: I don't have the reference any more
        response: utter_reference_needed
        expects: reference

  - name: A booking that has begun is left to the staff
    now: 2027-06-05T19:20
    steps:
      - say: cancel KM4TW7, phone 07700 900431
        response: utter_has_begun
        expects: null
        book: unchanged
