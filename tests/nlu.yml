# Model-written and model-labelled examples, held out from training.
version: "3.1"

nlu:
- intent: book_table
  examples: |
    - can the [two](party_size) of us get a table [sat](date) at [5:45](time)
    - lunch for [5](party_size) on [monday](date) pls, its for [Goldberg](name)
    - Would [18:00](time) on [4 April](date) be possible for a family of [six](party_size)?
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
    - hoping you can find room for me and a friend [today](date) 🤞
    - table for [twelve](party_size) on [December 14th](date) if poss, its a work do
    - Good afternoon. Might you have a table for [four](party_size) at [12:45](time) [this Sunday](date)?
    - wanna come eat [tmrw](date), [2](party_size) ppl, [9ish](time)
    - I'd also like a second booking, for [Thursday](date)
    - put [O'Rourke](name) down for [3](party_size) at [7](time) [tonight](date), [020 7946 0381](phone)
    - any chance u can squeeze us in at [8](time)
    - never been before, how about saving us a table

- intent: ask_availability
  examples: |
    - tell me whats going spare [weds](date), i'll decide later
    - what's the closest to [7:30](time) that isn't taken
    - what's still available for dinner on the [27th](date)
    - which times have you got left on [Friday](date)?
    - not booking yet, just curious what's free [next Saturday](date)
    - whats the earliest slot going for [6](party_size) people
    - show me the openings for [tomorrow](date)
    - how booked up are you [tonight](date)
    - Could you tell me which evenings still have room for [eight](party_size)?
    - what other times r there
    - before I ask the others, what slots are open on [12 March](date) for [5](party_size)
    - whats the latest availabilty after [8pm](time)
    - which days aren't full yet

- intent: change_booking
  examples: |
    - we're booked for [8](time) but [7](time) would suit better now
    - [VM9WF6](reference) - same time, different day please
    - I've got a reservation under [Bianchi](name), could it be moved to [8:30](time)?
    - we booked a while ago but there are now [6](party_size) of us
    - need to shift the reservation I made to [next Friday](date)
    - I'd like to make a change to a table I reserved online
    - can u push [KT4MW7](reference) back to [9pm](time)
    - Our babysitter fell through. Could we rearrange our table for [Sunday](date)?
    - one person dropped out so our booking is only for [three](party_size) now
    - pls update the phone on my reservation to [07700 900214](phone)
    - ref [hx9cd3](reference), want to bring it forward to [6:30](time)
    - don't cancel it, just move our table to the [19th](date)
    - could you switch my existing booking into my wife's name, [Ingrid Solberg](name)
    - is it too late to amend what i booked
    - booking [PV6RN4](reference) needs to go up to [10](party_size) guests

- intent: cancel_booking
  examples: |
    - This is [Tom Lindqvist](name), please strike our table for the [11th](date) from your list
    - not coming after all, drop [CH7PD3](reference) thx
    - something's come up and I have to cancel our table for [Saturday](date)
    - pls cancel my res, my number is [07700 900558](phone)
    - we're no longer able to attend our booking [tonight](date)
    - cancel [WD7FJ9](reference)
    - Regrettably I must withdraw the reservation in the name of [Achterberg](name).
    - whole family has the flu, you can give our table to someone else
    - i need to cancle a booking i made
    - call off the dinner i booked for [tomorrow](date) at [8](time)
    - take us out of the diary for [Friday](date), we wont make it
    - hi, ref is [my3tk6](reference) and we don't need the table any more
    - booked twice by accident, can you delete [CR9XP7](reference)
    - how do i get rid of my reservation
    - trip's off so the table under [Mbeki](name) has to go, sorry

- intent: look_up_booking
  examples: |
    - What do you have recorded against [RK3XN9](reference)?
    - cant remember which name i booked in, can u check
    - can you tell me whether my booking is in the system
    - remind me when we're booked in for
    - double checking that you have our reservation
    - pull up [NF4YH3](reference) for me
    - what time did i reserve for [saturday](date)? totally forgot
    - My husband says he booked under [Castellanos](name). Do you see it?
    - how many people did I put on our reservation
    - lost my booking code, phone is [0113 496 0742](phone)
    - is [jv6dm9](reference) still on
    - are we down for [tonight](date)? i rang last week
    - id like to see the detials of my booking
    - have you got anything on file for [555-0172](phone)

- intent: keep_booking
  examples: |
    - I only wanted to check it, don't cancel anything
    - actually leave our reservation how it was
    - no wait don't cancel, we can come after all
    - we'll stick with the table we already have
    - on second thoughts the original time is fine, keep it
    - pls dont touch my booking
    - I'd prefer the reservation to remain unchanged, thank you.
    - keep [TX7KC4](reference) as is
    - if you can't move it we'll just come at [7](time) like we booked
    - noo i still want that table!!
    - let the old booking stand
    - forget the change, we're still coming [Friday](date) as planned

- intent: inform
  examples: |
    - [eleven](party_size) including the kids
    - surname [van der Berg](name)
    - call me on [0117 496 0263](phone)
    - found it! [JT4CV7](reference)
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
    - [RM3WV6](reference)
    - the code on my confirmation is [dk9ph4](reference)
    - ref no. [YC6NT7](reference) i think
    - just [two](party_size), me and my dad
    - the later one please
    - first option
    - [Oluwaseun Adeyemi](name)
    - no not that day, i meant [Thursday](date)
    - oops typo, its [07700 900391](phone)
    - [6.30](time) then
    - [day after tomorrow](date)
    - [priya raman](name), [(202) 555-0148](phone)
    - ill take the [8:15](time)

- intent: add_note
  examples: |
    - fyi I'm pregnant so nothing raw for me
    - one of us is allergic to sesame, can you manage that
    - we'll need a highchair for the baby
    - please note my father will be in a wheelchair
    - its our 25th wedding anniversary btw
    - by the window if at all possible
    - Kindly let the kitchen know that one guest is coeliac.
    - somewhere quiet pls, my nan is hard of hearing
    - can u write down that its my girlfriends bday
    - severe peanut alergy in our group, he carries an epipen
    - we'd prefer a booth, away from the door
    - leave space for a pram next to us
    - add to [FW4JR9](reference) that two guests are vegan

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
    - ye go for it
    - Yes, I'm quite sure.
    - yeh thats the one

- intent: deny
  examples: |
    - no, you have that wrong
    - nah that ain't right
    - nothing further, thank you
    - those details are incorrect
    - nope not that
    - no, I don't need anything else
    - hmm no
    - definitely not
    - sadly neither of them works
    - nooo
    - that's not what I said
    - I'm afraid not.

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
    - cba with this, leaving it
    - don't bother finishing it, we'll cook at home

- intent: start_over
  examples: |
    - can we go back to the very beginning
    - wipe all that and lets go again
    - restart pls
    - I've muddled everything, let me begin afresh
    - from the top
    - clear what i told you, i'll redo it
    - scratch all of those details and ask me again from the start
    - Could we take it from square one?

- intent: repeat
  examples: |
    - huh? say again
    - sorry what was that last bit
    - say it one more time pls
    - I missed your last message, could you resend it
    - what did u just ask me
    - pardon me?
    - run those times past me again
    - can you repat the question
    - wait what did you say
    - Would you mind repeating yourself?

- intent: ask_why
  examples: |
    - what do you want my number for
    - why does it matter what my name is
    - i'd rather not hand out my mobile
    - is a phone number really necessary
    - not comfortable sharing that tbh
    - What will you be doing with my details?
    - do i have to give a surname
    - y do u need that
    - you're not getting my number, sorry
    - can we skip the phone bit, its private
    - how come you're asking for a reference

- intent: ask_progress
  examples: |
    - am i nearly finished
    - so where had we got to
    - has that gone through yet?
    - what have you got from me so far
    - are we done or is there more
    - what else do you still need off me
    - wait so is it actually booked now
    - Could you recap the details I've given up to this point?
    - ok im back, where did we leave off
    - did u finish making it or not

- intent: pause
  examples: |
    - gimme a min, asking my wife
    - Bear with me while I find my diary.
    - one sec someones at the door
    - hold on let me look for the code
    - just checking with the others, dont go anywhere
    - wait a mo
    - need a minute to count heads
    - 2 secs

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
    - im lost, how does this chat work
    - what are my options here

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
    - any actual staff around? put them on
    - I wish to speak with whoever is in charge.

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
    - r u open bank holidays
    - What time is last seating on [Sunday](date)?

- intent: ask_address
  examples: |
    - where abouts in town is your place
    - I need the street address
    - can I get your postcode for google maps
    - how do we find the place
    - tell me where you're situated
    - wots the adress of ur place
    - share your location please
    - which area are you in exactly
    - what do i put in the satnav
    - Whereabouts would I find you?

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
    - whats the front desk's landline
    - easier if i call, which number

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
    - whats on the specials board
    - do you do a childrens menu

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
    - do guests get internet access
    - could we rent a room for a retirement party
    - ok if I bring cupcakes and candles
    - does a band ever play
    - will we lose the table if we arrive 15 minutes late
    - is the tip already on the bill
    - which tram should we take
    - whats the biggest group you take
    - do you ask for a deposit when people book
    - are you hiring waiters
    - i think i left my scarf there, do you have lost property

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
    - r u chatgpt
    - am I typing to software right now
    - you sound like a computer, are you one

- intent: greet
  examples: |
    - hello hello
    - well hey, happy weekend
    - hi folks
    - afternoon all
    - heyyy
    - good day to you
    - oh hi
    - morning, how are things
    - Good evening to you all

- intent: thank
  examples: |
    - thanks ever so much
    - thank you kindly
    - really appreciate the help
    - fab, thanks heaps 😊
    - thanks for the info
    - thx a bunch
    - I'm very grateful
    - super helpful, thanks
    - much obliged

- intent: goodbye
  examples: |
    - bye then
    - see you all soon
    - thanks for everything, goodbye
    - have a lovely weekend
    - right, must dash
    - ta, bye now
    - signing off, good night
    - enjoy the rest of your day, bye
    - thats me off, cheerio

- intent: complain
  examples: |
    - this chat is absolutely useless
    - our food came out cold last time and nobody apologised
    - I wish to make a formal complaint about a waiter.
    - ive told you three times already!!
    - we waited 40 mins for a table we had reserved, not good enough
    - you overcharged us and im fuming
    - ugh why is this so hard
    - really dissapointed with our meal
    - you're not listening to a word i say
    - worst service ive had in years 😡
    - the toilets were filthy when we came

- intent: out_of_scope
  examples: |
    - order a minicab to take me home
    - find me a plane ticket to Rome
    - any hotels with a pool near the beach
    - is it going to snow this winter
    - know any good riddles
    - what is 340 divided by 8
    - my neighbour is mowing his lawn again
    - wertwert hjkhjk
    - mnbvvc lkk
    - schedule a massage for me
    - how do I change a flat tyre
    - I think penguins are underrated
    - book me a dentist appointment
    - my laptop wont connect to the printer
    - wie spät ist es in Tokio
    - who won the football
    - how do i make a pivot table
    - move 200 quid into my savings
