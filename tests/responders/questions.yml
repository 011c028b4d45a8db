# Model-written and model-labelled questions, held out from maitre/responders/topics.yml.

hours:
  - Would I find you open at half three on a Tuesday?
  - when do u guys lock up for the night
  - How late can we still order food on Saturdays?
  - Is the place running on Easter Monday?
  - whats ur schedule this week
  - I'm an early riser. From when can I get in?
  - closing time thurs
  - Any day I should avoid because you're shut?

address:
  - Could you tell me exactly where the place is?
  - My Uber needs a destination
  - wat road is it
  - Which side of the river are you?
  - Need the post code for my satnav pls
  - I've never been before, where am I heading?
  - adress?
  - What area of the city is this in?

phone:
  - Got a number I could try you on?
  - My gran doesn't do chat, how does she telephone you?
  - ph number pls
  - I need to ring in, what are the digits?
  - Is there a line where a person picks up?
  - Whats the restaurants telephone no.
  - Easier to explain on a call. Number?
  - How would I phone the front of house?

menu:
  - What sort of thing do you cook?
  - My boyfriend's vegan, will he go hungry?
  - Roughly what would dinner for two set us back?
  - any lamb dishes
  - Is it Italian, French or what?
  - Have you got meat-free main courses?
  - I've a sweet tooth, what's there for afters?
  - Could you list some of the food and what it costs?

parking:
  - Coming by car, is it hard to find a spot?
  - Have you got your own lot?
  - What do the meters cost round there?
  - Anywhere to put the Range Rover for a few hours?
  - carpark nearby??
  - Will somebody park it for me when I pull up?
  - Is it all double yellows out front?
  - We're bringing three cars, is there space?

step-free access:
  - Dad's in a wheelchair. Any problems getting him to the table?
  - How many steps are there at the front door?
  - I can't climb stairs since my hip operation
  - Are the bathrooms adapted for disabled guests?
  - wheel chair ok?
  - My wife gets about with a rollator, is the place suitable?
  - Is there a way up for someone who can't walk?
  - What's your accessibility like?

dogs:
  - Would a well-behaved greyhound be turned away?
  - ok to bring the pup along
  - We'll be straight from a walk with our two terriers
  - Do you let animals in?
  - I have an assistance dog, is that fine?
  - Can Bella come? She's a cockapoo
  - pets y/n
  - Is there a part of the restaurant where dogs can go?

children:
  - Would a 4 and a 7 year old be out of place?
  - Do you have an age restriction?
  - Is it grown-ups only after eight?
  - ok to come w/ kids
  - We've a three month old, would you mind?
  - How do you feel about families with young children?
  - My niece is 12, will she be let in?
  - Are babies allowed at dinner?

high chairs:
  - Our 10 month old will need a seat of her own
  - got any hi chairs
  - How many highchairs have you got?
  - Could you put a booster at our table?
  - Do I have to lug the travel baby chair along?
  - Is there seating made for infants?
  - He's too small for a regular chair, do you have anything?
  - One of those tall chairs for toddlers, have you got one?

dress code:
  - Would I get in wearing a hoodie?
  - How fancy do we need to look?
  - Is a suit expected?
  - sandals alright?
  - I'm coming straight from the gym in leggings, is that a problem?
  - Any rules on clothing?
  - My husband refuses to wear a tie. Will that matter?
  - What kind of outfit do people go for?

corkage:
  - We've been saving a Barolo for years, could we have it with our meal?
  - is it BYOB there
  - What do you charge to open a bottle we've brought?
  - Okay to turn up with our own fizz?
  - Do we have to buy your wine or can we supply ours?
  - corkage cost for 2 bottles
  - Are guests permitted to carry in their own liquor?
  - Any nights when corkage is waived?

payment:
  - Is plastic fine or should I bring notes?
  - Will my Amex work?
  - I only have my phone wallet on me, is that ok?
  - How can we settle up?
  - do u take discover
  - Are foreign bank cards accepted?
  - Have you got a card machine?
  - Can I use Samsung Pay?

deposit:
  - Is any money taken when I reserve?
  - For a party of ten would you want something paid beforehand?
  - Why would you need my card just to book?
  - deposit amount?
  - Must I prepay?
  - Do I need to put anything down to lock in the date?
  - Is the upfront payment deducted from what we spend?
  - Does holding a table cost anything?

cancellation fee:
  - If we have to bail on the day, what does it cost?
  - Do you fine no-shows?
  - Up to when can I drop the booking at no charge?
  - Say the sitter lets us down and we can't make it, are we out of pocket?
  - cancellation rules pls
  - Is there a charge for scrapping a reservation the night before?
  - Would you bill my card if we never showed?
  - How strict are you on short notice cancellations?

outdoor seating:
  - If it's sunny, could we have lunch outdoors?
  - Any tables out the back in the garden?
  - got a patio or anything
  - We'd prefer fresh air to the dining room
  - Is the roof terrace in use?
  - Do you serve outside in winter?
  - Is alfresco an option?
  - Are all your tables inside?

gift vouchers:
  - I want to get my sister a dinner at yours for her birthday, do you do cards for that?
  - Can I get a 50 pound voucher?
  - How long is the certificate I got valid for?
  - giftcards available?
  - My boss gave me a voucher, how do I spend it?
  - Do you have something I could put in a card as a present?
  - Can a gift voucher be emailed to the recipient?
  - Do I have to use the whole gift card in one go?

takeaway:
  - Could I phone an order through and come and get it?
  - do u do togo orders
  - We don't want to sit in, can we take the food home?
  - Is pick-up possible tonight?
  - Any chance of a carryout?
  - I'd like to collect a couple of mains on my way back from work
  - take aways?
  - Do I have to eat there or can I have it to go?

delivery:
  - Will you bring an order out to my flat?
  - Can I find you on DoorDash?
  - How far out do your drivers go?
  - delivry available?
  - I'm stuck in bed, can you send some food over?
  - Is there a fee to have it brought to us?
  - ubereats?
  - Could lunch be dropped at our office?

allergies:
  - My daughter is severely allergic to cashews, can she eat safely?
  - Are allergens marked on dishes?
  - I swell up if I eat prawns
  - Can the kitchen deal with a milk intolerance?
  - Do you cook with peanut oil? It could put me in hospital
  - One guest is coeliac and even traces make her ill
  - egg allergy, ok?
  - Who do we tell about allergies?

wifi:
  - Will I be able to connect to the internet while I eat?
  - is there wi fi for customers

private hire:
  - Could we take over a separate room for 30 people?
  - How much to rent the entire restaurant for an evening?

birthday cakes:
  - Mum's turning 60, can we bring in a cake from the bakery?
  - Could the kitchen bake something with her name and a candle on?

live music:
  - Is there a band on Saturday?
  - Do musicians ever play during dinner?

running late:
  - Sorry, the cab hasn't come, we might be 20 mins late
  - If we're not there on the dot do we lose the table?

walk-ins:
  - Any chance of getting in if we show up unannounced?
  - Is it necessary to book ahead?

service charge:
  - Do you stick a percentage on top for service?
  - Are we expected to tip the servers?

splitting the bill:
  - There's six of us, can everyone get their own check?
  - Could we put half on my card and half on hers?

public transport:
  - What stop do I get off the bus at?
  - Is there a railway station within walking distance?

halal:
  - Is your lamb slaughtered the halal way?
  - My in-laws are Muslim, can they eat the meat?

kosher:
  - Would someone who keeps kosher be able to eat with you?
  - Is the kitchen supervised by a rabbi?

children's menu:
  - Do you do smaller plates for under tens?
  - What food is there for kids?

baby changing:
  - Anywhere I can swap a diaper?
  - Do the toilets have a baby change unit?

drinks:
  - Can you make a decent negroni?
  - What have you got by the glass?

set menu:
  - Is there a fixed price three course option?
  - How many courses is the chef's tasting?

time at the table:
  - Do we get kicked out after 90 minutes?
  - Is the table ours for the whole night?

smoking:
  - Is vaping ok inside?
  - My dad's a smoker, where can he go?

noise:
  - Will we be able to hear each other?
  - Does it get very loud on weekends?

sport on television:
  - Will you have the Champions League on?
  - Is there a telly for the cricket?

cloakroom:
  - Coming from the airport, can you stash our cases?
  - Is there someone to take our coats?

lost property:
  - I may have dropped my glasses there on Friday
  - Did anyone come across a blue cardigan after we left?

jobs:
  - Any openings for kitchen porters?
  - I'm a student after weekend shifts, who do I talk to?

bedrooms:
  - Can we get a bed for the night upstairs?
  - Do you have guest rooms so we needn't drive home?

leisure facilities:
  - Could we have a swim before lunch?
  - Is there anywhere to work out or get a facial on site?

catering:
  - Would you supply the food for a party at my home?
  - Do you cater conferences at other locations?

discounts:
  - Do pensioners get it cheaper?
  - Any promotions running this month?

air conditioning:
  - It's 35 degrees out, have you got AC?
  - Do you keep the dining room cooled?

bicycles:
  - Anything to chain my bicycle to?
  - We're arriving on bikes, will they be safe somewhere?

electric car charging:
  - My Leaf will be low on battery, can I charge it there?
  - Have you installed chargers for EVs?

complaints:
  - Last night was dreadful and I'd like to take it up with someone
  - Where do I report poor service?

sourcing:
  - Which farms do you buy from?
  - Are the vegetables grown locally?

play area:
  - Is there a jungle gym or anything for the kids?
  - Can the children go off and play somewhere while we finish?

cookery classes:
  - Does the chef give lessons?
  - I'd love to learn to make your bread, any workshops?

e-mail:
  - What address should I email my question to?
  - Have you got an e-mail I can write to?

none:
  - Who is the head chef?
  - How long has the restaurant been in business?
  - Do you have a Michelin star?
  - Who painted the pictures on the walls?
  - What's the story behind the name?
  - Are you on Instagram?
  - Do you sell branded t-shirts?
  - What is your hygiene rating?
  - Do any of the staff speak Japanese?
  - Is there a fireplace?
  - Can I film a documentary in your kitchen?
  - Is the building haunted?
  - Who owns the place?
  - Are you planning to franchise?
  - Do you have CCTV?
  - Have any celebrities eaten there?
  - Do you recycle your glass?
  - Where did you buy your plates?
  - Is there a nice park nearby for a stroll?
  - Can I charge my phone at the table?
  - Do you have a pool table?
  - How do I open a restaurant of my own?
  - What's the number for a local taxi firm?
  - How many hours should I roast a turkey?
  - My dog ate chocolate, what should I do?
  - What's the address of the White House?
  - Where can I buy a dress around here?
  - What font is the menu printed in?
  - How do I cancel my Netflix?
  - What gift should I get for a ten year old?
  - Does the owner have children?
  - Who won the match last night?
  - What's the weather tomorrow?
  - Write me a poem about autumn
  - What is 17 times 23?
  - Translate good evening into German
  - Find me a flight to Lisbon
  - What's the capital of Peru?
  - Help me fix my printer
  - Should I buy shares in Apple?
  - Set an alarm for six
  - Recommend a good novel
  - hello there
  - How are you today?
  - thanks so much
  - Are you a robot?
  - lol
  - good night
  - Tell me a joke
  - You've been very helpful
  - hmm let me think
  - nice one, cheers
  - table for four tomorrow
  - my name is Priya Nair
  - yes that's right
  - make it 8pm
  - no, Saturday
  - there will be six of us
  - my number is 07700 900123
  - put it under Thompson
  - half past seven please
  - actually change that to three people
  - the 14th of March
  - I'd like to book for Friday evening
  - go ahead and confirm
  - that's spelled K-E-R-R
  - just the two of us
  - no that's everything
  - can we do an hour later instead
  - next Tuesday at noon
