# The sample restaurant, kept apart so that an owner's edits to theirs fail no test.
name: The Quince Tree
address: 8 Orchard Row, Bristol BS1 5QT
phone: 0117 496 0321
phone_region: GB
timezone: Europe/London
currency: GBP
date_order: DMY

seatings:
  monday: []
  tuesday: ["17:30-21:00"]
  wednesday: ["12:00-14:00", "17:30-21:00"]
  thursday: ["12:00-14:00", "17:30-21:00"]
  friday: ["12:00-14:00", "17:30-21:30"]
  saturday: ["12:00-15:00", "17:00-21:30"]
  sunday: ["12:00-17:00"]
closed: [2027-01-01, 2027-12-25, 2027-12-26]
step_minutes: 15
stay_minutes: 105
horizon_days: 120
tables: {2: 5, 4: 5, 6: 2, 8: 1}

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
  - {name: Celeriac and apple soup, course: starter, price: 7.50, tags: [vegan, vegetarian, gluten-free]}
  - {name: Smoked mackerel on rye, course: starter, price: 9, tags: [fish]}
  - {name: Squash and sage ravioli, course: main, price: 16.50, tags: [vegetarian, pasta, nuts]}
  - {name: Harissa aubergine with lentils, course: main, price: 15, tags: [vegan, vegetarian, gluten-free, spicy]}
  - {name: Hake with cider and mussels, course: main, price: 22, tags: [fish, shellfish, gluten-free]}
  - {name: Pork belly with quince, course: main, price: 21, tags: [meat, pork, gluten-free]}
  - {name: Pear and almond tart, course: dessert, price: 8, tags: [vegetarian, nuts]}
  - {name: Dark chocolate sorbet, course: dessert, price: 6.50, tags: [vegan, vegetarian, gluten-free]}
