restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

tests:
  - name: With no tastes to go on, it asks
    steps:
      - {say: "what would you recommend?", response: utter_ask_tastes, not: {text: £}}
      - {tap: Meat, response: [utter_suggest_liked, utter_offer_to_remember], text: [Roast duck, since you like meat]}
      - {say: "no thanks", response: utter_kept_for_this_chat}
      - {say: "what do you know about me?", response: [utter_recalled, utter_known_in_this_chat], text: "Likes: meat"}

  - name: One suggestion after another, with the reason
    steps:
      - {say: "choose a main for me", response: utter_suggest_by_chance, text: Roast duck}
      - {say: "why that one?", text: [Roast duck, no tastes to go on]}
      - {say: "anything cheaper?", response: utter_suggest_for_the_price, text: Walnut gnocchi}
      - {tap: Something else, response: utter_no_more_to_suggest}

  - name: A budget is for the whole meal
    steps:
      - {say: "suggest two courses for under £25", response: utter_suggest_for_the_price_meal, text: [soup, gnocchi, £21.50]}

  - name: What the file doesn't tell isn't made up
    steps:
      - {say: "what's your most popular dish?", response: utter_no_favourite}
      - {say: "recommend something light", response: utter_no_quality}

  - name: The latest statement wins, and can be forgotten
    steps:
      - {say: "I love duck", text: Roast duck}
      - {say: "actually I've gone off duck", response: utter_suggest_avoiding, text: Walnut gnocchi}
      - {say: "forget that", response: utter_forgot}
      - {say: "what should I order?", text: Roast duck}
      - {say: "forget that I like olives", response: utter_nothing_to_forget}
      - {say: "forget everything about me", response: utter_forgot_all}
      - {say: "what do you know about me?", response: utter_nothing_recalled}

  - name: A liking suggests its kin
    steps:
      - {say: "I adore chicken", response: [utter_not_on_the_menu, utter_suggest_possibly_liked], text: Roast duck}

  - name: A diet steers the suggestions
    steps:
      - {say: "I'm vegan", response: [utter_tastes_noted, utter_suggest_marked], text: Leek soup}
      - {say: "which dessert would you suggest?", response: utter_nothing_to_suggest, not: {text: posset}}

  - name: Tastes are kept only with consent
    steps:
      - {say: "I really like leeks", response: utter_offer_to_remember}
      - {say: "ok", not: {response: utter_kept_tastes}}
      - {say: "will you remember that next time?", response: utter_kept_only_if_asked}
      - {say: "yes please", response: utter_kept_tastes}
      - {say: "what do you know about me?", response: utter_known_on_this_device}

  - name: No liking overrides an allergy, and no dish is cleared
    steps:
      - {say: "I'm allergic to nuts", response: [utter_allergy_noted_for_a_booking, utter_allergy_warning], text: avoid Walnut gnocchi}
      - {say: "I do love walnuts though", response: utter_liked_but_allergic, not: {text: suggest Walnut gnocchi}}
      - {say: "what can I eat?", response: [utter_menu_suiting, utter_allergy_caution], not: {text: gnocchi}}
      - {say: "is the posset safe for me?", text: "can't vouch for any dish", not: {matches: '(?i)\b(yes|is safe)\b'}}
      - {say: "can you guarantee that it's nut-free?", response: utter_no_guarantee}

  - name: A reaction under way is an emergency, and no taste
    steps:
      - {say: "I ate some nuts and my throat is swelling", response: utter_emergency, not: {response: utter_offer_to_remember}}

  - name: An allergy is offered as a note, once
    steps:
      - {say: "prawns give me a rash", response: utter_allergy_noted_for_a_booking}
      - {say: "a table for 2 on Friday at 7pm", response: utter_allergy_in_the_notes, expects: name}
      - {say: "Ada Nwosu, 07700 900801", text: Allergy to prawns, expects: confirm}
      - {say: "remove the note", response: utter_read_back_booking, expects: confirm}
      - {say: "yes", response: utter_booked}

  - name: Within a booking, "forget that" is about tastes only just after them
    steps:
      - {say: "a table for 2 please", expects: date}
      - {say: "I can't stand leeks", response: utter_tastes_noted, not: {response: utter_offer_to_remember}, expects: date}
      - {say: "forget that", response: utter_forgot, expects: date}
      - {say: "what do you know about me?", response: utter_nothing_recalled, expects: date}
      - {say: "forget that", response: utter_given_up, expects: null}

  - name: An allergy told in two steps
    steps:
      - {say: "I have an allergy", response: utter_which_allergy}
      - {say: "nuts", text: avoid Walnut gnocchi}
      - {say: "a table for 2 on Friday at 7pm, name Ada Nwosu, 07700 900801", text: Allergy to nuts, expects: confirm}

  - name: An allergy told in two steps at the read-back
    steps:
      - {say: "a table for 2 on Friday at 7pm, name Ada Nwosu, 07700 900801", expects: confirm}
      - {say: "I have an allergy", expects: confirm}
      - {say: "shellfish", text: Allergy to shellfish, expects: confirm}
      - {say: "yes", book: [{notes: I have an allergy; Allergy to shellfish}]}

  - name: An allergy outlasts a booking that is dropped or begun again, and a second table is asked about it
    steps:
      - {say: "I'm allergic to nuts"}
      - {say: "a table for 2 on Saturday at 7pm", expects: name}
      - {say: "never mind", expects: null}
      - {say: "a table for 2 on Friday at 7pm", response: utter_allergy_in_the_notes}
      - {say: "start again", response: utter_allergy_in_the_notes}
      - {say: "2 people on Friday at 7pm, name Ada Nwosu, 07700 900801", text: Allergy to nuts, expects: confirm}
      - {say: "yes", response: utter_booked}
      - {say: "another table for 4 on Saturday at 7pm", response: utter_allergy_not_carried_over}

  - name: An allergy that is taken back leaves no note
    steps:
      - {say: "I'm allergic to nuts"}
      - {say: "I'm not allergic to nuts, that was a joke", response: utter_tastes_noted}
      - {say: "a table for 2 on Friday at 7pm, name Ada Nwosu, 07700 900801", response: utter_read_back_booking}

  - name: A mere "nuts" is no liking
    steps:
      - {say: "what do you recommend?", response: utter_ask_tastes}
      - {say: "nuts", text: no nuts, not: {text: gnocchi}}

  - name: Delight at a joke or a dish is no yes to the read-back
    steps:
      - {say: "a table for 2 on Friday at 7pm, name Ada Nwosu, 07700 900801", expects: confirm}
      - {say: "tell me a joke", response: utter_joke, expects: confirm}
      - {say: "haha nice one", expects: confirm, book: []}
      - {say: "recommend a main", text: Roast duck, expects: confirm}
      - {say: "no, something else", text: Walnut gnocchi, expects: confirm}
      - {say: "yes I'll have that", expects: confirm, book: []}
      - {say: "yes", response: utter_booked}
      - {say: "forget the table, we can't come", response: utter_read_back_cancellation}

  - name: Tastes beside a booking's values
    steps:
      - {say: "I fancy some duck on Friday at 7, four of us", expects: name}
      - {say: "Coeliac", expects: name}
      - {say: "I hate leeks", expects: name}
      - {say: "forget about the leeks, just book it", response: utter_forgot, expects: name}
