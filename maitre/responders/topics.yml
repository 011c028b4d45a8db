# How guests ask about the usual topics (model-written). The first three phrasings of a topic are the plain ones:
# an entry of restaurant.yml that resembles them inherits the rest. A topic with no such entry gets "I don't know".

hours:
  - What are your opening hours?
  - When are you open?
  - What time do you close?
  - opening times
  - are you open on sundays
  - which days are you closed
  - what time is last orders
  - what's the latest you'll seat us
  - how early can we be seated
  - when does the kitchen stop serving
  - how late do you stay open on a friday
  - what time do the doors open
  - are you open right now
  - do you shut between lunch and dinner
  - open bank holidays?
  - what time does lunch service start
  - we finish work at ten, will you still be serving
  - when is the last seating
  - hours of operation
  - are you trading over christmas and new year
  - is it seven days a week
  - what's the earliest we can come in the morning
  - til when tonight
  - weekend hrs
  - do you have a day off in the week
  - when does dinner begin and end
  - is monday a dark day or business as usual
  - my shift ends really late, would i still get fed
  - we're early birds, how soon do you unlock
  - don't want to trek over and find the shutters down, are you there on tuesdays
  - when do yous call it a night
  - is the kitchen going all arvo or does it take a break
  - we're in town over the long weekend, is it your normal times
  - the film lets out at half nine, is that too late for a bite
  - do ye close up early of a sunday

address:
  - What is your address?
  - Where are you located?
  - Where is the restaurant?
  - postcode
  - what's your zip code
  - how do i find you
  - which street are you on
  - whereabouts are you
  - directions please
  - what should i put in the sat nav
  - can you send a google maps pin
  - what part of town are you in
  - location
  - where do i tell the taxi driver to go
  - are you in the city centre
  - which neighborhood is it
  - what's the nearest cross street
  - i'm lost and can't find the place
  - any landmarks nearby to look out for
  - what number on the road are you
  - where r u based
  - are you downtown
  - what do i type into waze or the gps
  - i need the full postal address for the invitations
  - how do we get to you
  - never been before, where exactly am i headed
  - my friend is meeting me there, what street do i give her
  - i've walked up and down twice and can't spot your door
  - which side of the river are yous on
  - what suburb are you guys in
  - we're new to the area, what are you next to
  - where would i find ye at all
  - are you the one tucked away behind the main square

phone:
  - What is your phone number?
  - How can I call you?
  - What number can I reach the restaurant on?
  - telephone
  - tel no
  - contact number please
  - can i give you a ring
  - i'd rather speak to someone on the phone
  - do you have a landline
  - what do i dial for reservations
  - is there a mobile number for the restaurant
  - what's your cell
  - "phone #"
  - how do i get hold of you by phone
  - is there a direct line to the front desk
  - best number to ring
  - can i phone the restaurant
  - i want to call and talk to the staff
  - do you have a number i can text
  - are you on whatsapp
  - what's the booking line
  - i've lost your number
  - number for the host stand
  - what's the area code and number
  - who do i ring if i need to reach you

menu:
  - What is on the menu?
  - What kind of food do you serve?
  - Do you have vegetarian, vegan or gluten-free options?
  - show me the menu
  - what cuisine is it
  - what dishes do you recommend
  - how much are the mains
  - price range
  - is it expensive to eat there
  - anything plant based
  - my daughter doesn't eat meat, what can she have
  - gf options
  - veggie dishes
  - what starters or appetizers do you do
  - what's for dessert or pudding
  - do you serve fish and seafood
  - can i get a steak or a burger
  - do you do pizza or pasta
  - what are today's specials
  - what's the chef's signature dish
  - average cost per head for a meal
  - a la carte entrees
  - is there anything for a pescatarian
  - do you do a sunday roast
  - what is there to eat
  - any afters or puddings
  - we're starving, what sort of grub can we expect
  - my partner has given up all animal products, will he go hungry
  - dad's a meat and two veg man, anything that would suit him
  - money's a bit tight, roughly what would a plate set me back
  - first visit, what do the regulars always order
  - i've a sweet tooth, what would i finish on
  - what's the tucker like at your place
  - is it more small plates or a proper big feed

parking:
  - Do you have parking?
  - Where can I park?
  - Is there a car park?
  - parking lot
  - we're driving, where do we leave the car
  - do you offer valet
  - is street parking free in the evening
  - nearest multi-storey or ncp
  - is there a parking garage close by
  - do you validate parking tickets
  - is it pay and display or ringgo
  - do i need to feed a meter
  - any spaces for customers' vehicles
  - will i get clamped or towed outside
  - can i leave my car overnight
  - is it permit holders only on your road
  - room for a van or minibus
  - blue badge bays
  - i'll be behind the wheel, is there anywhere to pull in
  - got a ticket last time i was round your way, where's safe to stop
  - is it a nightmare finding a spot on a saturday
  - anywhere to stick the motor for a couple of hours
  - is there a parkade on your block
  - we're coming in the ute, is there room out the back for it
  - it's all double yellows round there, what do drivers do
  - will i be circling the block for ages
  - there'll be three cars between us, will they all fit

step-free access:
  - Is the restaurant wheelchair accessible?
  - Do you have step-free access?
  - Is there disabled access?
  - are there stairs to get in
  - do you have a ramp
  - is there a lift or elevator
  - ada compliant?
  - my mum uses a walking frame, will she manage
  - accessible toilet
  - can a mobility scooter get through the door
  - is everything on the ground floor
  - i'm on crutches and can't do steps
  - handicap accessible restroom
  - are the doorways wide enough for a powerchair
  - one of us has limited mobility
  - is the entrance level
  - grandpa has a walker and needs handrails
  - disabled loo with grab bars
  - my husband is in a chair since his stroke, can he get in and around
  - nan's not great on her feet, is there much climbing
  - just had my hip done, is it flat from the street to the table
  - my friend can't transfer, can she roll right up to the table
  - it looks like an old building, how would someone with a rollator cope
  - is there a lip or kerb at the front door
  - me da's on a zimmer, would he be grand getting in
  - my knees are shot, do i have to go down to a basement
  - our guest is paraplegic, can he reach the washroom unaided

dogs:
  - Are dogs allowed?
  - Can I bring my dog?
  - Are you dog friendly?
  - pet policy
  - can our puppy come too
  - are four-legged friends welcome
  - we'll have the labrador with us
  - is a pooch ok on a lead
  - do you allow pets inside
  - guide dogs and service animals
  - can my spaniel lie under the table
  - do you put out water bowls and dog treats
  - we don't want to leave the pup at home
  - leashed doggo ok?
  - can i bring a cat in a carrier
  - emotional support animal
  - is our furry companion permitted
  - any rule against canines
  - we'll be straight off a walk with the collie, can he come in
  - she's a very calm old greyhound and just sleeps, any objection
  - would my wee westie be let in
  - our rescue howls if he's left alone, can he tag along
  - does the mutt have to stay tied up out front
  - there's two of us and a cockapoo, is that a bother
  - my fur baby goes everywhere with me, is that cool
  - taking the kelpie on a road trip, can she sit with us
  - he's only a chihuahua and stays in my bag, does that count

children:
  - Are children welcome?
  - Can I bring my kids?
  - Are you family friendly?
  - is there a minimum age
  - is it adults only
  - can we come with a baby
  - are under 18s allowed in the evening
  - we have a toddler, is that a problem
  - child policy
  - is it suitable for little ones
  - are minors admitted
  - is it 21 and over
  - can my teenager join us
  - do youngsters have to leave by a certain time
  - we couldn't get a babysitter, can our son come
  - kid friendly?
  - is a newborn ok
  - good place to take the grandchildren?
  - is it alright to bring the weans
  - we've got the bairns this weekend, would they be let in
  - ours are four and seven and a bit lively, will anyone mind
  - is it a grown-ups sort of place or can the whole brood come
  - my niece is twelve, is she old enough to eat there
  - okay to rock up with a bub
  - the sitter bailed on us, can the kiddos tag along
  - would ye have a problem with a few smallies
  - will we get dirty looks turning up with a preschooler

high chairs:
  - Do you have high chairs?
  - Can we get a high chair for our baby?
  - Are high chairs available?
  - highchair
  - booster seats
  - is there something for my toddler to sit in
  - do you provide baby seats
  - we need two highchairs for the twins
  - should we bring our own clip-on seat
  - infant chair with straps
  - have you got a feeding chair
  - my little one can't reach the table from a normal chair
  - stokke tripp trapp or similar
  - can i reserve a child seat
  - where will our one year old sit
  - baby chair with a tray and harness
  - kiddie seat
  - a booster cushion for a small child
  - she's nine months and just sitting up, what can we put her in
  - i'd rather not have him on my lap the whole meal, got a seat his size
  - anything to strap a wriggly tot into at the table
  - have you a wee chair for the wean
  - bub needs to be up at table height, can you sort that
  - we normally lug our own travel booster, can we leave it at home
  - three of the mums have babies, are there enough of those tall seats
  - do you have those wooden seats for tiny diners

dress code:
  - Is there a dress code?
  - What should I wear?
  - Do I need to dress smartly?
  - are jeans ok
  - can i wear trainers
  - are sneakers allowed
  - do men need a jacket and tie
  - smart casual?
  - is it formal
  - can i come in shorts and flip flops
  - attire
  - will i be underdressed in a t-shirt
  - do we have to dress up
  - are hats or baseball caps banned
  - we'll be in hiking clothes and muddy boots
  - is a collared shirt required
  - no tracksuits or sportswear?
  - would a cocktail dress and heels be too much
  - coming straight off the building site, will i get in as i am
  - how posh do i need to look
  - are runners and a hoodie grand
  - we'll be off the beach in thongs and singlets, is that a drama
  - my boyfriend doesn't own a blazer, will he be turned away
  - is it a glad rags kind of place
  - we'll have our team jerseys on, does that matter
  - only packed leggings and sweaters, will i stick out
  - what do people usually have on, i don't want to overdo it

corkage:
  - Can I bring my own wine?
  - Do you charge corkage?
  - What is the corkage fee?
  - byob
  - byo policy
  - can we bring our own booze
  - i have a special bottle i'd like to open with dinner
  - how much per bottle if we supply it
  - is outside alcohol allowed
  - may we bring champagne from home
  - cork charge
  - can i take my own beers in
  - will you pour a vintage from my cellar
  - is there a limit on bottles we bring
  - we were given a magnum, can we drink it there
  - uncorking fee
  - are you bring your own
  - can we pick up prosecco at the shop and have it at the table
  - we've been saving a barolo since our wedding, could we have it with the meal
  - alright to bring our own grog
  - if we call at the off licence on the way will you open it for us
  - dad makes his own red and wants to share it, what would you charge
  - can we grab something from the bottle-o and drink it at yours
  - we'd supply the fizz and you the glasses, what's the damage
  - mind if we turn up with our own plonk
  - picked up a lovely pinot at the vineyard today, can it come to dinner
  - is it ok to carry in a few cans of our own

payment:
  - What payment methods do you accept?
  - Can I pay by card?
  - Do you take cash?
  - amex?
  - how can the bill be paid
  - which forms of payment work at yours
  - do you accept american express
  - visa or mastercard
  - apple pay or google pay
  - is contactless ok
  - are you cashless
  - is it cash only
  - do i need to stop at an atm or cashpoint first
  - credit and debit cards
  - can i tap my phone to pay
  - paypal or venmo
  - is there a card minimum or surcharge
  - can i pay in euros or dollars
  - do you take cheques or bank transfer
  - bitcoin or crypto accepted
  - i never carry notes these days, will plastic do
  - do you have eftpos
  - is interac ok or is it credit only
  - i've only got a fifty on me, can you take that
  - can i settle up with revolut or monzo
  - visiting from overseas, will my foreign card work in your machine
  - my wallet's on my watch, is that any good to you
  - i'm old fashioned and like real money, is that still accepted
  - what are my options for squaring up at the end
  - can the bill go on a card
  - could we pay on a credit card after the meal
  - is a debit card all right when it's time to settle the bill
  - am i able to use my bank card there
  - will you let us pay with a card
  - have you a card reader
  - how do we settle the check

deposit:
  - Do you require a deposit?
  - Is there a deposit to book?
  - How much is the deposit?
  - do i have to pay anything up front
  - prepayment needed?
  - do you need card details to hold the table
  - is there a down payment for groups
  - do you put a hold on my credit card
  - pre-authorisation
  - does the deposit come off the final bill
  - is it free to reserve
  - booking fee
  - do we pay in advance
  - money down to secure the reservation
  - when is the deposit due
  - is the deposit per person
  - do you want a card on file
  - will i be charged at the time of booking
  - do you want anything off me now or is it all on the night
  - the last place took a tenner a head beforehand, do you do that
  - i don't get paid till friday, does it cost anything to lock the table in
  - do we have to stump up before we come
  - i'm organising for friends, do i need to collect money ahead to secure it
  - will anything leave my account before we've eaten
  - do ye look for a few euro to hold it
  - is my word enough or do you need a retainer
  - do i have to put some bucks down first

cancellation fee:
  - Is there a cancellation fee?
  - What is your cancellation policy?
  - Will I be charged if I cancel?
  - no-show charge
  - what happens if we don't turn up
  - how much notice do you need to cancel
  - is there a penalty for backing out
  - can i cancel for free
  - late cancel fee
  - do we lose our money if plans change
  - what's the cutoff for cancelling without paying
  - if someone gets ill and we can't come, do we still pay
  - do i get a refund if i call it off
  - 24 or 48 hour cancellation window?
  - cost of pulling out last minute
  - are we billed for people who drop out
  - cancelation terms
  - is the reservation non-refundable
  - plans are a bit shaky, will i be out of pocket if it falls through
  - do i get stung if we bail on the day
  - my wife is due any day, what would we owe if we can't make it
  - how late can i change my mind without it costing me
  - suppose we're snowed in and never arrive, do you still take the money
  - will you ding my card if we flake
  - if we have to cry off is there anything to pay
  - i might get called into work, where do i stand if i scrap it the night before
  - any comeback on us for not showing

outdoor seating:
  - Do you have outdoor seating?
  - Can we sit outside?
  - Is there a terrace or garden?
  - patio
  - al fresco dining
  - beer garden
  - any tables in the sun
  - do you have a rooftop
  - we'd like to eat in the open air
  - is the outside area heated
  - is there a courtyard
  - sidewalk or pavement tables
  - is the terrace covered if it rains
  - can we dine on the deck
  - seats on a balcony or veranda
  - are there parasols for shade
  - it's lovely weather and we don't want to be indoors
  - outdoor heaters and blankets
  - meant to be a scorcher, can we eat under the sky
  - have you anything out the back for a warm evening
  - we'd love some fresh air with our lunch, is that doable
  - if the rain holds off could we be out front
  - any picnic benches on the grass
  - is there a wee suntrap to have our tea in
  - i'm avoiding enclosed rooms, do you serve anywhere open to the breeze
  - keen to catch some rays while we eat, got a spot
  - are the tables on the porch set up yet this year

gift vouchers:
  - Do you sell gift vouchers?
  - Can I buy a gift card?
  - How do gift vouchers work?
  - gift certificates
  - e-gift
  - i'd like to give someone a meal as a present
  - how do i redeem my voucher
  - when does a gift card expire
  - check my gift card balance
  - can i buy dinner credit for my parents
  - what amounts do the vouchers come in
  - can you post a voucher to a friend
  - i was given a voucher for christmas, can i use it
  - gift tokens
  - looking for a wedding present for a foodie couple
  - dining experience gift
  - can i treat someone without being there
  - prepaid giftcard for a colleague
  - mum's impossible to buy for, can i get her a dinner to use when she likes
  - work gave me a certificate for your place, how do i spend it
  - found one of your vouchers in a drawer, is it still good
  - after a prezzie for my sister, do you do something i can pop in an envelope
  - i'd like to shout my folks a meal for later, can i load up a card
  - can i put fifty quid on something for a friend to spend with you
  - our neighbours have been so kind, do you sell anything i could thank them with
  - if we don't use the full value of the gift do we keep the rest
  - need a last minute secret santa, can you email something to print

takeaway:
  - Do you do takeaway?
  - Can I order food to collect?
  - Do you offer takeout?
  - food to go
  - click and collect
  - carry out
  - curbside pickup
  - can i order ahead and pick it up
  - we'd like to grab something and eat it at home
  - collection orders
  - is the menu available to take away
  - can i swing by and fetch an order
  - take-out
  - do you box meals up to go
  - how long for a pickup order
  - is it dine-in only
  - grab and go
  - can i get it packed to take back to the office
  - don't fancy sitting in, can i nip by for a couple of mains
  - any chance of a carry-oot
  - i pass you on my way home, could you have dinner bagged and waiting
  - we want your food but on our own sofa, can i come and get it
  - if i ring it through can my husband run in for it
  - can i duck in and grab a feed for the road
  - we're picnicking in the park, would you wrap some dishes for us to fetch
  - do we have to eat it there
  - can i get it handed out to the car

delivery:
  - Do you deliver?
  - Can I get food delivered?
  - Do you offer home delivery?
  - deliveroo
  - are you on uber eats
  - just eat
  - doordash or grubhub
  - can you bring the food to my house
  - what's the delivery radius
  - how much is the delivery charge
  - minimum order for delivery
  - can you send dinner to my hotel
  - do you have your own drivers
  - i can't leave home, can the meal come to me
  - which delivery apps are you on
  - postmates or seamless
  - do you drop orders off at the door
  - how long does a courier take
  - i'm laid up with a cold, could someone run a meal round
  - we're about three miles out, do you come this far
  - are you on skip the dishes or menulog
  - no car tonight and it's lashing, can you get it to us
  - would ye drop a dinner out to the house
  - can't be bothered going out, will you come to my flat
  - my gran's housebound, could i have lunch sent to hers
  - is there a lad on a moped who brings orders
  - we're stuck at the office, can you get food over here

allergies:
  - Can you cater for food allergies?
  - Do you have allergen information?
  - How do you handle allergies and intolerances?
  - i have a nut allergy
  - is the kitchen peanut free
  - my son carries an epipen
  - cross contamination
  - is it safe for a coeliac
  - i have celiac disease
  - lactose intolerant
  - i can't have dairy or eggs
  - allergic to shellfish
  - does anything contain sesame or soy
  - risk of anaphylaxis
  - can i see the allergen matrix
  - do you use a separate fryer for allergy orders
  - i react badly to sulphites and mustard
  - should i warn the chef about a food sensitivity
  - prawns make my throat close up, can you keep them off my plate
  - even a trace of wheat makes her ill, how careful is the kitchen
  - i come out in hives from strawberries, will the staff know what's in things
  - he ended up in hospital over a cashew, can we eat with you safely
  - milk really doesn't agree with me, can the chef work round it
  - onion and garlic wreck my gut, can you cope with low fodmap
  - do you use clean pans and boards for people who react to things
  - my wee girl swells up with egg, who do we tell
  - is it marked which dishes may contain tree nuts

wifi:
  - Do you have wifi?
  - Is there free wi-fi?
  - What is the wifi password?
  - internet access
  - can i get online there
  - are customers able to go online in the restaurant
  - guest wireless network
  - i need a connection for my laptop
  - is there a hotspot
  - wlan login
  - i'm out of data, is there something i can hop on to
  - signal's rubbish round there, can customers use your broadband
  - we're from abroad with no roaming, can we connect at yours
  - i have to join a zoom over lunch, is your connection up to it
  - the kids will want to stream on the tablet, is there a network
  - what's the code for the internet
  - i get no bars indoors, how do i stay reachable online
  - which network name is yours
  - will i be able to surf the web from the table

private hire:
  - Can I hire the restaurant for a private event?
  - Do you have a private dining room?
  - Do you host private parties?
  - venue hire
  - full buyout
  - function room for a work do
  - can we have our wedding reception there
  - we want the whole place to ourselves
  - pdr rental and minimum spend
  - we'd like a space with a door that shuts for some speeches, got one
  - would you close to the public for our engagement bash
  - i've been landed with the office christmas do, can we have a room of our own
  - looking for somewhere to gather after a funeral, away from other diners
  - can we take over the upstairs for dad's seventieth
  - we're planning a client dinner with a presentation, is there a separate area
  - do you do corporate functions or team away days
  - could ye section off a bit for a christening
  - throwing a baby shower, what would exclusive use cost
  - rehearsal dinner coming up, do you rent out a banquet space

birthday cakes:
  - Can I bring a birthday cake?
  - Do you make birthday cakes?
  - Can you arrange a cake for a celebration?
  - cakeage
  - is there a cake cutting fee
  - can you bring out a dessert with candles
  - could you keep our cake in the fridge
  - bday cake
  - can you pipe happy birthday on something
  - my sister's baked a sponge for the occasion, will you serve it
  - could i drop off a gateau earlier so it's a surprise
  - he's turning forty, can something come out with a sparkler in it
  - we've ordered cupcakes from a bakery, ok to have them after the meal
  - do you charge for plating one we've brought
  - can your pastry chef whip up something iced with her name on
  - is it alright to turn up with a colin the caterpillar
  - we'd love her to have candles to blow out, can you sort it
  - if we bring a pav for the birthday girl will you slice it

live music:
  - Do you have live music?
  - Is there live entertainment?
  - When do bands play?
  - jazz night
  - is there a dj
  - any gigs coming up
  - do you have a pianist or singer
  - open mic or karaoke
  - who's performing this week
  - is there a trad session on at all
  - heard there's a fella with a guitar some nights, which ones
  - we like a few tunes with dinner, does anyone play
  - is it just a playlist or real musicians
  - who have you got on stage this weekend
  - do you ever get a covers act in
  - what time does the first set kick off
  - last time there was a brilliant sax player, is he back
  - any singing or a bit of a boogie after the meal

running late:
  - What if I am running late?
  - How long do you hold a table?
  - What happens if we arrive late?
  - grace period
  - we're stuck in traffic
  - we'll be fifteen minutes behind
  - will you give our table away if we're delayed
  - our train is held up, can you wait for us
  - lateness policy
  - the meeting's overrunning, will you hang on for us
  - taxi hasn't shown up, how much leeway have we got
  - we're cutting it fine, do we lose the spot if we're not there on the dot
  - sorry, only just leaving the house, is our table safe
  - the motorway's chockers so we won't be on time
  - one of us is always tardy, can the rest be seated meanwhile
  - we'll be a wee bit behind, is that a bother
  - how strict are you about showing up on time
  - still hunting for a space, don't give up on us

walk-ins:
  - Do you take walk-ins?
  - Do I need a reservation?
  - Can we come without booking?
  - can we just turn up
  - is booking essential
  - first come first served?
  - how long is the queue or wait if we drop in
  - do you keep tables back for people off the street
  - reservations only?
  - can we chance our arm on the night
  - any good if we just rock up
  - we're not planners, do you seat people on spec
  - might be passing later, could we pop in unannounced
  - would we get in without ringing ahead
  - do folks just line up at the door
  - if we wander by on a whim what are our odds
  - we've nothing arranged, will we be sent away
  - is it the sort of place you have to have your name down for

service charge:
  - Is there a service charge?
  - Is the tip included?
  - Do you add gratuity to the bill?
  - how much should i tip
  - auto grat for large parties
  - is the 12.5% discretionary
  - do tips go to the staff
  - tipping policy
  - is service included
  - do you whack anything on top for the waiters
  - we're from overseas, is it the done thing to leave a bit extra
  - our server was lovely, does she get to keep what we leave
  - there's an extra ten percent on my bill, what's that for
  - is the staff's cut already built into the prices
  - can i have the optional percentage taken off
  - should i bring a few quid for the waitress
  - do bigger tables get twenty percent tacked on
  - is it pooled with the kitchen when i add something for good service

splitting the bill:
  - Can we split the bill?
  - Can we split the check?
  - Can we pay separately?
  - Do you do separate checks?
  - going dutch
  - can we each pay for our own
  - can you divide it across several cards
  - individual bills
  - split check
  - we'd like to go halves
  - we're three couples, can each settle their share
  - i'm not drinking and don't want to fund the others, can you ring mine up alone
  - does one person have to cover the whole table
  - can we divvy it up at the end
  - everyone's chipping in, will you run five cards
  - is it one tab per table
  - nobody's shouting, can we all fix up our own
  - could you put the food on mine and the wine on his
  - can we carve up the total evenly between us

public transport:
  - How do I get there by public transport?
  - What is the nearest station?
  - Which bus stops nearby?
  - closest tube
  - subway or metro stop
  - can i come by train
  - which tram line
  - public transit
  - how far is the walk from the underground
  - none of us drive, what's the easiest way over
  - is the luas or the dart anywhere near ye
  - which stop do we hop off at
  - does the streetcar run past you
  - we're leaving the car at home, what number goes your way
  - i've got my oyster card, which line do i want
  - is it much of a hike from the platform
  - will there still be buses running when we've finished
  - can we get to you on the skytrain or light rail

halal:
  - Is your food halal?
  - Do you have halal options?
  - Is the meat halal?
  - hmc certified
  - zabiha
  - suitable for muslims
  - is the chicken halal
  - we follow islamic dietary rules
  - is anything haram

kosher:
  - Is your food kosher?
  - Do you have kosher options?
  - Are you kosher certified?
  - glatt
  - do you have a hechsher
  - suitable for observant jewish guests
  - we keep kashrut
  - under rabbinical or beth din supervision
  - pareve dishes

children's menu:
  - Do you have a children's menu?
  - Is there a kids' menu?
  - Do you do children's portions?
  - kids meals
  - what can a fussy five year old eat
  - half portions for little ones
  - junior menu
  - nuggets or fish fingers for the kids
  - how much is a child's meal

baby changing:
  - Do you have baby changing facilities?
  - Is there a changing table?
  - Where can I change my baby?
  - nappy change
  - diaper station
  - is there a changing mat in the gents
  - parent and baby room
  - somewhere to deal with a dirty nappy
  - fold-down changer in the restroom

drinks:
  - What drinks do you serve?
  - Do you have a wine list?
  - Do you serve alcohol?
  - cocktails
  - what beers are on tap
  - mocktails and soft drinks
  - are you licensed with a full bar
  - tea and coffee
  - whisky, gin and other spirits
  - what would a bottle of house red set us back
  - do you pour wine by the glass or carafe
  - i'm the designated driver, anything nicer than cola
  - can a man get a decent pint of stout there
  - how much is a schooner or a pint
  - we fancy some bubbles to start, what have you got
  - is it a dry place or can we have a tipple
  - can your bartender mix a proper negroni
  - i'm off the booze, got any zero percent lager

set menu:
  - Do you have a set menu?
  - Is there a tasting menu?
  - Do you offer a fixed-price menu?
  - prix fixe
  - table d'hote
  - pre-theatre menu
  - two or three courses for one price
  - degustation or omakase
  - set lunch

time at the table:
  - How long can we keep the table?
  - Is there a time limit on tables?
  - How long is a sitting?
  - table turn time
  - do you need the table back
  - can we linger all evening
  - will we be rushed out
  - is it a two hour slot
  - how long does a booking last

smoking:
  - Is smoking allowed?
  - Do you have a smoking area?
  - Can I smoke or vape?
  - e-cigs
  - where can i go for a cigarette
  - cigars permitted?
  - is it smoke free
  - somewhere to light up
  - shisha or hookah
  - is there somewhere to nip out for a fag
  - my other half likes a puff between courses, where can he go
  - anywhere to duck out for a durry
  - are there ashtrays on the terrace
  - can i use my juul at the table
  - i'll be gasping for a ciggie, do i have to go out to the street
  - i'm asthmatic, will people be puffing away near us
  - grandad enjoys his pipe after dinner, is there a spot for that
  - where do the nicotine addicts get sent

noise:
  - Is the restaurant noisy?
  - How loud is it?
  - Is it quiet enough to talk?
  - noise level
  - i wear a hearing aid and struggle with din
  - can we hold a conversation without shouting
  - is there a peaceful corner
  - does it get rowdy
  - how are the acoustics

sport on television:
  - Do you show sport on TV?
  - Can we watch the match there?
  - Do you have televisions?
  - sky sports or tnt
  - will the football be on
  - big screen for the rugby
  - are you showing the game
  - espn, nfl or nba
  - screening the world cup or super bowl

cloakroom:
  - Do you have a cloakroom?
  - Can I leave my coat or bags?
  - Is there somewhere to store luggage?
  - coat check
  - we'll have suitcases with us
  - lockers
  - where do we hang our jackets
  - can you look after my shopping while we eat
  - bag drop

lost property:
  - Do you have lost property?
  - I left something at the restaurant.
  - Has anything been handed in?
  - lost and found
  - i forgot my umbrella there
  - did you find a wallet
  - i think my phone is still at our table
  - my keys went missing last night
  - how do i get back a scarf i left behind
  - got home without my glasses, have they turned up
  - i think my jacket's still on the back of the chair
  - my daughter's teddy never made it home, could you have a look
  - did the cleaners come across an earring
  - pretty sure my sunnies are at your place, can you check
  - i walked off without my bank card after paying, have you got it
  - can't find my handbag since we ate with you, any sign of it
  - how long do you hang on to stuff people forget
  - i'm after leaving my cap there yesterday, is it behind the bar

jobs:
  - Are you hiring?
  - Do you have any job vacancies?
  - How do I apply for a job?
  - careers
  - where can i send my cv or resume
  - need any waiters or bartenders
  - part-time work
  - chef positions or apprenticeships
  - i'd like to work for you

bedrooms:
  - Do you have rooms to stay in?
  - Can we stay overnight?
  - Do you offer accommodation?
  - b&b
  - are you also a hotel
  - double room for the night
  - somewhere to sleep after dinner
  - lodging
  - what time is check-in and check-out

leisure facilities:
  - Do you have a swimming pool?
  - Is there a gym?
  - Do you have a spa?
  - sauna or steam room
  - hot tub or jacuzzi
  - can i get a massage
  - fitness centre
  - leisure facilities
  - tennis court or golf

catering:
  - Do you offer catering?
  - Can you cater an event at another venue?
  - Do you do outside catering?
  - off-site buffet
  - party platters for the office
  - can your chef cook at our house
  - canapes for a reception at our venue
  - looking for a wedding caterer
  - food trays for a corporate meeting

discounts:
  - Do you offer any discounts?
  - Are there any special offers?
  - Do you have any deals?
  - student discount
  - nhs, blue light or military rate
  - promo code or coupon
  - two for one
  - tastecard or groupon
  - money off for seniors

air conditioning:
  - Do you have air conditioning?
  - Is the restaurant air-conditioned?
  - Is it cool inside in summer?
  - aircon
  - a/c
  - does it get hot and stuffy
  - are there fans in a heatwave
  - climate control
  - will we be sweltering indoors

bicycles:
  - Is there bicycle parking?
  - Where can I leave my bike?
  - Do you have bike racks?
  - cycle stands
  - we're cycling over
  - somewhere to lock up an e-bike
  - can i bring my brompton inside
  - cyclist friendly?
  - secure bike shed

electric car charging:
  - Do you have electric car charging?
  - Can I charge my electric vehicle?
  - Is there an EV charger?
  - tesla supercharger
  - charge points
  - can i plug the car in while we eat
  - type 2 or ccs
  - nearest rapid charging station
  - somewhere to top up my hybrid

complaints:
  - How do I make a complaint?
  - I want to complain.
  - Who do I contact about a bad experience?
  - the waiter was rude to us
  - our meal was cold and awful
  - i was overcharged
  - i got food poisoning
  - i'm unhappy and want the manager to know
  - negative feedback about my visit

sourcing:
  - Where do your ingredients come from?
  - Is your produce locally sourced?
  - Who are your suppliers?
  - is it organic
  - free range eggs and chicken
  - is the fish sustainably caught
  - grass fed beef
  - farm to table
  - provenance of the meat

play area:
  - Do you have a play area?
  - Is there a playground?
  - Is there somewhere for children to play?
  - soft play
  - swings, slide or climbing frame
  - toys or colouring to keep kids busy
  - ball pit or bouncy castle
  - playroom
  - space for little ones to run around

cookery classes:
  - Do you run cookery classes?
  - Do you offer cooking lessons?
  - Can I take a cooking course?
  - chef's masterclass
  - pasta making workshop
  - can you teach me to cook
  - culinary school
  - kitchen demonstrations
  - hands-on baking session

e-mail:
  - What is your e-mail address?
  - How can I email you?
  - Can I contact you by email?
  - email
  - where do i send a written enquiry
  - is there an inbox for reservations
  - i'd rather write than call
  - do you have a contact form
  - mail id

happy hour:
  - Do you have a happy hour?
  - When is happy hour?
  - What is included in happy hour?
  - after-work drink specials
  - half price cocktails early in the evening
  - is there a time of day when the pints are cheaper
  - we knock off at five, are drinks reduced then
  - aperitivo hour
  - does happy hour run at weekends too

brunch:
  - Do you serve brunch?
  - Do you do breakfast?
  - Is there a weekend brunch?
  - bottomless brunch with mimosas
  - can i get a full english or a fry-up
  - do you do brekkie
  - eggs benedict, pancakes or avo toast
  - we'll be nursing hangovers, do you do morning food
  - is breakfast an all-day thing

afternoon tea:
  - Do you serve afternoon tea?
  - Do you do high tea?
  - How much is afternoon tea?
  - cream tea
  - scones with jam and clotted cream
  - finger sandwiches and pastries on a tiered stand
  - devonshire tea
  - gran loves a pot of earl grey and dainty things, do you lay that on
  - is there a champagne version of the afternoon tea

buffet:
  - Do you have a buffet?
  - Is it all you can eat?
  - Is there a self-service buffet?
  - ayce
  - smorgasbord
  - do you have a salad bar
  - can we go back up for seconds
  - do we help ourselves or is it brought to the table
  - the lads have huge appetites, is it unlimited helpings

holiday surcharge:
  - Is there a public holiday surcharge?
  - Do you charge extra on Sundays or holidays?
  - Is there a weekend surcharge?
  - sunday loading
  - do prices go up on bank holidays
  - is it dearer on anzac day
  - do you pass on penalty rates to diners
  - we're coming at easter, will the same meal cost more
  - what percentage do you add on a stat holiday

leftovers:
  - Can I take my leftovers home?
  - Do you provide doggy bags?
  - Can you pack up what we don't finish?
  - doggie bag
  - i never clear my plate, can i keep the rest
  - may i bring my own tub for what's left
  - is there a charge for a leftovers box
  - shame to bin half a steak, can it be wrapped
  - can the uneaten half come with me for tomorrow's lunch

phone charging:
  - Can I charge my phone there?
  - Do you have power sockets for guests?
  - Can I borrow a phone charger?
  - usb ports
  - are there outlets by the tables
  - my battery's nearly dead, can you help
  - power bank rental
  - got a spare iphone or usb-c cable
  - is there a power point for my laptop

bar seating:
  - Can we sit at the bar?
  - Do you have bar seating?
  - Can I eat at the bar?
  - counter seats
  - any stools facing the open kitchen
  - is the full menu served at the counter
  - i'm on my own and happy to perch, is there a spot for that
  - high-tops in the lounge
  - is there a bar area to wait in before we're seated

table requests:
  - Can I request a particular table?
  - Can we choose where we sit?
  - Do you take seating requests?
  - do you have booths
  - is a window seat guaranteed if i ask
  - which tables have the best view
  - we'd hate to be stuck by the kitchen door, can that be avoided
  - we had the nook by the fire last time, do you let people pick
  - do you honour seating preferences

decorations:
  - Can we decorate the table?
  - Can I bring balloons or decorations?
  - Can you arrange flowers or decorations?
  - is confetti allowed
  - may we hang a banner and some bunting
  - i'm proposing, could you scatter rose petals
  - can i come in early to put out place cards and favours
  - centrepieces
  - can a florist leave a bouquet for when we sit down

calories:
  - Do you have calorie information?
  - Is nutritional information available?
  - How many calories are in your dishes?
  - kcal or kilojoule counts
  - i track my macros, do you publish them
  - how many grams of carbs and protein per serving
  - i'm watching my sodium, do you have the figures
  - i'm on weight watchers and need to work out the points
  - nutrition facts for fat and sugar

waiting list:
  - Do you have a waiting list?
  - Can I join the waitlist?
  - Is there a waiting list when you are fully booked?
  - standby list
  - will you let me know if a table frees up
  - can i get an alert when someone drops out
  - how far down the list are we
  - you're sold out that night, can we be next in line
  - do you keep names in case something opens up

loyalty scheme:
  - Do you have a loyalty scheme?
  - Is there a rewards program?
  - Can I earn points when I eat with you?
  - stamp card
  - we're in every week, any perks for regulars
  - how do i check my points balance
  - frequent diner club
  - what do members get
  - i forgot to scan my rewards app, can the visit be added

photography:
  - Can I take photos in the restaurant?
  - Is photography allowed?
  - Can we film inside?
  - may we bring a professional photographer
  - is flash or a tripod ok
  - do you allow photo shoots
  - i vlog my meals, mind if i record
  - is there a no cameras rule
  - would someone take a snap of us all at the table

large groups:
  - Do you take large groups?
  - What is your maximum party size?
  - What is your policy for big groups?
  - what's the most you can seat together
  - do you push tables together for a crowd
  - are hen and stag dos accepted
  - do you accept coach parties or tour groups
  - there's a whole mob of us, would we be split up
  - how many people counts as a large party

booking in advance:
  - How far in advance can I book?
  - When do reservations open?
  - How much notice do you need for a booking?
  - what is the shortest notice i can book at
  - How far ahead do you take bookings?
  - when are next month's tables released
  - how many weeks out does the diary go
  - do new slots drop at midnight
  - how quickly do weekends usually sell out
  - our date isn't till next year, is it too soon to ask
  - how much lead time do people normally need to get in

pushchairs:
  - Is there room for a pushchair?
  - Can we bring a pram or stroller inside?
  - Where can we leave a buggy?
  - stroller storage
  - will a double buggy fit between the tables
  - do we have to fold the pram
  - she'll be napping in the stroller, can it stay beside us
  - buggy park
  - is there space to set down a carrycot

breastfeeding:
  - Can I breastfeed in the restaurant?
  - Are you breastfeeding friendly?
  - Is there somewhere to nurse my baby?
  - nursing room
  - will anyone mind if i nurse at the table
  - i need to express milk, is there somewhere discreet
  - can you warm a bottle of formula
  - lactation space
  - he feeds every two hours, am i expected to cover up

toilets:
  - Do you have customer toilets?
  - Where are the restrooms?
  - Can I use your bathroom?
  - where's the loo
  - gender neutral washrooms
  - which way to the ladies or gents
  - do i need a key or code for the wc
  - where are the jacks
  - not eating, just bursting, can i use the dunny

quiz nights:
  - Do you have a quiz night?
  - When is trivia night?
  - Do you run a pub quiz?
  - how do we enter a team
  - bingo evening
  - what's the prize for winning the quiz
  - we're keen on general knowledge, is there a weekly contest
  - how many players per trivia team
  - any board game nights

wine tastings:
  - Do you hold wine tastings?
  - Do you run tasting events?
  - When is the next wine tasting?
  - meet the winemaker evening
  - tutored whisky or gin tasting
  - is there a wine club
  - i'd love to learn about grapes, does your sommelier do sessions
  - tickets for the beer sampling night
  - cellar tour

newsletter:
  - Do you have a newsletter?
  - How do I join your mailing list?
  - Can I sign up for news and updates?
  - subscribe
  - how do i unsubscribe
  - keep me posted on what's new with you
  - please stop sending me marketing
  - how often does the bulletin go out
  - i signed up but never get your mailouts

social media:
  - Are you on social media?
  - Do you have an Instagram account?
  - Do you have a Facebook page?
  - what's your insta handle
  - tiktok
  - where can i follow you
  - i'm posting about last night, who do i tag
  - are you on twitter or x
  - is there a hashtag we should use

charity donations:
  - Do you donate to charity?
  - Can you support our fundraiser?
  - How do I request a donation?
  - raffle prize request
  - would you sponsor our local team
  - our school has a silent auction, could you contribute
  - do you work with nonprofits
  - which good causes do you back
  - do you give anything to food banks

press enquiries:
  - Who handles press enquiries?
  - Do you have a media contact?
  - Do you work with journalists or influencers?
  - press kit
  - i'm writing a magazine feature, could i interview someone
  - who does your pr
  - i'm a food blogger interested in a collab
  - can we get high-res images for an article
  - we'd like to have you on our podcast

receipts:
  - Can I get a receipt?
  - Can you provide a VAT or tax invoice?
  - Can you send me a copy of my receipt?
  - itemised receipt
  - i'm claiming it on expenses and need the paperwork
  - can the invoice be made out to my company
  - what's your vat, gst or abn number
  - accounts want proof of what i spent, can you reprint it
  - do you do e-receipts

tap water:
  - Is tap water free?
  - Do you charge for water?
  - Can we have tap water?
  - a jug of iced water for the table
  - is your water filtered
  - do we have to buy bottled
  - can i refill my flask
  - we're happy with what comes out of the faucet, is that on the house
  - is still and sparkling complimentary

spice level:
  - How spicy is the food?
  - Can you make dishes less spicy?
  - Can I choose the spice level?
  - i can't handle chilli, will i cope
  - can you do it extra hot
  - mild, medium or hot
  - will it blow my head off
  - mum finds black pepper fiery, can the heat be toned down
  - are the dishes with a kick marked

braille and large print:
  - Do you have a braille menu?
  - Is there a large print menu?
  - How do you help visually impaired guests?
  - i'm blind, could someone read the dishes out
  - does the menu work with a screen reader
  - dad's eyesight is poor, have you a copy in bigger type
  - low vision
  - can i borrow a magnifier or reading light
  - audio version for partially sighted diners

languages:
  - What languages do your staff speak?
  - Do you have menus in other languages?
  - Is there a translated menu?
  - does anyone there speak spanish
  - my in-laws only have mandarin, can someone talk to them
  - bilingual servers
  - can we be served in french
  - do any of the team know sign language
  - our guests have very little english, will they get by

proof of age:
  - Do I need to bring ID?
  - What forms of ID do you accept?
  - Do you check ID for alcohol?
  - will i get carded
  - challenge 25
  - is a foreign driving licence enough to get served
  - does a photo of my passport count
  - i look young for my age, will you want to see something
  - is digital identification valid at the bar

# Not questions about the restaurant. They mark where the topics above end.
booking:
  - book a table
  - I'd like to make a reservation
  - table for two please
  - we would like to come in for a meal
  - hoping to eat with you, can you sort something out for us
  - could we pop in for some food
  - can we get a table on Saturday evening
  - any space for six at 8pm
  - have you got room for us tomorrow lunchtime
  - is anything free tonight
  - there will be three of us
  - half past seven would suit
  - could you do a bit later
  - how about the Thursday instead
  - put it down for Jones
  - my name's Alex
  - here is my mobile number
  - you can ring me on this number
  - my phone number is 07700 900999
  - that's all correct
  - no that is wrong
  - I need to move my reservation
  - please cancel my booking
  - it's for dinner
  - we're celebrating and want to come in for a meal
  - is that possible?
  - would that be ok?
small talk:
  - hello there
  - good evening
  - how are you
  - thanks very much
  - bye for now
  - sorry to bother you
  - I have a question
  - are you a robot
  - what can you help with
  - can I talk to a person
  - forget about it
  - that's great
unrelated:
  - what's the weather going to be like
  - awful weather out there today
  - that's the phone I always pick up
  - filthy weather we've had all week, haven't we
  - tell me a joke
  - order me a cab
  - who won the match
  - book me a flight to Rome
  - what is the capital of Peru
  - how do I cook a risotto at home
  - recommend a film
  - where is the nearest pharmacy
  - what time does the supermarket shut
  - what is the bank's phone number
  - how do I end my gym membership
  - my cat is poorly
  - write me a poem
  - what's twelve times nine
  - what is there to see in town
  - can you suggest a different restaurant
  - play some music
the business:
  - who owns the restaurant
  - what is the chef's name
  - when did the restaurant first open
  - how did the place get its name
  - how many staff work there
  - have you won any awards
  - what is your hygiene rating
  - do you have other branches
  - how big is the restaurant
  - do you sell merchandise
