# The test of the detector of confusion, in the notation of confusion.yml. It is model-written and model-labelled, by a
# model that never saw the detector. Never tune on it, or read its single results. If you do, move it to confusion.yml
# and have a new one written.
# Model-written and model-labelled, without sight of the detector.
held_out:
  confused: |
    add one more to the brannigan booking | I've made a booking for 1 under Brannigan. | brannigan is 4 ppl, make it 5
    fee for using card in spain | Your card works in over 200 countries. | what do u charge for it
    get back a deleted email | To delete an email, click the bin icon. | restore deleted email
    6pm on the 9th | What date? | the 9th | What time? | 6pm | What date? | we're going round in circles here
    parcel is late | What's the tracking number? | RB20931 | Could I have the tracking number? | its right there above ur message
    charged twice for one order | Would you like to order it again? | pls actually read before replying
    tell me a joke | What's on your mind? | a joke | I'm here to chat. | say something funny
    got anything on the 23rd | On the 3rd we have 6pm or 9pm. | 23rd
    do u do gluten free pasta | Our pasta is made fresh every morning. | any of it ok for coeliacs
    wheres my parcel | To send a parcel, choose a size. | track my parcel
    flights to palma | Here are flights to Parma. | not even the right country, look at what i wrote
    remove the socks from my basket | Added socks. You now have 2 pairs. | take the socks out
    driver left it in the rain | Thanks for the kind words, I'll pass them on! | that was a complaint not a compliment
    had a rubbish day | That's wonderful to hear! | um i dont think you know what rubbish means
    lost my card | Your nearest cash machine is on Mill Street. | how is that relevant
    podcast about history | Here's a workout playlist. | history podcasts pls
    indian near the station | I found three Italian places near the station. | those are all italian, not what i typed
    oh great, more rain | Glad you love the rain! | it was sarcasm
    whens last orders | We open at midday. | how late can we order food
    tabel for 4 fridy | Sorry, I didn't catch that. | table for 4 friday
    table for two at half seven | Booked for two at 6.30pm. | where did u get 6.30 from
    can i pay with a gift voucher | You can buy gift vouchers from £25. | think you misread, ive already got one
    do i get the deposit back if we cancel | Groups of six or more pay a deposit of £10 each. | yes but is it refundable
    books for a 7 year old | Here are seven top thrillers. | something for a child aged 7
    laptop wont turn on | Open the Start menu and click Settings. | which part of wont turn on was unclear
    whats the hand luggage size | Hold bags can weigh up to 23kg. | dimensions for the cabin bag
    ticket 3381 isnt fixed | Glad it's fixed! Closing ticket 3381. | ISNT. you skipped a word
    move 200 from savings to current | Moved £200 from current to savings. | other way round!! thats not what i told you to do
    4 of us on sunday | What time? | 2pm | And how many people? | scroll up
    somewhere cheap that does thai | Maison Verel is a fine dining French restaurant in the centre. | thai, cheap
    i left my scarf there last night | Glad you enjoyed it! Book again? | ur not getting it
    can you leave it with next door | Your parcel arrives between 2 and 4. | im out then, can the neighbour take it
    close my isa | Great, let's open an ISA. | do you know what close means
    discount code not working | Join our newsletter for a discount code. | got a code already, checkout rejects it
    raise my overdraft | An overdraft lets you borrow through your current account. | can i get a bigger limit on mine
    my mouse is broken | I've reset your password. | what?? why would you do that, i was on about the mouse
    next saturday pls | Booked for this Saturday, the 4th. | i said NEXT sat
    is there parking | You'll find us at 14 Tanner Row. | and where do i leave the car
    cancel tonights table pls | Your table is confirmed for 7.45 tonight. See you soon! | cancel it
    can i take a bike on the 9.14 | The 9.14 is on time. | bikes allowed on it?
    i got someone elses package | Your package is on its way. | youre missing the point
    book for 8 people at 6 | A table for 6 at 8pm. Shall I confirm? | 8 people. 6pm
    how do i stop a direct debit | To set up a direct debit, give the company your account details. | how do i STOP one
    whats my savings balance | Your current account balance is £412.08. | savings
    do you do a set lunch | Which day would you like to book? | gonna answer my question first or
    2 nights from the 5th | Five nights from the 2nd comes to £610. | uve mixed the numbers up
    can we sit outside | How many will be dining? | 3 | What time? | 1pm, can we sit outside tho
    reset pasword | I'm not sure I understood. | forgot my login need a new one
    looking for a navy coat | Here are our toy boats. | coat. wow. way off
    im a nurse | Nice! | yeah long shifts | So what do you do for work? | were you not listening
    send 40 to maren | How much would you like to send? | 40
    my sort code is on the form | Which account? | the joint one | Which account is this about? | ive answered that already
    can i bring a cake | Our desserts start at £6. | i mean my own | Our desserts include tiramisu and sorbet. | this is like talking to a wall
    do you like rock | Granite is an igneous rock. | was talking about music you numpty
    need a case for my tablet | Here are our tablets. | you got the wrong end of the stick there
    name is Priya Dallow | Thanks, Is Priya! | my name isnt "is priya"
    quiet pub for a chat | Club Voltage has DJs until 4. | we clearly arent on the same page
    vpn keeps dropping | You can download the VPN from the portal. | its installed, it disconnects every 5 mins
    table tonight for 3 | What's your number? | 07700 900587 | Can I take a phone number? | you literally just had it
    headphones under 50 quid | The Aurel X is superb at £279. | max £50
    no sound on calls | Check that your camera is uncovered. | cant hear anyone
    running 15 min late will u hold it | Would you like to book for 3.15pm? | were stuck in traffic, can you keep our table til quarter past
    kids menu? | Here is our cocktail menu. | food for children
    just checking if ur open boxing day | Your table for 26 December is booked. | woah i never asked you to book anything
    who made you | I'm called Pip. | but what company built u
    last bus from the airport | The first bus is at 4.50am. | and the LAST bus from the airport
    is the terrace heated | The terrace seats forty. | cool, nothing to do with my question though
    gift for my dad he hates golf | A golf lesson would be ideal. | guess the word hates went over your head
    i want to return a jumper | Here are our best selling jumpers! | send back a jumper i bought
    do you have vegan options | Our steaks are aged for 28 days. | lol thats pretty much the opposite of what im after
    swap for a medium | Your refund has been issued. | i wanted an exchange, never said refund
    says delivered but its not here | Good news, your parcel was delivered at 11.02! | i dont have the parcel
    im travelling with a toddler | Noted. | which fare is best | Are any children travelling? | memory of a goldfish
    2 adults and a baby | A table for 21, is that right? | 21?? how did you work that out
    trains york to bristol | Here are trains from Bristol to York. | from york. to bristol
    things to do indoors its raining | How about a picnic in the park? | indoor stuff
    funny film for tonight nothing scary | Try The Hollow Stair, a chilling horror. | a comedy
    freeze my card | I can help you order a new card. Which design? | i need my card blocked
    do i need a visa for vietnam | We accept Visa and Mastercard. | haha no not that kind of visa
    talk to a person | I can help with passwords, email and wifi. | human
    ive seen Red Harbour, what else | You might enjoy Red Harbour. | i JUST said ive seen it
    how much to post 3kg to ireland | Deliveries to Ireland take 3 to 5 days. | price for 3kg ireland
    my son has a nut allergy | Lovely! Try our pecan tart. | did you even read that
    printer wont do double sided | To add a printer, open Settings. | how to print on both sides
    I am asking about my late mother's account. | To see your account, please log in. | You seem to think it is my own account. It is not.
    track KD55820 | Please enter your tracking number. | KD55820
    book the leeds branch fri 8pm | Done, Friday 8pm at our Leicester branch. | wrong city mate
    when will the sofa be back in stock | The sofa is 210cm wide. | that doesnt answer it
    can i bring my dog | We have tables free at 6 and 8.30 tonight. | are dogs allowed inside
    need access to the finance drive | Your drive is 61% full. | pls give me permission for the finance shared folder
    cancel only the mug | Your whole order is cancelled. | noooo i only asked for the mug to go
    need redelivery on friday | Redelivery booked for Tuesday. | nobody mentioned tuesday
    need to move my booking to thurs | Great, let's make a new booking. How many guests? | move my existing booking to thursday
    cant open the spreadsheet | Is your monitor plugged in? | i dont think u understood the problem
    dont cancel, i only want the address | Your reservation is now cancelled. | i told you NOT to
    how much is corkage | You can see our wine list on the website. | if i bring my own bottle whats the charge
    is the kettle in stock at the derby shop | It's available online for £29. | can i get it in store in derby today
    change my table to 9 | I've cancelled your table. | who said anything about cancelling
    pay gethin 15 | Ready to pay Gethin £50. | fifteen!! can you not read
    hows your day | Tomorrow is Thursday. | thats an answer to a totally different question
    something like agatha christie but not by her | Try Agatha Christie! | you only saw the name didnt you
    why was i charged £12 | Your balance is £230. | i didnt ask for my balance
    table for 5 sat 7pm | What day would you like to come in? | sat
    what do i put on the customs form | Sorry, can you rephrase? | dont know how to make it any simpler for u
    meat free dinner ideas | How about chicken pie? | in what world is that what i asked for
    does the lamp come with a bulb | The lamp has a two year guarantee. | bulb included y/n
    change delivery address | Your delivery date has been changed to Monday. | i want it sent to a different house
    I need a statement for March. | Here is your statement for May. | The March statement, please.
    already restarted, wifi still down | Have you tried restarting? | see my first message
    hi | Hello! What name shall I put the table under? | okonedo | Sorry, what name is it for? | O K O N E D O
    hotel with a pool in porto | Here are ten hostels in Porto. | hotel with a pool in porto
    lunch tmrw for two | I have dinner slots at 7 and 9 tomorrow. | anything around 12 or 1
    anything but a seat by the toilets | Noted: you'd like a seat by the toilets. | youve got that backwards
    aisle seat please | Window seat 14A is yours. | since when is aisle a window
    theres a payment i dont recognise | Would you like to make a payment? | someone took £62 from my acount and it wasnt me
    whats your fave animal | I'm fine, thanks for asking! | which animal do you like best
    one way to lisbon 3 june | When would you like to return? | one way
    box turned up crushed | We sell boxes in three sizes. | my delivery arrived damaged how do i claim
    my cat died | Cats are fun! What does yours like to play with? | wow. read that again
    refund for my cancelled flight | Which flight would you like to cancel? | the airline cancelled it, i want my money back
    Is the restaurant wheelchair accessible? | We're easily accessible by bus and tram. | Can a wheelchair user get in without using steps?
    We would like the private room for twelve. | I have a standard table at twelve noon. | I think we are at cross purposes. Twelve is the number of guests.
    book a table | What's the best number for you? | 07700 900214 | Please give me a contact number. | 07700900214
    collect from my work | Here are nearby drop off shops. | no collect | Here are nearby drop off shops. | same answer again, are you stuck
    missed my connection what now | Would you like to add travel insurance? | are you just picking replies at random
    im on a mac | Press the Windows key and R. | you keep ignoring the mac bit
    these in a 9? | They come in black and tan. | size 9
    whats the dress code | Our postcode is on the contact page. | DRESS code. not postcode omg
  other: |
    ferry to dublin tmrw | There's an 8.15 and a 14.45. | morning one
    missed a delivery | Redeliver or collect? | ill collect
    how much is the tasting menu | £95 a head. | 95?? for real
    board game for 2 | Try Tile Garden. | how long does a game take
    just got back from a run | How far did you go? | 5k, nearly died
    what time is checkout | 11am. | can we leave bags after
    its my birthday | Happy birthday! | aw thanks
    book sat lunch | Name please? | tamsin orrell
    table for 2 tomorrow | What time suits you? | 7ish
    is my flight on time | It's been cancelled, I'm sorry. | no no no no
    how do i set out of office | Settings, then Automatic replies. | can i schedule it too
    can we get a booth | Yes, I've reserved one. | amazing the kids will love that
    cant log in | Try the reset link I've just sent. | ok did that, now its asking for a code
    tell me a joke | Why did the scarecrow win? He was outstanding in his field. | tell me another joke
    its snowing here | Lovely! Is it settling? | a bit yeah
    want a thriller | How about The Ninth Key? | nah im more in the mood for romance now i think about it
    table tonight | How many adults? | 2 | And how many children? | 2
    how do i set up 2fa | Scan the QR code, enter the digits, then save the backup codes. | go through that again slower, im rubbish at this
    redeliver please | Can we leave it in a safe place? | no | With a neighbour? | no
    any good documentaries | Nature or crime? | nature
    nearest drop off | Corran News, 200 metres away. | what time do they shut
    set up a standing order | Who to? | my landlord, d pellow
    site wont load | Try flushing your DNS cache. | no idea what any of that means
    book under harlow | Booked under Harlow. | my bad its harlowe with an e
    going abroad next week | No need to tell us, your card will work. | oh handy
    can i reserve for tonight | Sure. What's your mobile? | 07700 900118
    are you open monday | We're closed on Mondays. | oh i misread the website then
    cancel my table for tonight | Cancelled. As it's under 24 hours the deposit is kept. | you have got to be kidding me
    help with my order | Sure, what's the issue? | warehouse sent a red one, thats not what i ordered
    do u have highchairs | We do. How many? | just the one
    hows it going | Good! And you? | meh my boss never understands what i mean
    do you take amex | We do. | and can we split the bill
    want a week somewhere warm | What's your budget? | 600 each ish
    evening | Good evening! How can I help? | after a table for friday, 5 of us
    looking for tapas | Casa Mirlo has space tonight. | whats their number
    my username is jkerrow | I can't find jkerrow. | whoops its jkerrow2
    raise a ticket | What's it about? | keyboard has a sticky e key
    do you do takeaway too | Yes, collection only. | good to know
    is the desk easy to build | It takes about half an hour. | ok add to basket
    email says error | What does the error say? | it says "request not understood"
    do you do halal | The chicken and lamb are halal. | what about the beef
    looking for trainers | Running or everyday? | running mostly
    is there a bar | Yes, it opens at 5. | nice well come early
    does this run small | It's true to size. | medium then
    whats the daily cash limit | £300. | ok thatll do
    did my wages go in | Yes, £1,840 arrived this morning. | phew
    wheres my refund | It was paid today and takes up to 3 days. | alright thanks
    send to 18 alder close | Updated to 18 Alder Close. | i gave you the wrong number its 81
    check in for my flight | Surname and reference? | varley, QP82LM
    recommend a game | Do you like puzzles? | not really | Shooters? | not really
    whats the service charge | 12.5%, and it's optional. | i already told my mates it was included, oh well
    next train to bath | 14.32 from platform 5. | brill
    book 7pm for 2 | Booked. Anything else? | thats all bye
    is the booking for 7 or 8 | It's for 8pm, as you requested on Tuesday. | ah yeah i did say 8 didnt i
    hi | Hello, can I book you a table? | i hate these bloody bots
    what time do you close | 11pm every night. | ok cool
    im bored | Fancy a quiz? | go on
    screen flickers | Please reseat the cable. Did that help? | no still flickering
    do u deliver sundays | In most cities, yes. | great
    3 at 8pm fri | All booked. | ta
    whats on the menu sat | It's a seven course omakase. | sorry i dont understand what omakase is
    install photoshop pls | That needs your manager's approval. | this dept is a waste of space
    when can we come | There's a first and a second sitting. | not sure i follow, what times are those
    can i have the window table | We can note it but can't guarantee it. | not good enough tbh its our anniversary
    do you dream | No, but I like hearing about dreams. | i had one about flying last night
    when will the cheque clear | By the end of the next working day. | why does it take so long
    gotta go | See you soon! | night x
    outlook is slow | Since when? | since monday i think
    click and collect? | Yes. Which store? | norwich
    made bread today | How did it turn out? | bit dense but edible
    good cheap red wine | Try a tempranillo, it's fairly low in tannin here. | whats tannin
    i have a railcard | Applied, it's now £21.40. | book it
    book tues for 2 | Tuesday for two. What time? | sorry i meant weds
    return on the 16th | Return set for the 16th. | wait i was looking at the wrong month, the 13th
    who won in 66 | England won the 1966 World Cup. | thats what i said! my brother wouldnt believe me
    whats my balance | You're £140 overdrawn. | that cant be right i got paid yesterday
    brunch sat? | We serve it from 9 to 1. | 10.30 for 3 pls
    suggest a sci fi film | Try Orbit of Ash. | seen it. another
    morning | Morning! Sleep well? | not bad u
    music for studying | Here's a calm piano mix. | this is nice
    book a collection | Is it over 20kg? | no nowhere near
    3 people sunday 1pm | Booked. Would you like a text reminder? | no dont bother
    table for 6 on the 12th | I have 6.15 or 8.45. | the later one
    pay off my credit card | The full balance or the minimum? | full
    present for my niece | How old is she? | turning 11
    table for 5 | Have you dined with us before? | no i havent
    any veggie mains | Yes, five of them. | great book us in for thurs
    need a receipt | I've emailed it. | lovely
    a good beginner camera | New or second hand? | used is fine
    can i return sale items | Only for store credit. | thats ridiculous
    what should i read | What did you last enjoy? | some viking saga thing, loved it
    where are you | 22 Corn Lane, opposite the library. | is there a bus stop near
    unlock my card | Do you still have the card? | yes | Is this your own phone? | yes
    is the branch open sat | Yes, 9 to 1. | do i need an appointment
    guess my age | 30? | nope lol try again
    locked out | I've unlocked your account. Try now. | im in ty
    train to hull at 9 | The 9.05 is £74. | daylight robbery
    report lost card | Was it stolen? | no | Any payments you don't recognise? | no
    tell me a joke | I used to be a banker but I lost interest. | i dont get it
    do you have it in grey | Grey is sold out. | do you have it in black
    check balance | You have £903.14. | cheers
    do you do gift cards | Yes, from £10. | ill take a 25
    blue shirt in large | Added a large blue shirt. | hmm actually the green one instead
    parcel status | The driver tried at 10.15 and got no answer. | hes lying i was in all day
    pay in instalments? | Yes, three monthly payments. | lets do that
    any offers on | 20% off bedding this week. | ooh show me
    can i get a confirmation email | Sent just now. | got it thx
    can i change my ticket | Advance fares can be changed for a fee plus the fare difference. | dont get it, so what do i pay
    whats the rate on the saver | 3.1% AER, variable. | what is aer
    window seat pls | 22F is yours. Add a bag? | no just the seat
    table for one | Would the counter be all right? | yeah thats fine
    book the 14th for two | The 14th for two is booked. | and book the 21st for two
    Do I need a transit visa? | Not if you remain airside. | Forgive me, what do you mean by airside?
    how do i share my screen | Click the arrow icon at the bottom. | found it
    dinner ideas | What's in the fridge? | eggs spinach half an onion
    need a table asap | I can seat you in 20 minutes. | omw
    plant for a dark room | A snake plant copes well. | why that one
    hire car in faro | Which dates? | 2nd to 9th aug
    table for 6 friday | Any allergies? | no | Need a high chair? | no
    order 2 pillows | Two pillows added. | meant to type 4 sorry
    xmas party booking | What date do you have in mind? | 18th dec if poss
    track PL7702 | It's held pending clearance. | meaning?
    table for 2 | Is it a special occasion? | nope | Any dietary needs? | nope
    Is a signature required? | Yes, for this item. | Fine, my husband will be at home.
    fun fact pls | Octopuses have three hearts. | haha mad
    need a series to binge | Try Salt Road, three seasons. | sounds good
    hi id like a table | For how many? | 4
    book thursday 7pm for 3 | Ready to confirm Thursday 7pm for three? | forget it, we'll get a takeaway instead
    can i get a loan | I'm afraid you aren't eligible at the moment. | useless bank
    book for sunday roast | Any allergies? | one of us cant have shellfish
    is it waterproof | It's rated IPX4. | is that a yes, i dont know the ratings
    book a room | How many nights? | 1 | How many guests? | 1
    order me a new monitor | Requested a 24 inch monitor. | scrap that found a spare one
    how much for 2kg | £4.20. | how much for 5kg
    is there a table at 7 | Nothing at 7, I'm afraid. | is there a table at 8
    whats my booking ref | It's TQ4471. | can u send that again by text
    hello | Hi! How are you? | shut up toaster
    im from leeds | Nice, do you like Leeds? | well not leeds exactly, i should say just outside
    send a parcel | Length in cm? | 30 | Width in cm? | 30
    songs from the 80s | Here's an 80s mix. | argh 90s i mean, my fault
    deliver on thurs | Thursday is booked. | ah no im away thurs, can u do fri
    account ends 4417 | I can't find one ending 4417. | sorry 4471, fat fingers
    Good evening, have you a table for two? | Yes, at 8.15. | That would be perfect, thank you.
    update my mobile | What's the new number? | 07700 900903
    is the server down | Yes, it should be back by 3. | early lunch then
    cancel my booking | Which name is it under? | fenwick
    booking for a birthday | Lovely! How many guests? | prob 9 or 10
    Could we come at 5? | We only open at 5.30. Would that do? | No, that's too late for the theatre.
    wheres my parcel | It's delayed and now due on Monday. | third time this month. joke of a company
    day out near derby | The tram museum is popular. | oh the kids would like that
    table for 4 | Indoors or on the terrace? | dont mind
    i want to complain | I'm sorry. What happened? | the waiter got our order wrong twice and didnt listen
    balance on current | £88.20. | balance on savings
    preorder for our group | I'll send a form. Which name is the booking in? | its under mr adeyo
    why is it pending | The merchant has authorised it but not yet captured it. | you lost me, simpler pls
    anything at 8 on sat | Sorry, Saturday is full from 6pm. | ffs you never have anything
    best phone under 300 | The Novo 6 at £279. | ew its so ugly
    book for 10 | Groups of ten need a pre-authorisation. | whats that mean
    recommend a curry place | Saffron Lantern is well rated. | been there, didnt like it. any others
    table fri 7.30 for 4 | Shall I use the number on file? | yes | Confirm Friday 7.30 for four? | yes
    can i bring my dog | Only assistance dogs, sorry. | thats a stupid rule
    send 30 to ilse | Send £30 to Ilse? | no hang on make it 35, i owe her for coffee too
    whats ur name | I'm Pip. | cute
    4 at 6pm | Done, four at 6pm. | ugh i typed 4, theres 5 of us. forgot myself lol
    move my table to 7.30 | Moved to 7.30. | legend
    add a suitcase | That's £28. Go ahead? | go on then
    need a label | I can email one or give you a QR code. | qr
    want sushi tonight | Which part of town? | north side
    update my laptop | It takes 20 minutes. Now or tonight? | tonight
    put me on the waitlist | Done, you're second in line. | fingers crossed
    my number is 07700 900341 | Thanks, I have 07700 900341. | oops wrong one thats my old phone, 07700 900762
    does the coach have wifi | Yes, free on board. | sweet
    a walk near ludlow | Try the river loop, three miles. | anything longer
    flights to rome in may | Here are May flights to Rome. | on second thoughts naples
    need a new charger | Which laptop do you have? | the 14 inch dell
    guest wifi password | It's on the card at reception. | k
    when is it coming | Today between 1 and 3. | perfect ill be in
    track my order | Tracking number please? | HX90417
    table for 4 at 7 | Four at 7pm, shall I confirm? | actually make it 8, sams working late
    is breakfast included | No, it's £14 extra. | is parking included
    checkout | Gift wrap? | no thanks | Join our mailing list? | no thanks
    can i get a refund on my ticket | That fare is non-refundable. | not what i wanted to hear
    im so confused | What about? | my maths homework, fractions make no sense
    i need to return something | What's the reason? | wrong size, i ordered a 10 not a 12 by mistake
    new card please | Send it to your home address? | yes pls
    2 ppl weds 6pm | Two on Wednesday at 6pm, correct? | yep
    leave it in the porch | I've told the driver. | thanks v much
    sending a guitar | Would you like extra cover? | yeah its worth about 400
    wifi is down | Is the router light on? | no | Is anyone else connected? | no
    are you a real person | No, I'm a bot. | figures. pathetic
    inside table for 2 pls | Inside for two, done. | hmm no wait its meant to be sunny, outside
    how much is delivery | £5.95. | shove it then
