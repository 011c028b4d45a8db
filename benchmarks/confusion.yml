# Exchanges for `python -m benchmarks.confusion`. All are model-written and model-labelled.
#
# A line is a few messages that alternate between user and bot, parted by " | ". The last is the user's, and is the one
# labelled. It is `confused` if the user says or plainly implies that the bot has misunderstood, ignored or forgotten
# them, or asks the same thing again because the bot didn't take it in. Mere hostility, a change of mind, bad news and
# a request for more are `other`.
#
# Never tune on `held_out`. If you do, move it to `tuning` and write a new one.
held_out:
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
tuning:
  confused: |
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
# The confused messages in ../shared/data, as dialogue and number among the user's. All the others in the held-out third
# of the rated chats, and in the trackers, were read too.
real: >
  abr-64/5 abr-CT/4 abr-GL/3 abr-GL/4 duo-1005/3 duo-1005/9 duo-1005/10 duo-1010/3 duo-1017/6 duo-1041/4 duo-1120/8
  0000000000000001#6/2 0000000000000001#8/7 0000000000000001#10/3 0000000000000001#10/6 0000000000000001#13/3
  0000000000000001#14/6 0000000000000001#14/8
  session_1758658330639_ybbzr9nt5#1/3 session_1758658330639_ybbzr9nt5#1/9 session_1758658330639_ybbzr9nt5#1/11
  session_1758659285401_nlblu2gic#1/3 session_1758893970620_cp2dhpf7q#1/3 session_1758895083994_kijrffp1d#1/4
  test_user3#1/1
