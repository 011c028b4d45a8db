restaurant: ../bistro.yml
now: 2027-06-02T10:00  # a Wednesday

tests:
  - name: Each entry of the FAQ, in the owner's words
    steps:
      - say: Is there anywhere to park near you?
        intent: ask_question
        action: action_respond
        text: There are six bays behind the bakery.
        expects: null
      - say: do you have a high chair for a toddler?
        text: We keep two high chairs by the door.
        expects: null
      - say: when is your chess night?
        text: Boards come out every Thursday {from} eight.
        expects: null

  - name: A question that the FAQ lacks gets no other answer
    steps:
      - say: Do you sell gift vouchers?
        response: utter_dont_know
        not: {text: [bays, high chairs, Boards]}
        expects: null

  - name: Two questions in one message
    steps:
      - say: What is your address? And is there any parking?
        text: [9 Fennel Street, six bays]
        expects: null

  - name: Hours
    steps:
      - say: Which hours are you open during the week?
        intent: ask_hours
        response: utter_hours_week
        expects: null
      - say: what time do you open on Tuesday?
        response: utter_hours_day
        text: 6 pm to 9 pm
        expects: null
      - say: are you open on Monday?
        response: utter_hours_closed
        expects: null
      - say: are you open on 18 June?
        text: We're closed on Friday 18 June
        expects: null

  - name: Where the restaurant is, its number, and how long a table is kept
    steps:
      - say: whereabouts is the restaurant?
        intent: ask_address
        response: utter_address
        text: 9 Fennel Street, Leeds LS1 4AP
        expects: null
      - say: what number can I ring you on?
        intent: ask_phone
        response: utter_phone
        text: 0113 496 0009
        expects: null
      - say: how long can we keep the table for?
        response: utter_stay
        text: 90 minutes
        expects: null

  - name: The menu, whole and by course
    steps:
      - say: I'd like a look at the menu
        intent: ask_menu
        response: utter_menu
        text: [Leek soup, Roast duck, Walnut gnocchi, Lemon posset]
        expects: null
      - say: which desserts do you serve?
        text: Lemon posset
        not: {text: [soup, duck]}
        expects: null

  - name: The menu by diet
    steps:
      - say: which of your dishes are vegan?
        response: utter_menu_marked
        text: Leek soup
        not: {text: [duck, gnocchi]}
        expects: null
      - say: which dishes have no nuts in them?
        response: utter_menu_avoiding
        not: {text: gnocchi}
        expects: null
      - say: which of your desserts are vegan?
        response: utter_menu_none
        expects: null

  - name: One dish
    steps:
      - say: how much is the lemon posset?
        response: utter_dish
        text: £7
        expects: null
      - say: what does the walnut gnocchi cost?
        response: utter_dish_marked
        text: [£15, nuts]
        expects: null
      - say: is it vegetarian?
        response: utter_dish_is_marked
        text: Walnut gnocchi
        expects: null
      - say: is it gluten-free?
        response: utter_dish_is_not_marked
        text: Walnut gnocchi
        expects: null

  - name: The menu by price
    steps:
      - {say: "anything vegetarian under £10?", response: utter_menu_marked_at_that_price, text: Leek soup, not: {text: gnocchi}}
      - {say: "which mains cost less than twenty pounds?", response: utter_menu_at_that_price, text: gnocchi, not: {text: duck}}
      - {say: "what's your cheapest dish?", response: utter_menu_cheapest, text: [Leek soup, £6.50]}
      - {say: "which is the most expensive thing on the menu?", response: utter_menu_dearest, text: [Roast duck, £21]}
      - {say: "is there any dessert under a fiver?", response: utter_menu_none_at_that_price, text: Lemon posset}
      - {say: "how much are the soup and the duck together?", response: utter_dishes_together, text: £27.50}
      - {say: "how much would two ducks and a soup be altogether?", text: [£21, £6.50], not: {response: utter_dishes_together}}

  - name: What the menu lacks
    steps:
      - {say: "how much is the lamb?", response: utter_not_on_the_menu_but, text: [lamb, Roast duck]}
      - {say: "do you serve oysters?", response: utter_not_on_the_menu, not: {text: £}}
      - {say: "is the duck served pink?", response: utter_all_on_the_menu}
      - {say: "is it spicy?", response: utter_dish_is_not_marked, text: Roast duck}
      - {say: "is that a starter or a main?", response: utter_dish_course, text: main}
      - {say: "got a photo of it?", response: utter_no_picture}
      - {say: "what are today's specials?", response: utter_no_specials}
