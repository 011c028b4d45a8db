restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

tests:
  - name: An allergy is read back and written down
    steps:
      - say: Table for 3 on Friday at 7pm, name Sunniva Adeyemi
        expects: phone
      - say: my son is allergic to sesame
        intent: add_note
        response: utter_note_taken
        slots: {notes: [my son is allergic to sesame], party_size: 3}
        expects: phone
      - say: 07700 900441
        response: utter_read_back_booking_with_notes
        text: allergic to sesame
        expects: confirm
      - say: yes
        expects: null
        book: [{name: Sunniva Adeyemi, party_size: 3, notes: my son is allergic to sesame}]

  - name: A note is asked for, given and taken off
    steps:
      - say: Table for 3 on Friday at 7pm, name Sunniva Adeyemi, 07700 900441
        expects: confirm
      - say: can I add a note?
        response: utter_which_note
        expects: confirm
      - say: "Note: somewhere away from the draught"
        response: utter_read_back_booking_with_notes
        text: away from the draught
        expects: confirm
      - say: remove the note
        response: utter_read_back_booking
        not: {text: draught}
        expects: confirm
      - say: yes
        expects: null
        book: [{notes: null}]

  - name: A note before any booking is kept for one
    steps:
      - say: my mother uses a wheelchair
        response: utter_note_for_later
        expects: null
      - say: Table for 3 on Friday at 7pm, name Sunniva Adeyemi, 07700 900441
        text: my mother uses a wheelchair
        expects: confirm

  - name: A name in a note is not the booking's
    steps:
      - say: Table for 2 on Friday at 7pm, name Sunniva Adeyemi
        expects: phone
      - say: my sister Beatrice is coeliac
        slots: {name: Sunniva Adeyemi, notes: [my sister Beatrice is coeliac]}
        expects: phone

  - name: Adding a note to a booking is a change
    given: {reference: PR6VD3, name: Sunniva Adeyemi, phone: 07700 900441, party_size: 2, start: 2027-06-05T13:00}
    steps:
      - say: "Change booking PR6VD3, phone 07700 900441. Note: we are bringing a cake"
        response: utter_read_back_change_with_notes
        expects: confirm
        book: unchanged
      - say: yes
        response: [utter_change_made, utter_with_notes]
        expects: null
        book: [{reference: PR6VD3, start: 2027-06-05T13:00, notes: we are bringing a cake}]

  - name: So is taking one off
    given:
      - {reference: PR6VD3, name: Sunniva Adeyemi, phone: 07700 900441, party_size: 2, start: 2027-06-05T13:00, notes: a high chair}
    steps:
      - say: change booking PR6VD3, phone 07700 900441
        text: a high chair
        expects: choice
      - say: remove the note
        response: utter_read_back_change_without_notes
        expects: confirm
      - say: yes
        expects: null
        book: [{reference: PR6VD3, notes: null}]

  - name: A note can be taken off before the read-back
    steps:
      - say: Table for 3 on Friday at 7pm, and we'll need a high chair
        expects: name
      - say: no need for the high chair
        response: utter_note_dropped
        slots: {notes: null}
        expects: name

  - name: Notes have a limit
    given:
      - reference: PR6VD3
        name: Sunniva Adeyemi
        phone: 07700 900441
        party_size: 2
        start: 2027-06-05T13:00
        notes: >-
          We are marking forty years since my parents opened their shop, and would like the meal to go slowly. My
          father is hard of hearing, so a corner with a wall behind him would be kind, and he reads lips best in good
          light. My mother walks with a stick and would rather have a chair with arms than a bench. Neither drinks, but
          both are fond of anything made with elderflower. Please don't sing, and please don't bring a candle, since
          they would both be mortified. We will bring a framed photograph of the shop, which we would like to leave with
          you beforehand and have brought out with the coffee. I will settle the bill at the bar, so that there is no
          argument about it at the table. If my brother rings to say that he is paying, tell him that it has been dealt
          with. We may be ten minutes late, as the train is seldom on time, and we will need a taxi back to the station
          afterwards, which I would be grateful if you could ring for when we order our puddings.
    steps:
      - say: change booking PR6VD3, phone 07700 900441
        expects: choice
      - say: "Note: please also put a big jug of tap water and some lemon out for us"
        response: utter_notes_too_long
        expects: choice
        book: unchanged
