# What simulated guests say. It is model-written, and none of it may be trained on: a test holds that.
#
# {value} is a value on its own ("four", "Friday"), {noun} one that explains itself ("four people", "7pm"), and {phrase}
# the same with its preposition ("for four people", "on Friday"). {old} is the noun that it replaces. {table} is any
# number of phrases, each after a space, and {change} what a change comes to ("to Friday", "an hour later").
acts:
  greet:
    plain: ["Hello there", "Hi, good afternoon", "Evening all", "Hiya", "Hello, anybody about?", "Hey there", "G'day",
      "Good day to you", "Howya", "Hello sir/madam", "Hi folks", "Morning!", "Hello, is this chat on?", "Alright there",
      "Namaste, hello"]
    chatty:
      - "Hello hello! Hope the day is treating you kindly."
      - "Good afternoon to you, what a lovely website this is"
      - "Hi there! A friend of mine can't stop talking about your place."
      - "Well hello! First time I've used one of these chat boxes, so bear with me."
      - "Hey y'all, hope everybody over there is doing great!"
      - "Greetings of the day, I trust you and the team are keeping well."
      - "Hello to whoever is on the other end, I hope they aren't working you too hard."
      - "Heyyy, just stumbled on your page and it all looks so good"
      - "A very warm hello from an old fellow who types with one finger."
  request:booking:
    plain:
      - "I was after a table{table}"
      - "Hoping to get a table booked{table}"
      - "I'd be grateful for a reservation{table}"
      - "Hi, looking to get a table sorted{table} please"
      - "Please could we have a table reserved{table}"
      - "Any chance of getting us booked in{table}?"
      - "We were hoping to come and eat{table}, can I book?"
      - "I need to get a reservation made{table}"
      - "Would you be able to hold us a table{table}?"
      - "Can I grab a table{table}?"
      - "Kindly reserve one table{table}"
      - "Hello, I am wanting to make a booking{table}"
      - "Would ye have a table free{table}? I'd like to book it"
      - "Hey, trying to set up a reservation{table}"
      - "I am writing to request a table{table}"
      - "Keen to lock in a booking{table} if you've got room"
      - "Is it possible for you to keep me a table{table}?"
      - "I would like to do a reservation{table}, thank you"
      - "Could you fit me in{table}? I'd like to reserve"
      - "Could you pencil us in for a table{table}?"
      - "I'd like to put my name down for a table{table}"
      - "Wondering if I could snag a reservation{table}"
      - "Please do the needful to book a table{table}"
      - "Hello, we like to reserve a place in your restaurant{table}"
      - "Can you set a table aside{table}, please?"
      - "Just messaging to see about booking in{table}"
      - "Reckon you could find us a table{table}?"
      - "I was told I could reserve here. I'm looking for a table{table}"
      - "Any hope of a table{table} at all?"
    terse: ["table{table}", "book{table}", "reservation{table}", "need table{table}", "new booking{table}",
      "table pls{table}", "booking{table}", "1 table{table}", "reserve{table} plz", "want a table{table}",
      "can i book{table}", "res{table} please", "make booking{table}", "table wanted{table}", "wanna reserve{table}",
      "tbl booking{table} thx"]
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
      - "I lost a bet and the forfeit is paying for a meal, so here I am asking for a table{table}!"
      - "Our oven has given up the ghost, which seems as good an excuse as any. Might you have a table{table}?"
      - "My barber would not stop going on about you guys, so I figured I'd better get a reservation{table} and find out why."
      - "Excuse my English, I am still learning. I read many beautiful reviews and it would be a pleasure to reserve a table{table}."
      - "I've been meaning to do this for yonks and it keeps slipping my mind. Could you put me in the book{table}?"
    impatient: ["Just book me a table{table}", "Quick one, I need a table{table}", "In a rush. Table{table}",
      "I haven't got long, reserve a table{table}", "Skip the intro, I want a table{table}",
      "Battery's dying. Need a reservation{table}", "Can we make this fast? Booking{table}",
      "Look, all I want is to book{table}", "Straight to the point: I need a table{table}",
      "About to board a train, get me booked{table}", "Table needed{table}, chop chop",
      "Don't need the spiel, just a reservation{table}"]
  request:change:
    plain:
      - "I have a reservation with you that needs altering"
      - "Could I make an amendment to our booking?"
      - "Our plans have shifted, so the booking needs changing"
      - "Hi, I need to tweak a reservation I made"
      - "I booked with you already but have to modify something"
      - "Can I switch up my reservation?"
      - "Kindly help me to revise my existing booking"
      - "There's a detail on my booking I'd like to adjust"
      - "I need to rearrange the table I've got with you"
      - "Is it too late to make changes to my reservation?"
      - "One correction is required in the booking I already have"
      - "We're booked in, but I'd like to do it a bit differently"
    terse: ["amend booking", "change reservation", "edit my booking", "modify reservation", "booking change pls",
      "update my booking", "alter my res", "need booking edited", "rearrange reservation"]
    chatty:
      - "I'm so sorry to be a nuisance, but things have got complicated at our end and I need to change the booking we made."
      - "You know how it is with families, nobody can ever agree! Could I alter our reservation, please?"
      - "Well, the best laid plans and all that. I'm still coming, but I do need to rejig the reservation a bit."
      - "You'll be sick of the sight of me, but I have a table booked and I'm going to have to make a change to it."
      - "I was so pleased with myself for booking early, and now of course I have to go and change it. Can you help with that?"
      - "So my cousin has thrown a spanner in the works, as is tradition, and our reservation needs a little reworking."
    impatient:
      - "Need my booking changed, quickly please"
      - "Change my reservation, I'm in a hurry"
      - "I've got a booking and it has to be changed. Now please"
      - "No small talk, I need to modify my reservation"
      - "Existing booking, needs an edit, let's go"
      - "I've got no time to spare, let me change my reservation"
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
      - "Would you mind changing the table I booked {change}?"
      - "About my reservation: can it be switched {change}?"
      - "I have done a booking earlier, please get it changed {change}"
      - "Looking to rejig our booking {change} if that's doable"
      - "We need the reservation we've got with you updated {change}"
    terse: ["change booking {change}", "amend reservation {change}", "switch my booking {change}",
      "modify reservation {change} pls", "edit my res {change}", "existing booking, change {change}"]
    chatty:
      - "Sorry to mess you about, but something has come up and I wondered if we could change our booking {change}? I do hope that's no bother."
      - "We're all really looking forward to it, only I need to change the reservation {change}, if you can manage that."
      - "Hiya, me again! Life has got in the way as usual, so would you be a star and switch my booking {change}?"
      - "I do apologise, I ought to have checked before I reserved. Might the reservation be changed {change}? I'd be most obliged."
      - "Organising this lot is like herding cats, honestly. Is there any way the booking I made could be altered {change}?"
      - "I hate being that customer, but here we are! I've got a reservation with y'all and I'd love to get it changed {change}."
    impatient:
      - "Just change my booking {change}"
      - "Quickly, my reservation needs changing {change}"
      - "Already booked, need it switched {change}, make it fast"
      - "Simple request: change the reservation I have {change}"
      - "Get my booking switched {change}, I'm on the clock"
      - "Have a reservation. Want it changed {change}. Go"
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
      - "You can give our table to someone else, we have to cancel"
      - "Please scrap the reservation I made, we're not coming"
      - "Due to some personal work I am cancelling my booking"
      - "I'll have to pull out of our booking altogether, apologies"
      - "Hello, I reserved a table but I must cancel it"
    terse: ["cancel reservation", "cancel booking pls", "need to cancel", "cancel my table",
      "cant come, cancel booking", "cancellation please", "cancel my res", "delete my booking", "pls cancel table"]
    chatty:
      - "I feel dreadful about this, but half of us have come down with something and I'll have to cancel our table."
      - "Such a shame, we were so looking forward to it, but work has sent me away and I need to cancel the reservation."
      - "Ah, I'm raging, the car has packed in and there's no way of getting to you. You'd better cancel the booking, sorry now."
      - "Total bummer, the whole trip got called off, so I need you guys to cancel my reservation. Hope somebody else enjoys the table!"
      - "Wouldn't you know it, the boiler has burst and the kitchen is a paddling pool. I'm afraid you'll have to cancel our reservation."
      - "Gutted to be typing this, but our flights have been scrapped, so the table I booked needs cancelling."
    impatient:
      - "Just cancel my table, quickly"
      - "No time to chat, cancel my reservation"
      - "Not coming. Cancel the booking"
      - "I only want my reservation cancelled, how hard can it be"
      - "Booking's off, cancel it and let me go"
      - "I don't want a conversation, I want my table cancelled"
  request:lookup:
    plain:
      - "Could you remind me of the details of our booking?"
      - "I'd like to double-check what you have down for my reservation"
      - "Can you look our booking up for me? I forget when it is"
      - "What did I book again? Can you pull it up?"
      - "Kindly share the details of my existing reservation"
      - "Just wanting to make sure my booking is in your system"
      - "Can you read me back the reservation I have with you?"
      - "I've lost track of what I reserved, could you tell me?"
      - "Please let me know the status of the booking I made"
    terse: ["check reservation", "booking details pls", "show my booking", "find my reservation", "view my booking",
      "my res details?"]
    impatient: ["Quick, when is my booking?", "Just tell me what I've got booked", "Pull up my reservation, I'm busy",
      "What's on my reservation? Haven't got all day", "Bring up my booking details, fast"]
  inform:party_size:
    plain: ["{value}", "{noun}", "It'll be {noun}", "{noun} altogether", "We're looking at {noun}", "{noun}, thanks",
      "{value} please", "{noun} in total", "Headcount is {value}", "Put down {noun}", "The table's for {noun}",
      "It's gonna be {noun}", "You'll be feeding {noun}", "Numbers-wise, {noun}", "Seating for {value}, please",
      "{noun}, all told", "I need room for {noun}", "Total it will be {noun}"]
    terse: ["{value}", "{value}", "{noun}", "{value}.", "for {value}", "{noun} total", "{noun} pls",
      "seats for {value}"]
    chatty:
      - "Let me think, once I've counted everybody it comes to {noun}."
      - "I've been chasing everyone for days, and the final count is {noun}!"
      - "It should be {noun}, assuming that everybody turns up."
      - "Right, I've totted it up on my fingers and I make it {noun}."
      - "After much drama in the group chat, it's going to be {noun}."
      - "As far as numbers go, you can expect {noun}, all being well."
      - "I've gone down my list with a pencil and what I end up with is {noun}."
      - "Easiest question I've had all week, it's {noun}!"
      - "Now that the dust has settled, you'll be setting the table for {noun}."
    impatient: ["{noun}, come on", "{value}. Next", "{noun}, obviously", "{noun}. Keep going", "{value}, what else",
      "It's {noun}, ok?", "{noun}, moving on", "{value}. That's the headcount", "For {noun}, get a move on"]
  inform:date:
    plain: ["{value}", "{phrase}", "We were thinking {value}", "{value} would suit us", "Let's go with {value}",
      "{value} if possible", "{value} please", "Can you do {value}?", "{value} would be grand",
      "The date will be {value}", "Aiming for {value}", "{value} is the day we want", "We'd be coming {phrase}",
      "I had {value} in mind", "Have you anything {phrase}?", "We are planning for {value}", "{value}, ideally"]
    terse: ["{value}", "{value}.", "for {value}", "{phrase} pls"]
    chatty:
      - "We've been back and forth on this, but {value} seems to work for everybody."
      - "Ooh, let me look at the calendar... {value} would be perfect."
      - "I think we'd like to come {phrase}, if you can squeeze us in."
      - "I've had a squint at the diary and {value} is the winner."
      - "Work's been crazy, but I can finally get away {phrase}, so let's do that."
      - "If it is not any trouble for you, I would be very happy to come {phrase}."
      - "I've finally managed to swap a shift, so I'm free as a bird {phrase}."
      - "According to the calendar on the fridge, which is never wrong, it has to be {value}."
      - "We put it to a vote and {value} won by a mile."
    impatient: ["{value}, hurry up", "{value}. Can we speed this up", "I want {value}, move it along",
      "{value}. Next question", "It's for {value}, don't keep me hanging"]
  inform:time:
    plain: ["{value}", "{phrase}", "{noun} would be ideal", "Shall we say {noun}?", "We could be there {phrase}",
      "{noun} if you have it", "{value} please", "Let's do {noun}", "{noun} works for me",
      "I'd like the table {phrase}", "Preferred timing is {noun}", "How's {noun}?", "We'd arrive {phrase}",
      "{noun} suits best", "Pencil in {noun}", "Is {noun} going?", "We will reach {phrase}",
      "Hoping to sit down {phrase}"]
    terse: ["{value}", "{noun}", "{value}.", "{phrase} pls", "time {noun}"]
    chatty:
      - "Nobody likes to be rushed, so shall we say {noun}?"
      - "I reckon {noun} gives us all plenty of leeway to get there."
      - "Well, {noun} would be lovely if that's all right with you."
      - "Going by the bus timetable, {noun} would do very nicely."
      - "Oh gosh, I'm hopeless at deciding. Go on, put down {noun}."
      - "I reckon I'll have worked up a decent appetite by then, so let's say {noun}."
      - "Allowing for traffic and my own dawdling, {noun} is about right."
      - "My stomach runs like clockwork, and it's telling me {noun}."
      - "If the choice is mine, then I'll plump for {noun}, thank you kindly."
    impatient: ["{noun}, and be quick", "{noun}. Are we nearly done", "Just put {noun}", "{noun}. Book it already",
      "Make it {noun} and let's be done"]
  inform:name:
    plain: ["It can go under {value}", "The name for it is {value}", "Put us down as {value}", "Name's {value}",
      "Book it in the name of {value}", "I'm {value}", "Use the name {value}", "My name, it is {value}",
      "Kindly note the name as {value}", "Stick it under {value}", "You can write down {value} for the name",
      "I'm called {value}", "This is {value} speaking", "Have it under {value}, please",
      "The guest name will be {value}"]
    terse: ["name {value}", "under {value}", "name: {value}", "name is {value}", "name - {value}",
      "for the name put {value}"]
    chatty:
      - "You can pop it under {value}, since I'm the one doing the organising."
      - "Oh, how rude of me not to say! My name is {value}."
      - "I suppose you'll be wanting a name for the book. It's {value}."
      - "I go by {value}, and it's a pleasure to meet you!"
      - "I ought to introduce myself, really: I'm {value}."
      - "When we get to the door, the name we'll give is {value}, if that helps."
    impatient: ["Name is {value}, come on", "Under {value}", "The name's {value}, let's go",
      "You'll need a name: {value}. Done?", "Put it under {value} and get on with it"]
  answer:name:
    plain: ["{value}", "{value}", "{value}, please", "That would be {value}", "{value} is the name", "{value}.",
      "It is {value}", "Sure, {value}", "{value}, thanks", "Under the name {value}", "Oh, it's {value}",
      "Just put {value}", "Myself {value}", "{value}, that's me"]
    chatty:
      - "That'll be {value}, thank you very much."
      - "It's {value}, just as it sounds."
      - "Of course, it's {value}. I've seen it spelled all sorts of ways!"
      - "Happy to oblige, you're speaking with {value}."
      - "I've been answering to {value} all my life, so let's go with that."
      - "Ah yes, that would help, wouldn't it? It's {value}."
    impatient: ["{value}", "{value}. Hurry up", "{value}, ok?", "{value}. Is that everything", "{value}. What now",
      "It's {value}, next"]
  inform:phone:
    plain: ["You can get me on {value}", "Best number is {value}", "My mobile's {value}", "Contact number {value}",
      "My cell is {value}", "Ring me on {value} if you need to", "Please find my contact no. {value}",
      "For the phone, use {value}", "I'm reachable at {value}", "Any problems, call {value}", "My telephone is {value}",
      "Here's a number for me: {value}"]
    terse: ["{value}", "tel {value}", "ph {value}", "mob: {value}", "cell {value}", "phone# {value}"]
    chatty:
      - "I can never remember it, hang on... my number is {value}."
      - "The best way to reach me is {value}, I always have it on me."
      - "I had to get my glasses for this, but my telephone number is {value}."
      - "If you ever need to give me a buzz, I'm on {value}."
      - "I've just got a new phone and had to look this up, but the number's {value}."
      - "Should you need me, {value} is the one I actually pick up."
    impatient: ["Number {value}", "{value}, now can we finish", "Phone's {value}, let's wrap this up",
      "Here, my number: {value}", "Phone is {value}, that's all you need", "Take my number, {value}, and let's go"]
  answer:phone:
    plain: ["{value}", "{value}", "That's {value}", "Try {value}", "{value}.", "Sure, it's {value}",
      "{value} is my mobile", "I'm on {value}", "No bother, {value}", "{value} will reach me",
      "You can note down {value}"]
  inform:reference:
    plain: ["The reference I was given is {value}", "Our booking code is {value}", "It's under reference {value}",
      "The booking ID shows as {value}", "Confirmation says {value}", "My reservation number reads {value}",
      "I got the code {value} when I booked", "{value} is the reference on it"]
    terse: ["ref {value}", "{value}", "code {value}", "booking ref: {value}", "conf# {value}", "reference {value}"]
    chatty:
      - "I wrote the reference on the back of an envelope, here it is: {value}."
      - "Lucky I took a screenshot! The confirmation code is {value}."
      - "I've had a good rummage and found the reference, which is {value}."
      - "For once in my life I kept the confirmation, and the code on it is {value}."
      - "It's on a sticky note on my monitor, would you believe. Reference {value}."
  answer:reference:
    plain: ["{value}", "{value}", "I have {value} here", "Should be {value}", "{value}.", "It says {value}",
      "Yep, it's {value}", "Here you go: {value}", "Found it, {value}", "Mine is {value}",
      "{value}, copied straight from the confirmation"]
  no_reference:
    plain:
      - "It's the one I've only just made with you"
      - "I mean the booking we just did"
      - "Same booking I made a minute ago in this chat"
      - "The one you just confirmed for me above"
      - "It's the table you booked for me a few messages back"
      - "I'm talking about the one from earlier in this conversation"
  settle:
    plain: ["Ah well, {noun} then", "In that case {noun}", "OK, could you do {noun} instead?",
      "Shame. Let's try {noun}", "No worries, how about {noun}?", "Okay, then please check for {noun}",
      "Fair enough, I'll go for {noun}", "Too bad. Would {noun} work?", "Right so, we'll try for {noun}",
      "Plan B is {noun}", "Understood. Is there space if we say {noun}?", "Never mind, I could live with {noun}"]
    terse: ["{noun}", "{noun} then", "try {noun}", "k, {noun}", "how bout {noun}", "ok then {noun}"]
    chatty:
      - "Oh, what a pity! Never mind, we can work around that. Could we make it {noun} instead?"
      - "Ah sure, it can't be helped, you're obviously popular. What about {noun}?"
      - "Aw, that's a bummer, but I'm flexible. Let's see if you can do {noun}."
      - "Serves me right for not being quicker off the mark! Would we have more luck with {noun}?"
      - "Oh well, worse things happen at sea. See how you get on with {noun} instead."
    impatient: ["Ugh. {noun} then", "Fine, {noun}", "Seriously? Then {noun}", "Whatever, make it {noun}",
      "Typical. Try {noun}", "For crying out loud. {noun}, then"]
  pick:
    plain: ["I'll take the {value} one", "The {value} of those, please", "The {value} option works",
      "Let's do the {value} one", "Give me the {value} option, thanks", "I prefer the {value} one you listed",
      "Put me down for the {value} one", "The {value} one you mentioned suits us",
      "We'll go with your {value} suggestion"]
    terse: ["{value} one", "the {value}", "{value} option", "the {value} one pls", "{value} on the list"]
  accept:
    plain: ["Yes please, let's have that", "Great, book that for us", "Yes, we'll take it", "Sure, that works for me",
      "That'll do grand, I'll have it", "Okay, I am fine with that one", "Go on then, we'll have that",
      "Yes, that one is okay for us", "Sweet, sign us up for that"]
    terse: ["yes", "sure", "ok take it", "yep that one", "ok fine"]
  correct:
    plain: ["No, it should say {noun}", "That's not right, I wanted {noun}", "Not {old}, it's {noun}",
      "Almost, but I asked for {noun}", "No, {noun} rather than {old}", "Sorry, that's meant to be {noun}",
      "You've put {old} but I need {noun}", "There is one mistake, it must be {noun}", "Nope, should be {noun}",
      "Kindly correct it from {old} to {noun}", "No, what I need is {noun}",
      "That's come out wrong, it ought to read {noun}", "I didn't mean {old}, I meant {noun}",
      "Not quite. Please put {noun}", "It is showing {old}, but the correct one is {noun}"]
    terse: ["no, {noun}", "{noun} not {old}", "wrong, {noun}", "nope, {noun}", "not {old}, {noun}", "should be {noun}",
      "no its {noun}", "incorrect, {noun}", "meant {noun}, not {old}"]
    chatty:
      - "Oh, I think we've got our wires crossed there. It ought to be {noun}."
      - "Ever so close! It's actually {noun}, not {old}."
      - "Whoops, something's gone astray there, maybe my typing. What I meant was {noun}."
      - "Glad I read that over! It says {old} where it should say {noun}."
      - "Oops, one of us has had a wobble there, and it's probably me. It's supposed to be {noun}."
      - "Now I don't like to quibble, but you have {old} and what I'm after is {noun}."
    impatient: ["No! I said {noun}", "Wrong. {noun}", "No no no, {noun}", "That's wrong, fix it: {noun}",
      "NO. It's {noun}", "Pay attention, I want {noun}"]
  correct:name:
    plain: ["No, the name should read {value}", "You have the name wrong, it's {value}",
      "Sorry, my name is spelt {value}", "That's not my name, it should be {value}",
      "Please correct the name to {value}", "Small mistake in the name, it's {value}",
      "The name's come out wrong, I'm {value}", "No, the booking name is supposed to be {value}",
      "My name is written incorrectly. It is {value}"]
    terse: ["no, name is {value}", "wrong name, its {value}", "name should be {value}", "fix name: {value}",
      "no, the names {value}"]
  correct:phone:
    plain:
      - "No, the number should read {value}"
      - "That phone number is off, it's {value}"
      - "Sorry, my number is really {value}"
      - "That's not my number, it should be {value}"
      - "Please correct the mobile number to {value}"
      - "There's a typo in the phone, the right one is {value}"
      - "You won't reach me on that, my number is {value}"
      - "No, the digits are mixed up. Phone is {value}"
      - "The contact number is incorrect, please make it {value}"
    terse: ["no, phone is {value}", "wrong number, its {value}", "phone should be {value}", "fix phone: {value}",
      "no my num is {value}"]
  deny:
    plain: ["No, that isn't quite it", "Hmm no, there's a mistake in there", "Nope, something's off there",
      "Sorry, these details are not correct", "No, part of that is wrong", "Afraid not, that doesn't look right"]
    terse: ["no", "nope", "not right", "nah", "incorrect"]
  wrong_errand:
    plain: ["No, that isn't what I'm after.", "No, you've misunderstood me.",
      "Hang on, that's not what I asked you to do.", "No, I was asking for something different.",
      "No, you've got the wrong end of the stick.", "No, I came here for something else."]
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
      - "Hold that thought, I'd rather have {noun}"
      - "Sorry, I spoke too soon. Can we say {noun} instead?"
      - "Just heard from the others, so please swap it {change}"
      - "Forget {old}, let's go for {noun}"
      - "Small update from my side, it should be changed {change}"
      - "Eek, I've had a rethink. {noun} instead, please"
  rethink:name:
    plain: ["Actually, could it go under {value} instead?", "On second thoughts, change the name to {value}",
      "Oh wait, better to use the name {value}", "Sorry, can you swap the name on it to {value}?",
      "Come to think of it, put {value} as the name instead", "Hold on, I'd rather it was booked under {value}"]
  rethink:phone:
    plain:
      - "Actually, use this number instead: {value}"
      - "On second thoughts, change the phone number to {value}"
      - "Oh wait, a better number for me is {value}"
      - "Sorry, can you swap my contact number to {value}?"
      - "Come to think of it, you'd do better to ring {value} instead"
      - "Hold on, I'd rather you had my other number, {value}"
  amend:
    plain: ["We'd like to change it {change}", "Could it be {noun} instead?", "It needs to be {noun} now",
      "Make that {noun}, please", "Please switch it {change}", "I'm hoping for {noun} instead",
      "The new plan is {noun}", "Kindly revise it {change}", "What we need now is {noun}", "Can you redo it as {noun}?",
      "I'd like it altered {change}", "{noun} would suit us better"]
    terse: ["{noun}", "{change}", "{noun} instead", "switch {change}", "make it {noun}", "change {change} pls"]
  withdraw:booking:
    plain:
      - "Actually, don't book it, we've decided to stay in"
      - "You know what, leave it for now, I'm not sure everyone can come"
      - "On second thoughts I won't go ahead, sorry"
      - "Sorry, I've decided not to book after all"
      - "Ah, plans just fell through, so don't make the reservation"
      - "Please drop it, I do not need a table any more"
      - "Sorry to have wasted your time, I don't want the table after all"
      - "Let's not book, I'll pass this time"
      - "Stop there please, we're going to skip it, so no reservation needed"
  withdraw:
    plain:
      - "Actually no, leave the booking just as it was"
      - "Wait, don't do that, we'll stick with what we have"
      - "I've changed my mind, please keep our original booking"
      - "Sorry, ignore all that, my reservation can stay exactly as it is"
      - "Hold on, don't touch the booking, I'm coming as first planned"
      - "Kindly keep my existing booking unchanged after all"
      - "Forget I asked, the booking I already have is fine as it is"
      - "False alarm! We're keeping the reservation the way it was"
      - "On reflection, let the original booking stand, please"
  affirm:
    plain: ["Yes, that's all correct", "Spot on, go ahead", "Yep, please do", "That's the one, yes", "Yes thanks",
      "All looks right to me", "Correct, go for it", "Yes, please proceed", "Yeah, that's right",
      "That's grand, go ahead", "Yup, sounds good", "Yes, I confirm this", "Too right, do it", "Yes indeed, thank you",
      "Yes, that's what I want", "Yes, you have it right", "Absolutely, go ahead", "Yeah, happy with that",
      "Yes, kindly go ahead with the same", "That's it exactly, please do", "Aye, that's correct"]
    terse: ["yes", "y", "yep", "ok", "correct", "confirm", "yeah", "yup", "ya", "confirmed", "yes pls", "go ahead",
      "yes.", "yeh", "yep do it", "right, yes", "ok yes", "all correct"]
    chatty:
      - "Yes, that's absolutely perfect, thank you so much for your help!"
      - "Marvellous, you've got it all exactly right. Please go ahead."
      - "That all sounds right to me, yes please. You've been very patient!"
      - "I've read it over with my glasses on and it's all in order, so yes, do carry on."
      - "Yep, you nailed it! Go right ahead, and thanks for making it painless."
      - "Yes, that's it exactly. You're a lot more organised than I am!"
      - "Yes, I've been through it line by line and can't fault it. Put it through!"
      - "Couldn't have put it better myself, so that's a yes from me."
      - "Yes, bless you, that's just what I meant. Do go ahead."
    impatient: ["Yes yes, get on with it", "YES", "Yes, finally", "Just do it", "Yes, hurry it up", "Obviously yes",
      "Yeah yeah, confirm it", "YEP. Do it already", "Yes, for goodness' sake", "Correct. Get it done", "Yes!! Go",
      "It's a yes, come on"]
  thank:
    plain: ["Lovely, thanks for that", "Cheers, bye for now", "Much appreciated", "Thanks a million",
      "Awesome, appreciate it", "Thank you for your kind assistance", "Legend, thanks mate", "Thanks a bunch",
      "Good on ya, thanks", "Many thanks, goodbye", "Thank you, you helped me a lot"]
    terse: ["ta", "thx", "bye", "ty", "cheers", "tnx bye", "thanks!", "tysm", "k thanks bye"]
    chatty:
      - "Wonderful, you've been such a help. Have a lovely rest of the day!"
      - "Well, that was easier than I feared. Thank you, dear, and take good care!"
      - "You've been amazing, thanks heaps. Have a good one!"
      - "That's one thing off my list, thank you ever so much. Mind yourself!"
      - "If only my bank were half as helpful. Thanks again, and cheerio!"
    impatient: ["About time. Bye", "Done, bye", "Took long enough. Thanks", "Right, thanks, gotta go",
      "Finally. Thanks", "Good, cheers, I'm off"]
  give_up:
    plain:
      - "This isn't working, forget it"
      - "Never mind, I'll phone instead"
      - "I give up, goodbye"
      - "We're going round in circles, I'll leave it there"
      - "You are not understanding me, so I am leaving. Bye"
      - "Yeah nah, this is too hard, I'm off"
      - "We're getting nowhere, so I'll say goodbye"
      - "I've had enough of this, I'll speak to somebody in person"
      - "Sorry, this chat is too difficult for me. I stop here"
    impatient: ["Useless. Forget it", "I don't have time for this, bye", "What a waste of time. I'm out",
      "Hopeless, I'm done with this chat", "Unbelievable. I'm closing this", "Life's too short for this. Goodbye"]
  ask:
    plain: ["{value}", "{value}", "Oh, before I forget: {value}", "Quick question first. {value}",
      "Sorry, one other thing. {value}", "btw - {value}", "{value} Just wondering.", "While I have you: {value}",
      "I have one query. {value}", "Can I just check something? {value}", "Side question: {value}",
      "Meant to ask earlier. {value}", "One small doubt. {value}", "{value} Only curious."]
  ask:hours:
    plain: ["What sort of hours do you keep?", "Which days of the week are you open?",
      "How late do you stay open as a rule?", "When do you guys open and close?",
      "May I know the restaurant's timings?", "What are your usual opening times?",
      "From what time till what time is the restaurant open?", "What days and hours do you operate?"]
  ask:address:
    plain: ["Whereabouts in town are you?", "What address should I give the taxi?", "Remind me which street you're on?",
      "Where exactly are you guys located?", "Can you share the full address?",
      "What do I put in the satnav to find you?", "Where would I find the restaurant?", "What's your street address?",
      "Please tell me, where is the restaurant situated?"]
  ask:price:
    plain: ["How much would the {value} set me back?", "What's the price on the {value}?",
      "How much do I pay for the {value}?", "What would the {value} cost me?"]
  chat:
    plain: ["Am I chatting with an actual human, by the way?", "Hold on a tick, someone's at the door",
      "Sorry, could you run that by me again?", "Dreadful weather we're having, isn't it?", "Is this a bot or what?",
      "brb, kettle's boiling", "Pardon, I didn't follow. Can you repeat?", "How's your day going, anyway?",
      "Are you a real person or one of those AI things?", "One sec, my other phone is ringing",
      "I lost the thread there, say that again?", "Are they keeping you busy?"]
  correct:note:
    plain:
      - "No, please remove the note, I didn't ask for one"
      - "That's right except for the note. Take that note off, please"
      - "I never asked for that note, could you delete it?"
      - "No, there shouldn't be any note on it, please clear that"

notes:
  allerg: ["One of us has a sesame allergy", "My brother is allergic to shellfish",
    "Please note a severe peanut allergy", "Heads up, I have a tree nut allergy",
    "Kindly inform the chef that I am allergic to eggs", "There's a bad fish allergy at our table",
    "Please let the kitchen know about my soy allergy", "A friend who's coming is badly allergic to walnuts",
    "I should mention I'm allergic to prawns"]
  wheelchair:
    - "One of the party uses a wheelchair"
    - "We'll need room for a wheelchair at the table"
    - "I'll be coming in my wheelchair, so please leave some space"
    - "Please give us a table that suits a wheelchair"
    - "My dad will be in his wheelchair, so we'll need a spot he can get to"
    - "Please note that one guest is a wheelchair user"
  high chair: ["We'll be needing a high chair", "Please set out a high chair for the little one",
    "Could you add a high chair to the booking?", "The baby has to have a high chair, please",
    "Please have a high chair ready for our toddler", "One high chair is required for my baby"]
  birthday: ["It's for my aunt's birthday", "We're celebrating a birthday", "Just so you know, it's a birthday meal",
    "The occasion is my birthday", "This is a birthday treat for my best mate",
    "You might jot down that it's Grandad's birthday"]
  window: ["We'd love to sit by the window", "A window seat would be nice if there is one",
    "Please try to give us a table near a window", "If you can swing it, I'd prefer a window table",
    "Seat us next to the window if you can, please", "My preference is a table at the window"]
  vegan:
    - "One of our group is vegan"
    - "My partner is vegan, just so the kitchen knows"
    - "Please make a note that I eat vegan"
    - "Heads up, you'll have a vegan at the table"
    - "Please tell the chef that my niece, who's coming, is vegan"
    - "Worth noting on the booking that I'm a strict vegan"

# An FAQ entry whose topic fits none of these is asked about in the owner's own words.
questions:
  "^park": ["Is there anywhere nearby to leave a car?", "We'll be driving, what's the parking like?",
    "Do you guys have a parking lot?", "Where do customers usually park?", "Is it hard to park round your way?",
    "Is a car parking facility available?"]
  "wheelchair|step.free": ["Would a wheelchair user manage at your place?", "Are there many steps to get inside?",
    "Is the building accessible for wheelchairs?", "Have you a ramp or a level entrance?",
    "Does the restaurant have step-free access?", "How easy is your place to get around in a wheelchair?"]
  "^dogs?$|^pets?$": ["Would you mind a spaniel under the table?", "What's your policy on bringing a dog along?",
    "Are you guys dog friendly?", "Are pet dogs permitted inside the restaurant?", "Do you let dogs in?",
    "Can customers have their pooch with them?"]
  "^child(ren)?$|^kids$": ["Is it the sort of place where kids are welcome?",
    "Would it be all right to bring a toddler along?", "Do you let children dine with you?",
    "Is your place any good for families with little ones?", "What's your rule about children?",
    "Are youngsters allowed in the restaurant?"]
  "^dress": ["Do we have to dress up at all?", "Would jeans and trainers be frowned upon?",
    "What are people expected to wear?", "Is formal attire compulsory?", "How smart do people need to dress?",
    "Are casual clothes okay at your place?"]
  "corkage": ["Would you let us bring wine from home?", "What's the corkage situation?", "Do you do BYO?",
    "Is there a fee if guests bring their own bottle?", "What do you charge for corkage?",
    "Are diners allowed to bring in their own wine?"]
  "^payment": ["Will I be able to settle up by card?", "Is paying with cash an option?",
    "Which modes of payment are accepted?", "Do you take credit cards or is it cash only?",
    "What ways are there to pay the bill?", "Do you accept debit cards?"]
  "deposit": ["Will you want a deposit from me?", "Do I have to put any money down in advance?",
    "Is any advance payment required for booking?", "Do you charge anything upfront to hold a table?",
    "Do reservations come with a deposit?", "Do people have to pay something beforehand to reserve?"]
  "outdoor|outside": ["Is it possible to eat outdoors there?", "Is there a garden or a terrace to sit in?",
    "Do you have patio seating?", "Have ye any tables outside?", "Do you have an open-air seating area?",
    "Can people sit outside when the weather's nice?"]
  "voucher": ["Do you happen to sell gift cards?", "Could I get a voucher as a present for someone?",
    "Do you offer gift certificates?", "How would I go about buying a gift voucher?",
    "Are gift vouchers available from you?", "Does the restaurant have its own gift cards for sale?"]
  "takeaway": ["Can food be ordered to take home?", "Is takeaway something that you offer?", "Do you guys do takeout?",
    "Can people order food to collect and eat at home?", "Do you do food to go?",
    "Is it dine-in only, or is there takeaway too?"]
  "^allerg":
    - "How is your kitchen with allergies?"
    - "Can the chef cope with food allergies?"
    - "Do you have allergen information for your dishes?"
    - "In general, is it safe to eat there for people with allergies?"
    - "What's your approach to food allergies?"
    - "Do you generally cater for allergy sufferers?"
  "wi-?fi": ["Will I be able to get on the wifi?", "Is there internet for customers?", "Have you got free Wi-Fi?",
    "Is there a wireless network guests can connect to?", "Does the restaurant have guest wifi?",
    "Can diners get online while they're there?"]

given_names: [Aurelio, Cosima, Dashiell, Fenella, Isolde, Jolyon, Kerensa, Lachlan, Morwenna, Nnamdi, Oonagh, Perpetua,
  Quentin, Sunniva, Torquil, Ulrike, Vivek, Wilhelmina, Xiomara, Yevgenia, Zoltán, Abimbola, Bartholomew, Chidinma,
  Esperanza, Farrukh, Gwendolyn, Ignatius, Jacinta, Leocadia, Mehwish, Nikolaj, Parminder, Radoslav, Thaddeus, Valentín,
  Winifred, Yasmina, Dennis, Elaine, Geoff, Hilary, Lorraine, Malcolm, Norma, Pauline, Roger, Heather, Rex, Aarav,
  Adaeze, Anahera, Anne-Sophie, Arash, Brody, Dimitra, Efosa, Émile, Farida, Ilse, Ji-min, Kaleo, Kayleigh, Naledi,
  Reuben, Stanley, Yosef, Tamsin, Sadhbh, Fiachra, Eluned, Geraint, Murdo, Peregrine, Maud, Clifford, Beryl, Wendell,
  Lamont, Shanice, Colt, Wren, Clay, Dale, Merit, Narelle, Jarrah, Hinewai, Losaline, Keoni, Anirudh, Bhavna, Debashish,
  Gurleen, Kalyani, Muthu, Tejaswini, Nilufar, Shahzeb, Thilini, Pemba, Bolormaa, Aigerim, Temur, Vakhtang, Gülşen,
  Özgür, Soraya, Bahram, Ghassan, Rasha, Abdel-Rahim, Tzipora, Avner, Tigist, Yohannes, Kiprono, Ekow, Sibusiso,
  Rutendo, N'Deye, Xiaolan, Wai-Kit, Seong-ho, Chiharu, Ryosuke, Phuong, Ketut, Itzel, Eusebio, Maïwenn, Jean-Loup,
  Ottavia, Torbjørn, Tuulikki, Przemysław, Mary Lou]
family_names: [Abernathy, Drinkwater, Featherstone, Goodfellow, Illingworth, Jephcott, Kettlewell, Lightfoot,
  Merriweather, Ollerenshaw, Postlethwaite, Quigley, Shufflebotham, Vickery, Winterbourne, Yardley, Zielinski, O'Hanlon,
  D'Arcy, McAllister, MacPherson, van der Meer, Hartley-Booth, Adeyinka, Balasubramanian, Chaudhuri, Fujimoto,
  Gunawardena, Haddadi, Jankowski, Kovačević, Nakagawa, Papadakis, Søndergaard, Tshabalala, Uzun, Xiong, Yilmazer,
  Zhuang, Gardner, Carpenter, Fields, Summers, Rivers, Noble, Al-Khatib, Andersson, Baptiste, da Silva, Doyle,
  El Amrani, Faleolo, Fraser-Okoye, Guðmundsson, Horváth, Jablonski, Lloyd-Pritchard, Ó Briain, O'Keeffe, Petrenko,
  Saarinen, Seo, van den Broek, von Arnim, Arkwright, Dimmock, Entwistle, Fothergill, Garlick, Hebblethwaite, Inchbald,
  Loveridge, Trevithick, Prothero, McElhinney, Mac Giolla, O'Loughlin, Geraghty, Tuohy, Salt, Crane, Sparrow, Gosling,
  Thibodeaux, Stoltzfus, Ashby-Kaur, Pemberton-Diaz, Wynne-Edwards, de la Fuente, dos Anjos, ter Haar, Di Stasio,
  L'Heureux, Le Goff, Quiñones, Huamán, Puigvert, Rüdiger, Eichelberger, Hämäläinen, Kalniņš, Žukauskas, Wróblewski,
  Dvořáček, Szekeres, Munteanu, Hrytsenko, Krasniqi, Çetinkaya, Hovsepyan, Ben-Haim, Bouzidi, Daneshvar, Nurmatov,
  Venkataraghavan, Bhattacharjee, Dhaliwal, Kuriakose, Wickremesinghe, Amankwah, Mahlangu, Rakotomalala, Kuroyanagi,
  Hwangbo, Luong, Simanjuntak]
