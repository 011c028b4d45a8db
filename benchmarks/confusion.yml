# The exchanges that the detector of confusion is fitted to, by writer. All are model-written and model-labelled.
# After a change here, run `python -m benchmarks.confusion --fit`.
#
# A line is a few messages that alternate between user and bot, parted by " | ". The last is the user's, and is the one
# labelled. It is `confused` if the user says or plainly implies that the bot has misunderstood, ignored or forgotten
# them, or asks the same thing again because the bot didn't take it in. Mere hostility, a change of mind, bad news and
# a request for more are `other`.
tuning:
  first:
    confused: |
      table for 2 tonight | We open at noon on Sundays. | That's not what I asked
      do you have high chairs | For how many people? | i wasnt trying to book, i had a question
      Friday at 8 | Saturday at 8pm, is that right? | No, I said Friday
      cancel my booking | Great, let's book a table. What day? | no no no, CANCEL, not book
      six of us | A table for 2. What name? | where did you get 2 from?
      My name is Anna Bell | What name shall I put it under? | I just told you
      is there parking | Our menu is on the website. | You didn't answer my question
      any vegan mains? | We close at 11. | what does that have to do with vegan food
      7.30 please | What time would you like? | 7.30!!
      can i bring my dog | Sorry, I didn't get that. | can i bring my dog
      Do you do takeaway? | Sorry, I don't understand. | do you do take away
      move it to 9 | Your table is booked for 7pm. | you're not listening, I want 9
      4 adults 2 kids | A table for 4. | Thats wrong, 4 plus 2 makes six
      whats the corkage | I can book tables and answer questions. | that was a question
      book for tmrw | Which day? | tomorrow, like i said
      I'd like the terrace | Which day? | are you even reading what I write
      gluten free options | I'm not sure what you mean. | Is there anything on the menu without gluten?
      half past six | 6:00, got it. | HALF past
      under O'Neill | Thanks, Under. | lol my name is not Under
      table for five | How many people? | how many times do i have to say five
      what's my balance | I can help you order a new card. | I never asked for a new card
      transfer 50 to mum | You want to transfer 500 to Mum? | you got the amount wrong
      lost my card | Here are our branch hours. | You don't understand. My card is lost
      why was I charged twice | You can view charges in the app. | thats not an answer
      close my account | Which account would you like to open? | close. not open.
      dispute a payment | Sorry, could you rephrase? | I want to dispute a payment
      increase my limit | Your limit is 1,200. | I know what it is, I asked to raise it
      whats the rate on the saver | Please choose: cards, loans, other. | we're going round in circles
      I need my IBAN | Would you like to make a payment? | you misunderstood me
      stop the direct debit to the gym | I've set up a direct debit. | thats the exact opposite of what i wanted
      change my PIN | What would you like help with? | I already said, my PIN
      mortgage overpayment | Did you mean overdraft? | no thats not what i ment
      when does my statement come | I didn't catch that. | When does my statement come?
      send me a new card reader | Your card is on its way. | card READER. read the whole sentence
      is the app down | Download our app today! | wow way to miss the point
      where is my order | You can order on our site. | i alredy ordered, i am asking where it is
      return these shoes | Here are our best selling shoes. | I don't want to buy shoes I want to RETURN them
      order 88213 | What's your order number? | i literally just gave it to you
      it arrived broken | Glad to hear it arrived! | did you even read the rest
      do you ship to Norway | Shipping is free over 40. | and Norway??
      refund status | Our refund policy is 30 days. | You keep giving me the same answer
      size 10 in blue | Added size 12 in black. | neither of those is what i typed
      change delivery address | Sorry, I can't help with that. | change the delivery address
      is this in stock | Hello! How can I help? | is this in stock?
      my voucher wont work | Vouchers can be bought online. | ur not getting it
      cancel order 5521 | Order 5521 has shipped. Anything else? | i didnt ask if it shipped
      I got the wrong colour | Which colour would you like to browse? | I think you have misunderstood my problem
      track parcel | Say "track parcel" to track a parcel. | THAT IS WHAT I SAID
      can I pay by invoice | We take Visa and Mastercard. | so is that a yes or a no on invoices, you haven't said
      flights to Porto on the 3rd | Here are flights to Puerto Rico. | Porto. In Portugal. Not Puerto Rico
      one way to Leeds | When do you want to come back? | i said one way
      add a bag | Your flight leaves at 6:10. | Thats got nothing to do with my question
      aisle seat please | Window seat 14A is yours. | I asked for an aisle
      train to York after 5 | The first train is at 05:12. | obviously I meant 5 in the afternoon
      is breakfast included | Sorry, I'm still learning. | Does the room come with breakfast
      I want to change my flight | Where would you like to fly? | you don't seem to understand what i'm asking
      2 nights | How many nights? | why do you keep asking me that
      from Bristol | Going to Bristol. From where? | you have it backwards
      late checkout? | Check-in is from 3pm. | checkOUT
      what gate is BA117 | I can help with bookings. | What gate is BA117 leaving from
      need a wheelchair at the airport | Here are our airport lounges. | This is completely irrelevant
      refund for cancelled train | Which train do you want to cancel? | no YOU cancelled it. youve got this all mixed up
      my internet is down | Would you like to upgrade your plan? | what?? no
      I already restarted the router | Please restart your router. | as I said, I've done that
      cant log in | To log in, enter your password. | Gee thanks, that never occurred to me
      reset my password | Sorry, I didn't understand. | reset pasword
      no signal since monday | Your bill is due on Monday. | huh?
      talk to a person | I can help with that! What's the issue? | talk to a person
      printer shows error 41 | Is the printer switched on? | it couldn't show an error if it was off, could it
      how do I export to pdf | Here's how to import a PDF. | export, not import
      cancel my contract | Here are some great deals. | Stop ignoring my request
      email not syncing | I found 3 articles on calendars. | none of these are about my problem
      my screen is cracked | Try clearing the cache. | That makes no sense
      roaming in spain? | Please describe your problem. | i just did
      wifi drops at night | Is your problem about billing? | you dont undrestand anything
      how do I delete my data | Your data allowance is 10GB. | Wrong kind of data
      port my number | Sorry, can you say that differently? | let me try again. I want to keep my old phone number
      book a dentist check up | Your appointment is cancelled. | I didn't say cancel!
      repeat prescription | Could you repeat that? | repeat prescription
      appointment for my son | What's your date of birth? | its for my SON as i mentioned
      not mornings | How about 9am? | what part of not mornings is unclear
      I'm allergic to penicillin | Great! Anything else? | I don't think you understood that
      test results | We are open 8 to 6. | i'm asking about my results not your hours
      dr patel only | You're booked with Dr Shaw. | why Shaw when I specifically requested Patel
      play some jazz | Playing Jaws soundtrack. | not even close
      set a timer for 15 minutes | Timer set for 50 minutes. | fifteen, not fifty
      weather in Perth Scotland | It's 34 degrees in Perth, Australia. | wrong Perth
      turn off the kitchen light | I can't find that. | turn the kitchen light off
      remind me to call Sam | Calling Sam. | no dont call him, i wanted a reminder
      whats 15% of 80 | Here's what I found about 1580. | you misheard
      who wrote Emma | Emma is a popular name. | I'm talking about the novel
      I have a cat | What's your dog called? | I told you it's a cat
      I'm a nurse | Cool. What do you do for work? | do you have the memory of a goldfish
      i hate horror films | You should watch Saw! | did you not hear me say i hate horror
      how are you | I like trains. | that's a really random reply
      my gran died last week | That's awesome! | do you know what died means
      tell me about Mars | Mars bars were first made in 1932. | the planet, obviously
      what's your favourite book | I love pizza. | answer the question
      I live in Cork | Where do you live? | you already asked me that
      recommend a comedy | Try Schindler's List. | In what world is that a comedy
      I said I'm tired | What would you like to do today? | it's like talking to a wall
      when is bin day | You can pay council tax online. | not what im after
      report a pothole | I don't understand. | REPORT A POTHOLE
      parking permit renewal | Here's how to pay a parking fine. | I haven't got a fine, you've got the wrong end of the stick
      when's the essay deadline | The library is open till 9. | Can you please just answer what I asked
      how do I enrol late | Enrolment closed on 1 May. | yes I know, hence LATE. how do I do it
      meter reading 44120 | Please give your meter reading. | 44120
      i'm moving house | Do you want to report a power cut? | how did you get that from what I said
      claim for water damage | Would you like a quote? | No. You are not understanding me.
      add my wife to the policy | I've removed the driver. | thats not what i told you to do
      holiday days left | Our holiday policy is on the intranet. | doesn't answer my question
      large pepperoni no olives | Large pepperoni with olives. | NO olives I said
      two lattes | One latte. Anything else? | you missed one
      How many guests? | 3 | Sorry, I didn't catch that. How many guests? | 3
      What day? | sunday | What day? | sunday
      Shall I confirm? | yes | Sorry, I didn't understand. Shall I confirm? | yes
      What's your postcode? | LS6 2AB | That doesn't look right. What's your postcode? | LS6 2AB
      Which account? | savings | Which account? | SAVINGS
      What name? | Priya | What name? | Priya. P R I Y A
      opening hours | Hi there! Ask me anything. | opening hours?
      how much is delivery | We deliver in 3 days. | how much is delivery though
      I need an invoice for March | Sorry? | i need a invoice for march
      can I get a table outside | Could you put that another way? | could I get a table outside please
      what wines do you have | We're at 4 Mill Lane. | what wines do u have
      unsubscribe me | Thanks for subscribing! | unsubscribe me!!!
      is the pool heated | The pool opens at 7. | But is it heated?
      do I need a visa | We accept Visa. | haha no, a travel visa
      speak english please | Bonjour! | do you understand english
      need help with my bill | I didn't get that. | why cant you understand a simple sentence
      a quiet table | I've noted a birthday. | who said anything about a birthday
      we'll be late | Your booking is cancelled. | What are you talking about?
      the 12th | The 20th, lovely. | That isn't the date I gave you
      change the name on it | What time? | I think we're talking past each other
      vegetarian | We have great steaks. | this bot doesnt understand a thing
      whats included | Anything else? | you skipped my question
      upgrade my room | I can help with rooms. | you said that already
      how long is the wait | Thanks for your feedback! | it wasn't feedback
      is it spicy | It costs 9.50. | I didnt ask the price
      two tickets for Dune | Which film? | Dune. For the third time.
      need a taxi at 6 | Your taxi is coming now. | no, at SIX, pay attention
      pause my membership | Your membership is active. | Let me rephrase: I would like to freeze it for a month
      do you sell gift cards | Please enter your card number. | you seem confused
      i want the cheaper one | Premium plan selected. | nope, wrong one
      whats the wifi password | I can't reset passwords. | thats not wat i askd
      a cot for the baby | Added a sofa bed. | how is that the same thing
      lunch on the 9th | Dinner on the 9th. | scroll up
      is it cash only | We have a cash machine nearby. | im none the wiser
      renew my books | You have 3 books out. | right, and what I wanted was to renew them
      a table at eight | Here is our wine list. | That is not what I asked for
      swap my ticket | Tickets cost 12. | u dont understand me
      is the gym open | I can sell you a pass. | your not listening
      top up my card | Which card do you want to block? | i never mentioned blocking
      pay my fine | What can I do for you? | I have already told you
      Thursday | Tuesday, then. | no i meant thursday
      Thursday | Tuesday, then. | Thursday, not Tuesday
      Thursday | Tuesday, then. | no, thursday
      a double room | A single room, for which night? | a DOUBLE room please
      any jobs going | We sell bread. | ???
      any jobs going | We sell bread. | what?
      how big is it | It is blue. | you still haven't answered me
      how big is it | It is blue. | I asked how big it is
      reset it | Shall I reset it? | you keep saying that
      open an account | Goodbye! | this doesn't make any sense
      ten roses | Two roses. | that's incorrect
      ten roses | Two roses. | you've got the number wrong
      where is the station | I like cake. | where is the staton
      where is the station | Sorry, I didn't understand. | how do I get to the station
      lost property | Welcome to the zoo. | lost property
      Which floor? | 2 | Which floor? | 2
      Which size? | /size{"size": "m"} | Which size? | /size{"size": "m"}
      freeze my card | Your card is ready. | you misunderstod
      who is the mayor | It may rain. | are you deaf
      who is the mayor | It may rain. | please just answer my qestion
      send it by post | Sent by email. | nooo thats not what i want
      how many rooms does the old wing have | It is smaller than the new one. | how many rooms?
      how is it made | In a factory. | no, I mean how is it put together
      send it by post | Sent by email. | I am tired of repeating myself
    other: |
      For how many? | 4 | And what time? | 4
      How many adults? | 2 | How many children? | 2
      Is Friday right? | yes | Friday at 7 for two, under Lee. Shall I book it? | yes
      Any allergies? | no | Do you need a high chair? | no
      Would you like the terrace? | yes please | Shall I text you a reminder? | yes please
      Want a starter? | no thank you | Anything to drink? | no thank you
      What cuisine? | I don't mind | Which part of town? | I don't mind
      Leaving from? | New York | And where is the card registered? | New York
      tell me a joke | Why did the scarecrow win? He was outstanding. | tell me another joke
      another one | What do you call a fish with no eyes? Fsh. | another one
      next | Step 3: whisk the eggs. | next
      show me more | Here are five more hotels. | show me more
      table for Monday at 7 | We're closed on Mondays. | table for Sunday at 7
      do you have a table for 6 | Not tonight, I'm afraid. | do you have a table for 4
      what time do you open | At noon. | what time do you close
      is there a vegan menu | Yes, there is. | is there a kids menu
      flights to Rome in May | From 89. | flights to Nice in May
      how much is the small | 4.50. | how much is the large
      turn on the hall light | Done. | turn off the hall light
      weather today | Sunny, 19 degrees. | weather tomorrow
      Friday at 8 | Friday at 8, for how many? | actually make it Saturday
      for 4 | A table for 4. What name? | sorry, I meant 5
      07700 900123 | Thanks. Shall I book it? | oops I gave you the wrong number
      the 14th | The 14th, at what time? | my mistake, it's the 15th
      Is that all correct? | yes that's what I asked for
      Here's your summary. | Exactly what I wanted, thanks
      So you'd like a refund? | yes, you understood perfectly
      How can I help? | I don't understand my bill
      How can I help? | I was sent the wrong size
      How can I help? | my password is wrong apparently
      How can I help? | The waiter didn't listen to us last night
      How can I help? | I asked for a refund last week and haven't had it
      How can I help? | my speaker doesn't understand my wife's accent, can I retrain it
      How can I help? | what's wrong with my router
      How can I help? | the driver went to the wrong address
      How can I help? | nobody is answering the phone at the branch
      How can I help? | I told my friends we'd be there at 8, is that possible
      How can I help? | I already have a booking and want to add one person
      How can I help? | the app keeps asking me to update
      How can I help? | I'm confused about the two tariffs
      How can I help? | I didn't get the confirmation email
      How can I help? | Can I ask a question about allergies?
      How can I help? | my card isn't working again
      How can I help? | This is not urgent but my light is flickering
      How can I help? | do you understand Spanish? my mother would like to chat
      How can I help? | I never received my parcel
      How can I help? | There's a charge I don't recognise
      We're full on Saturday. | that's a shame
      We're full on Saturday. | That's not what I was hoping to hear but ok
      The fee is 35. | that is ridiculous
      Your claim was declined. | you people are thieves
      I can't offer a discount. | useless
      Your parcel is delayed. | this is the worst company ever
      Hello! | shut up
      Hello! | you're ugly
      It will take 10 days. | ten days?? seriously
      Anything else? | no that's all
      Anything else? | nope
      Would 8:30 do? | no, too late
      Would you like to add insurance? | no I don't want that
      Shall I book it? | not yet
      Shall I book it? | wait, let me ask my partner
      Is it for today? | No, tomorrow
      Is this your first visit? | no, we came last year
      Do you want the window? | not really
      What time? | not sure, maybe 7
      What time? | any time but not before 6
      Which day? | I don't know yet
      What name? | Wright
      What name? | Mr Wong
      What's the reference? | I can't remember it sorry
      What's your email? | I'd rather not say
      The APR is 19.9% variable. | what does variable mean
      Your reference is K7Q2. | could you repeat that
      Take the second left after the bridge. | got it, that makes sense
      You need a PAC code. | where do I get that from
      It's served with nduja. | what is that?
      Octopuses have three hearts. | what! I had no idea
      Octopuses have three hearts. | huh, interesting
      Have you seen Tenet? | yes but the plot made no sense
      Have you seen Arrival? | I didn't understand the ending
      Did you like it? | It wasn't what I expected, but in a good way
      How was work? | my boss never listens to me
      How was your day? | I told him twice and he still forgot
      How's school? | I got three answers wrong in the test
      What music do you like? | I keep listening to the same song
      Do you like Wrong Turn? | Wrong Turn is a classic
      Cats are aloof. | I think cats are just misunderstood
      Pluto is a planet to me. | I disagree, it's too small
      Tell me about your sister. | She said I was being dramatic
      Do you like jazz? | not my thing
      You could try Alien. | I've already seen that one
      You could try Up. | seen it, anything else?
      I'd suggest the sea bass. | like you said, it sounds lovely
      Did I get that right? | you got it
      Did I get that right? | yep nothing wrong there
      Sorry for the wait. | no problem, I understand
      Sorry, I didn't get that. | never mind, what time do you close
      Sorry, I can't help with that. | ok thanks anyway
      do you cater weddings | Sorry, I can't answer that. | fine. book a table for two
      asdfgh | Sorry, I didn't get that. | sorry, cat on the keyboard
      hi | Hello! How can I help? | hi, I'd like a table
      thanks | You're welcome! | thanks
      bye | Goodbye! | bye
      ok | Then press the red button. | ok
      haha | And then the penguin left. | haha
      I want to book a table | For how many? | a table for three
      I need to change my booking | What would you like to change? | change the time to 8
      book a flight | Where to? | book it to Madrid
      I'd like a pizza | Which one? | I'd like a margherita pizza
      what's my balance | 412.09. | and what's my savings balance
      who directed Jaws | Steven Spielberg. | who directed Alien
      is the museum open on monday | Yes, from 10. | is the museum free on monday
      add milk to my list | Added. | add eggs to my list
      volume up | Volume is 6. | volume up
      roll a die | You got 3. | roll a die
      give me a fact | Honey never spoils. | give me a fact
      Rate the food from 1 to 5. | 5 | Rate the service from 1 to 5. | 5
      Do you smoke? | no I do not | Do you drink alcohol? | no I do not
      Your email? | jo@example.com | Please type it again to confirm. | jo@example.com
      Pickup address? | 12 High Street, Bath | And the billing address? | 12 High Street, Bath
      Is the light green? | yes it is | Is the cable plugged in? | yes it is
      Is Tuesday OK? | that works for me | Is 3pm OK? | that works for me
      Choose one. | /affirm | Shall I send a receipt? | /affirm
      See you Friday! | thanks again
      Your password is reset. | great, I'll try again now
      The payment failed. | let me try again with another card
      Did that fix it? | no, it's still not working
      Did that fix it? | still the same error
      Which dish was it? | the risotto, it wasn't what I ordered
      What went wrong with the stay? | we asked for a cot and there wasn't one
      Who told you that? | the man on the phone said it was free
      Do you want the 7:00 or the 7:30? | the 7:30, not too near the door please
      Anything to note? | nuts are fine but not sesame
      Can I help with anything else? | you've answered my question, cheers
      Here is the policy. | I hope I'm not asking too many questions
      Here is the policy. | correct me if I'm wrong, but that means I can cancel free?
      The deposit is 10 a head. | ah I misunderstood, I thought it was in total
      It's on the second floor. | sorry I wasn't listening, which building?
      I can book that. | I didn't know you could do that
      We have a set menu. | I meant to ask about that
      Table for 2 at 7. | perfect, and as I'm driving is there parking
      We close at 10. | why do you close so early
      I'm a virtual assistant. | are you a real person
      I'm a virtual assistant. | can I speak to a human please
      Welcome back! | same as last time please
      It's 20 a month. | do you keep my card details
      Your table is booked. | you didn't need a deposit?
      I've sent the code. | it says the code is incorrect
      What's the capital of Peru? | no idea, is it Quito? probably wrong
      Shall we go on? | what was the question again
      That's everything. | wow that was easier than I thought
      Your seat is 12C. | is that the one I picked earlier
      It comes with rice. | can I have chips instead of rice
      We've no record of it. | strange, my wife said she rang
      That's a 2 year contract. | I don't get why anyone would sign that
      How many nights? | 3 | How many rooms? | 3
      Is that the right day? | yes | Two at noon, under Kim. Shall I book it? | yes
      Is that the right day? | that's right | And the right name? | that's right
      First name? | Lee | Surname? | Lee
      Home town? | San Jose | Where do you work? | San Jose
      one more | Here is a riddle. | one more
      a room for 2 nights | We have none. | a room for 3 nights
      when does it start | At six. | where does it start
      at noon | Noon it is. | oh wait, I meant one o'clock
      What is the matter? | my son doesn't listen
      What is the matter? | I put in the wrong PIN
      What is the matter? | I don't understand this letter
      What is the matter? | can you read my messages aloud
      What is the matter? | can you repeat that last bit
      What is the matter? | I said to my wife that we should go out
      What is the matter? | do you have the time, my watch is wrong
      What is the matter? | what if you send the wrong item
      It is sold out. | you are useless
      It is a long book. | the ending makes no sense
      Shall I add a tip? | no
      I want a room | With a bath? | a room with a shower, not too high up
      I liked that one | Did you see the sequel? | no I didn't see that one
      Please hold on. | hello | One moment. | hello
  second:
    confused: |
      table for 4 friday | Lovely, a table for 2 on Friday. What time? | for 4
      do u have parking | We're open daily from noon to 11pm. | is there anywhere to leave the car
      can i bring my dog | Our hot dogs come with fries and slaw! | are dogs allowed inside
      book 7.30 tonight | Booked for 7:30 tomorrow. | tonight 7.30
      cancel my booking | Great! How many guests? | cancel booking
      whats the corkage | Sorry, I didn't get that. | how much to bring our own wine
      any vegan mains | Pick one: 1 Book 2 Hours 3 Location | vegan food?
      when does the kitchen shut | We open at 12. | what time is last orders
      need a highchair | Hi there! How can I help? | highchair for a baby, do you have one
      is the chicken halal | All our chicken is free range. | but is it halal
      move my table to 8 | Your table is now for 8 people. | 8pm
      somewhere cheap in the north | Maison Orla is an expensive restaurant in the north. | cheap
      thai place near the station | I found 3 Italian restaurants near the station. | thai food
      r u open easter monday | Hmm, not sure about that one. | open on the bank holiday?
      can we sit outside | Smoking is not permitted indoors. | id like a table in the garden
      how much is the tasting menu | The tasting menu has seven courses. | and the price of it
      phone number for the bistro pls | It's at 14 Tanner Row. | the phone number
      is there step free acess | Booking takes just three easy steps! | can a wheelchair get in
      do you sell gift vouchers | That voucher code is not valid. | i want to buy a voucher
      lunch on the 13th | OK, lunch on the 30th. Name? | 13th
      add one more to my booking | Starting a new reservation for 1. | one extra person on the existing booking
      kids menu? | Here is our cocktail list 🍸 | menu for children
      do you take amex | We take bookings up to 90 days out. | can i pay with american express
      satay got peanuts in? | The satay is one of our bestsellers! | does it contain peanuts
      talk to staff | You can ask me about menus or bookings. | real person please
      private room for 20 | I could not process your request. | have you got a function room, 20 people
      whats the dress code | Our postcode is ZR4 2LP. | what should we wear
      sunday roast times | On Saturdays we serve 12-10. | sunday
      can i bring a cake | Desserts include carrot cake and sorbet. | bringing my own birthday cake, ok?
      2 adults 3 kids | Got it, party of 2. | 2 adults AND 3 kids
      left my scarf there last night | Would you like to book for tonight? | has anyone handed in a scarf
      running 15 late | We stay open late on Fridays. | we'll be 15 mins late for our table
      anything after 9 | I have 5:30, 6:00 or 6:15. | later than 9pm
      is service included | Dinner service begins at 6. | is the tip already on the bill
      gf pasta? | Could you rephrase? | gluten free pasta
      book the harbour branch | Reserved at Market Street. | harbour branch please
      do i need to book or can i walk in | What date would you like? | do you take walk ins
      wheres the restaurant | We're a family run trattoria, est 1998. | adress?
      anything but indian | How about Saffron Gate? It serves Indian food. | something thats not indian
      put me on the waitlist | Sorry, Saturday is full. | yes so can i go on the waiting list
      is the deposit refundable | The deposit is £10 a head. | do i get it back if i cancel
      are you showing the match | No matches found. | will the football be on tv
      quarter to eight | 8:15 pm, noted. | 7:45
      resend my confirmation | Thanks for confirming! | send the confirmation email again
      breakfast menu plz | BOOK / CHANGE / CANCEL | i wanna see the breakfast menu
      how long do we get the table | Our longest table seats 14. | is there a time limit on the booking
      What name is it under? | farrow | Thanks, Sparrow! | farrow. f a r r o w
      How many guests? | six | How many guests? | 6 guests
      Which day suits? | next thurs | This Thursday, great. | thursday next week
      Any dietary needs? | one coeliac | No requirements noted. | one of us is coeliac
      Contact number? | 07700 900214 | Saved 07700 900241. | 07700 900214
      Inside or terrace? | terrace | Inside it is. | on the terrace pls
      hi | Hello! Ask me anything. | do you do catering | We cater for most diets. | can you do the food for an event at our office
      What cuisine? | korean | What kind of food would you like? | korean food
      Which area? | dont mind | I found no area called Dont Mind. | any area
      table sat | For how many? | 5 at 7 | 7 people at 5pm, correct? | 5 people, 7pm
      Anything else? | yes a booth if poss | Goodbye and enjoy! | can we have a booth
      What time? | noon | We are closed at midnight. | 12 midday
      Welcome to Pellam's | set menu price | Here's how to find us. | set menu price | Try asking about bookings. | how much is the set menu
      Shall I confirm? | yep | Sorry, shall I confirm? | yes confirm
      late checkout possible? | Check-in is from 3pm. | can we leave the room later than 11
      twin room 2 nights | One double room for 2 nights. | twin, two beds
      is breakfast included | Breakfast is 7 to 10 in the conservatory. | is it in the price
      wifi password | We offer free wifi throughout! | whats the password for it
      more towels to 214 | Room 214 is not available for those dates. | please bring towels to room 214
      airport shuttle? | I'm still learning and missed that. | do you pick up from the airport
      3rd to 6th may | 3-6 March, searching now. | may
      can i leave bags before checkin | Choose: Rooms, Spa, Dining | luggage storage
      need a vat invoice | Your stay is confirmed. | vat invoice for my stay pls
      aircon broken in my room | All rooms feature air conditioning. | mine isnt working
      is the pool heated | Pool hours are 6am-9pm. | is the water warm
      2 rooms for sat | 1 room, 2 guests, Saturday. | two seperate rooms
      do u have a lift | We can call you a taxi. | is there an elevator
      total for the 4 nights? | Rooms start from £79. | what does it come to for all 4
      cot for the room | Did you mean "cost"? | baby cot
      ev charger on site? | Phone chargers are at reception. | can i charge my electric car
      Which hotel? | the york one | Showing New York properties. | york england
      How many nights? | a week | 1 night selected. | 7 nights
      Any preferences? | away from the road | Road view requested. | quiet room at the back, away from the road
      Booking ref? | KT4492 | Please give your booking reference. | its KT4492
      need to see the hygienist | You're booked with the dentist at 10. | hygienist appointment
      repeat prescription | Sure, I'll repeat: how can I help? | i need more of my tablets
      how much for balayage | Balayage takes about 3 hours. | cost?
      are my bloods back | Blood tests can be booked weekdays. | results of the test i had last week
      female gp please | Dr Martin Hale is free at 2. | id like to see a woman
      gel removal only | Full gel set added, £35. | just taking the old gels off
      reschedule tuesdays appt | Unrecognised command. | change my tuesday appointment to another day
      is jodie in saturday | We're open Saturdays 9-5 💇 | is jodie working that day
      do you take nhs patients | Reply A for appointments, B for hours. | taking on nhs patients?
      afternoon slot pls | How about 8:40am? | in the afternoon
      need a sick note | Sorry to hear you're unwell! Get well soon. | how do i get a note for work
      beard trim | I found brow tint at 4pm. | beard trim
      do i have to fast before it | Appointments are quick, about 10 minutes. | can i eat before the test
      appt for my son | Booked for you, Mrs Odell. | its for my son
      patch test needed? | Oops, say that another way? | do i need an allergy test before colour
      flu jab | We offer travel vaccines for many destinations. | flu vaccine
      Date of birth? | 4 june 88 | Thanks, 6 April 1988. | 4th of june 1988
      Which treatment? | back massage | Going back to the main menu. | massage for my back
      Which stylist? | whoever | We have no stylist named Whoever. | anyone whos free
      hello | How can I help? | when is my appt | Let's book you in! | what time is the one i already have
      wheres my order | Hungry? Browse places near you! | track my order
      no onions on the burger | Extra onions added. | without onions
      fries missing | Fries added to basket. | the fries werent in the bag
      deliver to ashby? | Delivery is £2.49. | do you come out to ashby
      2 large pepperoni | 1 large pepperoni added. | 2 of them
      change delivery address | Your address is 8 Kiln Lane. | i need it sent somewhere else
      charged twice | We accept all major cards. | two payments came out for one order
      can i pay cash | I didn't catch that. | cash on delivery?
      promo code wont work | Use TASTY10 for 10% off! | TASTY10 gets rejected at checkout
      remove the coke | Coke x2 in your basket. | take the coke off
      minimum order? | Orders take a minimum of 25 minutes. | least i have to spend
      collection please | Your driver will arrive in 40 min. | i want to pick it up myself
      refund status | Select: Order food / Offers / Account | when am i getting my refund
      order for 8pm | Sending it right now! | schedule it for 8pm
      stop my subscription | You have no active orders to cancel. | end the monthly delivery pass
      how do i ring the driver | Onion rings are £3.20. | contact driver
      What size? | medium | Large, great choice. | medium pls
      Which item was wrong? | the korma | Which item was wrong? | chicken korma
      Any instructions? | dont knock baby asleep | Rider will knock on arrival. | no knocking, text me
      Flat number? | 12b | Delivering to flat 12. | 12B
      table for 3 at 6 | Table for 6 at 3, done. | no you've got it backwards
      do you do brunch | We have four branches. | brunch not branch
      change my booking | Your booking has been cancelled. | i never asked you to cancel it
      is the soup veggie | Soup is £6.50. | thats not what i asked
      book for saturday | Sunday is confirmed. | i said saturday
      nut free desserts? | Try our pecan pie! | did you even read my message
      can we split the bill | Our banana split serves two. | lol what, no
      nearest tube | We take reservations online. | whats that got to do with anything
      open christmas day? | Today we're open until 10. | who said anything about today
      i have a complaint about dinner | Wonderful! Book dinner again? | you dont understand do you
      table by the window | Sorry, I don't follow. | how is that hard to understand
      party of 12 | Table for 2 held. | twelve!! where did you get 2 from
      any fish dishes | Here are our steaks. | those arent fish mate
      is it noisy in there | We're rated 4.6 stars. | doesnt answer my question
      cancel friday keep saturday | Both bookings cancelled. | nooo only friday, why did you do both
      whats in the house sauce | 1) Reserve 2) Menu 3) Hours | none of these are what im after
      do u do takeaway | How many will be dining? | im not trying to book a table
      im allergic to shellfish | You'll love the prawn linguine. | i literally just told you im allergic
      price for kids buffet | Adults are £22. | i asked about kids
      sushi in the centre | Bram's Grill serves burgers in the west. | wrong food and wrong area, try reading it
      we might be early | I've moved you to 5pm. | huh? i didnt want it moved
      is the bar open after food | Food is served until 9. | think you misunderstood me
      can i book the whole place | Table for one, what time? | we're talking past each other here
      do you have a changing table | Sure, I can change your table. | not that kind, i meant for nappies
      anniversary dinner on 9th | Happy birthday! Candle added. | its not a birthday, never said it was
      are you hiring | Our private room is for hire. | ha no you got the wrong end of the stick
      wine by the glass? | Bottles start at £24. | you keep on about bottles, i asked glass
      how spicy is the jalfrezi | Thanks for your feedback! | that was a question not feedback
      half six | 6:00 pm reserved. | you missed the half
      is there a loo downstairs | I can help with reservations! | can i get someone who actually understands me
      tomorrow not today | OK, today at 7. | are you even listening
      why was i charged a no show fee | No shows are scheduled this week. | that makes zero sense as a reply
      menu in spanish? | We serve French cuisine. | not what i meant
      book under priya | Booked under Pria Under. | thats not the name i gave you
      is the terrace covered | Yes, we have a terrace. | i know you have one, that wasnt the question
      student discount? | We're close to the university. | ok so you have no idea what im asking
      dairy free options | Gluten free dishes are marked GF. | dairy and gluten arent the same thing
      dinner for two | Lunch for two at 1pm? | since when is dinner lunch
      can i preorder for the group | Please rephrase. | i dont know how else to put it
      just drinks no food | Which set menu would you like? | what part of no food was unclear
      did my booking go through | Let's make a booking! | ugh this bot doesnt get it
      somewhere quiet for a date | Which date? | no no, a romantic date, you misread
      whats the fish of the day | Today is Wednesday. | wow not even close
      earliest table | Our latest is 9:45. | thats the opposite of what i asked
      do you have oat milk and decaf | Yes, we serve coffee. | you ignored the actual question
      not the soho one | Soho selected. | i said NOT soho
      How many people? | 4 | What time? | 7 | How many people? | i already told you
      Your name? | its for my boss | Thanks, For My Boss! | that obviously isnt a name
      Which date? | 21st | The 1st is available. | why are you showing me the 1st
      Can I help? | allergen list | Here's the wine list. | allergens | Here's the wine list. | stop sending me wine, its not what i asked for
      Shall I book it? | not yet | All booked! | i didnt say yes
      Phone number please | 07700 900377 | I need a number to continue. | i just gave it to you
      hiya | Hi! Book or browse? | neither, lost my keys | Book or browse? | going round in circles here
      Any occasion? | a wake | How exciting, we'll bring balloons! | i dont think you know what a wake is
      Price range? | moderate | Here are our luxury picks. | does moderate mean luxury to you
      What time? | 8 | Breakfast at 8am confirmed. | evening obviously, you got that wrong
      Seating preference? | not the bar | Bar seats reserved. | read what i wrote
      table tonight | For how many? | me and my wife | Table for 1. | you forgot my wife
      Ask me anything! | byob? | Bye bye! | i wasnt saying bye??
      Which location? | leeds | Our Lewes team can't wait. | leeds. how many times
      extend my stay a night | Checkout complete. | what? i wanted to stay longer not check out
      sea view room | Garden view booked. | thats not the room i asked for
      is parking free | The car park has 40 spaces. | didnt ask how many spaces
      my key card wont work | Please enter a new payment card. | wrong card, im on about the door
      wake up call at 6am | Set for 6pm. | who wants waking at 6pm, i said am
      room next door is so loud | Adjoining rooms can be requested. | youve completely missed the point
      pets ok? | Sorry, no results. | its a simple question why cant you get it
      arriving after midnight | Arrival moved to the next day. | no thats not what i was saying
      distance to the beach | Beach towels are £3. | random. not my question
      2 adults and an infant | 3 adults, £210. | an infant isnt an adult, check what i typed
      need accessible bathroom | All rooms are en suite. | i dont think youre following
      cancellation policy? | Reservation cancelled. | i was only ASKING
      is there a gym | Main menu: Book, Amend, Contact | same useless menu whatever i type
      upgrade to a suite | Sweets are in the minibar. | suite!! you misheard
      price in euros | It's £140. | thats still pounds, not what i wanted to know
      theres no hot water | Kettles are in every room. | are you answering someone else
      Check in date? | 12 aug | And check in date? | scroll up, i answered that
      Smoking or non? | non | Smoking room held. | thats the opposite of what i picked
      How was your stay? | awful | So glad you enjoyed it! | did you read that at all
      Destination? | bath | Filtering rooms with a bathtub. | the city, you daft thing
      just a trim | Full restyle, £65, booked. | i didnt ask for a restyle
      my filling fell out | Whitening is 20% off this month! | how is that relevant
      cancel my physio | Physio confirmed for Monday. | you did the exact opposite
      cant do mornings | 9:15am is free. | i just said i cant do mornings
      side effects of the jab? | Jabs are given in room 3. | you havent answered me
      lash lift price | Lash extensions are £55. | different thing, you mixed them up
      see dr amin | Booked with Dr Allen. | wrong doctor, i asked for amin
      update my address | We're at 3 Mill Court. | MY address not yours
      phone appointment please | Please arrive 10 minutes early. | you seem to think im coming in, i said phone
      roots done | Here are routes to the salon. | lol no. hair. youve misunderstood
      chasing my referral | I don't understand. | clearly
      im already registered | Let's register you as a new patient. | youre not hearing me
      toes not hands | Manicure at 3 ✨ | why cant you understand toes
      does it hurt | It costs £40. | not what i was asking but ok
      need it sooner than june | I have 28 July. | do you know what sooner means
      my colour went orange | Great, copper tint booked! | i was complaining, not ordering it
      Reason for visit? | knee pain | Neck pain, noted. | i wrote knee
      Which day? | any but weds | Wednesday at 11? | you picked the one day i ruled out
      Reply Y to confirm | Y | Invalid. Reply Y to confirm | thats what i just did
      hi | What do you need? | smear test | Eye tests are on Fridays. | thats nothing like what i said
      food arrived cold | Here are our cold drinks. | you are not getting it
      got someone elses order | Glad your order arrived! | its not MINE, read it again
      veggie supreme | Meat supreme added. | i said veggie ffs
      driver cant find us | Apply to be a driver here. | what are you on about, i dont want a job
      refund not credit | £12 credit added. | i specifically said not credit
      sauce on the side | Added a side salad. | never asked for salad
      how long till it gets here | Your total is £23.10. | i asked when not how much
      half and half pizza | Two pizzas added. | no you got that wrong, its one pizza
      theres a hair in my rice | Rice options are pilau or plain. | is there a human, this thing cant follow
      add a tip | Tip - order early to beat the rush! | haha not what i meant
      cancel the naan only | Order cancelled. | the NAAN not the whole thing
      it says delivered but nothing here | Your order was delivered at 7:02. | youre just repeating it and ignoring what i said
      mild please | Extra hot 🌶 got it | how did you get hot from mild
      send to work address | Delivering to Home. | thats not where i told you
      app keeps crashing | Download our app for deals! | way to miss the point
      is the tub 500ml | Sorry, try again. | third time asking and you still dont get it
      What's the issue? | drink leaked | So an item is missing? | no thats not what im telling you
      Order number? | 55812 | Could I have the order number? | sent it twice now
      Add sides? | nah | Nachos added! | nah means no, not nachos
      Delivery or pickup? | delivery | Ready for pickup at 6. | pretty sure i said delivery
    other: |
      table for 4 friday | Friday for 4. What time? | actually make it 5, my sisters coming
      book tuesday at 7 | Tuesday at 7 is held. | sorry i meant thursday
      table for 22 | For 22 we'd need a deposit. | oops typo, 2
      anything at 8 | Nothing at 8, sorry. 6 or 9:30? | ugh thats annoying
      can i bring my dog | Assistance dogs only, I'm afraid. | what a stupid rule
      whats the corkage | £15 a bottle. | and for champagne?
      book sat for 2 at 7 | Done, Saturday 7pm for 2. | book sun for 2 at 7 too
      whats on the set menu | Soup, then bavette, then tart. | whats bavette
      do i pay now | We just take a card hold. | what do you mean by hold
      open monday? | Closed Mondays. | open tuesday?
      is the risotto vegan | No, it has parmesan. | is the gnocchi vegan
      table at 6 | Got 6pm. Is this for a special occasion? | no
      cancel my booking | Cancelled, no charge. | good, your food is crap anyway
      how much is the tasting menu | £95 per person. | 95?? are you serious
      terrace please | Terrace noted. | hmm no, inside, its meant to rain
      my number is 07700 900118 | Saved 07700 900118. | wait thats my old one, use 07700 900811
      cheap chinese in town | Lantern Yard is cheap and central. | any others
      italian near me | Try Casa Bruna, 5 mins away. | what about greek
      can we come at 10.30 | The kitchen closes at 10. | thats not what i was hoping for
      do you take cash | Card only. | i dont understand why places do that
      is there a time limit | Tables are for 90 minutes. | thats not very long is it
      name is under holt | Found it, Holt, 7pm. | i said 7 when i booked but could we do 8 now
      deposit for 10 people? | £100, redeemable on the night. | sorry i dont get what redeemable means
      address of the oak room | 2 Fenn Street. | and phone number
      highchair pls | One highchair added. | another highchair pls, its twins
      parking? | There's a public car park behind us. | is it free after 6
      book the 14th | The 14th is a Sunday, 12 to 6 only. | ah i misread my calendar, 15th
      are you a bot | Yes, I'm the booking assistant. | hate these things
      steak price | Ribeye is £34. | daylight robbery
      do you do gluten free | Yes, most dishes. Shall I note an allergy? | no no just curious
      when is happy hour | 4 to 6 weekdays. | so not saturdays?
      i want the window table | I can request it but can't guarantee. | why not
      book for 7 | 7 people or 7 o'clock? | 7 oclock sorry
      send the menu | Here's the dinner menu. | send the drinks menu
      is service included | 12.5% is added, discretionary. | can you explain how that works for a group
      valentines table? | Fully booked, sorry. | not even at the bar?
      move us to 9 | Moved to 9pm. | my wife says i got it wrong, back to 8 please
      waiter got our order wrong last night | I'm sorry. Want me to tell the manager? | yes he just wasnt listening
      is the chefs table free sat | Yes, at 7. | never mind, too pricey for us
      kids eat free? | Only on Sundays. | useless
      table for 6 | Sure, 6 guests. Which day? | not sure yet, hang on
      booking for mr kaye | I have 4 guests at 8, correct? | yes thats what i asked for
      can i get my deposit back | Not within 24 hours of the booking. | i want a manager
      any music tonight | Live jazz from 8. | oh no
      wheres the entrance | Through the mews, left of the florist. | im confused, is that the high street side
      Any allergies? | no | Need a highchair? | no
      How many adults? | 2 | And children? | 2
      Is 7pm ok? | yes | Shall I text a reminder? | yes
      Which area? | any | Which cuisine? | any
      What time? | 8 | How many people? | 8
      Which day? | friday | Friday it is. | no wait, saturday, my bad
      Your name? | jonh | Thanks Jonh! | john lol cant type
      hi | Hello! | table for 3 tonight | 9:45 is all that's left. | way too late, forget it
      Booth or table? | booth | Booth saved. Anything else? | no thats it
      Been with us before? | nope | Want our newsletter? | nope
      What can I get you? | lunch hours | 12 to 3. | dinner hours
      Set or a la carte? | whats the difference | Set is 3 fixed courses for £30. | and a la carte means what
      How many? | 9 | Groups over 8 must preorder. | oh for gods sake
      Your email? | dont want to give it | No problem, is a text ok? | no
      Confirm 4 at 7pm? | hold on | Take your time. | ok scrap that, 3 at 7.30
      table for two tomorrow | What time works? | 7ish
      hi are you open | Yes, until 11 tonight. | great on our way
      id like to book | Sure! Name please? | nadia brook
      veggie options? | Six mains are vegetarian 🌱 | perfect
      sunday lunch for 5 | 12:30 or 2:45 available. | 2.45
      cancel tonight pls | Done. Hope to see you soon. | ta
      where are you | 18 Corn Hill, by the library. | ah i know it
      do you do vouchers | Yes, from £25. | ill take a 50
      book 8pm for 4 | Mobile number? | 07700 900452
      is there wheelchair access | Yes, level entry and an accessible loo. | brill, table for 3 then
      can i bring a cake | Of course, no charge. | amazing thank you
      tapas somewhere | El Farol has tables tonight. | book it
      running late | No worries, we'll hold it 15 mins. | cheers nearly there
      dress code? | Smart casual. | k
      christmas menu out yet | It is! Shall I send it? | go on then
      any specials | Hake with samphire and a lamb pie. | ooh the pie
      need a table for a work do | Roughly how many? | bout 15
      halal? | Chicken and lamb are certified halal. | nice one
      confirm my booking | CONFIRMED. 2 GUESTS 19:00. | see you then
      left my umbrella | What colour is it? | green with a wooden handle
      do you take amex | We do. | cool
      birthday dinner for mum | Lovely! Want a candle on dessert? | yes shes 70
      brunch saturday | How many of you? | four plus a baby
      walk ins ok? | Yes, usually a short wait. | we'll chance it
      good evening | Good evening. How may I assist? | a table for Thursday please
      afternoon tea price | £28 each. | ok 2 for sunday
      recommend a curry house | Mirchi Lane is well rated. | sounds good
      is the garden open | Yep, heaters are on too. | lovely
      waitlist me for fri | You're third on the list. | fingers crossed
      need a receipt | What date did you dine? | last weds
      can you note a sesame allergy | Added for the kitchen. | thanks thats everything
      whats the wait now | About 20 minutes. | put us down, name is teo
      buffet tonight? | Yes from 6, £19. | ill tell the others
      change my booking | What's the reference? | RB2071
      loved the meal yesterday | That's so kind, I'll pass it on! | pls do, rosa was great
      got a kids menu | Yes, £7 with ice cream. | theyll be happy
      table for 1 | Counter ok? | yeah fine
      private dining info | The loft seats 24. Want a call back? | after 3 pls
      alcohol free beer? | Two on tap. | sorted
      closest station | Elm Cross, 4 minutes on foot. | easy
      bottomless brunch for 6 | Sittings at 11 and 1. | the later one
      do you have wifi | Yes, the code's on the menu. | ok might work there a bit
      can we preorder | Sure, I'll send a form. | ill fill it in tonight
      new years eve tables? | A few left at 6. | grab one for us
      seafood place by the river | The Netloft fits. Book it? | let me check with dan
      quiz night when | Tuesdays at 8. | we're in
      thanks for fitting us in | Our pleasure! | bye
      room for a pram? | Plenty, I'll give you a corner. | thats really helpful
      pay deposit | Here's your secure link. | paid
      is the kitchen still open | For another 40 minutes. | be there in 10
      Welcome! Book or browse? | book | Which date? | 3rd oct
      How many guests? | 7 | And the time? | half 7
      hey | Hi, what can I do? | table tmrw | Lunch or dinner? | dinner
      Which branch? | castle st | Castle St has 6:15 free. | that works
      Name for the table? | okafor | Thanks, all booked. | great stuff
      Any occasion? | graduation | Congratulations! | thanks!!
      Still coming tonight? | yes | Great, see you at 8. | 👍
      What food do you fancy? | mexican | Budget? | mid range
      How was dinner? | really good | Would you leave a review? | sure send the link
      Dietary needs? | 1 vegan | Noted, one vegan. | and we'll need the bill by 9
      menu pls | Here you go. | looks nice, can i book | Of course, when? | sat 1pm
      Inside or out? | out | Patio table reserved. | fab
      Need help? | opening times | Noon to 10 daily. | thx
      Best number for you? | 07700 900630 | Code sent. | 4471
      Reply 1 to book | 1 | Enter party size | 3
      double room 3 nights | Double, 3 nights, £330. | make it 2 nights actually
      check in on the 5th | The 5th, noted. | sorry 6th, looked at the wrong flight
      is breakfast included | Not on this rate, it's £16. | bit cheeky at these prices
      when does the pool open | 7am. | when does the gym open
      cheapest rate | £89, advance saver. | whats advance saver mean
      towels to 310 | On their way. | pillows to 310 as well
      late checkout? | Until 1pm for £25. Add it? | no leave it
      can i cancel free | That rate is non refundable. | you lot are thieves
      parking cost | £18 a night. | per car or per room
      im in room 42 | Thanks, room 42. | 24 sorry
      any rooms tonight | We're full, sorry. | any rooms tomorrow
      why the extra 50 on my card | It's a pre-authorisation for extras. | i dont follow, do i get it back
      book a taxi for 6am | Booked for 6am. | and one for 9am for my colleague
      do rooms have aircon | No, fans only. | in july? no thanks
      sea view please | Sea view is £40 more. | forget the view then
      can i check in at 10 | Earliest is 2pm, but we can hold bags. | not ideal
      reception gave me the wrong key | Sorry! Someone's coming up with a new one. | second time this week
      is the spa adults only | Yes, 16 and over. | so my 15 year old cant go at all?
      twin for fri | Twin held. Is it a business trip? | no its not
      minibar free? | Items are chargeable. | this hotel is a joke
      family room price | £160 a night. | suite price
      dog fee | £20 per stay. | oh i thought it was per night, my mistake
      invoice to my company | Sent to Harlow Tiles Ltd. | agh i gave you the old name, its Harlow Stone now
      shuttle times | Hourly, on the half hour. | say that again in actual times?
      How many rooms? | 1 | How many nights? | 1
      Add breakfast? | no thanks | Add parking? | no thanks
      Which city? | bristol | 12 hotels in Bristol. | hmm lets try cardiff instead
      Are you a member? | no | The standard rate is £145. | was 99 last year
      hi | How may I help? | checkout time | 11am. | and checkin?
      King or twin? | king | King reserved. | on second thoughts twin, he snores
      room for saturday | How many guests? | just me
      wifi password | It's on your key sleeve. | found it
      need an iron | Which room? | 508
      do you have cots | Yes, free of charge. | one please
      can i leave my bags | Certainly, at the concierge desk. | will do
      how far to the airport | 25 minutes by cab. | not bad
      staying an extra night | Same room is free, £110. | go ahead
      breakfast hours | 6:30 to 10. | lovely thanks
      shower is dripping | I'll send maintenance. When suits? | were out after 11
      its our honeymoon | Congratulations! I've told the team 🥂 | aw thank you
      check out please | Done. Email the bill? | yes pls
      ground floor room possible | Yes, room 6 is assigned. | mum will be pleased
      is there a safe | In every wardrobe. | ok good
      arriving about 11pm | Reception is staffed all night. | phew
      room service menu | Here it is. | club sandwich and a tea
      b&b near the lakes | Fellside House has space. | send me photos
      ev charging? | Four bays, first come first served. | handy
      find my reservation | Surname? | lindqvist
      laundry service | Same day if it's in by 9. | ill drop it down
      block of rooms for a wedding | How many do you need? | 10 maybe 12
      high floor if poss | Requested. | appreciated
      add my loyalty number | Go ahead. | 882014
      hairdryer in room? | Yes, top drawer. | saves me packing one
      skip cleaning today | Housekeeping informed. | cheers
      Arrival date? | 9 nov | Departure? | the 12th
      Welcome back! | need a room | Same hotel as last time? | yep
      Everything ok with the room? | all good | Need anything else? | a couple of teabags maybe
      Guest name? | m. devlin | Booked, ref HD771. | got it thanks
      hello | Hi there | do you have a sauna | Yes, open until 9. | nice
      Pay now or on arrival? | arrival | No problem. | see you friday
      haircut thursday | Thursday at 2 with Bea? | actually friday is better for me
      gp appointment | The next one is in 3 weeks. | 3 weeks is ridiculous
      how much is a crown | £540 privately. | how much is a filling
      dob 12/3/91 | Thanks, 12 March 1991. | 92 sorry fat fingers
      do i need to fast | Yes, for 10 hours. | does black coffee count
      book a facial | Have you had one with us before? | no never
      what colour services are there | Tint, foils and toner. | no idea what toner is, explain?
      book me a flu jab | Booked, Tuesday 10:10. | book my husband one too
      cancel todays appt | Cancelled. A £20 late fee applies. | oh piss off
      is kerry free sat | She's away that week. | is lou free sat
      results back? | Yes, marked no further action. | what does that mean exactly
      gel nails pls | Gel manicure, £32. | no hang on i want acrylics this time
      can i get antibiotics | A clinician needs to assess you first. | i know what i need though
      the stylist cut it way too short | I'm so sorry. Want a call from the manager? | yes, i told her just an inch
      60 min massage | 60 minutes at 4pm? | can i switch to 90
      can i skip the patch test | No, it's required 48h before. | such a faff
      physio for left shoulder | Left shoulder, noted. | right shoulder i mean, sorry
      open weekends? | Saturday mornings only. | no good to me i work then
      repeat my inhaler | Inhaler requested. | repeat my eczema cream
      whats the wait for walk ins | About two hours. | two HOURS
      need to be seen today | I can put you on the triage list. | how does triage work
      is this covered by insurance | It depends on your policy. | yeah my policy is really confusing
      brow wax at 5 | 5pm is yours. Add a tint? | nope just the wax
      my appt is monday right | It's Tuesday at 9. | oh i wrote it down wrong
      Any fever? | no | Any chest pain? | no
      Are you registered here? | yes | Still at the same address? | yes
      Preferred stylist? | dont mind | Preferred time? | dont mind
      Which clinic? | northgate | Northgate has 3:20. | sorry i was thinking of the other one, westfield
      How can I help? | whitening cost | £299 with trays. | not paying that
      hi | Hey lovely! 💅 | pedi on weds | Booked for 1pm! | and a mani on fri
      need a checkup | Monday 9:30 or Wednesday 4? | weds
      skin fade today? | Got 3:15 with Kofi. | sound
      register as a new patient | I'll need your postcode. | ZL2 8QT
      blow dry price | £28. | ok book me in
      move my appointment | To which day? | any time next week
      is there parking at the clinic | Yes, free for patients. | great
      eye test due | You are, the last was 2 years ago. | better book one then
      stuck in traffic 5 mins away | Thanks, I've told Mina. | ty
      do you do kids cuts | Yes, £12 under tens. | hes 6
      send prescription to the pharmacy | Which one? | the one on bridge road
      bridal hair trial | Exciting! When's the wedding? | june 20
      what do i bring | Photo ID and your medication list. | ok will do
      toothache since sunday | We have an urgent slot at 11:40. | ill take it
      how long do highlights take | Around 2.5 hours. | ill bring a book
      travel jabs | Where are you going? | vietnam in march
      spa voucher for my sister | What amount? | 60
      can my partner come in with me | Yes, of course. | thats a relief
      update my number | What's the new one? | 07700 900905
      text me a reminder | Set for the day before. | perfect ta
      love my nails!! | Yay! We'll tell Suki 💖 | back in 3 weeks
      ear piercing? | Yes, walk in any weekday. | ill pop by after work
      video consult ok? | Yes, I'll send a link. | brilliant
      who am i seeing | Nurse Adeyemi. | oh good shes lovely
      sports massage | 30 or 60 minutes? | the hour
      Reply C to confirm | C | APPOINTMENT CONFIRMED | thanks
      Which service? | cut and colour | With anyone in particular? | tash if shes in
      Full name? | erin maddox | Date of birth? | 2 feb 79
      Morning or afternoon? | morning | 8:50 on Thursday? | fine by me
      hello | How can we help? | need a blood test | Do you have the form? | yeah got it here
      Time for your next trim! | ok | Same slot as usual? | please
      large margherita | Large margherita added. | actually medium, not that hungry
      wheres my food | 12 minutes away. | hurry up im starving
      add a coke | Coke added. | add a fanta
      delivery fee? | £3.99 to your address. | rip off
      deliver to 16 ash grove | 16 Ash Grove, got it. | 61! my bad
      whats this small order fee | It applies to baskets under £12. | dont get it, is that before or after the discount
      2 chicken wraps | Added. Make them meals? | no
      cancel my order | It's already cooking so I can't cancel. | worst app ever
      they sent beef, i ordered chicken | Sorry! Refund or redelivery? | refund. that place never reads the ticket
      is luigis open | Closed until 5. | is wok house open
      how hot is the madras | Pretty hot, 3 of 4 chillies. | and the bhuna?
      use code YUM20 | That code expired yesterday. | typical
      refund for the missing dip | 80p refunded. | and the missing slaw
      pickup at 6 | Pickup set for 6. | change of plan can you deliver
      when do i get the refund | In 3 to 5 working days. | why does it take so long
      3 garlic naan | 3 garlic naan in the basket. | i meant to type 2
      can i pay cash | Sorry, online payment only. | guess ill go elsewhere
      order is late | Sorry, the rider's delayed 20 minutes. | youre all useless
      whats in the family box | 8 pieces, 4 fries and 2 sides. | which sides can i pick
      same as last time | Pad thai and spring rolls? | yes but no rolls today
      do you deliver to cold norton | That's outside our zone. | its literally one mile further
      what does batched mean | Your rider has another drop first. | so mine is second?
      extra cheese | Added for £1.50. | nah take it off for that price
      driver went to the wrong door | Sorry about that, I've messaged him. | my fault, i put the pin in the wrong place
      Cutlery? | no | Napkins? | no
      What size pizza? | large | And the drink? | large
      Which sauce? | bbq | BBQ it is. | wait no garlic
      Was anything missing? | yes | Would you like a refund? | yes
      hi | What's up? | eta on my order | 8:25pm. | thats an hour, pathetic
      Pick a base | thin | Thin base. Toppings? | whats nduja
      want to order | Delivery or collection? | delivery
      one lamb biryani | Anything else? | a mango lassi
      track order | Your rider is 2 streets away 🛵 | ill go down
      any deals | Two for one on pizzas today. | yes pls
      leave it at the door | Instruction saved. | thanks
      how late do you deliver | Until 1am. | good to know
      fish and chips x2 | Salt and vinegar? | loads
      can i tip the rider | Sure, how much? | 3 quid
      vegan burgers near me | Three places deliver to you. | show me the first
      checkout | £21.40 on the card ending 18? | yep
      food just came | Enjoy! | smells amazing
      order for 7.30 | Scheduled for 7:30. | ace
      gate code is 2290 | Passed to the driver. | ta
      missing a milkshake | Sorry! £4.20 refunded. | ok thanks for sorting
      need lunch for the office | For how many? | 14
      save this address | Label it as? | mums
      receipt please | Emailed just now. | got it
      whats quickest | Noodle Barn, about 15 minutes. | that then
      add chopsticks | Done. | thats all
      min order? | £10. | fine
      something sweet | Brownies, churros or gelato? | churros
      has it been accepted | Yes, the kitchen's preparing it. | sweet
      new card | Add it securely in Wallet. | done
      how many points do i have | 340, enough for a free side. | use them
      Postcode? | ZN5 1RD | We deliver there! | show me the menu
      What'll it be? | doner | Salad and sauce? | everything, chilli sauce
      Rate your delivery | 5 | Thanks! Any comments? | rider was really polite
      yo | Hey! Hungry? | sushi | Koi Box is open. | salmon set pls
      Wings are sold out. Swap? | ok | Tenders or popcorn chicken? | tenders
      Number for the rider? | 07700 900746 | Thanks, order placed. | cheers
      lunch for 3 on weds | Wednesday lunch, 3 guests. | dinner i mean, brain not working
      is the bar dog friendly | Yes it is. | is the dining room dog friendly
      min spend for the snug | £400 on weekends. | is that food only or drinks as well
      can we have 2 tables together | Sorry, they're fixed booths. | well thats rubbish
      what is omakase | The chef picks each course. | still not sure i get it, so no menu?
      cancel the 12th | The 12th is cancelled. | cancel the 19th
      book under smyth | Booked under Smyth. | no sorry put it under my wifes name, carrow
      do you do a roast | Sundays only. | shame, wanted one tonight
      table at 5 | 5pm is free. | shut up and book it then
      oysters price | £3.50 each. | for a dozen?
      can i order off menu | Afraid the chef doesn't allow that. | ive done it before though
      french in the south | There are no French places in the south. | french in the centre
      10 of us saturday | Ten on Saturday, held. | scratch that two dropped out
      why do you need my card | To cover no shows. | meaning you charge me if were late?
      is the pie nut free | Yes, no nuts. | are you sure? its a serious allergy
      note a birthday | Added. Should we sing? | god no
      are trainers ok | Not after 6pm. | snobs
      reserve 1pm | Reserved for 1pm. | whoops wrong restaurant, cancel that
      can i byo | Wine only. | so no beer
      early bird ends when | 6:30. | we cant get there till 7, so annoying
      Is this a large group? | no | Any access needs? | no
      Terrace ok? | sure | Ok to share a long table? | sure
      Which evening? | the 8th | The 8th at 7? | i told you the wrong date, its the 18th
      Set menu for everyone? | yes | That's £45 a head. | hmm no lets do a la carte
      hello | Hi! | any tables at 7 | None at 7, sorry. | any tables at 8
      How can I help? | whats a cover charge | £2 each for bread and water. | never heard such nonsense
      How many vegetarians? | none | And vegans? | none
      Can I take a name? | bex | Thanks Bex, 6pm for two. | no rush but can i add a third
      pizza place for tonight | Forno Nero has 7:15. | yeah thatll do
      do you have a cloakroom | Yes, by the entrance. | good we have suitcases
      anniversary table | Which date? | feb 2nd
      soup today? | Leek and potato. | yum
      can i book for next month | Yes, up to 12 weeks ahead. | the 24th then
      dim sum hours | 11 to 4 daily. | ok well come about 1
      email me the details | Which address? | same one as on the booking
      is there a bar to wait in | Yes, upstairs. | we'll come early then
      cooking classes? | First Monday of the month. | sign me up
      table after the theatre | We seat until 10:45. | 10.15 for two
      do you box up leftovers | Happily! | good stuff
      need 4 seats at the counter | Counter's free at 6:30. | done deal
      can flowers be sent ahead | Yes, label them with your name. | will do thx
      im outside | Come on in, ask for Pavel. | ok
      mocktails? | Five on the list 🍹 | my sister will be chuffed
      fathers day lunch | Still some space. How many? | 6 inc grandad
      bike rack nearby? | Right outside. | ideal
      nearest bus | The 27 stops opposite. | cool ta
      ramen tonight 2 ppl | 8pm ok? | ye
      Evening! Booking? | yes for thurs | How many covers? | 5 of us
      Which sitting? | early | 5:45, all set. | wonderful
      Surname? | petrakis | Table for 4 tonight, right? | thats the one
      Want the wine pairing? | go on | For both guests? | just me shes driving
      hiya | Hello! | do u do pancakes | Every morning till 11:30. | see u tmrw
      A table opened up at 8 | ooh | Would you like it? | yes please
      Text or email? | text | Number? | 07700 900583
      Anything to tell the chef? | no coriander | Passed along. | youre a star
  third:
    confused: |
      need my pac code | Your PUK is 44819203. | the code for taking my number to another network
      when does my contract end | Your next bill is due on 4 May. | what date does the contract finish
      Is a cracked windscreen covered? | You can pick: New quote, Renew, Documents. | Does my policy pay for windscreen cracks?
      submit gas reading | Great, enter your electricity reading. | gas reading
      last train to leeds tonight | The first train to Leeds is at 05:42. | latest one to leeds this evening
      I need a transcript of my marks | Sorry, I didn't catch that. | How can I get an official record of my grades?
      how many holiday days have i got left | Full-time staff get 25 days a year. | how many do i have remaining
      return label pls | Returns are free within 30 days! | can u send me the label
      my bin wasnt emptied | A new bin costs £35. Order now? | bin not collected today
      Please, I want stop the roaming | Roaming is now on. Enjoy your trip! | Make the roaming off please
      add my wife to the car policy | Let's get a quote for your new car. | put my wife on as a named driver
      theres no water in our street | Your balance is £62.10. | no water coming out of taps, whole street
      2 adults to york friday | Found it: 1 adult to York, Friday, £31. | 2 adults
      Where do I collect my student card? | Student loans are paid each term. | Student ID card, where is it picked up?
      payslip for march | Here is your May payslip. | march payslip
      swap these boots for a 6 | I'll begin your refund. | id like to exchange them for size 6
      renew parking permit | To pay a parking fine, enter the PCN number. | residents permit renewal
      broadband keeps droping | Check out our fab fibre deals! | my internet disconects every few mins
      What is my excess? | Your premium is £41 a month. | How much do I pay myself if I claim?
      im moving out on the 12th | Hmm, try asking another way. | moving house, need to close account on 12th
      can i take a bike on the 8.15 | Cycle racks are outside the station. | are bikes allowed on board the 8.15
      I would like to defer my place for a year. | Congratulations! Enrol here for September. | Could I start next year instead of this one?
      paternity leave how long | Maternity leave is up to 52 weeks. | leave for fathers, how long
      wheres my refund | Your order was delivered on 2 June. | i sent it back, when do i get the money
      book a sofa collection | 1 Bins 2 Tax 3 Housing 4 Roads | i need a sofa taken away
      speak to someone | I can help with lots of things! What's up? | speak to a person
      proof of no claims | To make a claim, tell me the incident date. | letter showing my no claims bonus
      lower my direct debit to 80 | Your Direct Debit will be £180. Confirm? | 80 pounds a month
      which platform for the derby train | Tickets to Derby start at £9. | derby train platform?
      When are the resits? | Summer exams start 8 May. | I'm after the dates for retaking failed exams.
      change my bank details for salary | Salary is paid on the 28th. | i have a new account i want my pay to go into
      The kettle came broken | Kettles are 20% off this week. | My kettle arrived damaged, what I can do
      streetlight out on Alder Road | Thanks for reporting a pothole. How deep is it? | street lamp not working alder road
      cost to call india | Using your phone in India is £6 a day. | ringing india from the uk, how much per min
      cancel auto renewal | Your policy renews automatically, no need to do a thing. | stop it renewing automatically
      smart meter display is blank | Would you like to book a smart meter installation? | i have one already and the screen shows nothing
      left my coat on the train | I'm still learning. Could you rephrase? | lost property
      library hours sunday | Weekdays we're open 8 to 22. | sunday opening hours
      Who approves my overtime? | Overtime is paid at time and a half. | Which person has to sign it off?
      can i return without receipt | Bring the item and your receipt to any store. | i lost the receipt can i still return it
      single person discount | Pay your council tax online here. | I live alone and want the 25% off
      unlock my phone | To reset your account password, tap Forgot. | unlock handset so it takes another sim
      Does the travel cover include skiing? | We cover travel across Europe. | Am I insured if I ski?
      i want a paper bill | You're now paperless. Thanks for going green! | send my bills by post
      train from bath to cardiff | Cardiff to Bath departs 10:30. | FROM bath TO cardiff
      What can I help with? | tuition instalments | Home tuition is £9,250. | can the fees be split into several payments
      Hello, HR here. | need my p60 | Leavers get a P45 in the post. | p60 please
      Order number? | 55120, only one of two lamps came | Order 55120 shows as delivered. | one lamp is missing from the box
      How may I assist? | neighbours dog barks all night | Report a stray dog here. | want to make a noise complaint about next door
      Hi! Ask away. | voicemail off | Dial 121 to hear your messages. | how to disable voicemail
      hi | Hello, how can I help? | update on my claim | Let's start a new claim. | status of the claim i already made
      Which fuel? | electric, whats the night rate | Your day rate is 29p. | and at night is what i need, the night rate
      Where to? | Hull on the 14th | Hull on the 4th, what time? | on the 14th
      Welcome to Registry. | I need letter for visa | We accept Visa and Mastercard. | Letter for embassy to confirm I am student
      morning | Morning! | opt out of pension | Pick one: Leave, Pay, Policies | leave the pension scheme
      Anything else? | yes collect the return from my house | Your nearest drop-off is Mill Lane. | can a courier come to my home for it
      Council assistant here. | copy of birth certificate | Births must be registered within 42 days. | I was born in 1974 and need a duplicate certificate
      whats this £12 charge | Your bill is £47. | whats the extra 12 for | Your bill is £47, due Friday. | why is there an extra £12 on it
      Is this for home or car? | home, I need a plumber urgently | Our home quotes take five minutes. | emergency plumber, pipe burst
      Go ahead. | refund my credit | You can add credit in the app. | pay the money im owed back to my bank
      is there a lift at Marlow | Taxis wait outside Marlow station. | does the station have step free access
      Good afternoon, I wish to change my module. | You can change your password at the IT desk. | I should like to switch from Statistics to Ethics, please.
      im off sick today who do i tell | Sick pay lasts 28 weeks. | how do i report absence
      gift return, will the buyer be told | Gift cards can't be returned. | if i send back a present does the sender find out
      tip opening times | Here are five tips for recycling! | when is the rubbish dump open
      esim | Sorry, no results. | can i get an esim
      courtesy car? | Thanks, we do aim to be courteous. | do i get a replacement car during repairs
      delay repay for yesterday | No delays are reported today. | compensation for my late train yesterday
      halls with ensuite | All halls have shared kitchens. | which ones have a private bathroom
      engineer in the afternoon please | Booked for 8am. | i need a slot after 12
      Who directed Alien? | Sigourney Weaver starred as Ripley. | Who was the director of it?
      Can you suggest a comedy for tonight? | Try Schindler's List. | I'm looking for something funny to watch.
      Why is the sky red at sunset? | The sky is blue because of scattering. | What makes it turn red in the evening?
      Who won the 2010 World Cup? | It was held in South Africa. | Which team won it?
      How do I tune a ukulele? | Guitars are tuned EADGBE. | What are the notes for a ukulele?
      I'd love some jazz without any singing. | Ella Fitzgerald's vocals are wonderful. | Could you name some purely instrumental jazz?
      How often should I water a cactus? | Cacti come from the Americas. | How many times a month does it need water?
      What's your favourite Bowie album? | I love music! Do you? | Which Bowie record do you like the most?
      How far away is Mars? | Mars is 6,779 km across. | What's its distance from Earth?
      Explain offside in rugby. | In football, an attacker needs two opponents ahead. | How does it work in rugby union?
      How do I cast off in knitting? | Begin with a slip knot and add stitches. | How do I finish the piece and get it off the needles?
      Is the Dune book better than the film? | Dune came out in 2021. | Would you say the novel beats the movie?
      Do octopuses sleep? | I'm not sure I follow. | I'm wondering whether an octopus ever goes to sleep.
      What board games work for two? | Werewolf is brilliant with ten friends. | I need a game for just two players.
      Who played drums in Queen? | The Queen reigned for seventy years. | Who was the drummer in the band Queen?
      How I can run more fast? | Running is good for your heart. | What training make my speed better?
      Why does my sourdough come out flat? | Here is a flatbread recipe. | My loaf doesn't rise, what causes that?
      How long is a cricket pitch? | A Test lasts five days. | What's the length of the pitch in yards?
      Where was Jaws filmed? | It's set on Amity Island. | In what real place did they shoot it?
      Tell me about mercury, the metal. | Mercury is closest to the Sun. | Tell me about the chemical element mercury.
      Do you like films? | Yes, who wrote the music for Up? | Pete Docter directed it. | Who composed the score?
      What's your hobby? | Photography. What lens suits birds? | A wide angle is ideal for landscapes. | Which lens should I use to photograph birds?
      I follow tennis. | Me too! | Who has most women's Wimbledon titles? | Federer, with eight. | Which woman has won the most?
      Fancy some science? | Sure, how do black holes die? | They form when stars collapse. | How do they come to an end, though?
      Read anything good? | Rebecca. What else did she write? | Rebecca is a gothic novel. | What other books are there by du Maurier?
      I play chess. | Great game. | What's a good opening for black? | As White, try the London. | Give me one to play with the black pieces.
      What shall we discuss? | When did Oasis split up? | They formed in 1991. | What year did they break up?
      Can I paint acrylic over oil? | Yes, oil goes over acrylic nicely. | Can acrylic go on top, with the oil underneath?
      Give me a short walk in the Lakes. | Try this 22 mile ridge route. | Something under three miles in the Lakes, please.
      What do hedgehogs eat? | Badgers eat hedgehogs. | What food can I put out for a hedgehog?
      top up a tenner | Topping up £100. OK? | top up £10
      remove my son from the policy | What's your son's licence number so I can add him? | take him off the insurance
      am i on a fixed tariff | We have three tariffs to choose from. | which tariff am i currently on
      reserve a seat, have ticket | Let's buy your ticket. Where from? | seat reservation only
      graduation guest tickets | Gowns can be hired online. | tickets for my parents to attend
      notice period | Notices are on the staff board. | how much notice must i give to resign
      appeal my parking ticket | Pay in 14 days for half price. | i want to challenge it
      change delivery address | Your billing address is updated. | change where the parcel goes
      Who is the tallest NBA player ever? | Jordan is widely thought the greatest. | Who was the tallest?
      Is Coraline too scary for a six year old? | It was made using stop motion. | Would it frighten a child of six?
      cancel my tv add on | I'll cancel your broadband. Sure? | no!! i never said broadband
      my sim hasnt come | To activate it, insert the SIM. | did you even read what i wrote
      Someone hit my parked car. | How fast were you driving? | I wasn't driving, you've got the wrong end of the stick.
      bill is too high | Pay your bill here. | thats not what im asking
      ticket to Newport | Tickets to Newquay from £60. | who said anything about newquay
      I want to suspend my studies | Suspension for misconduct is under rule 9. | Goodness, no, you have misunderstood me.
      expenses for mileage | Our gym discount is 15%. | what has that got to do with anything
      wrong colour sent | Glad you love the colour! | um no. read it again
      fly tipping behind the shops | For flies, call pest control. | lol not actual flies
      no signal at home | Choose Bills, Upgrades or Offers. | none of those are my problem
      My husband has died and I must close his policy. | Please ask the policyholder to log in. | I don't think you have taken in what I told you.
      meter is 04512 | Saved 45120. | thats not the number i gave you
      railcard not showing in app | Buy a railcard for £30. | I ALREADY HAVE ONE. you arent getting it
      extension for my essay | The switchboard extension is 2200. | not that sort of extension
      carry over leave | Booked five days' leave. | i didnt ask you to book anything
      refund to card not voucher | Your voucher is on its way! | thats the opposite of what i said
      school place appeal | Term dates are online. | You seem to be answering somebody else's question.
      router flashing red | Have you considered upgrading? | is there a human who can actually understand me
      why has my premium gone up | Your premium is £612. | i know how much, i asked WHY
      prepay key not working | Sorry, I didn't understand. | you never do, how much simpler can i put it
      is my ticket valid on the earlier train | Trains run every half hour. | that doesnt answer it
      I am postgraduate, what is fee | Undergraduates pay £9,250. | Sorry but you not understand me, I am postgraduate
      ive been underpaid | Overpayments are recovered next month. | UNDER. you have it backwards
      parcel says delivered but isnt here | Good news, it's been delivered! | like talking to a brick wall
      damp in my council flat | Apply for a council flat here. | youve missed the point entirely
      keep my old number | Your new number is 07700 900412. | which part of keep was unclear
      insure my cat | What breed is your dog? | its a cat, as i said
      power cut | Here's how to cut your power use. | wow not even close
      refund for cancelled train | I can cancel your ticket for a £10 fee. | No, YOU cancelled the train. You're mixing it up.
      reference from my tutor | See our Harvard referencing guide. | I think we're at cross purposes here.
      I want to raise a grievance | Pay raises are reviewed in April. | you just picked out one word didnt you
      zip broke after a week | Please enter your zip code. | what?? i mean the zip on the jacket
      blue badge | Blue bins go out on Tuesdays. | badge not bin ffs
      charged twice | Would you like to make a payment? | why would i want to pay a third time, listen
      need green card for driving abroad | We accept all major cards. | Perhaps I wasn't clear, as that isn't what I meant at all.
      leak outside on pavement | Turn off the tap under your sink. | its OUTSIDE, pay attention
      dog on the sleeper? | Hot dogs are sold in coach C. | haha you have completely misread that
      cant log in to portal | Log in to the portal for help. | do you see how that ignores my whole problem
      part time holiday allowance | Full-timers get 25 days. | i didnt ask about full timers
      cancel order 8812 | Reordered 8812! | no no no thats not what i wanted you to do
      Account number? | 773104 | Please provide your account number. | i literally just gave it you
      How can I help? | downgrade my plan | Here are our bigger plans! | wrong way, i said downgrade
      Was anyone hurt? | nobody | Please describe the injuries. | i told you nobody was hurt
      final bill | Try our FAQ. | i need my final bill | Try our FAQ. | you keep giving the same irrelevant answer
      Single or return? | return | One single to Crewe. | why ask if you ignore my answer
      Hello there! | where is my exam | Your exam is at 9:30. | I asked where, not when.
      Ask HR anything. | unpaid leave rules | Unpaid invoices go to Finance. | this thing hasnt a clue what im on about
      Reason for return? | too small | Noted: too large. | thats not what i put
      Which service? | allotments | Allowances are handled by Benefits. | allotments | Here's the benefits page. | we're going round in circles
      hello | Hi! | stop the marketing texts | You're subscribed to texts! | how did you get that from what i typed
      quote for a van | Motorbike quote started. | where did motorbike come from
      solar export payments | Want panels fitted? | nope, youre on the wrong track
      parking at the station cost | The station opens at 5. | Thank you, but my question was about something else.
      bursary date | I found 3 results for nursery. | bursary. you misread
      Postcode please. | its about my old address | I've updated your current address. | stop, you have got this all muddled
      I loved Heat, the Pacino one. | Hot weather is lovely! | I was talking about the film, not the weather.
      I can't stand country music. | Then you'll adore this country playlist! | I just told you I hate it.
      My team lost again today. | Congratulations, what a result! | I don't think you heard me properly.
      How do bats navigate? | They're usually made of willow. | Wrong kind of bat, my friend.
      I've taken up the bass. | Bass bite best at dawn. | Ha, no, I meant the instrument.
      What did you think of the ending of Inception? | Do you have any pets? | You've completely ignored my question.
      My sister runs marathons. | How long have you been running them? | I said my sister does, you've mixed us up.
      Why do we have seasons? | Friends had ten seasons. | That is really not what I was getting at.
      No spoilers, is Knives Out good? | The killer turns out to be the grandson. | Did you not see where I said no spoilers?
      I collect old stamps. | Stamp duty applies to houses. | We seem to be having two different conversations.
      Oh great, another penalty shootout. | Glad you enjoy them! | That was sarcasm, it went right over your head.
      I prefer the original Suspiria. | Yes, the remake is better. | You're twisting what I said.
      Is light a wave or a particle? | LED bulbs save energy. | That has nothing to do with my question.
      I like make pottery with wheel. | Which car are the wheels for? | No, you understand wrong, it is clay.
      Who produced Thriller? | Gone Girl is a gripping thriller. | You've lost the thread, I'm on about the album.
      What do you grow? | Tomatoes, mostly. | Nice! Do you grow anything? | I answered that a second ago. Are you following?
      Seen anything lately? | Arrival, it made me cry. | What time is your arrival? | Oh dear, you haven't understood at all.
      I support Everton. | Good club. | We need a striker. | Liverpool have plenty. | Why are you talking about Liverpool when I said Everton?
      Do you play anything? | I used to play cello but quit. | How is practice going? | You must have missed the part where I quit.
      Let's talk space. | Why has Saturn got rings? | It has many moons. | Interesting, but it isn't what I asked you.
      Any hobbies? | Climbing, indoors only. | Which mountain is next? | I did say indoors, you aren't really listening.
      Who sang Jolene first? | Miley Cyrus covered it. | I mean first. | Many have covered it. | You still aren't answering the question.
      I'm stuck on a crochet pattern. | Croquet needs a flat lawn. | I think you've confused crochet with something else.
      Was Senna better than Prost? | Senna is a herbal laxative. | Good grief, the racing driver, obviously.
      I wasn't keen on Barbie. | What did you love most about it? | You seem to think I liked it, and I never said that.
      Can sound travel in space? | Space travel is expensive. | You're just reacting to keywords.
      I'm learning to draw hands. | A draw earns one point. | Huh? Nobody mentioned football.
      The snooker final was tense. | I enjoy swimming pools too. | That reply makes no sense after what I wrote.
      I want books like Discworld. | Here's a summary of Discworld. | I was hoping for similar books, not a summary.
      Why did Dylan go electric? | Electric cars are cleaner. | Well, that got lost in translation.
      How do vaccines train the body? | Book yours at a pharmacy. | You took that the wrong way, I'm asking about the science.
      I finally finished my model ship! | Don't give up, you'll finish one day. | Read my message again, please.
      Which Bond film came first? | I like Daniel Craig. | That's an answer to a question I didn't ask.
      My bees swarmed yesterday. | Try an exterminator. | They're my own bees, you've got totally the wrong idea.
      I find opera hard to get into. | Doors open at seven. | Not literally get into. You misunderstood.
      data usage this month | Read our data privacy policy. | wrong data mate
      lost my keys am i covered | Key facts are in your booklet. | useless, cant even grasp a simple question
      i smell gas | Gas is 7p a unit. | are you not understanding this is a leak
      group booking for 12 | Trains at 12:00 are listed below. | twelve PEOPLE, you took it as a time
      withdraw from course | Cash machines are in the union. | Clearly my meaning didn't get across.
      jury service leave | Long service awards start at ten years. | not remotely what i was after
      return one item from the order | All four items are marked for return. | i only said one, why have you done all of them
      register to vote | Register offices handle weddings. | this bot doesnt get it
      Hi, what's up? | phone was stolen | Browse our latest phones! | I tell you I've been robbed and you show me adverts?
      my name is spelt Katryn | Thanks, Kathryn. | you got it wrong again, look at what i typed
      What do you need today? | pause my line for a month | Your line is active. | can i freeze the contract while im away
      Hi, rail help here. | sunday trains to Ely | Saturday's first is 06:10. | times for sunday
      Which policy? | travel, extend it a week | Here's your travel certificate. | need seven more days of cover
      hello | Hello! | close my garden waste subscription | Renewed for a year! | end the garden bin service
      Into music? | Yes, who wrote Respect? | Aretha Franklin sang it. | Who was the songwriter behind it?
      Ask me anything. | Why do leaves turn yellow? | Chlorophyll makes them green. | What causes the yellow in autumn?
      I love baking. | Me too! | What can replace eggs in cake? | Use three large eggs. | How do I make a cake without any eggs?
      Any sport today? | Golf. What's a birdie? | Birds often nest on courses. | What does birdie mean in golf scoring?
      Film night? | Yes, how long is Amadeus? | It won eight Oscars. | What's the running time?
      What are you making? | A table. How do I remove varnish? | Apply it in thin coats. | How do I strip the old varnish off?
    other: |
      need my pac code | It's KLM482913, valid 30 days. | ta
      when does my contract end | On 9 October. | and when does my daughters contract end
      top up £10 | Done, £10 added. | top up £10 on 07700 900231 too
      Is the router on? | yes | Is the light green? | yes
      can i leave early | Yes, with a £140 exit fee. | thats daylight robbery
      book engineer tuesday | Booked for Tuesday. | sorry i meant thursday, my mistake
      broadband is down | There's a local fault until 6pm. | you lot are useless
      why is my bill higher | It includes a pro rata charge. | what does pro rata mean
      roaming in spain? | It's £2 a day. | roaming in turkey?
      add the sports pack | Added. Anything else? | no
      my number is 07700 900118 | Thanks, sending a code. | oops wrong one its 07700 900181
      i want the 20gb plan | 20GB is £14. Go ahead? | actually no make it 50
      sim not working | Try restarting the phone. | did that, still no service
      Have you moved recently? | no | Have you changed handset? | no
      how much data left | 3.2GB. | when does the data reset
      turn off voicemail | Voicemail is off. | lovely now i can sleep
      wifi slow upstairs | A booster would help. Want one? | is the booster free
      Callers can't hear me | That may be the microphone. Try speaker mode. | They can't understand a word on speaker either
      How can I help? | lost phone | I've blocked the SIM. Send a new one? | yes to my home address
      can i get fibre | Not at your postcode yet. | ridiculous, next door has it
      What is my excess? | £250. | What is my excess for glass?
      add my wife as driver | Sure, her date of birth? | 3 feb 1981
      Am I covered for flooding? | Yes, subject to the compulsory excess. | I don't understand what a compulsory excess is.
      Any claims in five years? | none | Any convictions? | none
      renewal price | £740 this year. | no way am i paying that
      cancel my policy | I can cancel from today. Confirm? | hmm wait ill keep it til june
      send my certificate | Emailed just now. | send my schedule as well
      The accident was on Monday | Noted, Monday the 6th. | Apologies, I've got that wrong, it was Sunday.
      is my laptop covered outside | No, only in the home. | well thats not what i was hoping to hear
      claim update | The assessor visits on Friday. | what time friday
      I had a crash | I'm sorry. What happened? | other driver misunderstood my signal and pulled out
      quote for dog | What breed? | not sure, hes a rescue
      Is the car kept in a garage? | no | On a driveway? | no, on the road
      do you cover skiing | Yes, with the winter add-on. | do you cover diving
      why was my claim refused | Wear and tear is excluded. | crooks the lot of you
      Can I pay monthly? | Yes, at 19% APR. | Could you explain how that works out over the year?
      change address | What's the new postcode? | LS9 4QT
      Hello! | need a courtesy car | One's available tomorrow. | i need an automatic if poss
      I want insure my flat | Buildings or contents? | Sorry my english, what is contents?
      Is my no claims protected? | Yes, it is. | So just to be sure, one claim won't affect it?
      submit gas reading 4471 | Gas reading saved. | submit electric reading 20938
      reading is 5521 | Saved 5521. | ah i misread the dial its 5512
      why has my dd gone up | Your winter usage exceeded payments. | i hate this company
      power cut in Elmsby | Engineers expect it back by 4. | my freezer is going to be ruined
      whats my balance | £88 in credit. | can i have that refunded
      Do you smell gas? | no | Is the alarm sounding? | no
      moving out on 12th | Got it. Forwarding address? | dont have one yet
      whats the day rate | 28p per kWh. | whats the night rate
      want a smart meter | Monday or Wednesday? | neither, im away that week
      what is standing charge | A fixed daily fee for your connection. | even if i use nothing??
      I can't afford this bill | We can spread it out. What could you manage? | Perhaps thirty a month, if that is acceptable.
      switch me to fixed | The fix lasts two years. Proceed? | on second thoughts leave it
      water is brown | Run the cold tap for 20 minutes. | is the water safe to drink after
      Which account? | gas | And which bill do you want copied? | gas
      my bill is wrong | It was estimated. Send a reading and I'll correct it. | ok hang on ill go look
      where is my stopcock | Usually beneath the kitchen sink. | found it cheers
      boiler shows F22 | That's low pressure. Use the filling loop. | you've lost me, whats a filling loop
      Hi, I'm Sparky! | paper bills please | Done. Large print too? | no thats not necessary
      Nobody came to fit the meter | Sorry. You're owed £30. Shall I rebook? | yes and this is the second time ive waited in
      priority register for my mum | She qualifies. Her name? | Edna Varlow
      last train to leeds | 23:10 from platform 4. | first train to leeds tomorrow
      single to bath | £18.40. | how much is a return to bath
      ticket for friday | Friday, what time? | sorry not friday, saturday
      is the 9.05 running | It's cancelled, sorry. | every bloody day
      can i bring a bike | Yes, with a reservation. | how do i reserve for the bike
      Any railcard? | nope | Any children travelling? | nope
      refund my advance ticket | Advance tickets aren't refundable. | thats a stupid rule
      when is off peak | After 9:30 on weekdays. | does that mean 9:30 itself counts
      left my bag on the train | What does it look like? | green rucksack with a broken strap
      window seat please | Coach B, 41, window. | another window seat for my friend please
      train was 40 mins late | You can claim 50%. | only half?
      Where to? | Norwich | From where? | Ely
      I need wheelchair assistance | Booked for your 11:20. | Thank you, and the same for the journey home, please.
      trains to newcastle | Upon Tyne or under Lyme? | the tyne one
      i bought the wrong ticket | You can change it for £10. | fine, my own fault for not reading it
      is there wifi | Yes, free on all services. | is there a buffet
      how to get to Whitby | Change at Darlington and Middlesbrough. | can you go through that again slower with times
      first class price | £112. | forget it, standard then
      Travelling today? | yes to Stoke | Next is 14:12. | and the one after that
      The guard was rude to me | I'm sorry. Want to complain? | yes he wouldnt listen to anything i said
      when are resits | 12 to 23 August. | when are resit results out
      need a transcript | Order it in the portal for £10. | ten quid for a pdf, wow
      Can I defer? | Yes, by one year. | Would my scholarship be deferred too?
      my id is 20418 | I can't find that ID. | missed a digit sorry 204187
      Are you a current student? | yes | Full time? | yes
      essay extension | You need a mitigating circumstances form. | what counts as mitigating
      library hours saturday | 10 till 6. | library hours sunday
      I need letter for bank | It's ready in your portal. | Thank you, I need also letter for council
      switch to french module | There's space. Shall I move you? | actually i think ill do spanish
      did i get halls | Unfortunately you're on the waiting list. | where am i supposed to live then
      I misunderstood the deadline | Late work is accepted for five days, capped. | capped at what
      graduation date | 17 July at 2pm. | brill, mum will be pleased
      lost my student card | Replacements are £15 at the Hub. | wheres the hub
      Welcome to Admissions. | entry grades for law | AAB. | entry grades for history
      How do I pay fees? | Online, in three instalments. | Many thanks, that is very clear.
      who is my tutor | Dr Penhallow. | she never answers my emails
      can i appeal my mark | Only on procedural grounds. | meaning what exactly
      reset password | Link sent. Did it arrive? | no not yet
      Undergraduate or postgraduate? | postgrad | Taught or research? | research
      timetable clash | Which modules? | econ 201 and stats, both monday 10
      payslip for march | Here's March. | payslip for april
      holiday left? | Six days. | thought i had more, oh yeah forgot easter
      book 3rd june off | Requested 3 June. | scrap that, do the 10th
      how long is paternity leave | Two weeks. | thats pathetic
      What's salary sacrifice? | You swap gross pay for a benefit. | Could you give me an example? I'm not sure I follow.
      my tax code is wrong | HMRC sets it, so contact them. | do you have their number
      Is this about pay? | no | About leave? | no
      report sickness | Logged for today. Feel better! | thx
      I have a problem with my manager | Would you like to tell me more? | He keeps misunderstanding me and then blames me for it.
      notice period | One month for your grade. | can i use holiday during my notice period
      mileage rate | 45p a mile. | is that the same for electric cars
      can i work from abroad | Not under the current policy. | what a backwards place
      update my surname | What should it be? | Okonedo-Bright
      HR helper here. | need p60 | Here's this year's. | need last years p60 too
      up my pension to 6% | Set to 6%. | typo, meant 8, sorry
      when is payday | The 28th. | even in december?
      Do we get eye tests? | Yes, a voucher every two years. | I didn't know that, how nice.
      expenses rejected | The receipt was missing. | ugh i attached the wrong file
      hiya | Hello! | any internal vacancies | Three in Finance. | not really my thing, ill check next month
      Can I carry over leave? | Up to five days. | And if I have seven, do I lose two?
      return these jeans | Label sent. | return the shirt too
      wheres my refund | Issued today, allow five days. | quick enough to take my money though
      you sent the wrong size | Sorry! Exchange or refund? | exchange
      Is it unworn? | yep | Tags on? | yep
      can i return earrings | No, for hygiene reasons. | but i never even opened them
      refund please | To your original card? | no, store credit is fine
      order 4419 | That's the blue toaster. | oh not that one, i copied the wrong number
      no printer | Use the QR code at the shop. | how does that work
      exchange for a medium | Medium reserved. | hmm go large actually
      how long to return | 30 days. | 30 days from order or from delivery
      mug arrived smashed | So sorry! Send a photo? | uploading now
      This isn't what I ordered | Apologies. What did you receive? | A lamp. I asked for a fan.
      track my return | It reached our warehouse today. | good
      collection on monday | Booked for Monday. | can the driver ring before he comes
      Reason for return? | changed my mind | And for the second item? | changed my mind
      is return postage free | It's £2.95. | never shopping here again
      The instructions make no sense | Here's an assembly video. | ah thats much better
      cancel order | Cancelled, refund on its way. | wait can i undo that, i do want it
      Hey, need a hand? | warranty on headphones | Two years. | mine are 18 months old so im ok
      I like to return gift | Do you have the gift receipt? | No I have not it
      when is bin day | Thursday for general waste. | when is garden bin day
      bin missed | Sorry, a crew will return tomorrow. | third time this month, what do i pay tax for
      report pothole | Where is it? | outside 14 Larch Close
      what band is my house | Band D. | how are bands decided
      Do you live alone? | yes | Are you over 18? | yes
      renew permit | Registration please. | KT19 ABX no wait ABZ
      sofa collection cost | £28. | fridge collection cost
      appeal parking fine | On what grounds? | the sign was confusing and i misread it
      is the tip open | Closed on Wednesdays, sorry. | typical
      do i need planning for a shed | Usually it's permitted development. | in plain english please
      streetlight out on Fen Road | Reported, ref 2291. | theres another one out on Moss Lane
      noise from next door | Have you spoken to them? | ive told them again and again, they dont listen
      register to vote | You'll need your NI number. | ok where would i find that
      Which service? | housing repairs | What needs fixing? | kitchen tap
      book swimming | Lane swim at 7 or 8? | 7. no, 8
      school application deadline | 15 January. | is it the same deadline for secondary
      can pizza boxes be recycled | Yes, if clean. | what about foil
      blue badge wait | About twelve weeks. | Twelve weeks is far too long for a man of 88.
      pay council tax | £142 taken. Need a receipt? | no thanks
      Hello, resident. | rats in the garden | A visit costs £60. | it used to be free
      are you a bot | Yes, a virtual assistant. | thought so. anyway i need my bill
      agent please | Connecting you now, you're third. | ok ill wait
      you're rubbish | Sorry to hear that. How can I help? | go boil your head
      Did that fix it? | no | Would you like an engineer? | yes please
      upgrade date | You can upgrade today. | which phones can i upgrade to
      block premium numbers | Blocked. | block international as well
      Is line rental included? | Yes, in the £27. | Oh I see, I misunderstood the advert.
      whats my wifi password | It's on the router's label. | cant read it, print is tiny
      bill due date | The 5th. | move it to the 20th
      Name please? | Tomas Vrel | And the account holder's name? | Tomas Vrel
      life cover quote | Do you smoke? | not any more
      whats accidental damage | Sudden mishaps such as spills. | so wine on the carpet would count
      mileage is 8000 | Updated to 8,000. | i said 8000 but checking the MOT its nearer 10
      My roof leaks | Was it after a storm? | No, it just started by itself.
      can i drive other cars | Not on this policy. | are you sure? my last one let me
      Claim reference? | HC2207 | It's approved for £900. | the builder wants 1400 though
      admin fee for changes? | £25. | for typing one line, unbelievable
      add breakdown | Roadside or national? | whats the difference
      Are my bikes insured? | Up to £500 each. | Right. I'll have a think and come back.
      hello | Hi there! | is france covered | Yes, for 90 days. | is switzerland covered
      top up didnt show | It can take an hour. | its been ten mins so ill hang on
      explain my bill | £60 usage plus £18 standing charge. | i still dont get why usage is so high
      warm home discount | You qualify, it's automatic. | oh thank god
      is there a hosepipe ban | Yes, until September. | fix your own leaks first
      Is the meter indoors? | it is | Is it easy to reach? | it is
      pay 50 | Pay £50 by saved card? | no use a different card
      change name on account | Marriage or new occupier? | divorce actually
      send january bill | Sent. | and february
      whens the engineer coming | Between 8 and 1. | cant you narrow it down
      Good day. | I am new tenant | Welcome! Move-in date? | It was first of this month
      season ticket price to Reading | £412 monthly. | and yearly
      strike on saturday? | Yes, no trains will run. | great, thats my weekend wrecked
      do kids go free | Under fives do. | shes five next week lol
      what's a split ticket | Two tickets covering one journey. | is that actually allowed
      platform for Exeter | Platform 2. | sorry which platform for Exmouth, i always mix them up
      Outbound date? | tomorrow | Return date? | tomorrow
      quiet coach? | Coach A. | perfect put me there
      railcard expired | Renew online for £35. | done it, just need the ticket now
      Is it direct? | No, one change at Crewe. | I'd rather not change. Is there a later direct one?
      Can I help? | parking at Tring | £9 a day. | can i pay by phone
      bursary amount | £1,000 a year. | when is the bursary paid
      I want to withdraw | Would you like to talk to an adviser first? | no ive made up my mind
      exam room for bio | Hall C. | exam room for chem
      whats a credit | A unit of study, you need 120 a year. | ok that makes sense now
      Student number? | 881203 | You owe £40 in fines. | i returned those books!
      open day dates | 8 June and 5 October. | put me down for october
      can i park on campus | Only with a permit. | how much is a permit
      I'm confused about enrolment | Upload your ID, then choose modules. | Which kinds of ID are accepted?
      hi | Hello! | term start | 23 September. | term end
      counselling appointment | Online or in person? | dont mind
      bonus this year? | None is planned. | shocking after the year weve had
      probation length | Six months. | can it be extended
      book fire training | Booked for the 9th. | book first aid training
      Shall I tell your manager? | not yet | Shall I submit the form? | not yet
      reference for mortgage | Who should it be addressed to? | Harlow Mutual, attention Ms Dace
      my rota is wrong | Your team lead can amend it. | never mind i was looking at last week
      cycle scheme limit | £1,500. | does that include helmet and lock
      I resign | Please put it in writing to your manager. | gladly
      What do you need? | maternity pay | 90% for six weeks, then statutory. | how much is statutory
      Is Monday a holiday? | Yes, the office is closed. | Sorry, I should have said, I'm in the Glasgow office.
      return in store? | Yes, any branch. | nearest branch to Dover
      refund is £4 short | Delivery isn't refunded on part returns. | sneaky
      send the label again i deleted it | Resent. | got it
      boots leak | That's a fault, so you get a full refund. | do i need the box
      Was this helpful? | yes | Anything else? | no thats it
      sale items returnable | Yes, within 14 days. | damn its been 16
      replacement in red | Red is out of stock. Navy? | no i dont like navy
      I ordered two by accident | I can cancel one. | please do, fat fingers
      Item? | the blender | What's wrong with it? | it just doesnt work
      courier never came | Sorry about that, rebooked for tomorrow. | he had better turn up
      renew library book | Renewed to 3 May. | renew the other one as well
      graffiti on the bridge | Is it offensive? | no just ugly
      who is my councillor | Mira Oddson. | how do i contact her
      allotment waiting list | Around three years. | ha ill be dead by then
      Is the tree on council land? | i think so | Is it blocking the road? | i think so
      need a bigger bin | How many live there? | five. six with the baby
      what's a liability order | A court order to recover unpaid tax. | I don't really understand, will I have to attend?
      wedding room hire | From £180. | is that for saturdays
      Morning! | free school meals | Do you receive Universal Credit? | yes since march
      why is the road shut | Resurfacing until Friday. | nobody tells us anything
      text me the details | Sent to 07700 900655. | email me the details too
      speed im paying for | 67Mbps. | im getting 12
      cancel | Cancel which service? | the landline
      policy start date | 1 March. | thanks thats all i was asking
      gas safety check | We have Friday at ten. | sorry what did you say the price was
      Ready to pay? | ok | Use the card ending 12? | ok
      toilets at Alton? | Yes, on platform 1. | ta very much
      dissertation word limit | 10,000 words. | does the word limit include references
      lost my pass | Security can print another. | on my way
      voucher expired | I can't extend it, sorry. | worst service ever
      refund status | Paid on Tuesday. | oh there it is, ignore me
      dog bin full | Logged, thanks. | no problem
      Which day suits? | monday | Monday's full. Tuesday? | go on then
      Who directed Alien? | Ridley Scott. | Who directed Aliens?
      I watched Tenet last night. | What did you make of it? | I didn't understand a word of it, honestly.
      Suggest a comedy. | Try Hot Fuzz. | I've seen that and loved it. Suggest another comedy.
      Is Jaws based on a book? | Yes, by Peter Benchley. | Is the book as good as the film?
      I think Titanic is overrated. | The effects hold up, though. | No, I disagree, they look dated to me.
      Who was in Heat? | Pacino and De Niro. | Was Heat their first film together?
      I loved Brad Pitt in Inception. | Do you mean DiCaprio? | Yes, sorry, I always confuse those two.
      Do you like horror? | No. | Do you like westerns? | No.
      What's a MacGuffin? | An object that only exists to drive the plot. | Can you give me an example of that?
      Will there be more Firefly? | Nothing I know of. | That's so depressing.
      Seen anything good? | Paddington 2. | A delight! Favourite scene? | The prison scene, when everything turns pink.
      Frankenstein's monster is so sad. | He only wants company. | Exactly, he's misunderstood by everyone.
      How long is Oppenheimer? | Three hours. | Maybe I'll watch something shorter instead.
      I like Ghibli films. | Totoro is a lovely one. | Totoro was the first Ghibli film I ever saw.
      What's the best Bond film? | I'd say Casino Royale. | You have terrible taste.
      Who scored Psycho? | Bernard Herrmann. | What else did Herrmann score?
      Cinema or sofa? | Cinema, always. | Why's that? | Nobody pauses it to make tea.
      What is Arrival about? | A linguist tries to talk to aliens. | So they can't understand each other at first?
      I am watching old Italian movies. | Have you tried Fellini? | Not yet, which one is good for start?
      The remake was dull. | It did lack the original's charm. | That's exactly what I meant.
      When did Oasis form? | In 1991. | When did Blur form?
      I've started learning piano. | How is it going? | My left hand won't do what I tell it.
      What's a diminished chord? | Two minor thirds stacked up. | I'm lost. Could you explain it more simply?
      Recommend some jazz. | Kind of Blue is a great start. | Actually, I'm more in the mood for soul.
      Who wrote Hallelujah? | Leonard Cohen. | I always thought Buckley wrote Hallelujah.
      Do you play guitar? | A little. | Do you sing? | A little.
      I saw Pulp in 1994. | Lucky you! | Sorry, it was 1995, the Glastonbury one.
      I always mishear that Hendrix lyric. | Kiss the sky? Lots of people do. | Yes, I had it wrong for twenty years.
      Is vinyl really better? | Not technically, but many like its warmth. | I think I just like the ritual of vinyl.
      What are you listening to? | Kate Bush. | Which album? | Hounds of Love, over and over again.
      Give me a song for running. | Mr Brightside. | Now give me a song for cooling down.
      Was Beethoven deaf? | Almost totally, later in life. | How did he compose if he was deaf?
      I hate musicals. | Even West Side Story? | Especially West Side Story.
      How many strings has a cello? | Four. | And how many has a harp?
      My choir is doing Fauré. | The Requiem? | No, the Cantique, it's much shorter.
      Why are gig tickets so dear? | Touring costs and dynamic pricing. | It's a complete scam.
      Favourite Beatle? | George. | Good pick, why? | George wrote the songs I go back to most.
      Can you hear music? | No, I only read about it. | Then your opinion is worthless, isn't it?
      I love Icelandic bands. | Sigur Rós, perhaps? | Yes, though I have no idea what they're saying.
      Are drums hard to learn? | Coordination takes a while. | Are drums harder than bass, would you say?
      Who won the 2010 World Cup? | Spain. | Who won the 2014 World Cup?
      Explain lbw. | You're out if your leg stops a ball bound for the stumps. | What if it hits the bat first?
      We lost again. | Ouch. What went wrong? | The manager just doesn't get it.
      I'm training for a 10k. | When's the race? | In May. No, hang on, June.
      Is Messi the best ever? | Many would say so. | You're wrong, it's Maradona.
      Did you watch the match? | I did. | Did you enjoy it? | I did.
      How long is a marathon? | 26.2 miles. | What's that in kilometres?
      VAR is ruining football. | The delays do drain the joy. | The delays are the worst part, nobody knows what's going on.
      What is a tiebreak? | A game to seven that settles a set. | Why do they swap ends during a tiebreak?
      I swim in the sea all winter. | Isn't it freezing? | It is, but you feel wonderful afterwards.
      Which sport do you follow? | Cycling. | Road or track? | Road, mostly the spring classics.
      Have England won the Euros? | The women have, the men haven't. | Don't remind me about the men.
      My golf swing is awful. | Do you slice it? | No, I mostly miss the ball altogether.
      What's DRS in F1? | A wing flap that opens to cut drag. | What do you mean by drag?
      I want to try boxing. | A beginners' class is the way in. | Come to think of it, judo might suit me better.
      What's the top snooker break? | 147, normally. | Why do you say normally?
      I coach under nines. | That sounds lively. | They never listen to a thing I say.
      Who do you support? | Norwich. | Since childhood? | Yes, my grandad took me to Norwich games.
      How many play in netball team? | Seven. | And in handball team how many?
      That was never a penalty. | It looked soft to many. | The referee got it completely wrong.
      How far away is the Moon? | About 384,000 km. | How far away is the Sun?
      Why is the sky blue? | Air scatters blue light most. | Then why isn't the sky violet?
      What is entanglement? | Two particles share one joint state. | That makes no sense to me, but physics never did.
      Is Pluto a planet? | It's classed as a dwarf planet. | I refuse to accept that.
      Do octopuses sleep? | Yes, and they change colour as they do. | Do you think octopuses dream?
      Want a science fact? | Go on. | Sharks predate trees. Another? | Go on.
      How do black holes form? | Massive stars collapse. | And how do black holes die?
      What's the boiling point of nitrogen? | Minus 196 Celsius. | Oops, I meant to type hydrogen.
      Do we only use a tenth of our brains? | No, that's a myth. | So my teacher was talking nonsense.
      What does DNA do? | It holds instructions for proteins. | Could you say that again as if I were ten?
      What interests you? | Volcanoes. | Ever seen one? | I climbed Etna last spring.
      Are birds dinosaurs? | Yes, they descend from theropods. | So you're saying my hens are dinosaurs?
      I saw Saturn through a telescope. | Could you see the rings? | Yes, the rings were tiny but perfectly sharp.
      Why does ice float? | It's less dense than water. | But why is it less dense?
      Can anything outrun light? | Not as far as we know. | How boring.
      What causes tides? | Mainly the Moon's gravity. | Right, I'd misunderstood that for years.
      Tell me about bees. | They dance to share directions. | Tell me more about the dance.
      I failed chemistry. | It's a tough one. | Moles confused me. | They're just a way of counting. | I wish someone had put it like that.
      How old is the Earth? | About 4.5 billion years. | How do we know how old it is?
      Is lightning hotter than the Sun? | Hotter than its surface, yes. | What? That's mad.
      How do I cast on? | Make a slip knot, then loop stitches on. | Great, and how do I cast off?
      My sourdough is flat. | Your starter may be weak. | How can I tell if the starter is weak?
      I grow tomatoes. | In a greenhouse? | No, just on the balcony.
      Give me an opening for white. | The Italian is friendly. | Give me an opening for black.
      Do you paint? | Sometimes. | Do you sketch outdoors? | Sometimes.
      I can't follow this sewing pattern. | Which step is tricky? | The collar, I've read it five times.
      What's aperture? | The size of the lens opening. | So a smaller number means a bigger hole?
      I'm building a model railway. | What gauge? | OO. Sorry, N, the old one was OO.
      Name a game for two. | Patchwork is excellent. | Thanks. Name a game for six.
      Can I grow lemons outdoors in Leeds? | They wouldn't survive winter. | That's annoying, I've already bought the tree.
      Any weekend plans? | Fishing. | What for? | Pike, if the river has gone down.
      I've been doing cryptic crosswords. | They take practice. | Half the time I don't get what the clue is asking.
      My pots keep cracking. | They might be drying too fast. | They do dry by the radiator, so that fits.
      I'm learning Portuguese. | Have you tried it on anyone? | Yes, and the waiter didn't understand me at all.
      What should I read next? | Maybe Piranesi. | What's it about, without spoilers?
      You're a boring thing to talk to. | Sorry! Pick any subject. | Nah, get lost.
      I keep chickens. | How many? | Four. | Do they lay well? | The chickens lay all summer and sulk all winter.
      How often do I water a fern? | About twice a week. | How often do I water an orchid?
      I spotted a kingfisher today. | What a treat! | Anyway, enough birds, let's talk about films.
      Is oak good for carving? | It's hard for beginners. Lime is easier. | I'll go with lime, then.
      Is The Godfather worth it? | Absolutely. | Is the second Godfather worth it?
      Who is the killer in Scream? | Do you want the spoiler? | No, on reflection, don't tell me.
      I cried at Up. | The opening gets everyone. | I meant to watch ten minutes and stayed for the lot.
      Pick a decade. | The eighties. | For films or music? | Both, really.
      Was Elvis a songwriter? | He rarely wrote his own. | That's not what my dad told me.
      What key is Wonderwall in? | F sharp minor. | Do I need a capo for it?
      My band has a gig. | Exciting! Where? | A pub in Frome, on a Tuesday, so nobody will come.
      I don't get modern art. | Any piece in particular? | The banana taped to a wall.
      Who has most Tour wins? | Four riders share five each. | Which four?
      Like quizzes? | Love them. | Largest planet? | Jupiter, easy.
      Why do cats purr? | Contentment, and sometimes self-soothing. | Mine purrs at the vet, so that explains it.
      What is a light year? | The distance light goes in a year. | Oh, so it's distance, not time.
      Could we live on Mars? | Only in sealed habitats. | Could we live on Venus?
      Are tomatoes fruit? | Botanically, yes. | I told my wife that and she won't have it.
      I've joined a darts team. | How's your finishing? | Dreadful, I can't do the sums.
      Is skiing hard to learn? | Most people manage in a week. | Let me ask about snowboarding too, is that harder?
      Shall we talk books? | Yes, I'm rereading Emma. | She misreads everybody! | She gets the wrong end of the stick in every chapter.
      I did a 2000 piece jigsaw. | How long did that take? | Three weeks, and one piece was missing.
      What's proofing? | Letting shaped dough rise. | Is proofing the same as proving?
      I like very much the dancing. | Which style? | Tango, I do it since five years.
      Was the moon landing faked? | No, the evidence is overwhelming. | You would say that, you're a machine.
      Tell me a joke about music. | Why was the piano locked out? It lost its keys. | I don't get it. Oh wait, yes I do.
      Who's your favourite director? | Perhaps Agnès Varda. | I've never heard of her, where should I begin?
      Do you camp? | Every summer. | Tent or van? | A tent, the same leaky tent every summer.
      Does rugby have offside? | Yes, in several forms. | No wonder I'm always confused watching it.
      I've been brewing cider. | From your own apples? | From my neighbour's apples, with permission.
      I have to go, the film's starting. | Enjoy it! | Thanks, I'll tell you how it was.
# Whole chats in which the bot follows, so that each of the user's messages is an `other`. Real people write at more
# length than the exchanges above, and keep to a topic, which would otherwise look like asking again.
untroubled: |
  I've been thinking about keeping bees, is it a lot of work? | Beekeeping takes about an hour a week in summer, mostly checking the hive for disease and signs of swarming. | That is less than I thought. How much honey does one hive make in a year? | A healthy hive can produce 20 to 30 kilos of honey, although it depends on the weather and the flowers nearby. | Do the bees not need the honey for themselves? | They do, so keepers leave enough for the winter or feed them sugar syrup. | What happens to the bees in winter? | They cluster around the queen and shiver to keep the hive warm. | I did not know that, how long does a queen live? | Queens usually live two to three years, far longer than the workers. | My neighbour was stung last year and I don't think he would be happy about a hive | That's understandable, and a tall hedge can lift the bees' flight path above people's heads. | Are there any kinds of bees that do not sting?
  Lighthouses have guided ships since antiquity, the Pharos of Alexandria being the most famous. | Who built the first lighthouse? | The earliest well recorded one was built under Ptolemy II in Egypt, around 280 BC. | Is it still standing? | No, earthquakes brought it down in the Middle Ages, and its stones went into a fort. | Where is the oldest lighthouse that still works? | The Tower of Hercules in Spain has been in use since Roman times. | How tall is the tower? | It stands about 55 metres high on a headland outside A Coruña. | Do people still live in lighthouses? | Very few do, as nearly all lighthouses were automated by the end of the last century. | I think it would be a lonely job but I would love the view | Many keepers said the same, and they often took up painting or model making to pass the time. | Can you stay in one for a holiday? | Yes, many old keepers' cottages are now let to visitors. | What does it usually cost to stay there?
  Hi there, I am looking for a good book to read on holiday | Sure! What kind of books do you like? | I like crime books, but nothing too violent | Have you read "The Thursday Murder Club" or "Magpie Murders"? | I have read "The Thursday Murder Club" but not the other one | It's a mystery inside a mystery, I couldn't put it down | I haven't heard of it, who wrote it? | Anthony Horowitz. He also did "The Word Is Murder" | No I have not read that one either. I really like Agatha Christie though | Me too! "And Then There Were None" is my favourite | I loved that book, I never guessed the ending | Then you might like "The Guest List" | Is that one like Agatha Christie? | Very much, it's set on an island | I will have to check it out, you have been a big help
  hey how are you | good, you? what games are you into | im good. i mostly play strategy games and some racing games | have you tried Civilization? | i played that one a lot in college, it was a really good game | how about Stellaris or Crusader Kings | never played those, are they hard to learn | a bit, but worth it. Forza is great for racing | i dont really like Forza, i prefer the older racing games like Burnout | oh Burnout was so fun | it was! my brother and i played Burnout all the time | Wreckfest is kind of similar | what is that one about | smashing up old cars mostly lol | that sounds like my kind of game, do you know any more like that
  Coffee is brewed from the roasted seeds of a shrub that was first cultivated in Yemen. | I drink way too much coffee. Which country grows the most? | Brazil grows the most coffee, about a third of the world's supply, followed by Vietnam. | I would never have guessed Vietnam. What kind of coffee do they grow? | Mostly robusta, which is more bitter and has more caffeine than arabica. | How much caffeine is in a normal cup? | A cup of filter coffee has roughly 95 milligrams, although it varies with the bean and the brew. | Is it bad for you to have five cups a day? | Up to four cups is generally thought safe for adults, but more can disturb your sleep. | My doctor told me to cut down but I have not managed it yet | It can be hard! Swapping one cup for decaf is a gentle way to start. | How do they get the caffeine out of the beans? | The green beans are soaked in water or a solvent before they are roasted. | Does it change the taste? | Slightly, though modern methods keep most of the flavour. | I tried decaf years ago and it was not good at all
  What can you tell me about volcanoes? | Volcanoes are openings in the crust where molten rock, ash and gas reach the surface, mostly along plate boundaries. | How many volcanoes are active right now? | Around 1,350 are potentially active, and 40 to 50 are erupting at any time. | Which volcano is the most dangerous? | Um, I'm not sure there's one answer, but Vesuvius is often named because so many people live near it. | Why do people live so close to it? | The soil is very fertile, and families have farmed there for generations. | That makes sense. When did it last erupt? | Its last eruption was in 1944, during the Second World War. | Can scientists tell when it is going to erupt again? | They watch for tremors, swelling ground and gases, which can give days or weeks of warning. | I read somewhere that Yellowstone is overdue, is that true? | Not really, since volcanoes don't keep to a schedule and there's no sign of an eruption coming. | You said plate boundaries, but Hawaii is in the middle of the ocean, why is that?
  I just started running and my knees hurt a bit afterwards | That's common for new runners, and it often helps to build up slowly and check that your shoes fit well. | What kind of shoes should I get? | A cushioned neutral shoe suits most beginners, and a running shop can look at your stride. | How often do you need to replace the shoes? | Most last between 500 and 800 kilometres, depending on your weight and the surface. | I only run about ten a week so they should last me a while | They should! At that rate you'd get a year or more out of them. | Is it better to run in the morning or the evening? | Either works, so the best time is the one that you can stick to. | I am not a morning person at all. Do you run? | I don't, being an AI, but I enjoy hearing about it. What's your goal? | I want to run a half marathon next year with my sister | What a great goal, and a year is plenty of time to train for it. | How long does it take to train for a half marathon?
  Hello! What are you in the mood to watch? | I need a new series, something funny | Have you seen "Derry Girls"? | I have not seen it, is it funny? | Hilarious. I also like "The Good Place" and "Ghosts" | I saw "The Good Place" and I thought it was really funny, the ending made me cry | Same here! Do you like older shows? | Some of them. I don't like the ones with a laugh track | Then try "Arrested Development" | My wife keeps telling me to watch that. I like the guy who plays the son | Jason Bateman? He is in "Ozark" too but that isn't a comedy | I could not get into "Ozark", it was too dark for me | Fair enough, it is pretty grim | I think I will try "Derry Girls" first. What have you been watching? | Mostly cooking shows! | Those always make me hungry
  Chess developed in India around the sixth century and spread through Persia to Europe. | I used to play chess with my grandad but I was never any good | That's a lovely memory, and chess is a game that you can pick up again at any age. | What is the best way to get better at chess? | Solving tactics puzzles each day and going over your lost games helps the most. | Who is the best chess player in the world? | Magnus Carlsen has been the highest rated player since 2011. | Has he ever played against a computer? | He trains with them, but engines are now far too strong for any human to beat. | It is kind of sad that a computer can beat everyone | Some feel that way, although engines have also shown people many beautiful new ideas. | I don't agree, I think it takes the mystery out of the game | That's a fair view, and it's one reason why some players prefer faster formats. | Why is the queen the strongest piece and not the king?
  Do you know anything about growing roses? | Yes! Roses like full sun, rich soil and a good pruning in late winter. | My roses have black spots on the leaves | That sounds like black spot, a fungus that thrives in damp weather, so clear away fallen leaves. | Will the black spot kill them? | Rarely, but it weakens the plant if it comes back every year. | Is there a rose that doesn't get it? | Rugosa roses are very resistant, and they have a strong scent too. | Where do those come from? | They're native to the coasts of Japan, Korea and northern China. | My mother had a big garden and she grew all sorts of roses, I wish I had asked her more about them | It sounds like a wonderful garden, and growing your own is a nice way to remember it. | It really was. What other flowers go well with roses? | Lavender, catmint and hardy geraniums are classic companions. | Tell me more about lavender
  Sharks have lived in the oceans for over 400 million years. | Are sharks older than dinosaurs? | Yes, sharks appeared about 200 million years before the first dinosaurs. | What is the biggest shark? | The whale shark is the biggest, growing to 12 metres or more. | What do whale sharks eat? | They filter plankton and small fish from the water as they swim. | How many people are killed by sharks each year? | Only about five to ten worldwide, so attacks are very rare. | People are so scared of them for no reason. I blame the movies | Films have certainly shaped their image, and many species are now endangered by fishing. | What is being done to protect them? | Many countries have banned finning and set up marine reserves. | I hope it works. Have you ever seen a shark? | I haven't, but I'd imagine that it's unforgettable. Have you? | Only at the aquarium, I have never been diving
  good evening, can you recommend some music | Of course, who do you listen to? | I listen to a lot of soul music, Otis Redding and Aretha Franklin | You would probably like Leon Bridges or Michael Kiwanuka | I know Leon Bridges, I saw him live once and he was amazing | Lucky you! Sharon Jones is great too | I don't think I know her. Is she more modern? | Yes, but with an old sound. Try "100 Days, 100 Nights" | I will write that down. I'm not a big fan of modern pop music to be honest | Me neither, it all sounds the same | That is what I always say! My kids do not listen to me though | Haha they never do | Do you have any jazz recommendations? | Nina Simone, if you haven't heard her | I love Nina Simone, I have all of her records
  We are planning a trip to Portugal in the spring | Spring is a great time for Portugal, with mild weather and fewer crowds than in summer. | Which is nicer, Lisbon or Porto? | Lisbon is bigger and livelier, while Porto is compact and known for its riverside and wine cellars. | How long is the train from Lisbon to Porto? | The fast train takes just under three hours. | Do I need to book the train in advance? | It's wise to, as early tickets are much cheaper. | I don't speak any Portuguese, will people understand me? | English is widely spoken in both cities, especially by younger people. | What food should we try while we are there? | Try the custard tarts, grilled sardines and salt cod. | I'm not keen on fish but the tarts sound delicious | They are! The most famous come from a bakery in Belém. | Is the bakery far from the centre of Lisbon?
  The bicycle was invented in Germany in 1817, and at first it had no pedals. | How did it move without pedals? | Riders pushed along the ground with their feet, much like a child's balance bike today. | When were pedals added? | Pedals were fixed to the front wheel in France in the 1860s. | Why did the old bikes have such a big front wheel? | With no gears, a bigger wheel went further for each turn of the pedals. | It looks really dangerous, I can't imagine getting on one | It was, and falls over the handlebars were so common that they had a name. | I ride my bike to work most days but the drivers here are terrible | That can be stressful, and protected lanes make a real difference to safety. | Which city has the most bike lanes? | Um, I don't know the exact figures, but Amsterdam and Copenhagen are usually near the top. | I have been to Amsterdam and there were bikes everywhere. Do they wear helmets there?
  I want to learn to bake bread | Great choice! A simple white loaf needs only flour, water, yeast and salt. | What kind of flour do I need for bread? | Strong bread flour is best, because its extra protein gives a better rise. | Can I use plain flour if that is all I have? | You can, though the loaf will be a little denser. | I tried once before and it came out like a brick, I don't know what I did wrong | Often the yeast was old or the dough wasn't left long enough to rise. | How long should the dough rise? | Until it has doubled, which is usually one to two hours. | What temperature should the oven be? | About 220°C, for half an hour or so. | You make it sound easy. Is homemade bread healthier than shop bread? | It can be, as you control the salt and there are no additives. | I have a friend who can't eat gluten, what could I bake for her?
  hi | Hi! Seen any good films lately? | Not really, I have been so busy. I want something the whole family can watch | "Paddington 2" is wonderful, or "Coco" | We have seen "Coco" about ten times, my daughter loves it | Ha! What about "The Iron Giant"? | I forgot about that one! I watched it when I was a kid | It holds up really well | Is it too sad for a five year old? | Maybe a little at the end | She cried at "Up" so I am not sure. Anything with animals? | "Babe" or "Zootopia" | I don't think we have seen "Babe". Is that the one with the pig? | That's the one | I think they would like that. I like the older family films better than the new ones | They had more heart | They really did, you have good taste
  Inflation is the general rise of prices over time. | Why is everything so expensive now? | Prices rose quickly because of supply problems, energy costs and strong demand. | Will prices ever go back down? | Usually they don't fall, they just rise more slowly while wages catch up. | My wages have not gone up in three years | That's tough, and it means that your pay buys noticeably less than it did. | It doesn't seem fair that companies are making record profits | Many people feel so, and economists disagree on how much profits have added to inflation. | What does the central bank do about inflation? | It raises interest rates, which makes borrowing dearer and cools spending. | But that just makes my mortgage more expensive | It does, which is why the policy is painful for many households. | I never understood economics at school. What is the highest inflation there has ever been?
  I'd like to book a table for Saturday | For how many people? | there will be 6 of us on Saturday | What time would you like? | around 7 if you have it | 7 pm is taken, but I have 6:30 pm or 8 pm. | 8 pm then | What name shall I put it under? | put it under Dana Whitlock | And a phone number? | my number is 07700 900123 | A table for 6 on Saturday 5 June at 8 pm, for Dana Whitlock. Shall I book it? | can you make it 7 people | A table for 7 on Saturday 5 June at 8 pm, for Dana Whitlock. Shall I book it? | do you have parking? | There is a car park behind us. Shall I book it? | yes book it please | Booked. Your reference is K4TQ2M. Anything else? | is there a dress code
  Hello! I can book, change or cancel a table. How can I help? | I need to move my booking to Friday | What's your booking reference? | the booking reference is PL82XD | Which phone number was it booked with? | it was booked with 07700 900777 | I found it: 2 people on Thursday at 7 pm. Move it to Friday at 7 pm? | no, Friday at 8 | Move it to Friday at 8 pm? | that's right | Done. Can I help with anything else? | I want to cancel my other booking | What's its reference? | I can't find it, I never got the email | I can look it up by name. What name is it under? | Okafor
  hello | Hi! How can I help? | are you open on the 1st of May | Yes, from noon until 10 pm. Would you like a table? | I want a table for 4 people on the 1st | What time? | what times do you have? | I have 6 pm, 7:30 pm and 9 pm. Which would you like? | what time does the kitchen close | The kitchen closes at 9:30 pm. What time would you like? | let's say 7:30 | What name shall I put it under? | why do you need my name | So that we can find your table. What name shall I put it under? | it's Ravi | And a phone number? | do I have to give one?
# The confused messages in ../shared/data, as dialogue and number among the user's. All the others in the held-out third
# of the rated chats, and in the trackers, were read too.
real: >
  abr-64/5 abr-CT/4 abr-GL/3 abr-GL/4 duo-1005/3 duo-1005/9 duo-1005/10 duo-1010/3 duo-1017/6 duo-1041/4 duo-1120/8
  0000000000000001#6/2 0000000000000001#8/7 0000000000000001#10/3 0000000000000001#10/6 0000000000000001#13/3
  0000000000000001#14/6 0000000000000001#14/8
  session_1758658330639_ybbzr9nt5#1/3 session_1758658330639_ybbzr9nt5#1/9 session_1758658330639_ybbzr9nt5#1/11
  session_1758659285401_nlblu2gic#1/3 session_1758893970620_cp2dhpf7q#1/3 session_1758895083994_kijrffp1d#1/4
  test_user3#1/1
