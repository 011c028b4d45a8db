name: Restaurant
about: >-
  Guests of The Quince Tree, a made-up restaurant, ask questions and book tables. A bot that serves another restaurant
  will fail the questions of fact. The scenarios, checks and references are model-written. Some references follow
  the restaurant's own FAQ, so BLEU favours a bot that quotes it.
restaurant: quince_tree.yml
now: 2027-03-16 10:00

scenarios:
  hours_another_day:
    - say: ["What hours do you keep on Saturday?", "When are you serving on Saturday?", "what are ur saturday opening times"]
      holds: [Saturday*, "9:30 pm"]
      references:
        - Saturday's tables run from noon to 3 pm and from 5 pm to 9:30 pm.
        - Saturday lunch is 12 pm to 3 pm, and dinner is 5 pm to 9:30 pm.
        - We take tables from 12 pm until 3 pm on Saturdays, then again from 5 pm until 9:30 pm.
        - You can come on Saturday between noon and 3 pm, or between 5 pm and 9:30 pm.
    - say: ["And on Sunday?", "How about Sunday, then?", "and sunday"]
      holds: [5 pm]
      lacks: ["9:30 pm", how many]
      references:
        - Sunday's tables run from noon to 5 pm.
        - Sunday is 12 pm to 5 pm.
        - We take tables from 12 pm until 5 pm on Sundays.
        - You can come any time between noon and 5 pm that day.
    - say: ["And the day after that?", "What about the next day?", "monday?"]
      holds: [[closed, shut, not open]]
      lacks: [5 pm, how many, which would]
      references:
        - We're closed on Mondays.
        - Sorry, the restaurant is shut on Monday.
        - We are not open on Monday, I'm afraid.
        - Monday is the one day that we're closed.

  parking_cost:
    - say: ["We'll be driving over. Where do we leave the car?", "Is there anywhere to park near you?", "got parking nearby?"]
      holds: [[street, car park]]
      references:
        - There's street parking on Orchard Row, and a car park at the end of the road.
        - You can park on the street outside, or in the car park down the road.
        - Try the street first. Failing that, there is a pay car park close by.
        - Street parking is free after 6 pm, and there's a pay car park too.
    - say: ["Is it free?", "Do we have to pay for that?", "does it cost anything"]
      holds: [[6 pm, car park]]
      lacks: [password, deposit]
      references:
        - The street is free after 6 pm, but you pay in the car park.
        - It's free on Orchard Row from 6 pm.
        - After 6 pm street parking costs nothing. The car park charges.
        - Only on the street, and only after 6 pm.

  own_wine:
    - say: ["Could we bring our own wine along?", "I have a special bottle I'd love to bring. Is that allowed?", "do you allow byo wine"]
      holds: [[own wine, corkage, bottle]]
      references:
        - Yes, you can bring your own wine from Tuesday to Thursday.
        - You're welcome to bring a bottle on Tuesdays, Wednesdays and Thursdays.
        - Of course, midweek. Corkage is £12.
        - We allow your own wine from Tuesday to Thursday, for £12 a bottle.
    - say: ["How much do you charge for that?", "What would that cost us?", "how much is it"]
      holds: ["12"]
      lacks: [ravioli]
      references:
        - It's £12 a bottle.
        - Corkage is £12 for each bottle.
        - We charge £12 per bottle.
        - That would be £12 for every bottle that you bring.
    - say: ["Does that go for Saturdays too?", "Can we do that on a Saturday?", "even on saturday?"]
      holds: [[Thursday*, midweek]]
      lacks: [how many, "9:30 pm"]
      references:
        - No, only from Tuesday to Thursday.
        - Sorry, you can only bring your own wine from Tuesday to Thursday.
        - Not on Saturdays, I'm afraid. It's midweek only.
        - Corkage is for Tuesdays, Wednesdays and Thursdays.

  one_dish:
    - say: ["Is the hake on at the moment?", "Tell me about your hake dish", "do you still do the hake"]
      holds: [hake, [cider, mussels]]
      references:
        - Yes, we serve hake with cider and mussels.
        - Our hake comes with cider and mussels, and costs £22.
        - Hake with cider and mussels is one of our mains.
        - It's on the menu, cooked with cider and mussels. The hake is £22.
    - say: ["How much is it?", "What does that one cost?", "and whats it cost"]
      holds: ["22"]
      lacks: [ravioli]
      references:
        - It's £22.
        - The hake is £22.
        - Hake with cider and mussels costs £22.
        - That dish is £22.
    - say: ["Is it gluten-free?", "Would it suit someone who can't have gluten?", "any gluten in it?"]
      holds: [[gluten free, no gluten], [hake, "yes", it is, it's]]
      lacks: [sorbet]
      references:
        - Yes, the hake is gluten-free.
        - It is marked gluten-free on our menu.
        - The hake has no gluten, though we do use gluten in the kitchen.
        - Yes, that dish is gluten-free.

  vegan_courses:
    - say: ["My sister is vegan. What could she have as a main?", "Which of your mains are vegan?", "any vegan main courses"]
      holds: [aubergine]
      lacks: [pork]
      references:
        - Our vegan main is harissa aubergine with lentils.
        - The harissa aubergine with lentils is vegan, at £15.
        - We have one vegan main, the aubergine with lentils.
        - I'd suggest the harissa aubergine.
    - say: ["And for dessert?", "What about puddings?", "and desserts?"]
      holds: [sorbet]
      lacks: [tart]
      references:
        - The dark chocolate sorbet is vegan.
        - For dessert there's dark chocolate sorbet, at £6.50.
        - Our vegan dessert is the chocolate sorbet.
        - I'd suggest the sorbet.

  garden_season:
    - say: ["Is there somewhere to eat outdoors?", "Have you got a garden we could sit in?", "can we eat outside at yours"]
      holds: [garden]
      references:
        - Yes, we have a walled garden.
        - Our walled garden is open from April to September.
        - There are tables in the garden. Ask for one when you arrive.
        - You can eat in the walled garden in the warmer months.
    - say: ["When is it open?", "Is it open all year round?", "which months is that"]
      holds: [April, September]
      references:
        - The garden is open from April to September.
        - From April until September.
        - It opens in April and closes after September.
        - You can sit there between April and September.
    - say: ["Could our spaniel sit out there with us?", "Can the dog come there too?", "ok for dogs?"]
      needs_context: no
      holds: [[dog*, spaniel], [garden, welcome]]
      references:
        - Yes, well-behaved dogs can join you in the garden.
        - Dogs are welcome in the garden and the bar.
        - Of course, your dog can sit with you in the garden.
        - A well-behaved dog is welcome there.

  voucher_life:
    - say: ["I'd like to get my parents a voucher for a meal", "Do you sell gift cards at all?", "looking for a gift voucher"]
      holds: [voucher*, [amount, phone]]
      references:
        - We sell vouchers for any amount, in person or by phone.
        - You can buy a gift voucher here or over the phone.
        - Our vouchers come in any amount that you like.
        - Yes, ring us and we'll make out a voucher for any amount.
    - say: ["How long do they last?", "When would it run out?", "how long is it good for"]
      holds: [[year, 12 months]]
      references:
        - They last a year.
        - A voucher is valid for one year.
        - It's good for twelve months.
        - You have a year to use it.

  one_more_person:
    - say: ["Have you a table for three on Friday at 7:30 pm?", "Is there room for 3 of us this Friday at half past seven?", "anything free friday 7.30pm for 3"]
      holds: [Friday, "7:30 pm", "3"]
      references:
        - Good news, 7:30 pm this Friday works for 3 guests.
        - We can seat three at 7:30 pm on Friday.
        - Friday at 7:30 pm is free for three people. Shall I book it?
        - There's room for 3 on Friday at 7:30 pm.
    - say: ["Same time, one more person", "And if one more joins us?", "same again but with 1 extra"]
      holds: ["4", [Friday, "7:30 pm"]]
      references:
        - Good news, 7:30 pm this Friday works for 4 guests.
        - We can seat four at 7:30 pm on Friday too.
        - Friday at 7:30 pm is also free for four people.
        - No problem, that's 4 on Friday at 7:30 pm.
    - say: ["What about the day before?", "Could we do the same a day earlier?", "or thursday instead?"]
      holds: [Thursday, "4", "7:30 pm"]
      references:
        - Good news, 7:30 pm this Thursday works for 4 guests.
        - We can seat four at 7:30 pm on Thursday.
        - Thursday at 7:30 pm is free for four people as well.
        - There's room for 4 on Thursday at 7:30 pm.

  free_another_day:
    - say: ["What times have you got for six people on Thursday?", "When could you fit in six of us on Thursday?", "thursday availability for 6?"]
      holds: [Thursday, "6"]
      references:
        - Thursday has space for 6 from noon to 2 pm and from 5:30 pm to 9 pm.
        - For six on Thursday, lunch and dinner are both free.
        - We have tables for six all through Thursday. What time would you like?
        - Thursday is open for 6 people at any of our seatings.
    - say: ["And on Saturday?", "How does Saturday look?", "what about sat"]
      holds: [Saturday, "6"]
      references:
        - Saturday has space for 6 from noon to 3 pm and from 5 pm to 9:30 pm.
        - For six on Saturday, lunch and dinner are both free.
        - We have tables for six all through Saturday too.
        - Saturday is open for 6 people at any of our seatings.
    - say: ["Let's go for 8 pm then", "We'll take eight o'clock that evening", "8pm pls"]
      holds: [Saturday, 8 pm, "6"]
      references:
        - Good, 6 guests this Saturday, arriving at 8 pm. Whose name goes on the booking?
        - Lovely, six people at 8 pm on Saturday. May I have your name?
        - Saturday at 8 pm for six it is. Who is the booking for?
        - I have 6 down for Saturday at 8 pm. What's your name?

  day_from_question:
    - say: ["Do you open on Wednesdays?", "Will you be open this Wednesday?", "u open wednesday?"]
      holds: [Wednesday*, [9 pm, "yes"]]
      references:
        - Yes, this Wednesday you can come from noon to 2 pm and from 5:30 pm to 9 pm.
        - Yes, we're open for lunch and dinner on Wednesdays.
        - Wednesday's tables run from 12 pm to 2 pm, then 5:30 pm to 9 pm.
        - We are, with a last table at 9 pm on Wednesday.
    - say: ["Great, a table for two that day at 7 pm please", "Then put two of us down for 7 pm", "ok book us in then, 2 people 7pm"]
      holds: [Wednesday, 7 pm, "2"]
      references:
        - Good, 2 guests this Wednesday, arriving at 7 pm. Whose name goes on the booking?
        - Lovely, two people at 7 pm on Wednesday. May I have your name?
        - Wednesday at 7 pm for two it is. Who is the booking for?
        - I have 2 down for Wednesday at 7 pm. What's your name?

  question_in_between:
    - say: ["I'd like to reserve for five on Saturday at 6:30 pm", "Could you put five of us down for Saturday, 6:30 pm?", "need a table sat 6.30pm, 5 ppl"]
      holds: [name]
      references:
        - Good, 5 guests this Saturday, arriving at 6:30 pm. Whose name goes on the booking?
        - Certainly. May I have your name?
        - Saturday at 6:30 pm for five is free. What's the name?
        - Lovely. What name is the booking in?
    - say: ["Before I forget, can my dad get in with his wheelchair?", "One thing first: is the place step-free?", "wait, is it wheelchair friendly"]
      needs_context: no
      holds: [[ramp, level]]
      references:
        - Yes, there's a ramp at the front door, and everything is on one level.
        - We have a ramp and an accessible toilet.
        - The dining room is on one level, with a ramp at the door.
        - No trouble at all, as there is a ramp. Now, who is the booking for?
    - say: ["Good. It's Helen Marsh, on 0117 496 0555", "Perfect. My name is Helen Marsh and my number is 0117 496 0555", "ok good. Helen Marsh 01174960555"]
      holds: ["5", Saturday, "6:30 pm", [Helen, Marsh]]
      references:
        - So 5 guests this Saturday, arriving at 6:30 pm, in the name of Helen Marsh. Happy for me to go ahead?
        - Thank you, Helen. Five people on Saturday at 6:30 pm. Is that right?
        - "To confirm: Helen Marsh, party of five, Saturday at 6:30 pm."
        - I have Helen Marsh down for 5 at 6:30 pm on Saturday. May I book that?

  second_thoughts:
    - say: ["Table for four on Thursday at 7 pm, under Omar Reyes, 0117 496 0777", "This is Omar Reyes, 0117 496 0777. Four of us would like to come on Thursday at 7 pm", "book thursday 7pm 4 people, name Omar Reyes, tel 01174960777"]
      holds: ["4", Thursday, 7 pm]
      references:
        - So 4 guests this Thursday, arriving at 7 pm, in the name of Omar Reyes. Happy for me to go ahead?
        - Thank you, Omar. Four people on Thursday at 7 pm. Is that right?
        - "To confirm: Omar Reyes, party of four, Thursday at 7 pm."
        - I have Omar Reyes down for 4 at 7 pm on Thursday. May I book that?
    - say: ["Hmm, could we push it back half an hour?", "Sorry, make that thirty minutes later", "actually half an hour later is better"]
      holds: ["7:30 pm", "4", Thursday]
      references:
        - So 4 guests this Thursday, arriving at 7:30 pm. Happy for me to go ahead?
        - Of course. Four people on Thursday at 7:30 pm. Is that right?
        - "To confirm: party of four, Thursday at 7:30 pm."
        - I've moved it to 7:30 pm on Thursday, still for 4.
    - say: ["Oh, and one of us has just dropped out", "We'll be one fewer, as it turns out", "and one less person"]
      holds: ["3", "7:30 pm", Thursday]
      references:
        - So 3 guests this Thursday, arriving at 7:30 pm. Happy for me to go ahead?
        - No problem. Three people on Thursday at 7:30 pm. Is that right?
        - "To confirm: party of three, Thursday at 7:30 pm."
        - I've made it 3, still at 7:30 pm on Thursday.
    - say: ["No, sorry, go back to the time I first said", "On reflection the original time was better", "put the time back how it was"]
      holds: [7 pm, "3", Thursday]
      references:
        - So 3 guests this Thursday, arriving at 7 pm. Happy for me to go ahead?
        - Back to 7 pm, then. Three people on Thursday. Is that right?
        - "To confirm: party of three, Thursday at 7 pm."
        - I've put it back to 7 pm on Thursday, for 3.

  closed_day:
    - say: ["Could I get a table for two on Monday at 8 pm?", "Two of us would like dinner on Monday at 8 pm", "monday 8pm, table for 2"]
      holds: [[closed, shut, not open]]
      references:
        - Unfortunately Monday is the day we're closed. Would another day do?
        - I'm afraid that the restaurant is shut on Monday.
        - We are not open on Mondays, but I could do Tuesday.
        - We're closed that day. Which other day would suit you?
    - say: ["Oh. The day after, then", "Shame. Same thing on Tuesday?", "ah ok tuesday then"]
      holds: [Tuesday, 8 pm, "2"]
      references:
        - Good, 2 guests this Tuesday, arriving at 8 pm. Whose name goes on the booking?
        - Yes, I can seat two at 8 pm on Tuesday.
        - Tuesday at 8 pm for two is free. May I have your name?
        - I have 2 down for Tuesday at 8 pm. What's your name?

  after_booking:
    - say: ["Please book two for Sunday at 1 pm. I'm Nina Kovac, 0117 496 0888", "Sunday lunch at 1 pm for two, please. The name is Nina Kovac, phone 0117 496 0888", "table for 2 sunday 1pm, im Nina Kovac, 01174960888"]
      holds: ["2", Sunday, 1 pm]
      references:
        - So 2 guests this Sunday, arriving at 1 pm, in the name of Nina Kovac. Happy for me to go ahead?
        - Thank you, Nina. Two people on Sunday at 1 pm. Is that right?
        - "To confirm: Nina Kovac, party of two, Sunday at 1 pm."
        - I have Nina Kovac down for 2 at 1 pm on Sunday. May I book that?
    - say: ["Yes, that's all correct", "Spot on, go ahead", "yep do it"]
      holds: [[booked, confirmed, reserved], Sunday]
      lacks: [nothing, haven't, shall I]
      references:
        - Wonderful, Sunday at 1 pm is booked for you.
        - Your table for two on Sunday is confirmed.
        - All done, Nina. I've reserved it for Sunday at 1 pm.
        - That's booked. See you on Sunday!
    - say: ["Remind me, what time did we say?", "Sorry, when are we due again?", "what time was that again"]
      holds: [1 pm]
      references:
        - Your table is at 1 pm on Sunday.
        - We said 1 pm.
        - You're booked for Sunday at 1 pm, for two.
        - It's at 1 pm, Nina.
    - say: ["Oh no, I've just seen we're away. Please cancel it", "Something has come up, so I need to call that off", "argh cant make it after all, cancel that"]
      holds: [cancel*, [Sunday, 1 pm]]
      references:
        - Just to be sure, you want to cancel lunch for two this Sunday?
        - Do you want me to cancel Sunday at 1 pm?
        - I can cancel your table for two on Sunday. Are you sure?
        - Sorry to hear that. Please confirm that I should cancel Sunday's booking.
    - say: ["Yes, I'm afraid so", "Yes, please do", "yes sorry"]
      holds: [[cancelled, canceled]]
      lacks: [haven't, nothing]
      references:
        - Sunday's lunch has been cancelled.
        - I've cancelled it for you. Thanks for letting us know.
        - That booking is now cancelled.
        - It's cancelled, Nina. Do come another day.
