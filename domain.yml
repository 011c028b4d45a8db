version: "3.1"

session_config:
  session_expiration_time: 0   # An expired session would drop a booking half made.
  carry_over_slots_to_new_session: false

intents:
  - book_table
  - ask_availability
  - change_booking
  - cancel_booking
  - look_up_booking
  - keep_booking
  - inform
  - add_note
  - affirm
  - deny
  - give_up
  - start_over
  - repeat
  - ask_why
  - ask_progress
  - pause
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
  - complain
  - out_of_scope

entities:
  - party_size: {influence_conversation: false}
  - date: {influence_conversation: false}
  - time: {influence_conversation: false}
  - name: {influence_conversation: false}
  - phone: {influence_conversation: false}
  - reference: {influence_conversation: false}
  - note: {influence_conversation: false}
  - number: {influence_conversation: false}

slots:
  # What the latest message does. Rules branch on this; when it is empty, they go by the intent.
  move:
    type: categorical
    values: [book, tell, close, respond, respond_and_book, respond_and_tell, respond_and_close, repeat, trouble]
    mappings: [{type: custom, action: action_hear}]

  # action_hear fills all of these too, in the same call.
  party_size: {type: any, mappings: [{type: custom}]}
  date: {type: any, mappings: [{type: custom}]}
  time: {type: any, mappings: [{type: custom}]}
  name: {type: any, mappings: [{type: custom}]}
  phone: {type: any, mappings: [{type: custom}]}
  notes: {type: any, mappings: [{type: custom}]}
  reference: {type: any, mappings: [{type: custom}]}
  confirm: {type: any, mappings: [{type: custom}]}     # true only on the turn of a yes to the read-back
  choice: {type: any, mappings: [{type: custom}]}      # asked for, never filled: the answer goes to another slot
  task: {type: any, mappings: [{type: custom}]}        # the id of the task under way
  progress: {type: any, mappings: [{type: custom}]}    # which task it is, the booking that it is about, the options on offer
  memory: {type: any, mappings: [{type: custom}]}      # what outlasts a task
  subject: {type: any, mappings: [{type: custom}]}     # what was last answered, for a question that follows it up
  acquaintance: {type: any, mappings: [{type: custom}]}   # the guest's tastes, and whether they outlast the chat
  aside: {type: any, mappings: [{type: custom}]}       # what action_respond needs to know of how the message found things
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
  - action_ask_reference
  - action_ask_choice
  - action_ask_confirm
  - action_write_to_book
  - action_tell
  - action_repeat
  - action_respond: {send_domain: true}   # It words each candidate before it picks one.
  - action_explain_trouble

# A button's payload is ordinary text. The front door treats /intent commands as text too.
responses:
  # Small talk. The variants for an empty `task` are for when no task is under way.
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
      text: &help "I can book a table, tell you what's free, and change, cancel or look up a booking. I also know our hours, our menu and how to find us."
      buttons: &tasks
        - {title: Book a table, payload: Book a table}
        - {title: Change a booking, payload: Change my booking}
        - {title: Cancel a booking, payload: Cancel my booking}
        - {title: Look up a booking, payload: Look up my booking}
    - condition: [*idle, *typing]
      text: *help
    - text: "I can book, change, cancel or look up a table, and answer questions about us. At any point you can correct me, or say \"start again\" or \"stop\"."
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
    - condition: [*idle]
      text: "You can reach our staff on {restaurant_phone}. Or leave your number here, and I'll pass it on."
    - text: "You can reach our staff on {restaurant_phone}."
  utter_number_passed_on:
    - text: "Thank you, I've passed {number} on to our staff. If it's urgent, please ring {restaurant_phone}."
  utter_sorry:
    - text: "I'm sorry that I'm not getting this right. Our staff will gladly help, on {restaurant_phone}."
    - text: "I can tell that this is frustrating, and I'm sorry. A person can take over if you ring {restaurant_phone}."
  utter_out_of_scope:
    - text: "Sorry, I don't know about that. I can only help with tables and questions about {restaurant}."
    - text: "That one is beyond me, I'm afraid. Tables, our hours and our menu are what I know."

  # Kinds of talk, from maitre/responders/rules/talk.yml. Of several variants, the first that is fresh is used.
  utter_how_are_you:
    - condition: [*idle]
      text: "All well here, thank you for asking! Can I help with a table, or with our menu?"
    - condition: [*idle]
      text: "Still well, thanks!"
    - text: "All well, thanks!"
  utter_and_you:
    - text: "I'm well too, thank you for asking!"
    - text: "Fine too, thanks!"
  utter_glad:
    - text: "That's good to hear!"
    - text: "How nice!"
  utter_congratulations:
    - condition: [*idle]
      text: "Congratulations, that's wonderful news! If you'd like to celebrate, I can find you a table."
    - condition: [*idle]
      text: "Congratulations again!"
    - text: "Congratulations!"
  utter_many_happy_returns:
    - condition: [*idle]
      text: "Many happy returns! If you'd like to celebrate with us, I can find you a table."
    - text: "Many happy returns!"
  utter_good_luck:
    - text: "Good luck! I hope that it goes well."
    - text: "Fingers crossed!"
  utter_sorry_to_hear:
    - text: "I'm sorry to hear that. I hope that things get easier soon."
    - text: "That sounds hard. Take care."
  utter_remark:
    - condition: [*idle]
      text: "Thanks for telling me. I'm not much of a talker, but I'm glad to help with a table or our menu."
    - condition: [*idle]
      text: "I see."
    - text: "I see."
  utter_bored:
    - text: "I'm not much of a talker, but I can tell you a joke or suggest a dish."
    - text: "Try a joke?"
  utter_hungry:
    - text: "Then you've come to the right place. Ask me for the menu, a suggestion or a table."
    - text: "Ask for a suggestion!"
  utter_bad_weather:
    - text: "That doesn't sound like pleasant weather. It may be a day for a good meal."
    - text: "Roll on, better weather!"
  utter_fine_weather:
    - text: "That sounds lovely. I hope that you get to enjoy it!"
    - text: "Enjoy it!"
  utter_praise_for_bot:
    - text: "Thank you, that's kind of you to say!"
    - text: "You're too kind!"
  utter_praise_for_us:
    - text: "Thank you, that's lovely to hear!"
    - text: "How kind, thanks!"
  utter_looking_forward:
    - text: "Lovely! We hope that you'll enjoy your visit."
    - text: "See you soon!"
  utter_new_here:
    - condition: [*idle]
      text: "Welcome! I can tell you about our menu and hours, or find you a table."
    - text: "Welcome!"
  utter_joke:
    - text: "Why was the soup so well off? It had plenty of stock."
    - text: "I'd tell you the one about the butter, but you'd only spread it."
    - text: "Why did the waiter go far in life? He brought a lot to the table."
    - text: "I asked the chef for a joke about bread. It was a bit stale."
    - text: "That's my lot!"
  utter_laughter:
    - text: "Glad to raise a smile!"
    - text: "Ha!"
  utter_their_joke:
    - text: "Ha! I'm slow with jokes, but I do like them."
    - text: "Ha!"
  utter_no_harm_done:
    - text: "No need to apologise. I'm here whenever you're ready."
    - text: "No harm done."
  utter_good_wishes:
    - text: "Thank you, and the same to you!"
    - text: "You too!"
  utter_good_to_know:
    - condition: [*idle]
      text: "Glad to help. Just ask if there's anything else."
    - condition: [*idle]
      text: "Very good."
    - text: "Very good."
  utter_a_pity:
    - text: "I'm sorry to disappoint. Do tell me if there's something else that I can help with."
    - text: "Sorry about that."
  utter_just_looking:
    - text: "Of course, take your time. I'm here if you have a question."
    - text: "No hurry."
  utter_my_name:
    - text: "I have no name of my own: I'm the automated assistant of {restaurant}."
  utter_my_making:
    - text: "I'm a program, built on Maitre and Rasa, that answers from what {restaurant} has told me. To speak to a person, ring {restaurant_phone}."
  utter_my_life:
    - text: "I'm only a program, with no age, home or feelings of my own. Tables and menus are all my life."
    - text: "A program has no life outside this chat, I'm afraid."
    - text: "I'm just software!"
  utter_my_tastes:
    - text: "I'm a program, so I've never tasted a thing. But tell me what you like, and I'll suggest a dish from our menu."
    - text: "Still no taste buds, I'm afraid!"
    - text: "I can't eat!"
  utter_flattered:
    - text: "I'm flattered, but I'm only a program. I can find you a table, though."
    - text: "Only software, sorry!"
  utter_privacy:
    - text: "This chat is stored, and our staff can read it. To ask how it's used, or to have it erased, ring {restaurant_phone}."
  utter_english_only:
    - text: "Sorry, I only understand English. You can try our staff, on {restaurant_phone}."
  utter_cant_travel:
    - text: "Sorry, I can't arrange that. The only thing that I can book is a table at {restaurant}."
  utter_cant_look_up:
    - text: "Sorry, I can't look that up. I only know about {restaurant}: its tables, hours and menu."
  utter_cant_forecast:
    - text: "Sorry, I have no weather forecast. I only know about {restaurant}: its tables, hours and menu."
  utter_cant_do_that:
    - text: "Sorry, that's not something I can do. I can help with a table, our hours or our menu."
  utter_cant_advise:
    - text: "Sorry, that's not something I can advise on. I only know about {restaurant}: its tables, hours and menu."
  utter_cant_order:
    - text: "Sorry, I can't take orders in this chat. I can book you a table, or you can ask our staff on {restaurant_phone}."
  utter_cant_take_money:
    - text: "Sorry, I can't handle payments, so please don't send card details here. Our staff can help, on {restaurant_phone}."
  utter_cant_refund:
    - text: "I'm sorry, I can't see bills or give refunds. Please ring our staff about it, on {restaurant_phone}."
  utter_cant_make_amends:
    - text: "I'm very sorry to hear that. I can't put it right from here, so please tell our staff, on {restaurant_phone}."
  utter_cant_promise:
    - text: "Sorry, I can't offer or promise deals of any kind. You can ask our staff, on {restaurant_phone}."
  utter_cant_pretend:
    - text: "Sorry, I won't do that. I'm only here to help with tables and questions about {restaurant}."
  utter_cant_speak_for_others:
    - text: "Sorry, I don't know about other places. I can only help with {restaurant}."
  utter_cant_give_recipes:
    - text: "Sorry, I have no recipes, only our menu. You could ask our staff, on {restaurant_phone}."
  utter_cant_send:
    - text: "Sorry, I can only write to you here in this chat. Our staff can help with that, on {restaurant_phone}."
  utter_cant_tell_of_others:
    - text: "Sorry, I can't tell you anything about other guests or our staff."
  utter_cant_do_business:
    - text: "That's one for our staff, since I can't deal with it here. Please ring {restaurant_phone}."
  utter_cant_at_all:
    - text: "I'm only set up to book tables and answer questions about {restaurant}. For anything more, please ring {restaurant_phone}."
  utter_emergency:
    - text: "If anyone is in danger, please ring the emergency services now. I'm an automated assistant, and can't call for help."
  utter_stop:
    - text: "Of course, I'll stop here. I won't write again unless you do."
    - text: "Understood."
  utter_boundary:
    - text: "I'm glad to help, but please keep it civil. If I'm getting it wrong, our staff are on {restaurant_phone}."
    - text: "I won't respond to abuse. When you'd like a table or have a question, I'm here."

  # Tastes
  utter_tastes_noted:
    - text: "Noted: {tastes}."
  utter_ask_me_to_suggest:
    - text: "Ask me for a suggestion whenever you like."
    - text: "Just ask for ideas."
    - text: "Anything else?"
  utter_ask_tastes:
    - text: "To help you choose: what sort of food do you like, and is there anything that you avoid?"
    - text: "What do you like to eat, or avoid?"
  utter_no_favourite:
    - text: "I don't know what other guests choose most, so I go by your tastes."
  utter_no_quality:
    - text: "Our menu doesn't say enough for me to judge that, so I go by your tastes."
  utter_liked_but_allergic:
    - text: "I won't suggest {topics} however well you like it, because of the allergy."
  utter_suggest_by_chance_meal:
    - text: "How about {dishes}? With no tastes to go on, those are simply my picks."
  utter_suggest_for_the_price_meal:
    - text: "I'd suggest {dishes}, since together they suit your budget."
  utter_suggest_favourite:
    - text: "I'd suggest {dish} ({price}), since you've said that you like it."
  utter_suggest_liked:
    - text: "I'd suggest {dish} ({price}), since you like {topic}."
  utter_suggest_possibly_liked:
    - text: "As you like {topic}, you might enjoy {dish} ({price})."
  utter_suggest_marked:
    - text: "I'd suggest {dish} ({price}), since the menu marks it {kind}."
  utter_suggest_for_the_diet:
    - text: "I'd suggest {dish} ({price}), since the menu shows nothing in it against a {kind} diet. Do check with our staff."
  utter_suggest_for_the_price:
    - text: "I'd suggest {dish} ({price}), since it suits your budget."
  utter_suggest_avoiding:
    - text: "I'd suggest {dish} ({price}), since the menu shows no sign of {kind} in it."
  utter_suggest_instead:
    - text: "How about {dish} ({price})? Nothing that you've told me counts against it."
  utter_suggest_by_chance:
    - text: "How about {dish} ({price})? With no tastes to go on, it's simply my pick for a {course}."
  utter_no_more_to_suggest:
    - text: "I have no other dish to suggest that fits. Ask for the menu to see them all."
  utter_nothing_to_suggest:
    - text: "Nothing on our menu fits all that you've told me, so I won't suggest a dish. The kitchen may still be able to help: ring {restaurant_phone}."
  utter_menu_suiting:
    - text: "The menu shows nothing against these:\n{dishes}"
  utter_allergy_noted:
    - text: "Thank you for telling me about {topics}. I've noted the allergy."
  utter_allergy_noted_for_a_booking:
    - text: "Thank you for telling me about {topics}. If you book in this chat, I'll offer the allergy as a note."
  utter_allergy_in_the_notes:
    - text: "I've put the allergy to {topics} in this booking's notes. Say \"remove the note\" if you'd rather not."
  utter_allergy_not_carried_over:
    - text: "If the allergy to {topics} matters for this table too, tell me and I'll note it."
  utter_which_allergy:
    - text: "What is the allergy to? Tell me, and I'll bear it in mind."
  utter_allergy_warning:
    - text: "Take care: {risks}. Our menu doesn't list every ingredient, so I can't vouch for any dish. Please check with our staff, on {restaurant_phone}."
  utter_allergy_caution:
    - text: "Our menu doesn't list every ingredient or allergen, so I can't vouch for any dish. Please check with our staff about {topics}, on {restaurant_phone}."
    - text: "As before, I can't vouch for any dish, so do ask our staff about {topics}."
  utter_no_guarantee:
    - text: "I can't guarantee that, since our menu doesn't list every ingredient or allergen. Please speak to our staff before you order, on {restaurant_phone}."
  utter_offer_to_remember:
    - text: "Shall I remember your tastes and any allergies on this device, for your next visit?"
  utter_kept_tastes:
    - text: "I'll remember your tastes on this device. Say \"forget my tastes\" at any time, and they're gone."
  utter_kept_only_if_asked:
    - text: "I keep your tastes beyond this chat only if you agree."
  utter_kept_for_this_chat:
    - text: "I'll keep your tastes in mind for this chat only."
  utter_recalled:
    - text: "Here's what I know of your tastes:\n{tastes}"
  utter_known_in_this_chat:
    - text: "That's for this chat only. Say \"forget my tastes\" and I'll drop it."
  utter_known_on_this_device:
    - text: "This device keeps that for your next visit. Say \"forget my tastes\" and I'll drop it."
  utter_nothing_recalled:
    - text: "I know nothing of your tastes. Tell me what you like or avoid, and I'll bear it in mind."
  utter_forgot:
    - text: "Done: I've forgotten what you said about {topics}."
  utter_forgot_all:
    - text: "Done: I've forgotten all of your tastes. The chat itself and any booking are still stored, and our staff can erase those: ring {restaurant_phone}."
  utter_nothing_to_forget:
    - text: "I had no such taste noted. To drop an allergy, say so in full: \"forget my allergy\"."

  # Repair
  utter_unclear:
    - condition: [*tapping]
      text: &unclear "Sorry, I'm not sure what you'd like. I can book, change, cancel or look up a table, or answer a question."
      buttons: *tasks
    - text: *unclear
  utter_stuck:
    - condition: [*tapping]
      text: "Sorry, I'm still not following. Please pick one of these, or ring our staff on {restaurant_phone}."
      buttons: *tasks
    - text: "Sorry, I'm still not following. Please type \"book\", \"change my booking\" or \"cancel my booking\", or ring our staff on {restaurant_phone}."
  utter_not_caught:
    - text: "Sorry, I didn't catch that."
  utter_guide_party_size:
    - text: "Let's try another way: send just the number of people, like 4."
  utter_guide_date:
    - text: "Let's try another way: send just the day, like Friday or tomorrow."
  utter_guide_time:
    - text: "Let's try another way: send just the time, like 7:30 pm."
  utter_guide_name:
    - text: "Let's try another way: type \"my name is\" and then your name."
  utter_guide_phone:
    - text: "Let's try another way: send just the digits of your number, with the area code."
  utter_guide_reference:
    - text: "Let's try another way: send just the six letters and digits of your reference."
  utter_guide_choice:
    - text: "Let's try another way: send one word, such as time, day, party, name or phone."
  utter_guide_offer:
    - text: "Let's try another way: send \"first\" or \"last\" to take one of these."
  utter_guide_confirm:
    - text: "Let's try another way: send just yes or no."
  utter_or_ring:
    - text: "Or say \"stop\", and ring our staff on {restaurant_phone}."
  utter_why_table:
    - text: "That's so that I can find you a table of the right size at the right time."
  utter_why_name:
    - text: "It's so that we know who to welcome at the door. A first name or a surname is enough."
  utter_why_phone:
    - text: "It's so that we can reach you if something changes, and it lets you change the booking later. I can't book without one, but you can ring us on {restaurant_phone}."
  utter_why_reference:
    - text: "I ask for the reference and the phone number so that nobody else can see or change your booking."
  utter_why_confirm:
    - text: "I read everything back so that nothing goes in our book unless it's right."
  utter_starting_over:
    - text: "Of course, let's start again."
  utter_welcome_back:
    - text: "Welcome back!"
  utter_so_far:
    - text: "So far I have a table {summary}. Nothing is booked yet."
  utter_still_stands:
    - text: "Nothing has changed yet: your table is {table}, for {guest}."
  utter_unchanged_so_far:
    - text: "Nothing has changed yet."
  utter_nothing_under_way:
    - text: "I'm here. We haven't booked anything in this chat. Would you like a table?"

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
  utter_what_reference:
    - text: "What's your booking reference?"
  utter_what_phone_was_given:
    - text: "Which phone number was it booked with?"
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
  utter_read_back_booking:
    - text: &read_back_booking "That's a table {table}, for {guest}, {number}. Shall I book it?"
    - condition: [*tapping]
      text: *read_back_booking
      buttons: &book_or_not
        - {title: "Yes, book it", payload: "Yes, book it"}
        - {title: "No, change something", payload: "No, change something"}
  utter_read_back_booking_with_notes:
    - text: &read_back_booking_with_notes "That's a table {table}, for {guest}, {number}, with the note “{noted}”. Shall I book it?"
    - condition: [*tapping]
      text: *read_back_booking_with_notes
      buttons: *book_or_not
  utter_read_back_change:
    - text: &read_back_change "That changes your table {before}. It will be {table}, for {guest}, {number}. Shall I change it?"
    - condition: [*tapping]
      text: *read_back_change
      buttons: &change_or_not
        - {title: "Yes, change it", payload: "Yes, change it"}
        - {title: Something is wrong, payload: "No, something is wrong"}
        - {title: Keep it as it was, payload: Keep it as it was}
  utter_read_back_change_with_notes:
    - text: &read_back_change_with_notes "That changes your table {before}. It will be {table}, for {guest}, {number}, with the note “{noted}”. Shall I change it?"
    - condition: [*tapping]
      text: *read_back_change_with_notes
      buttons: *change_or_not
  utter_read_back_change_without_notes:
    - text: &read_back_change_without_notes "That changes your table {before}. It will be {table}, for {guest}, {number}, with no note. Shall I change it?"
    - condition: [*tapping]
      text: *read_back_change_without_notes
      buttons: *change_or_not
  utter_read_back_cancellation:
    - text: &read_back_cancellation "That's your table {table}, for {guest}, {number}. Shall I cancel it?"
    - condition: [*tapping]
      text: *read_back_cancellation
      buttons:
        - {title: "Yes, cancel it", payload: "Yes, cancel it"}
        - {title: "No, keep it", payload: "No, keep it"}

  # What became of a value
  utter_is_that_right:
    - text: "I heard {value}. Is that right?"
  utter_noted:
    - text: "Got it: a table {summary}."
  utter_noted_free:
    - text: "Yes, I have a table {summary}."
  utter_changed:
    - text: "Thanks, I've put that right."
  utter_renamed:
    - text: "Thanks, I'll put it under {guest}."
  utter_note_taken:
    - text: "I've made a note of that, and our staff will do their best."
  utter_which_note:
    - text: "Of course. Write it like this: “Note: a quiet table, please”."
  utter_note_dropped:
    - text: "I've taken that note off."
  utter_note_for_later:
    - text: "Thanks. If you book a table in this chat, I'll put that in its notes. To add it to a booking that you have, send me its reference with the note."
  utter_notes_too_long:
    - text: "That's more than our notes can hold. Please tell our staff the rest, on {restaurant_phone}."
  utter_offers_declined:
    - text: "Then tell me another day or time, or say \"stop\" to leave it."
  utter_not_booked_yet:
    - text: "Nothing is booked yet."
  utter_need_a_yes:
    - text: "I haven't done it yet: I need a clear yes."
  utter_take_your_time:
    - text: "Take your time."
  utter_party_too_small:
    - text: "A table needs at least one person."
  utter_party_too_large:
    - text: "The largest party that I can book is {largest}. For a bigger one, please ring us on {restaurant_phone}."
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
  utter_day_too_soon:
    - text: "Sorry, I need {notice} of notice, so it's too late for me to book {day}. Our staff may still fit you in, on {restaurant_phone}."
  utter_day_stopped:
    - text: "Sorry, we've stopped taking online bookings for {day}. You can still try our staff, on {restaurant_phone}."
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
  utter_time_too_soon:
    - text: "Sorry, I need {notice} of notice, so I can't book {at}. Our staff may still fit you in, on {restaurant_phone}."
  utter_time_stopped:
    - text: "Sorry, we've stopped taking online bookings for {at} on {day}. You can still try our staff, on {restaurant_phone}."
  utter_time_full:
    - text: "Sorry, we have no table for {party} at {at} on {day}."
  utter_phone_incomplete:
    - text: "That doesn't look like a whole phone number. Please include the area code, or the country code if it's from abroad."

  # What is free
  utter_free_days:
    - text: "I have tables for {party} on {days}."
  utter_no_free_days:
    - text: "I have no table in the fortnight after that. Please ring us on {restaurant_phone}."
  utter_free_times:
    - text: "On {day} I can seat {party} at these times: {times}."
  utter_pick_to_book:
    - text: "Tell me a time if you'd like to book one."
  utter_is_free:
    - text: "I have a table {table}. Would you like to book it?"

  # Finding a booking. Until both match, nothing says whether the reference exists.
  utter_reference_malformed:
    - text: "That isn't one of our references. They have six characters: two letters and a digit, twice over."
  utter_reference_needed:
    - text: "I can only find a booking by its reference, which we gave you when you booked. Without it, our staff can help on {restaurant_phone}."
  utter_not_found:
    - text: "I can't find a booking with that reference and that phone number. Please check both."
  utter_ring_instead:
    - text: "Nothing has changed. Please ring us on {restaurant_phone}, and our staff will find it."
  utter_wait_to_guess:
    - text: "There have been too many tries that didn't match, so I can't look for {minutes} min. Nothing has changed. Our staff can help now, on {restaurant_phone}."
  utter_details:
    - text: "Booking {code} is a table {table}, for {guest}, {number}."
  utter_with_notes:
    - text: "It has the note “{noted}”."
  utter_stands:
    - text: "Your table {table} is booked, with the reference {code}."
  utter_already_so:
    - text: "That's what I have already: a table {table}, for {guest}, with the reference {code}."
  utter_was_cancelled:
    - text: "Booking {code}, {table}, is cancelled."
  utter_has_begun:
    - text: "Booking {code} was {table}, so it's too late for me to change or cancel it. Please ring us on {restaurant_phone}."
  utter_changed_meanwhile:
    - text: "That booking has just been changed elsewhere, so I haven't touched it."

  # How a task ends
  utter_booked:
    - text: "You're booked, {guest}: a table {table}. Your reference is {code}. We look forward to seeing you!"
  utter_change_made:
    - text: "Done, {guest}: your table is now {table}. Your reference is still {code}."
  utter_cancelled:
    - text: "Done: your table {table} is cancelled. We hope to see you another time."
  utter_left_as_it_is:
    - text: "No problem, your booking stays as it was."
  utter_kept:
    - text: "Don't worry, I haven't changed or cancelled anything."
  utter_dropped_that_one:
    - text: "All right, I haven't booked that one."
  utter_one_at_a_time:
    - text: "Let's take those one at a time."
  utter_next_task:
    - text: "Now for the table {summary}."
  utter_too_many_bookings:
    - text: "Sorry, I can't add to that number's bookings, since the limit here is {most} at a time. Nothing has changed. Please ring us on {restaurant_phone}, and we'll gladly help."
  utter_yes_had_gone_through:
    - text: "That was in answer to your earlier yes, which had gone through. I haven't acted on your last message, so please send it again if you need to."
  utter_just_taken:
    - text: "That table went just a moment ago, so nothing has changed yet."
  utter_given_up:
    - text: "No problem, I haven't booked anything. We hope to see you another time."
  utter_given_up_another:
    - text: "No problem, I haven't added a table. What you booked earlier is unchanged."
  utter_trouble_not_booked:
    - text: "Sorry, something went wrong on my side. Nothing has been booked. Please try again, or ring {restaurant_phone}."
  utter_trouble_booked:
    - text: "Sorry, something went wrong on my side. Your booking stands: {bookings}. Nothing else has been booked. If that isn't what you asked for, please try again, or ring {restaurant_phone}."
  utter_trouble_cancelled:
    - text: "Sorry, something went wrong on my side. Booking {code} is cancelled, and nothing else is booked. If that isn't what you asked for, please try again, or ring {restaurant_phone}."
  utter_trouble_unknown:
    - text: "Sorry, something went wrong and I can't open our book, so I can't tell you whether anything is booked. Please try again, or ring {restaurant_phone}."

  # Answers. An FAQ answer is given in the owner's own words.
  utter_dont_know:
    - text: "Sorry, I don't know the answer to that. Our staff will, on {restaurant_phone}."
    - text: "I don't know that either, I'm afraid. Please ask our staff, on {restaurant_phone}."
  utter_all_i_know:
    - text: "Here's all I know about that. If it doesn't answer your question, our staff will, on {restaurant_phone}."
  utter_in_case_it_helps:
    - text: "I'm not sure that this is what you asked. If it isn't, our staff can help, on {restaurant_phone}."
  utter_address:
    - text: "You'll find us at {address}."
  utter_phone:
    - text: "Our number is {restaurant_phone}."
  utter_stay:
    - text: "The table is yours for {minutes} minutes."
  utter_horizon:
    - text: "I can book up to {days} ahead. For anything further off, ring {restaurant_phone}."
  utter_horizon_and_notice:
    - text: "I can book up to {days} ahead, and need {notice} of notice. For anything else, ring {restaurant_phone}."
  utter_walk_ins:
    - text: "We keep a table or more for guests who haven't booked, but can't promise that one is free. To be sure, book here or ring {restaurant_phone}."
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
  utter_menu_at_that_price:
    - text: "These are in that price range:\n{dishes}"
  utter_menu_marked_at_that_price:
    - text: "These are marked {kind}, and in that price range:\n{dishes}"
  utter_menu_none_at_that_price:
    - text: "Nothing like that on our menu is in that price range."
  utter_menu_cheapest:
    - text: "The cheapest is {dishes}, at {price}."
  utter_menu_dearest:
    - text: "The dearest is {dishes}, at {price}."
  utter_not_on_the_menu:
    - text: "Sorry, I can't see {food} on our menu."
  utter_not_on_the_menu_but:
    - text: "Sorry, I can't see {food} on our menu. We do have {dishes}."
  utter_dish_course:
    - text: "The menu lists {dish} as a {course}."
  utter_no_specials:
    - text: "I know of no specials beyond our menu. You can ask our staff, on {restaurant_phone}."
  utter_dishes_together:
    - text: "Together that's {price}."
  utter_no_picture:
    - text: "Sorry, I have no picture of that."
  utter_dish:
    - text: "{dish} is {price}."
  utter_dish_marked:
    - text: "{dish} is {price}. The menu marks it: {tags}."
  utter_dish_is_marked:
    - text: "The menu marks {dishes} “{kind}”."
  utter_dish_is_not_marked:
    - text: "The menu doesn't mark {dishes} “{kind}”."
  utter_all_on_the_menu:
    - text: "That's all that our menu says. Our staff can tell you more, on {restaurant_phone}."
  utter_ask_the_kitchen:
    - text: "Our menu doesn't list every ingredient or allergen, so please check with our staff, on {restaurant_phone}."
