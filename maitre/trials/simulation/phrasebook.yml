# What simulated guests say. It is model-written, and none of it may be trained on: a test holds that.
#
# {value} is a value on its own ("four", "Friday"), {noun} one that explains itself ("four people", "7pm"), and {phrase}
# the same with its preposition ("for four people", "on Friday"). {old} is the noun that it replaces. {table} is any
# number of phrases, each after a space, and {change} what a change comes to ("to Friday", "an hour later").
acts:
  greet:
    plain: [Hello there, "Hi, good afternoon", Evening all, "Hiya", "Hello, anybody about?"]
    chatty:
      - Hello hello! Hope the day is treating you kindly.
      - Good afternoon to you, what a lovely website this is
      - Hi there! A friend of mine can't stop talking about your place.

  request:booking:
    plain:
      - "I was after a table{table}"
      - "Could you put us down for a table{table}?"
      - "Hoping to get a table booked{table}"
      - "I'd be grateful for a reservation{table}"
      - "Hi, looking to get a table sorted{table} please"
      - "Please could we have a table reserved{table}"
      - "Any chance of getting us booked in{table}?"
      - "We were hoping to come and eat{table}, can I book?"
      - "I need to get a reservation made{table}"
      - "Would you be able to hold us a table{table}?"
    terse: ["table{table}", "book{table}", "reservation{table}", "need table{table}", "new booking{table}", "table pls{table}"]
    chatty:
      - "So, my old flatmates are finally all in town at once, and I promised to sort out a table{table}. Can you help?"
      - "We've walked past your window so many times and always said we should try it, so I'd love to book a table{table} if that's possible."
      - "I hope I'm in the right place! I'm trying to organise a meal out and would like a table{table}, if you'd be so kind."
      - "It's been a long old month and we deserve a treat, so could I reserve a table{table}? Thanks ever so much."
      - "My neighbour says your cooking is wonderful. I'd really like to make a reservation{table} and see for myself!"
    impatient:
      - "Just book me a table{table}"
      - "Quick one, I need a table{table}"
      - "In a rush. Table{table}"
      - "I haven't got long, reserve a table{table}"

  request:change:
    plain:
      - "I have a reservation with you that needs altering"
      - "Could I make an amendment to our booking?"
      - "Our plans have shifted, so the booking needs changing"
      - "Hi, I need to tweak a reservation I made"
    terse: [amend booking, change reservation, edit my booking]
    chatty:
      - "I'm so sorry to be a nuisance, but things have got complicated at our end and I need to change the booking we made."
      - "You know how it is with families, nobody can ever agree! Could I alter our reservation, please?"
    impatient: ["Need my booking changed, quickly please", "Change my reservation, I'm in a hurry"]

  request:change:to:
    plain:
      - "Could our booking be changed {change}?"
      - "I'd like my reservation amended {change} please"
      - "We have a table with you and need to change it {change}"
      - "Is it possible to alter the booking {change}?"
      - "Please update our reservation {change}"
    terse: ["change booking {change}", "amend reservation {change}"]
    chatty:
      - "Sorry to mess you about, but something has come up and I wondered if we could change our booking {change}? I do hope that's no bother."
      - "We're all really looking forward to it, only I need to change the reservation {change}, if you can manage that."
    impatient: ["Just change my booking {change}", "Quickly, my reservation needs changing {change}"]

  request:cancellation:
    plain:
      - "Unfortunately we have to call off our reservation"
      - "Would you cancel the table that I booked, please?"
      - "We won't be able to come after all, so please cancel our booking"
      - "I'm afraid I need that booking of ours cancelled"
      - "Please take our reservation out of the diary, we can't make it"
    terse: [cancel reservation, cancel booking pls, need to cancel]
    chatty:
      - "I feel dreadful about this, but half of us have come down with something and I'll have to cancel our table."
      - "Such a shame, we were so looking forward to it, but work has sent me away and I need to cancel the reservation."
    impatient: ["Just cancel my table, quickly", "No time to chat, cancel my reservation"]

  request:lookup:
    plain:
      - "Could you remind me of the details of our booking?"
      - "I'd like to double-check what you have down for my reservation"
      - "Can you look our booking up for me? I forget when it is"
    terse: [check reservation, booking details pls]
    impatient: ["Quick, when is my booking?"]

  inform:party_size:
    plain: ["{value}", "{noun}", "It'll be {noun}", "{noun} altogether", "We're looking at {noun}", "{noun}, thanks"]
    terse: ["{value}", "{value}", "{noun}"]
    chatty:
      - "Let me think, once I've counted everybody it comes to {noun}."
      - "I've been chasing everyone for days, and the final count is {noun}!"
      - "It should be {noun}, assuming that everybody turns up."
    impatient: ["{noun}, come on", "{value}. Next", "{noun}, obviously"]
  inform:date:
    plain: ["{value}", "{phrase}", "We were thinking {value}", "{value} would suit us", "Let's go with {value}", "{value} if possible"]
    terse: ["{value}"]
    chatty:
      - "We've been back and forth on this, but {value} seems to work for everybody."
      - "Ooh, let me look at the calendar... {value} would be perfect."
      - "I think we'd like to come {phrase}, if you can squeeze us in."
    impatient: ["{value}, hurry up", "{value}. Can we speed this up"]
  inform:time:
    plain: ["{value}", "{phrase}", "{noun} would be ideal", "Shall we say {noun}?", "We could be there {phrase}", "{noun} if you have it"]
    terse: ["{value}", "{noun}"]
    chatty:
      - "Nobody likes to be rushed, so shall we say {noun}?"
      - "I reckon {noun} gives us all plenty of leeway to get there."
      - "Well, {noun} would be lovely if that's all right with you."
    impatient: ["{noun}, and be quick", "{noun}. Are we nearly done"]
  inform:name:
    plain: ["It can go under {value}", "The name for it is {value}", "Put us down as {value}", "Name's {value}", "Book it in the name of {value}"]
    terse: ["name {value}", "under {value}"]
    chatty:
      - "You can pop it under {value}, since I'm the one doing the organising."
      - "Oh, how rude of me not to say! My name is {value}."
    impatient: ["Name is {value}, come on", "Under {value}"]
  answer:name:
    plain: ["{value}", "{value}", "{value}, please", "That would be {value}", "{value} is the name"]
    chatty: ["That'll be {value}, thank you very much.", "It's {value}, just as it sounds."]
    impatient: ["{value}", "{value}. Hurry up"]
  inform:phone:
    plain: ["You can get me on {value}", "Best number is {value}", "My mobile's {value}", "Contact number {value}"]
    terse: ["{value}", "tel {value}"]
    chatty:
      - "I can never remember it, hang on... my number is {value}."
      - "The best way to reach me is {value}, I always have it on me."
    impatient: ["Number {value}", "{value}, now can we finish"]
  answer:phone:
    plain: ["{value}", "{value}", "That's {value}", "Try {value}"]
  inform:reference:
    plain: ["The reference I was given is {value}", "Our booking code is {value}", "It's under reference {value}"]
    terse: ["ref {value}", "{value}"]
    chatty: ["I wrote the reference on the back of an envelope, here it is: {value}."]
  answer:reference:
    plain: ["{value}", "{value}", "I have {value} here", "Should be {value}"]
  no_reference:
    plain: ["It's the one I've only just made with you", "I mean the booking we just did"]

  # After a refusal
  settle:
    plain: ["Ah well, {noun} then", "In that case {noun}", "OK, could you do {noun} instead?", "Shame. Let's try {noun}"]
    terse: ["{noun}", "{noun} then"]
    chatty: ["Oh, what a pity! Never mind, we can work around that. Could we make it {noun} instead?"]
    impatient: ["Ugh. {noun} then", "Fine, {noun}"]
  pick:
    plain: ["I'll take the {value} one", "The {value} of those, please", "The {value} option works"]
    terse: ["{value} one"]
  accept:
    plain: ["Yes please, let's have that", "Great, book that for us", "Yes, we'll take it"]
    terse: ["yes"]

  correct:
    plain: ["No, it should say {noun}", "That's not right, I wanted {noun}", "Not {old}, it's {noun}", "Almost, but I asked for {noun}", "No, {noun} rather than {old}"]
    terse: ["no, {noun}", "{noun} not {old}", "wrong, {noun}"]
    chatty: ["Oh, I think we've got our wires crossed there. It ought to be {noun}.", "Ever so close! It's actually {noun}, not {old}."]
    impatient: ["No! I said {noun}", "Wrong. {noun}"]
  correct:name:
    plain: ["No, the name should read {value}", "You have the name wrong, it's {value}", "Sorry, my name is spelt {value}"]
    terse: ["no, name is {value}"]
  correct:phone:
    plain: ["No, the number should read {value}", "That phone number is off, it's {value}", "Sorry, my number is really {value}"]
    terse: ["no, phone is {value}"]
  deny:
    plain: ["No, that isn't quite it", "Hmm no, there's a mistake in there"]
    terse: ["no"]
  wrong_errand:
    plain: ["No, that isn't what I'm after.", "No, you've misunderstood me."]

  rethink:
    plain:
      - "Actually, scratch that, can we do {noun} instead?"
      - "Hang on, I've changed my mind: make that {noun}"
      - "On second thoughts, {noun} would be better"
      - "Sorry, just had a message. It needs to be {noun}, not {old}"
      - "Wait, could we switch {change}?"
      - "Hmm, thinking about it, let's change it {change}"
  rethink:name:
    plain: ["Actually, could it go under {value} instead?", "On second thoughts, change the name to {value}"]
  rethink:phone:
    plain: ["Actually, use this number instead: {value}", "On second thoughts, change the phone number to {value}"]
  amend:
    plain: ["We'd like to change it {change}", "Could it be {noun} instead?", "It needs to be {noun} now", "Make that {noun}, please"]
    terse: ["{noun}", "{change}"]
  withdraw:booking:
    plain:
      - "Actually, don't book it, we've decided to stay in"
      - "You know what, leave it for now, I'm not sure everyone can come"
      - "On second thoughts I won't go ahead, sorry"
  withdraw:
    plain:
      - "Actually no, leave the booking just as it was"
      - "Wait, don't do that, we'll stick with what we have"
      - "I've changed my mind, please keep our original booking"

  affirm:
    plain: ["Yes, that's all correct", "Spot on, go ahead", "Yep, please do", "That's the one, yes", "Yes thanks", "All looks right to me", "Correct, go for it"]
    terse: ["yes", "y", "yep", "ok", "correct", "confirm"]
    chatty:
      - "Yes, that's absolutely perfect, thank you so much for your help!"
      - "Marvellous, you've got it all exactly right. Please go ahead."
      - "That all sounds right to me, yes please. You've been very patient!"
    impatient: ["Yes yes, get on with it", "YES", "Yes, finally", "Just do it"]
  thank:
    plain: ["Lovely, thanks for that", "Cheers, bye for now", "Much appreciated", "Great, thanks a lot"]
    terse: [ta, thx, bye]
    chatty: ["Wonderful, you've been such a help. Have a lovely rest of the day!"]
    impatient: ["About time. Bye", "Done, bye"]
  give_up:
    plain: ["This isn't working, forget it", "Never mind, I'll phone instead", "I give up, goodbye"]
    impatient: ["Useless. Forget it", "I don't have time for this, bye"]

  ask:
    plain: ["{value}", "{value}", "Oh, before I forget: {value}", "Quick question first. {value}", "Sorry, one other thing. {value}"]
  ask:hours:
    plain: ["What sort of hours do you keep?", "Which days of the week are you open?", "How late do you stay open as a rule?"]
  ask:address:
    plain: ["Whereabouts in town are you?", "What address should I give the taxi?", "Remind me which street you're on?"]
  ask:price:
    plain: ["What do you charge for the {value}?", "How much would the {value} set me back?"]
  chat:
    plain: ["Am I chatting with an actual human, by the way?", "Hold on a tick, someone's at the door", "Sorry, could you run that by me again?", "Dreadful weather we're having, isn't it?"]

notes:
  allerg: ["One of us has a sesame allergy", "My brother is allergic to shellfish", "Please note a severe peanut allergy"]
  wheelchair: ["One of the party uses a wheelchair", "We'll need room for a wheelchair at the table"]
  high chair: ["We'll be needing a high chair", "Please set out a high chair for the little one"]
  birthday: ["It's for my aunt's birthday", "We're celebrating a birthday"]
  window: ["We'd love to sit by the window", "A window seat would be nice if there is one"]
  vegan: ["One of our group is vegan", "My partner is vegan, just so the kitchen knows"]

# An FAQ entry whose topic fits none of these is asked about in the owner's own words.
questions:
  "^park": ["Is there anywhere nearby to leave a car?", "We'll be driving, what's the parking like?"]
  "wheelchair|step.free": ["Would a wheelchair user manage at your place?", "Are there many steps to get inside?"]
  "^dogs?$|^pets?$": ["Would you mind a spaniel under the table?", "What's your policy on bringing a dog along?"]
  "^child(ren)?$|^kids$": ["Is it the sort of place where kids are welcome?", "Would it be all right to bring a toddler along?"]
  "^dress": ["Do we have to dress up at all?", "Would jeans and trainers be frowned upon?"]
  "corkage": ["Would you let us bring wine from home?", "What's the corkage situation?"]
  "^payment": ["Will I be able to settle up by card?", "Is paying with cash an option?"]
  "deposit": ["Will you want a deposit from me?", "Do I have to put any money down in advance?"]
  "outdoor|outside": ["Is it possible to eat outdoors there?", "Is there a garden or a terrace to sit in?"]
  "voucher": ["Do you happen to sell gift cards?", "Could I get a voucher as a present for someone?"]
  "takeaway": ["Can food be ordered to take home?", "Is takeaway something that you offer?"]
  "^allerg": ["How is your kitchen with allergies?", "Can the chef cope with food allergies?"]
  "wi-?fi": ["Will I be able to get on the wifi?", "Is there internet for customers?"]

given_names: [Aurelio, Bronagh, Cosima, Dashiell, Eilidh, Fenella, Gethin, Hamish, Isolde, Jolyon, Kerensa, Lachlan, Morwenna,
  Nnamdi, Oonagh, Perpetua, Quentin, Rosalind, Sunniva, Torquil, Ulrike, Vivek, Wilhelmina, Xiomara, Yevgenia, Zoltán, Abimbola,
  Bartholomew, Chidinma, Dafydd, Esperanza, Farrukh, Gwendolyn, Hyun-woo, Ignatius, Jacinta, Kwabena, Leocadia, Mehwish, Nikolaj,
  Oluwaseun, Parminder, Radoslav, Shreya, Thaddeus, Ursula, Valentín, Winifred, Yasmina, Zubair, Barry, Carol, Dennis, Elaine,
  Geoff, Hilary, Keith, Lorraine, Malcolm, Norma, Pauline, Roger, Sheila, Trevor, Wendy, Clive, Daisy, Heather, Rex, Dawn]
family_names: [Abernathy, Blenkinsop, Cholmondeley, Drinkwater, Etheridge, Featherstone, Goodfellow, Hargreaves, Illingworth,
  Jephcott, Kettlewell, Lightfoot, Merriweather, Nuttall, Ollerenshaw, Postlethwaite, Quigley, Ramsbottom, Shufflebotham,
  Thistlewood, Underhill, Vickery, Winterbourne, Yardley, Zielinski, "O'Hanlon", "D'Arcy", McAllister, MacPherson, van der Meer,
  de la Cruz, Hartley-Booth, Adeyinka, Balasubramanian, Chaudhuri, Dimitrov, Eze, Fujimoto, Gunawardena, Haddadi, Ishikawa,
  Jankowski, Kovačević, Lindqvist, Mwangi, Nakagawa, Oyelaran, Papadakis, Rahimi, Søndergaard, Tshabalala, Uzun, Villanueva,
  Wójcik, Xiong, Yilmazer, Zhuang, Gardner, Marsh, Frost, Bishop, Carpenter, Fields, Lamb, Summers, Rivers, Page, Noble]
