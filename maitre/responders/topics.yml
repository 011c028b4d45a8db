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

payment:
  - What payment methods do you accept?
  - Can I pay by card?
  - Do you take cash?
  - amex?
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
  - is contactless ok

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

wifi:
  - Do you have wifi?
  - Is there free wi-fi?
  - What is the wifi password?
  - internet access
  - can i get online there
  - guest wireless network
  - i need a connection for my laptop
  - is there a hotspot
  - wlan login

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

splitting the bill:
  - Can we split the bill?
  - Can we pay separately?
  - Do you do separate checks?
  - going dutch
  - can we each pay for our own
  - can you divide it across several cards
  - individual bills
  - split check
  - we'd like to go halves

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
  - happy hour or two for one
  - loyalty scheme, tastecard or groupon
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
# Not questions about the restaurant. They mark where the topics above end.
booking:
  - book a table
  - I'd like to make a reservation
  - table for two please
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
