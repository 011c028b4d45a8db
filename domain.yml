version: "3.1"

session_config:
  session_expiration_time: 0   # An expired session would drop a booking half made.
  carry_over_slots_to_new_session: false

intents:
  - book_table
  - inform
  - affirm
  - deny
  - give_up
  - manage_booking
  - ask_hours
  - ask_address
  - ask_phone
  - ask_menu
  - ask_question
  - ask_human
  - help
  - bot_challenge
  - greet
  - thank
  - goodbye
  - out_of_scope

entities:
  - party_size: {influence_conversation: false}
  - date: {influence_conversation: false}
  - time: {influence_conversation: false}
  - name: {influence_conversation: false}
  - phone: {influence_conversation: false}
  - number: {influence_conversation: false}

slots:
  # What the latest message does. Rules branch on this; when it is empty, they go by the intent.
  move:
    type: categorical
    values: [book, respond, respond_and_book, give_up, manage, unclear, trouble]
    mappings: [{type: custom, action: action_hear}]

  # action_hear fills all of these too, in the same call.
  party_size: {type: any, mappings: [{type: custom}]}
  date: {type: any, mappings: [{type: custom}]}
  time: {type: any, mappings: [{type: custom}]}
  name: {type: any, mappings: [{type: custom}]}
  phone: {type: any, mappings: [{type: custom}]}
  confirm: {type: any, mappings: [{type: custom}]}     # true only on the turn of a yes to the read-back
  choice: {type: any, mappings: [{type: custom}]}      # asked for, never filled: the answer goes to another slot
  task: {type: any, mappings: [{type: custom}]}        # the id of the booking task under way
  progress: {type: any, mappings: [{type: custom}]}    # a question that goes first, and the options on offer
  read_back: {type: any, mappings: [{type: custom}]}   # the values last read back, and their operation id
  heard: {type: any, mappings: [{type: custom}]}       # the id of the last message that was taken in
  can_tap: {type: any, initial_value: true, mappings: [{type: custom}]}   # false in `rasa shell`, where buttons block typing
  notices: {type: any, initial_value: [], mappings: [{type: custom}]}     # what to say before the next question
  turn_tags: {type: any, initial_value: [], mappings: [{type: custom}]}
  restaurant: {type: any, initial_value: the restaurant, mappings: [{type: custom}]}
  restaurant_phone: {type: any, initial_value: the restaurant's number, mappings: [{type: custom}]}

forms:
  booking_form:
    required_slots: [party_size, date, time, name, phone, confirm]

actions:
  - action_hear
  - validate_booking_form
  - action_ask_party_size
  - action_ask_date
  - action_ask_time
  - action_ask_name
  - action_ask_phone
  - action_ask_choice
  - action_ask_confirm
  - action_book_table
  - action_give_up
  - action_respond
  - action_explain_trouble

# A button's payload is ordinary text. The front door treats /intent commands as text too.
responses:
  # Small talk. The variants for an empty `task` are for when no booking is under way.
  utter_greet:
    - condition:
        - &idle {type: slot, name: task, value: null}
        - &tapping {type: slot, name: can_tap, value: true}
      text: &greet "Hello, and welcome to {restaurant}! I can book you a table or answer your questions."
      buttons: &openers
        - {title: Book a table, payload: Book a table}
        - {title: Opening hours, payload: Opening hours}
        - {title: See the menu, payload: See the menu}
    - condition: [*idle, &typing {type: slot, name: can_tap, value: false}]
      text: *greet
    - text: "Hello!"
  utter_help:
    - condition: [*idle, *tapping]
      text: &help "I can book you a table, and tell you about our hours, our menu and how to find us."
      buttons: *openers
    - condition: [*idle, *typing]
      text: *help
    - text: "To book I need the number of people, a day, a time, a name and a phone number. You can correct any of them, ask me a question, or say \"stop\"."
  utter_welcome:
    - condition: [*idle]
      text: "You're welcome! Is there anything else?"
    - text: "You're welcome!"
  utter_goodbye:
    - text: "Goodbye, and thank you for chatting."
  utter_acknowledge:
    - text: "All right. I'm here if you'd like a table or have a question."
  utter_i_am_a_bot:
    - text: "I'm an automated assistant. To speak to a person, ring {restaurant_phone}."
  utter_staff:
    - text: "You can reach our staff on {restaurant_phone}."
  utter_manage_booking:
    - text: "I can't change, cancel or look up a booking here, so nothing has changed. Please ring us on {restaurant_phone}."
  utter_out_of_scope:
    - text: "Sorry, I don't know about that. I can only help with tables and questions about {restaurant}."
  utter_unclear:
    - condition: [*idle, *tapping]
      text: &unclear "Sorry, I didn't understand that. I can book you a table or answer a question."
      buttons: *openers
    - condition: [*idle, *typing]
      text: *unclear
    - text: "Sorry, I didn't catch that."

  # The form's questions
  utter_how_many:
    - text: "How many people is the table for?"
  utter_which_day:
    - text: "Which day would you like to come?"
  utter_which_other_day:
    - text: "I have tables on {options}. Which would suit you?"
  utter_what_time:
    - text: "What time would you like?"
  utter_what_time_that_day:
    - text: "What time would you like? That day we seat from {seatings}."
  utter_which_other_time:
    - text: "The nearest I can offer is {options}. What would suit you?"
  utter_what_name:
    - text: "What name shall I put it under?"
  utter_what_phone:
    - text: "What phone number can we reach you on?"
  utter_which_one:
    - text: "Do you mean {options}?"
  utter_what_to_change:
    - text: &what_to_change "What should I change?"
    - condition: [*tapping]
      text: *what_to_change
      buttons:
        - {title: Party size, payload: The party size}
        - {title: Day, payload: The day}
        - {title: Time, payload: The time}
        - {title: Name, payload: The name}
        - {title: Phone number, payload: The phone number is wrong}
  utter_read_back:
    - text: &read_back "That's a table for {party} on {day} at {at}, for {name}, {number}. Shall I book it?"
    - condition: [*tapping]
      text: *read_back
      buttons:
        - {title: "Yes, book it", payload: "Yes, book it"}
        - {title: "No, change something", payload: "No, change something"}

  # What became of a value
  utter_noted:
    - text: "Got it: a table {summary}."
  utter_changed:
    - text: "I've changed that."
  utter_offers_declined:
    - text: "Then tell me another day or time, or say \"stop\" to leave it."
  utter_not_booked_yet:
    - text: "Nothing is booked yet: I need a clear yes."
  utter_take_your_time:
    - text: "Take your time."
  utter_party_too_small:
    - text: "A table needs at least one person."
  utter_party_too_large:
    - text: "Our largest table seats {largest}. For a bigger party, please ring us on {restaurant_phone}."
  utter_no_such_date:
    - text: "I can't find that date in the calendar."
  utter_date_past:
    - text: "{day} has already gone."
  utter_date_too_far:
    - text: "We only take bookings up to {day} for now."
  utter_closed_weekday:
    - text: "Sorry, we're closed on {weekday}s."
  utter_closed_date:
    - text: "Sorry, we're closed on {day}."
  utter_day_over:
    - text: "Sorry, our last seating today has passed."
  utter_day_full:
    - text: "Sorry, we have no table left for {party} on {day}."
  utter_time_never:
    - text: "Sorry, we don't seat anyone at {at}."
  utter_time_outside:
    - text: "Sorry, we don't seat at {at} on {day}, only from {seatings}."
  utter_time_between:
    - text: "Our tables start every {step} minutes, so I can't do {at} exactly."
  utter_time_past:
    - text: "{at} has already passed today."
  utter_time_full:
    - text: "Sorry, we have no table for {party} at {at} on {day}."
  utter_phone_incomplete:
    - text: "That doesn't look like a whole phone number. Please include the area code, or the country code if it's from abroad."

  # How a booking ends
  utter_booked:
    - text: "You're booked, {name}: a table for {booking}. Your reference is {reference}. We look forward to seeing you!"
  utter_just_taken:
    - text: "That table went just a moment ago, so nothing is booked yet."
  utter_given_up:
    - text: "No problem, I haven't booked anything. We hope to see you another time."
  utter_given_up_another:
    - text: "No problem, I haven't added a table. What you booked earlier is unchanged."
  utter_trouble_not_booked:
    - text: "Sorry, something went wrong on my side. Nothing has been booked. Please try again, or ring {restaurant_phone}."
  utter_trouble_booked:
    - text: "Sorry, something went wrong on my side. Your booking stands: {bookings}. Nothing else has been booked."
  utter_trouble_unknown:
    - text: "Sorry, something went wrong and I can't open our book, so I can't tell you whether anything is booked. Please try again, or ring {restaurant_phone}."

  # Answers. An FAQ answer is given in the owner's own words.
  utter_dont_know:
    - text: "Sorry, I don't know the answer to that. Our staff will, on {restaurant_phone}."
  utter_address:
    - text: "You'll find us at {address}."
  utter_phone:
    - text: "Our number is {restaurant_phone}."
  utter_hours_week:
    - text: "We seat guests at these times:\n{week}"
  utter_hours_day:
    - text: "On {day} we seat from {seatings}."
  utter_hours_closed:
    - text: "We're closed on {day}."
  utter_menu:
    - text: "Here's what we have:\n{dishes}"
  utter_menu_marked:
    - text: "These are marked {kind}:\n{dishes}"
  utter_menu_avoiding:
    - text: "These aren't marked {kind}, but do tell our staff about any allergy:\n{dishes}"
  utter_menu_none:
    - text: "Nothing on our menu is marked that way. The kitchen may still be able to help: ring {restaurant_phone}."
  utter_dish:
    - text: "{dish} is {price}."
  utter_dish_marked:
    - text: "{dish} is {price}. The menu marks it: {tags}."
