# The tests' restaurant. It is small, so that it fills quickly.
name: Bistro <Nine> & Co
address: 9 Fennel Street, Leeds LS1 4AP
phone: 0113 496 0009
phone_region: GB
timezone: Europe/London
currency: GBP
date_order: DMY

seatings:
  monday: []
  tuesday: ["18:00-21:00"]
  wednesday: ["12:00-14:00", "18:00-21:00"]
  thursday: ["12:00-14:00", "18:00-21:00"]
  friday: ["12:00-14:00", "18:00-21:00"]
  saturday: ["12:00-14:00", "18:00-21:00"]
  sunday: ["12:00-15:00"]
closed: [2027-06-18]
step_minutes: 30
stay_minutes: 90
horizon_days: 60
tables: {2: 2, 4: 2, 8: 1}

faq:
  - topic: parking
    questions: ["Is there parking?"]
    answer: There are six bays behind the bakery.
  - topic: high chairs
    questions: ["Have you got high chairs?"]
    answer: We keep two high chairs by the door.
  - topic: chess
    questions: ["Is there a chess night?"]
    answer: Boards come out every Thursday {from} eight.

menu:
  - {name: Leek soup, course: starter, price: 6.50, tags: [vegan, gluten-free]}
  - {name: Roast duck, course: main, price: 21, tags: [meat]}
  - {name: Walnut gnocchi, course: main, price: 15, tags: [vegetarian, nuts]}
  - {name: Lemon posset, course: dessert, price: 7}
