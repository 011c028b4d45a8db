# What simulated guests say. It is model-written, and none of it may be trained on: a test holds that.
#
# {value} is a value on its own ("four", "Friday"), {noun} one that explains itself ("four people", "7pm"), and {phrase}
# the same with its preposition ("for four people", "on Friday"). {old} is the noun that it replaces. {table} is any
# number of phrases, each after a space, and {change} what a change comes to ("to Friday", "an hour later").
acts:
  greet:
    plain: ["Hello there", "Hi, good afternoon", "Evening all", "Hiya", "Hello, anybody about?", "Hey there", "G'day",
      "Good day to you", "Howya", "Hello sir/madam"]
    chatty:
      - "Hello hello! Hope the day is treating you kindly."
      - "Good afternoon to you, what a lovely website this is"
      - "Hi there! A friend of mine can't stop talking about your place."
      - "Well hello! First time I've used one of these chat boxes, so bear with me."
      - "Hey y'all, hope everybody over there is doing great!"
      - "Greetings of the day, I trust you and the team are keeping well."
  request:booking:
    plain: ["I was after a table{table}", "Hoping to get a table booked{table}",
      "I'd be grateful for a reservation{table}", "Hi, looking to get a table sorted{table} please",
      "Please could we have a table reserved{table}", "Any chance of getting us booked in{table}?",
      "We were hoping to come and eat{table}, can I book?", "I need to get a reservation made{table}",
      "Would you be able to hold us a table{table}?", "Can I grab a table{table}?", "Kindly reserve one table{table}",
      "Hello, I am wanting to make a booking{table}", "Would ye have a table free{table}? I'd like to book it",
      "Hey, trying to set up a reservation{table}", "I am writing to request a table{table}",
      "Keen to lock in a booking{table} if you've got room", "Is it possible for you to keep me a table{table}?",
      "I would like to do a reservation{table}, thank you", "Could you fit me in{table}? I'd like to reserve"]
    terse: ["table{table}", "book{table}", "reservation{table}", "need table{table}", "new booking{table}",
      "table pls{table}", "booking{table}", "1 table{table}", "reserve{table} plz", "want a table{table}",
      "can i book{table}"]
    chatty:
      - "So, my old flatmates are finally all in town at once, and I promised to sort out a table{table}. Can you help?"
      - "We've walked past your window so many times and always said we should try it, so I'd love to book a table{table} if that's possible."
      - "I hope I'm in the right place! I'm trying to organise a meal out and would like a table{table}, if you'd be so kind."
      - "It's been a long old month and we deserve a treat, so could I reserve a table{table}? Thanks ever so much."
      - "My neighbour says your cooking is wonderful. I'd really like to make a reservation{table} and see for myself!"
      - "My daughter showed me how to work this thing, so here goes. I should like to reserve a table{table}, please."
      - "Okay so your food is all over my feed and I can't take it any more, I have to get a reservation{table}!"
      - "We moved to the area not long ago and are slowly eating our way round it. You're next on the list, so could I get a table{table}?"
      - "A colleague has recommended your restaurant very highly, so I request you to please arrange a table{table}."
      - "It's been donkey's years since I was in with you and I still think about it. Would you ever book me a table{table}? You're very good."
    impatient: ["Just book me a table{table}", "Quick one, I need a table{table}", "In a rush. Table{table}",
      "I haven't got long, reserve a table{table}", "Skip the intro, I want a table{table}",
      "Battery's dying. Need a reservation{table}", "Can we make this fast? Booking{table}",
      "Look, all I want is to book{table}"]
  request:change:
    plain: ["I have a reservation with you that needs altering", "Could I make an amendment to our booking?",
      "Our plans have shifted, so the booking needs changing", "Hi, I need to tweak a reservation I made",
      "I booked with you already but have to modify something", "Can I switch up my reservation?",
      "Kindly help me to revise my existing booking", "There's a detail on my booking I'd like to adjust"]
    terse: ["amend booking", "change reservation", "edit my booking", "modify reservation", "booking change pls",
      "update my booking"]
    chatty:
      - "I'm so sorry to be a nuisance, but things have got complicated at our end and I need to change the booking we made."
      - "You know how it is with families, nobody can ever agree! Could I alter our reservation, please?"
      - "Well, the best laid plans and all that. I'm still coming, but I do need to rejig the reservation a bit."
      - "You'll be sick of the sight of me, but I have a table booked and I'm going to have to make a change to it."
    impatient:
      - "Need my booking changed, quickly please"
      - "Change my reservation, I'm in a hurry"
      - "I've got a booking and it has to be changed. Now please"
      - "No small talk, I need to modify my reservation"
  request:change:to:
    plain:
      - "Could our booking be changed {change}?"
      - "I'd like my reservation amended {change} please"
      - "We have a table with you and need to change it {change}"
      - "Is it possible to alter the booking {change}?"
      - "Please update our reservation {change}"
      - "Can you switch my reservation {change}?"
      - "Kindly modify my existing booking {change}"
      - "I'm already booked in, but could you change it {change}?"
      - "Any chance you could adjust our booking {change}?"
      - "I made a reservation and now I want to change it {change}, it is possible?"
    terse: ["change booking {change}", "amend reservation {change}", "switch my booking {change}",
      "modify reservation {change} pls"]
    chatty:
      - "Sorry to mess you about, but something has come up and I wondered if we could change our booking {change}? I do hope that's no bother."
      - "We're all really looking forward to it, only I need to change the reservation {change}, if you can manage that."
      - "Hiya, me again! Life has got in the way as usual, so would you be a star and switch my booking {change}?"
      - "I do apologise, I ought to have checked before I reserved. Might the reservation be changed {change}? I'd be most obliged."
    impatient:
      - "Just change my booking {change}"
      - "Quickly, my reservation needs changing {change}"
      - "Already booked, need it switched {change}, make it fast"
      - "Simple request: change the reservation I have {change}"
  request:cancellation:
    plain:
      - "Unfortunately we have to call off our reservation"
      - "Would you cancel the table that I booked, please?"
      - "We won't be able to come after all, so please cancel our booking"
      - "I'm afraid I need that booking of ours cancelled"
      - "Please take our reservation out of the diary, we can't make it"
      - "Gonna have to cancel my reservation, sorry"
      - "Kindly cancel the booking which I had made"
      - "I can't get there any more, could you take my booking off the system?"
      - "Plans fell through, so I no longer need the table I reserved"
      - "I wish to cancel a table I have with you"
    terse: ["cancel reservation", "cancel booking pls", "need to cancel", "cancel my table",
      "cant come, cancel booking", "cancellation please"]
    chatty:
      - "I feel dreadful about this, but half of us have come down with something and I'll have to cancel our table."
      - "Such a shame, we were so looking forward to it, but work has sent me away and I need to cancel the reservation."
      - "Ah, I'm raging, the car has packed in and there's no way of getting to you. You'd better cancel the booking, sorry now."
      - "Total bummer, the whole trip got called off, so I need you guys to cancel my reservation. Hope somebody else enjoys the table!"
    impatient:
      - "Just cancel my table, quickly"
      - "No time to chat, cancel my reservation"
      - "Not coming. Cancel the booking"
      - "I only want my reservation cancelled, how hard can it be"
  request:lookup:
    plain:
      - "Could you remind me of the details of our booking?"
      - "I'd like to double-check what you have down for my reservation"
      - "Can you look our booking up for me? I forget when it is"
      - "What did I book again? Can you pull it up?"
      - "Kindly share the details of my existing reservation"
      - "Just wanting to make sure my booking is in your system"
    terse: ["check reservation", "booking details pls", "show my booking", "find my reservation"]
    impatient: ["Quick, when is my booking?", "Just tell me what I've got booked", "Pull up my reservation, I'm busy"]
  inform:party_size:
    plain: ["{value}", "{noun}", "It'll be {noun}", "{noun} altogether", "We're looking at {noun}", "{noun}, thanks",
      "{value} please", "{noun} in total", "Headcount is {value}", "Put down {noun}", "The table's for {noun}",
      "It's gonna be {noun}"]
    terse: ["{value}", "{value}", "{noun}", "{value}.", "for {value}", "{noun} total"]
    chatty:
      - "Let me think, once I've counted everybody it comes to {noun}."
      - "I've been chasing everyone for days, and the final count is {noun}!"
      - "It should be {noun}, assuming that everybody turns up."
      - "Right, I've totted it up on my fingers and I make it {noun}."
      - "After much drama in the group chat, it's going to be {noun}."
      - "As far as numbers go, you can expect {noun}, all being well."
    impatient: ["{noun}, come on", "{value}. Next", "{noun}, obviously", "{noun}. Keep going", "{value}, what else",
      "It's {noun}, ok?"]
  inform:date:
    plain: ["{value}", "{phrase}", "We were thinking {value}", "{value} would suit us", "Let's go with {value}",
      "{value} if possible", "{value} please", "Can you do {value}?", "{value} would be grand",
      "The date will be {value}", "Aiming for {value}"]
    terse: ["{value}", "{value}.", "for {value}"]
    chatty:
      - "We've been back and forth on this, but {value} seems to work for everybody."
      - "Ooh, let me look at the calendar... {value} would be perfect."
      - "I think we'd like to come {phrase}, if you can squeeze us in."
      - "I've had a squint at the diary and {value} is the winner."
      - "Work's been crazy, but I can finally get away {phrase}, so let's do that."
      - "If it is not any trouble for you, I would be very happy to come {phrase}."
    impatient: ["{value}, hurry up", "{value}. Can we speed this up", "I want {value}, move it along"]
  inform:time:
    plain: ["{value}", "{phrase}", "{noun} would be ideal", "Shall we say {noun}?", "We could be there {phrase}",
      "{noun} if you have it", "{value} please", "Let's do {noun}", "{noun} works for me",
      "I'd like the table {phrase}", "Preferred timing is {noun}", "How's {noun}?"]
    terse: ["{value}", "{noun}", "{value}.", "{phrase} pls"]
    chatty:
      - "Nobody likes to be rushed, so shall we say {noun}?"
      - "I reckon {noun} gives us all plenty of leeway to get there."
      - "Well, {noun} would be lovely if that's all right with you."
      - "Going by the bus timetable, {noun} would do very nicely."
      - "Oh gosh, I'm hopeless at deciding. Go on, put down {noun}."
      - "I reckon I'll have worked up a decent appetite by then, so let's say {noun}."
    impatient: ["{noun}, and be quick", "{noun}. Are we nearly done", "Just put {noun}"]
  inform:name:
    plain: ["It can go under {value}", "The name for it is {value}", "Put us down as {value}", "Name's {value}",
      "Book it in the name of {value}", "I'm {value}", "Use the name {value}", "My name, it is {value}",
      "Kindly note the name as {value}", "Stick it under {value}"]
    terse: ["name {value}", "under {value}", "name: {value}", "name is {value}"]
    chatty:
      - "You can pop it under {value}, since I'm the one doing the organising."
      - "Oh, how rude of me not to say! My name is {value}."
      - "I suppose you'll be wanting a name for the book. It's {value}."
      - "I go by {value}, and it's a pleasure to meet you!"
    impatient: ["Name is {value}, come on", "Under {value}", "The name's {value}, let's go"]
  answer:name:
    plain: ["{value}", "{value}", "{value}, please", "That would be {value}", "{value} is the name", "{value}.",
      "It is {value}", "Sure, {value}", "{value}, thanks", "Under the name {value}"]
    chatty:
      - "That'll be {value}, thank you very much."
      - "It's {value}, just as it sounds."
      - "Of course, it's {value}. I've seen it spelled all sorts of ways!"
      - "Happy to oblige, you're speaking with {value}."
    impatient: ["{value}", "{value}. Hurry up", "{value}, ok?", "{value}. Is that everything"]
  inform:phone:
    plain: ["You can get me on {value}", "Best number is {value}", "My mobile's {value}", "Contact number {value}",
      "My cell is {value}", "Ring me on {value} if you need to", "Please find my contact no. {value}",
      "For the phone, use {value}"]
    terse: ["{value}", "tel {value}", "ph {value}", "mob: {value}"]
    chatty:
      - "I can never remember it, hang on... my number is {value}."
      - "The best way to reach me is {value}, I always have it on me."
      - "I had to get my glasses for this, but my telephone number is {value}."
      - "If you ever need to give me a buzz, I'm on {value}."
    impatient: ["Number {value}", "{value}, now can we finish", "Phone's {value}, let's wrap this up",
      "Here, my number: {value}"]
  answer:phone:
    plain: ["{value}", "{value}", "That's {value}", "Try {value}", "{value}.", "Sure, it's {value}",
      "{value} is my mobile", "I'm on {value}"]
  inform:reference:
    plain: ["The reference I was given is {value}", "Our booking code is {value}", "It's under reference {value}",
      "The booking ID shows as {value}", "Confirmation says {value}"]
    terse: ["ref {value}", "{value}", "code {value}", "booking ref: {value}"]
    chatty:
      - "I wrote the reference on the back of an envelope, here it is: {value}."
      - "Lucky I took a screenshot! The confirmation code is {value}."
      - "I've had a good rummage and found the reference, which is {value}."
  answer:reference:
    plain: ["{value}", "{value}", "I have {value} here", "Should be {value}", "{value}.", "It says {value}",
      "Yep, it's {value}", "Here you go: {value}"]
  no_reference:
    plain: ["It's the one I've only just made with you", "I mean the booking we just did",
      "Same booking I made a minute ago in this chat", "The one you just confirmed for me above"]
  settle:
    plain: ["Ah well, {noun} then", "In that case {noun}", "OK, could you do {noun} instead?",
      "Shame. Let's try {noun}", "No worries, how about {noun}?", "Okay, then please check for {noun}",
      "Fair enough, I'll go for {noun}", "Too bad. Would {noun} work?"]
    terse: ["{noun}", "{noun} then", "try {noun}", "k, {noun}"]
    chatty:
      - "Oh, what a pity! Never mind, we can work around that. Could we make it {noun} instead?"
      - "Ah sure, it can't be helped, you're obviously popular. What about {noun}?"
      - "Aw, that's a bummer, but I'm flexible. Let's see if you can do {noun}."
    impatient: ["Ugh. {noun} then", "Fine, {noun}", "Seriously? Then {noun}", "Whatever, make it {noun}"]
  pick:
    plain: ["I'll take the {value} one", "The {value} of those, please", "The {value} option works",
      "Let's do the {value} one", "Give me the {value} option, thanks", "I prefer the {value} one you listed"]
    terse: ["{value} one", "the {value}", "{value} option"]
  accept:
    plain: ["Yes please, let's have that", "Great, book that for us", "Yes, we'll take it", "Sure, that works for me",
      "That'll do grand, I'll have it", "Okay, I am fine with that one"]
    terse: ["yes", "sure", "ok take it"]
  correct:
    plain: ["No, it should say {noun}", "That's not right, I wanted {noun}", "Not {old}, it's {noun}",
      "Almost, but I asked for {noun}", "No, {noun} rather than {old}", "Sorry, that's meant to be {noun}",
      "You've put {old} but I need {noun}", "There is one mistake, it must be {noun}", "Nope, should be {noun}",
      "Kindly correct it from {old} to {noun}"]
    terse: ["no, {noun}", "{noun} not {old}", "wrong, {noun}", "nope, {noun}", "not {old}, {noun}", "should be {noun}"]
    chatty:
      - "Oh, I think we've got our wires crossed there. It ought to be {noun}."
      - "Ever so close! It's actually {noun}, not {old}."
      - "Whoops, something's gone astray there, maybe my typing. What I meant was {noun}."
      - "Glad I read that over! It says {old} where it should say {noun}."
    impatient: ["No! I said {noun}", "Wrong. {noun}", "No no no, {noun}", "That's wrong, fix it: {noun}"]
  correct:name:
    plain: ["No, the name should read {value}", "You have the name wrong, it's {value}",
      "Sorry, my name is spelt {value}", "That's not my name, it should be {value}",
      "Please correct the name to {value}", "Small mistake in the name, it's {value}"]
    terse: ["no, name is {value}", "wrong name, its {value}", "name should be {value}"]
  correct:phone:
    plain: ["No, the number should read {value}", "That phone number is off, it's {value}",
      "Sorry, my number is really {value}", "That's not my number, it should be {value}",
      "Please correct the mobile number to {value}", "There's a typo in the phone, the right one is {value}"]
    terse: ["no, phone is {value}", "wrong number, its {value}", "phone should be {value}"]
  deny:
    plain: ["No, that isn't quite it", "Hmm no, there's a mistake in there", "Nope, something's off there",
      "Sorry, these details are not correct"]
    terse: ["no", "nope", "not right"]
  wrong_errand:
    plain: ["No, that isn't what I'm after.", "No, you've misunderstood me.",
      "Hang on, that's not what I asked you to do.", "No, I was asking for something different."]
  rethink:
    plain:
      - "Actually, scratch that, can we do {noun} instead?"
      - "Hang on, I've changed my mind: make that {noun}"
      - "On second thoughts, {noun} would be better"
      - "Sorry, just had a message. It needs to be {noun}, not {old}"
      - "Wait, could we switch {change}?"
      - "Hmm, thinking about it, let's change it {change}"
      - "Oh wait, {noun} would actually work better"
      - "Sorry, change of plan, it's now {noun}"
      - "I know I said {old}, but can I have {noun}?"
      - "One moment, please change that {change}"
      - "Ah, come to think of it, better make it {noun}"
      - "Before you go on, can you adjust it {change}?"
  rethink:name:
    plain: ["Actually, could it go under {value} instead?", "On second thoughts, change the name to {value}",
      "Oh wait, better to use the name {value}", "Sorry, can you swap the name on it to {value}?"]
  rethink:phone:
    plain: ["Actually, use this number instead: {value}", "On second thoughts, change the phone number to {value}",
      "Oh wait, a better number for me is {value}", "Sorry, can you swap my contact number to {value}?"]
  amend:
    plain: ["We'd like to change it {change}", "Could it be {noun} instead?", "It needs to be {noun} now",
      "Make that {noun}, please", "Please switch it {change}", "I'm hoping for {noun} instead",
      "The new plan is {noun}", "Kindly revise it {change}"]
    terse: ["{noun}", "{change}", "{noun} instead", "switch {change}"]
  withdraw:booking:
    plain:
      - "Actually, don't book it, we've decided to stay in"
      - "You know what, leave it for now, I'm not sure everyone can come"
      - "On second thoughts I won't go ahead, sorry"
      - "Sorry, I've decided not to book after all"
      - "Ah, plans just fell through, so don't make the reservation"
      - "Please drop it, I do not need a table any more"
  withdraw:
    plain:
      - "Actually no, leave the booking just as it was"
      - "Wait, don't do that, we'll stick with what we have"
      - "I've changed my mind, please keep our original booking"
      - "Sorry, ignore all that, my reservation can stay exactly as it is"
      - "Hold on, don't touch the booking, I'm coming as first planned"
      - "Kindly keep my existing booking unchanged after all"
  affirm:
    plain: ["Yes, that's all correct", "Spot on, go ahead", "Yep, please do", "That's the one, yes", "Yes thanks",
      "All looks right to me", "Correct, go for it", "Yes, please proceed", "Yeah, that's right",
      "That's grand, go ahead", "Yup, sounds good", "Yes, I confirm this", "Too right, do it", "Yes indeed, thank you"]
    terse: ["yes", "y", "yep", "ok", "correct", "confirm", "yeah", "yup", "ya", "confirmed", "yes pls", "go ahead"]
    chatty:
      - "Yes, that's absolutely perfect, thank you so much for your help!"
      - "Marvellous, you've got it all exactly right. Please go ahead."
      - "That all sounds right to me, yes please. You've been very patient!"
      - "I've read it over with my glasses on and it's all in order, so yes, do carry on."
      - "Yep, you nailed it! Go right ahead, and thanks for making it painless."
      - "Yes, that's it exactly. You're a lot more organised than I am!"
    impatient: ["Yes yes, get on with it", "YES", "Yes, finally", "Just do it", "Yes, hurry it up", "Obviously yes",
      "Yeah yeah, confirm it", "YEP. Do it already"]
  thank:
    plain: ["Lovely, thanks for that", "Cheers, bye for now", "Much appreciated", "Thanks a million",
      "Awesome, appreciate it", "Thank you for your kind assistance", "Legend, thanks mate"]
    terse: ["ta", "thx", "bye", "ty", "cheers", "tnx bye"]
    chatty:
      - "Wonderful, you've been such a help. Have a lovely rest of the day!"
      - "Well, that was easier than I feared. Thank you, dear, and take good care!"
      - "You've been amazing, thanks heaps. Have a good one!"
    impatient: ["About time. Bye", "Done, bye", "Took long enough. Thanks", "Right, thanks, gotta go"]
  give_up:
    plain: ["This isn't working, forget it", "Never mind, I'll phone instead", "I give up, goodbye",
      "We're going round in circles, I'll leave it there", "You are not understanding me, so I am leaving. Bye",
      "Yeah nah, this is too hard, I'm off"]
    impatient: ["Useless. Forget it", "I don't have time for this, bye", "What a waste of time. I'm out",
      "Hopeless, I'm done with this chat"]
  ask:
    plain: ["{value}", "{value}", "Oh, before I forget: {value}", "Quick question first. {value}",
      "Sorry, one other thing. {value}", "btw - {value}", "{value} Just wondering.", "While I have you: {value}",
      "I have one query. {value}", "Can I just check something? {value}"]
  ask:hours:
    plain: ["What sort of hours do you keep?", "Which days of the week are you open?",
      "How late do you stay open as a rule?", "When do you guys open and close?",
      "May I know the restaurant's timings?"]
  ask:address:
    plain: ["Whereabouts in town are you?", "What address should I give the taxi?", "Remind me which street you're on?",
      "Where exactly are you guys located?", "Can you share the full address?",
      "What do I put in the satnav to find you?"]
  ask:price:
    plain: ["How much would the {value} set me back?", "What's the price on the {value}?",
      "How much do I pay for the {value}?"]
  chat:
    plain: ["Am I chatting with an actual human, by the way?", "Hold on a tick, someone's at the door",
      "Sorry, could you run that by me again?", "Dreadful weather we're having, isn't it?", "Is this a bot or what?",
      "brb, kettle's boiling", "Pardon, I didn't follow. Can you repeat?", "How's your day going, anyway?"]
  correct:note:
    plain:
      - "No, please remove the note, I didn't ask for one"
      - "That's right except for the note. Take that note off, please"

notes:
  allerg: ["One of us has a sesame allergy", "My brother is allergic to shellfish",
    "Please note a severe peanut allergy", "Heads up, I have a tree nut allergy",
    "Kindly inform the chef that I am allergic to eggs", "There's a bad fish allergy at our table"]
  wheelchair:
    - "One of the party uses a wheelchair"
    - "We'll need room for a wheelchair at the table"
    - "I'll be coming in my wheelchair, so please leave some space"
    - "Please give us a table that suits a wheelchair"
  high chair: ["We'll be needing a high chair", "Please set out a high chair for the little one",
    "Could you add a high chair to the booking?", "The baby has to have a high chair, please"]
  birthday: ["It's for my aunt's birthday", "We're celebrating a birthday", "Just so you know, it's a birthday meal",
    "The occasion is my birthday"]
  window: ["We'd love to sit by the window", "A window seat would be nice if there is one",
    "Please try to give us a table near a window", "If you can swing it, I'd prefer a window table"]
  vegan: ["One of our group is vegan", "My partner is vegan, just so the kitchen knows",
    "Please make a note that I eat vegan", "Heads up, you'll have a vegan at the table"]

# An FAQ entry whose topic fits none of these is asked about in the owner's own words.
questions:
  "^park": ["Is there anywhere nearby to leave a car?", "We'll be driving, what's the parking like?",
    "Do you guys have a parking lot?", "Where do customers usually park?"]
  "wheelchair|step.free": ["Would a wheelchair user manage at your place?", "Are there many steps to get inside?",
    "Is the building accessible for wheelchairs?", "Have you a ramp or a level entrance?"]
  "^dogs?$|^pets?$": ["Would you mind a spaniel under the table?", "What's your policy on bringing a dog along?",
    "Are you guys dog friendly?", "Are pet dogs permitted inside the restaurant?"]
  "^child(ren)?$|^kids$": ["Is it the sort of place where kids are welcome?",
    "Would it be all right to bring a toddler along?", "Do you let children dine with you?",
    "Is your place any good for families with little ones?"]
  "^dress": ["Do we have to dress up at all?", "Would jeans and trainers be frowned upon?",
    "What are people expected to wear?", "Is formal attire compulsory?"]
  "corkage": ["Would you let us bring wine from home?", "What's the corkage situation?", "Do you do BYO?",
    "Is there a fee if guests bring their own bottle?"]
  "^payment": ["Will I be able to settle up by card?", "Is paying with cash an option?",
    "Which modes of payment are accepted?", "Do you take credit cards or is it cash only?"]
  "deposit": ["Will you want a deposit from me?", "Do I have to put any money down in advance?",
    "Is any advance payment required for booking?", "Do you charge anything upfront to hold a table?"]
  "outdoor|outside": ["Is it possible to eat outdoors there?", "Is there a garden or a terrace to sit in?",
    "Do you have patio seating?", "Have ye any tables outside?"]
  "voucher": ["Do you happen to sell gift cards?", "Could I get a voucher as a present for someone?",
    "Do you offer gift certificates?", "How would I go about buying a gift voucher?"]
  "takeaway": ["Can food be ordered to take home?", "Is takeaway something that you offer?", "Do you guys do takeout?",
    "Can people order food to collect and eat at home?"]
  "^allerg":
    - "How is your kitchen with allergies?"
    - "Can the chef cope with food allergies?"
    - "Do you have allergen information for your dishes?"
    - "In general, is it safe to eat there for people with allergies?"
  "wi-?fi": ["Will I be able to get on the wifi?", "Is there internet for customers?", "Have you got free Wi-Fi?",
    "Is there a wireless network guests can connect to?"]

given_names: [Aurelio, Cosima, Dashiell, Fenella, Isolde, Jolyon, Kerensa, Lachlan, Morwenna, Nnamdi, Oonagh, Perpetua,
  Quentin, Sunniva, Torquil, Ulrike, Vivek, Wilhelmina, Xiomara, Yevgenia, Zoltán, Abimbola, Bartholomew, Chidinma,
  Esperanza, Farrukh, Gwendolyn, Ignatius, Jacinta, Leocadia, Mehwish, Nikolaj, Parminder, Radoslav, Thaddeus, Valentín,
  Winifred, Yasmina, Dennis, Elaine, Geoff, Hilary, Lorraine, Malcolm, Norma, Pauline, Roger, Heather, Rex, Aarav,
  Adaeze, Anahera, Anne-Sophie, Arash, Brody, Dimitra, Efosa, Émile, Farida, Ilse, Ji-min, Kaleo, Kayleigh, Naledi,
  Reuben, Stanley, Yosef]
family_names: [Abernathy, Drinkwater, Featherstone, Goodfellow, Illingworth, Jephcott, Kettlewell, Lightfoot,
  Merriweather, Ollerenshaw, Postlethwaite, Quigley, Shufflebotham, Vickery, Winterbourne, Yardley, Zielinski, O'Hanlon,
  D'Arcy, McAllister, MacPherson, van der Meer, Hartley-Booth, Adeyinka, Balasubramanian, Chaudhuri, Fujimoto,
  Gunawardena, Haddadi, Jankowski, Kovačević, Nakagawa, Papadakis, Søndergaard, Tshabalala, Uzun, Xiong, Yilmazer,
  Zhuang, Gardner, Carpenter, Fields, Summers, Rivers, Noble, Al-Khatib, Andersson, Baptiste, da Silva, Doyle,
  El Amrani, Faleolo, Fraser-Okoye, Guðmundsson, Horváth, Jablonski, Lloyd-Pritchard, Ó Briain, O'Keeffe, Petrenko,
  Saarinen, Seo, van den Broek, von Arnim]
