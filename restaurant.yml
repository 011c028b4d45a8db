# A made-up restaurant. Put your own here: an edit takes effect when you save it.
# Then run `maitre check`. In the docs of Maitre itself, restaurant.md explains every key.
name: The Quince Tree
address: 8 Orchard Row, Bristol BS1 5QT
phone: 0117 496 0321
phone_region: GB          # for numbers given without a country code
timezone: Europe/London
currency: GBP
date_order: DMY           # 4/5 is 4 May; MDY makes it April 5

seatings:                 # the first and last time that a table can start, on the 24-hour clock
  monday: []
  tuesday: ["17:30-21:00"]
  wednesday: ["12:00-14:00", "17:30-21:00"]
  thursday: ["12:00-14:00", "17:30-21:00"]
  friday: ["12:00-14:00", "17:30-21:30"]
  saturday: ["12:00-15:00", "17:00-21:30"]
  sunday: ["12:00-17:00"]
closed: [2027-01-01, 2027-12-25, 2027-12-26]   # single days
step_minutes: 15          # between one start and the next
stay_minutes: 105         # how long a party keeps its table
horizon_days: 120         # how far ahead guests may book
tables: {2: 5, 4: 5, 6: 2, 8: 1}   # seats: number of tables
colour: "#1f5c4d"         # of the widget and the pages

# Each of these is off until you take its # away.
# notice_minutes: 60      # guests can't book a table that starts sooner
# most_covers: 16         # guests whose tables start at one time
# walk_ins: {2: 1}        # seats: number of those tables that guests can't book
# joins:                  # tables that can be pushed together
#   - [4, 6]
# special_hours:
#   2027-12-24: ["12:00-16:00"]
# websites: [https://www.example.com]   # the sites that may show the widget
# notices:                # where you hear of each booking
#   email: owner@example.com
#   smtp: smtp://user@mail.example.com:587
# replies:                # outside a booking
#   explore: 0.1          # the share of close calls settled by lot: see docs/replies.md
#   generator:            # a language model that offers replies too: see docs/replies.md
#     url: http://localhost:8080/v1
#     model: your-model
#     seconds: 3          # how long a guest may wait for it

faq:
  - topic: parking
    questions: ["Is there parking?"]
    answer: Street parking on Orchard Row is free after 6 pm, and there's a pay car park at the end of the road.
  - topic: wheelchair access
    questions: ["Can I get in with a wheelchair?"]
    answer: There's a ramp at the front door, and the dining room and an accessible toilet are on one level.
  - topic: dogs
    questions: ["Are dogs allowed?"]
    answer: Well-behaved dogs can join you in the bar and the garden.
  - topic: children
    questions: ["Can we bring children?", "Have you got high chairs?"]
    answer: We're glad to see children. We have high chairs, and any main comes as a half portion.
  - topic: dress code
    questions: ["What should I wear?"]
    answer: Come as you are. Most guests dress casually.
  - topic: corkage
    questions: ["May I bring a bottle of my own?"]
    answer: You can bring your own wine from Tuesday to Thursday, for £12 a bottle.
  - topic: payment
    questions: ["Which cards do you accept?", "Do you take cash?"]
    answer: We accept every major card and phone payments, but not cash.
  - topic: deposits and cancelling
    questions: ["Do you ask for a deposit?", "Do you charge for cancelling?"]
    answer: We take no deposit and charge nothing if you cancel. Just ring us, so that someone else can have the table.
  - topic: outdoor seating
    questions: ["Do you have tables outside?"]
    answer: The walled garden is open from April to September. Ask for a table there when you arrive.
  - topic: gift vouchers
    questions: ["Can I buy a gift voucher?"]
    answer: We sell vouchers for any amount, in person or by phone. They last a year.
  - topic: takeaway
    questions: ["Do you do takeaway?", "Do you deliver?"]
    answer: We only cook for the dining room, so there's no takeaway or delivery.
  - topic: allergies
    questions: ["Can you deal with food allergies?"]
    answer: Tell your server about any allergy and the chef will go through the menu with you. We do cook with nuts and gluten.
  - topic: wifi
    questions: ["Is there wifi?"]
    answer: Yes, it's free. The password is on the back of the menu.

menu:
  - name: Celeriac and apple soup
    course: starter
    price: 7.50
    tags: [vegan, vegetarian, gluten-free]
    image: pictures/soup.svg
    alt: A drawing of pale soup in a green bowl, beside an apple
  - name: Smoked mackerel on rye
    course: starter
    price: 9
    tags: [fish]
    image: pictures/mackerel.svg
    alt: A drawing of striped mackerel on dark rye
  - name: Squash and sage ravioli
    course: main
    price: 16.50
    tags: [vegetarian, pasta, nuts]
    image: pictures/ravioli.svg
    alt: A drawing of ravioli with sage leaves, in front of a squash
  - name: Harissa aubergine with lentils
    course: main
    price: 15
    tags: [vegan, vegetarian, gluten-free, spicy]
    image: pictures/aubergine.svg
    alt: A drawing of aubergine halves, red with harissa, on lentils
  - name: Hake with cider and mussels
    course: main
    price: 22
    tags: [fish, shellfish, gluten-free]
    image: pictures/hake.svg
    alt: A drawing of a piece of hake in a ring of mussels
  - name: Pork belly with quince
    course: main
    price: 21
    tags: [meat, pork, gluten-free]
    image: pictures/pork-belly.svg
    alt: A drawing of pork belly with golden wedges of quince
  - name: Pear and almond tart
    course: dessert
    price: 8
    tags: [vegetarian, nuts]
    image: pictures/tart.svg
    alt: A drawing of a round tart with a flower of pears on top
  - name: Dark chocolate sorbet
    course: dessert
    price: 6.50
    tags: [vegan, vegetarian, gluten-free]
    image: pictures/sorbet.svg
    alt: A drawing of dark chocolate sorbet in a glass dish

places:                   # a reply that names one shows its picture
  - name: The walled garden
    image: pictures/garden.svg
    alt: A drawing of a table outside, by a tree and a garden wall
  - name: The dining room
    image: pictures/dining-room.svg
    alt: A drawing of a table laid for two, under a lamp
  - name: The bar
    image: pictures/bar.svg
    alt: A drawing of stools at a bar, with shelves of bottles behind
