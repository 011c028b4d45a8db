# Model-written and model-labelled examples, held out from training.
version: "3.1"

nlu:
- intent: book_table
  examples: |
    - Evening! Any hope of getting [five](party_size) of us in [next Tuesday](date)?
    - could do with a table [tomorrow](date) at [half seven](time)
    - I'd love to reserve something for the [3rd of June](date), we'd be [4](party_size)
    - reservation needed: [6](party_size) guests, [Saturday](date), [7:30 pm](time), under [Fernandez](name)
    - Hello, my name is [Nadia Hussain](name) and I'm after a table for [two](party_size) on [Friday](date). My mobile is [07700 900843](phone). Many thanks
    - u got anything free [tonight](date) for [3](party_size)
    - we'd like to arrange a meal out at your place
    - can i resrve for [sunday](date) at [1pm](time)
    - Taking my in-laws out on [October 9](date), can you accommodate [seven](party_size) at [6:15](time)?
    - hi would like to get a booking in pls
    - Is there space for a group of [9](party_size) [this Thursday](date) around [8pm](time)
    - grab me a table at [noon](time), name is [Walsh](name), phone [555-0136](phone)
    - what's still available for dinner on the [27th](date)
    - hoping you can find room for me and a friend [today](date) 🤞

- intent: inform
  examples: |
    - there'll be [five](party_size) altogether
    - we're a group of [8](party_size)
    - let's go with [Wednesday](date)
    - [16th of November](date) ideally
    - [7:45 pm](time) suits us best
    - somewhere around [quarter past six](time)
    - my name is [Chidi Eze](name)
    - stick it under [summer green](name)
    - the surname is [Yamamoto](name), number [0161 496 0517](phone)
    - best number for me is [07700 900776](phone)
    - it's [555-0194](phone)
    - sorry, should be [3](party_size) people rather than that
    - could we say [next Monday](date) at [20:15](time) instead
    - you've misspelled my name

- intent: affirm
  examples: |
    - yes, everything there is accurate
    - yeah that's perfect
    - ok please confirm it
    - yup, looks right
    - sure, let's do that
    - that is exactly right
    - yes pls go on
    - sounds great 👌
    - all fine, book away
    - certainly

- intent: deny
  examples: |
    - no, you have that wrong
    - nah that ain't right
    - nothing further, thank you
    - no that won't suit
    - those details are incorrect
    - nope not that
    - no, I don't need anything else
    - hmm no
    - definitely not
    - sadly neither of them works

- intent: give_up
  examples: |
    - oh forget the whole thing
    - we'll find a different place then
    - actually let's not book just yet
    - never mind, plans have changed
    - pls stop, i dont want it now
    - shame, we'll have to give it a miss
    - abandon this booking
    - don't worry about it, I'll try another restaurant
    - I'll have a think and do this some other time
    - nah scrap it

- intent: manage_booking
  examples: |
    - something's come up and I have to cancel our table for [Saturday](date)
    - I've got a reservation under [Bianchi](name), could it be moved to [8:30](time)?
    - can you tell me whether my booking is in the system
    - we booked a while ago but there are now [6](party_size) of us
    - need to shift the reservation I made to [next Friday](date)
    - remind me when we're booked in for
    - pls cancel my res, my number is [07700 900558](phone)
    - I'd like to make a change to a table I reserved online
    - we're no longer able to attend our booking [tonight](date)
    - double checking that you have our reservation

- intent: ask_hours
  examples: |
    - until what hour are you serving
    - is the place open on [Tuesday](date)
    - what time do u lot open up
    - could you list the times you're open through the week
    - are there any days you don't open
    - when does the kitchen stop taking orders
    - will you still be open at [10:30 pm](time)
    - lunch hours?
    - do you shut early [today](date)
    - how late do y'all stay open on weekends

- intent: ask_address
  examples: |
    - where abouts in town is your place
    - I need the street address
    - can I get your postcode for google maps
    - what road is the restaurant on
    - how do we find the place
    - tell me where you're situated
    - wots the adress of ur place
    - share your location please
    - which area are you in exactly

- intent: ask_phone
  examples: |
    - what number can I get you on
    - is there a direct line to the restaurant
    - I'd like to give you a ring, number?
    - send me ur phone no
    - how would I reach the restaurant over the phone
    - what do I dial to get you
    - may I have your telephone number
    - need a number to call you guys on
    - got a contact number?

- intent: ask_menu
  examples: |
    - what sort of dishes do you cook
    - is there a menu online I can browse
    - how pricey is a main course
    - my friend doesn't eat meat, will she have a choice
    - is lamb one of the things you cook
    - which dessert is the best
    - anything plant based
    - what would a meal cost per person
    - do u have wine by the glass
    - what are people's favourite things to order
    - are any of the starters gluten free
    - is there a fixed price lunch

- intent: ask_question
  examples: |
    - is there somewhere close by to park a van
    - my sister uses a mobility scooter, can she get in
    - would a small puppy be allowed inside
    - got booster seats for little ones?
    - would jeans be too casual
    - what do you charge if we bring a bottle
    - is contactless accepted
    - would we lose money if we had to cancel
    - any tables out in the sun
    - where do I buy a gift certificate
    - can you send food to my house
    - one of us is allergic to sesame, can you manage that
    - do guests get internet access
    - could we rent a room for a retirement party
    - ok if I bring cupcakes and candles
    - does a band ever play
    - will we lose the table if we arrive 15 minutes late
    - is the tip already on the bill
    - which tram should we take

- intent: ask_human
  examples: |
    - please pass me to a member of your team
    - I'd much rather chat to a real human being
    - is the manager available to talk
    - get a person on here
    - can somebody who works there help me instead
    - live support please
    - enough of the bot, I want staff
    - who can I speak to in person about this
    - hand me over to an employee

- intent: help
  examples: |
    - what kind of things can you do for me
    - i have no idea how to use this thing
    - can you walk me through it
    - bit confused here
    - what questions do you answer
    - need a hand pls
    - what should I say next
    - list your features
    - sorry, I don't get what's going on

- intent: bot_challenge
  examples: |
    - is there a human behind this or not
    - am i chatting with an AI
    - are these replies automatic
    - be honest, are you a robot
    - you a real person?
    - is this some kind of virtual assistant
    - wait is this a machine
    - who or what is answering me

- intent: greet
  examples: |
    - hello hello
    - well hey, happy weekend
    - hi folks
    - afternoon all
    - heyyy
    - good day to you
    - hiya, you alright?
    - oh hi
    - morning, how are things

- intent: thank
  examples: |
    - thanks ever so much
    - thank you kindly
    - cheers for that
    - really appreciate the help
    - fab, thanks heaps 😊
    - thanks for the info
    - thx a bunch
    - I'm very grateful
    - super helpful, thanks

- intent: goodbye
  examples: |
    - bye then
    - see you all soon
    - thanks for everything, goodbye
    - have a lovely weekend
    - right, must dash
    - catch you later
    - ta, bye now
    - signing off, good night
    - enjoy the rest of your day, bye

- intent: out_of_scope
  examples: |
    - order a minicab to take me home
    - find me a plane ticket to Rome
    - any hotels with a pool near the beach
    - is it going to snow this winter
    - know any good riddles
    - what is 340 divided by 8
    - who wrote Pride and Prejudice
    - my neighbour is mowing his lawn again
    - wertwert hjkhjk
    - mnbvvc lkk
    - schedule a massage for me
    - how do I change a flat tyre
    - I think penguins are underrated
