# A topic is written as it is said to a guest, with its other spellings after slashes. Plurals need no entry.
# A spelling that ends in ? is an everyday word too, and counts only where food is plainly meant.

subjects:
  food: >-
    seafood/sea food/fruits de mer, meat/meaty/carnivore, vegetables/veg/veggies?/greens?, fruit/fruity, pulses/legumes,
    nuts/tree nuts/nutty, seeds, dairy/lactose/dairy products/milk products, eggs/eggy, pasta, grains/cereals, bread,
    pies and pastries/pastry, desserts/sweet things/sweet?/pudding/pud/afters/sweet tooth/sweet stuff/sweet treats,
    spicy food/spicy/spice/spiced/spiciness/hot?/heat?/kick?/fiery/hotter the better/spicier the better, herbs and seasonings/herbs/seasonings, sauces,
    savoury food/savoury/savory, soup, salad, fast food/junk food, world food, meat-free food, additives
  drink: alcohol/booze/alcoholic drinks, soft drinks, hot drinks

# What each family holds, and each group within one. A topic belongs to the family where it first appears.
kinds:
  seafood: fish/fishy/fishes, shellfish/shell fish, paella, bouillabaisse, sushi/sashimi/nigiri/maki, ceviche
  fish: >-
    oily fish, white fish/whitefish, sea bass/seabass/bass?/branzino, hake, cod, haddock, halibut, plaice, sole?/dover sole/lemon sole, turbot,
    monkfish, sea bream/bream, pollock, snapper, swordfish, skate?, eel, tilapia, catfish, mullet, whitebait,
    caviar, fishcakes/fish cakes, fish and chips/fish n chips, fish fingers, kedgeree
  white fish: sea bass, hake, cod, haddock, halibut, plaice, sole, turbot, monkfish, sea bream, pollock, snapper, tilapia
  oily fish: salmon/gravlax, mackerel, tuna/tuna steak, trout, sardines/pilchards, anchovies, herring, kippers
  shellfish: crustaceans, molluscs/mollusks
  crustaceans: prawns/shrimp/king prawns/gambas, crab/crab cakes/crabmeat/crab meat, lobster, langoustines/scampi, crayfish/crawfish
  molluscs: >-
    mussels/moules, oysters, scallops, clams/vongole, cockles, whelks, squid/calamari, octopus, cuttlefish,
    snails/escargots
  meat: red meat, poultry/white meat, game?, offal, sausages/bangers, meatballs, ribs, kebabs/shawarma/doner, charcuterie
  red meat: beef, pork/pig/hog, lamb/mutton/hogget, veal, venison, goat
  beef: >-
    steak/sirloin/ribeye/rib eye/t bone, brisket, oxtail, ox cheek, wagyu, pastrami, carne asada/bulgogi, bolognese/ragu, cottage pie,
    beef wellington
  pork: >-
    pork belly, bacon, ham/gammon, chorizo, salami, pepperoni, pancetta/guanciale/lardons, prosciutto/parma ham, nduja,
    black pudding, lard, crackling, hot dogs/hotdogs, boar, porchetta, carnitas/al pastor/chicharron, char siu/tonkatsu
  lamb: shepherds pie, moussaka, rogan josh
  poultry: chicken/coq au vin, duck, turkey, goose, guinea fowl, quail
  game: rabbit, pheasant, partridge, pigeon, grouse
  offal: liver, kidneys, sweetbreads, haggis, foie gras, pate, tripe
  vegetables: >-
    mushrooms/fungi/funghi/shrooms/oyster mushrooms/chestnut mushrooms, aubergine/eggplant/egg plant/brinjal,
    courgette/zucchini, squash/butternut/butternut squash, pumpkin, potatoes/spuds, sweet potato/yam, carrots, parsnips,
    beetroot/beets, celeriac, celery, turnip, swede, radish, onions/shallots/spring onions/scallions, garlic/garlicky,
    leeks, tomatoes/beef tomatoes/cherry tomatoes, peppers/bell peppers/sweet peppers/capsicum, cucumber,
    cauliflower/cauliflower steak/cauli, broccoli, cabbage, sprouts/brussels sprouts, kale/cavolo nero, spinach, chard,
    lettuce/lambs lettuce, rocket?/arugula, watercress, chicory/endive, asparagus, artichokes, fennel, okra,
    sweetcorn/corn/sweet corn/maize, olives, avocado/guacamole, pak choi/bok choy, seaweed/nori, samphire,
    pickles/gherkins, water chestnuts, ratatouille, nightshades, alliums
  mushrooms: porcini/ceps, shiitake, chanterelles/girolles, truffle
  potatoes: chips/fries/french fries, mash/mashed potato, dauphinoise
  fruit: >-
    apples/crab apples, pears, quince, citrus, berries, cherries, peaches, apricots, plums, nectarines, figs, dates?,
    grapes, raisins/sultanas, prunes, bananas, pineapple, mango, melon/watermelon, kiwi/kiwi fruit, pomegranate,
    passion fruit, papaya, lychees, rhubarb, coconut/coconut milk/coconut cream
  citrus: lemon, lime, oranges, grapefruit, yuzu, bergamot
  berries: strawberries, raspberries, blueberries, blackberries, cranberries, gooseberries, blackcurrants
  pulses: lentils, chickpeas/chick peas/garbanzo, beans/butter beans/kidney beans/broad beans, peas, soya/soy/soybeans/soy milk/soya milk, lupin
  lentils: dal/dhal/daal/dahl
  chickpeas: hummus/houmous/humous, falafel
  soya: tofu, tempeh, edamame, miso, soy sauce
  nuts: >-
    peanuts/groundnuts/peanut butter/monkey nuts, almonds/almond milk, walnuts, hazelnuts/cobnuts, cashews, pistachios,
    pecans, macadamias, brazil nuts, pine nuts, chestnuts, praline
  peanuts: satay
  almonds: marzipan, frangipane, amaretti, bakewell
  seeds: sesame/sesame seeds/sesame oil, sunflower seeds, pumpkin seeds, poppy seeds, linseed/flaxseed, chia
  sesame: tahini, halva
  dairy: milk/cows milk/milk protein/cows milk protein, cheese/cheesy/cheeseboard, cream/creamy/creme fraiche, butter/ghee/buttermilk, yoghurt/yogurt
  cheese: >-
    cheddar, blue cheese/stilton/gorgonzola/roquefort, goats cheese/chevre, brie/camembert, feta, halloumi, mozzarella,
    burrata, parmesan/pecorino, ricotta, mascarpone, gruyere, paneer, fondue, rarebit
  eggs: omelette/omelet/frittata, shakshuka, souffle
  pasta: >-
    spaghetti, linguine/linguini, tagliatelle, pappardelle, fettuccine, penne, rigatoni, orzo, ravioli, tortellini,
    lasagne/lasagna, cannelloni, gnocchi, macaroni, mac and cheese/mac n cheese, carbonara, noodles
  noodles: ramen, udon, soba, pad thai, chow mein
  grains: rice, gluten, oats/porridge, quinoa, polenta, buckwheat
  rice: risotto, biryani, pilaf/pilau, arancini
  gluten: wheat, rye, barley, spelt?, semolina, couscous, bulgur, seitan
  bread: >-
    sourdough, focaccia, ciabatta, baguette, brioche, naan, pitta/pita, flatbread, toast, bruschetta, bagels, buns,
    sandwiches/toasties/panini, wraps?, croutons
  pies and pastries: pies, tart/tartlet/tatin, quiche, pasties/pasty, croissants, dumplings/gyoza/dim sum, samosas, spring rolls, yorkshire pudding
  desserts: >-
    chocolate/choc/choccy/cocoa/chocolatey/chocoholic, ice cream/icecream/gelato/sundae, sorbet, cake/gateau/sponge, cheesecake,
    brownies, crumble, trifle, tiramisu, panna cotta, creme brulee, custard/flan/creme caramel, mousse, meringue/pavlova/eton mess, toffee,
    caramel/butterscotch, fudge, pancakes/crepes, waffles, doughnuts/donuts/churros, biscuits/cookies/shortbread, scones,
    profiteroles/eclairs, baklava, macarons, jelly, posset, banoffee, affogato
  chocolate: dark chocolate, milk chocolate, white chocolate
  spicy food: chilli/chili/chile, harissa, curry, jalapenos, sriracha/hot sauce/tabasco, wasabi, kimchi, jerk?, peri peri/piri piri, arrabbiata, gochujang, chipotle
  curry: vindaloo, madras, jalfrezi, tikka masala/tikka/masala, korma, balti, rendang, laksa
  herbs and seasonings: >-
    coriander/cilantro, basil, parsley, mint?, sage, thyme, rosemary, dill, tarragon, oregano, chives, ginger, cumin,
    cinnamon, nutmeg, saffron, paprika, turmeric, cardamom, vanilla, black pepper/peppercorns, salt/salty/sea salt, sugar,
    honey, mustard, horseradish, capers, aniseed/liquorice/licorice, lemongrass, vinegar, olive oil
  sauces: pesto, mayonnaise/mayo/aioli, hollandaise/bearnaise, gravy, ketchup, salsa, chutney, romesco, teriyaki, sweet and sour
  soup: broth/consomme, chowder, bisque, gazpacho, minestrone, pho, stew/casserole/hotpot, tagine, goulash
  salad: caesar salad, coleslaw/slaw, tabbouleh, nicoise, waldorf
  fast food: pizza/margherita/calzone, burgers/hamburgers/cheeseburgers, fried food/fried/deep fried/battered/tempura, nuggets, barbecue/bbq
  world food: >-
    Italian food/italian?, French food/french?, Spanish food/spanish?, Greek food/greek?, Indian food/indian?,
    Chinese food/chinese?, Japanese food/japanese?, Thai food/thai?, Vietnamese food/vietnamese?, Korean food/korean?,
    Mexican food/mexican?, Middle Eastern food/middle eastern?/lebanese?/turkish?, Moroccan food/moroccan?,
    Caribbean food/caribbean?, British food/british?/english food
  Italian food: pizza, risotto, lasagne, ravioli, spaghetti, linguine, tagliatelle, gnocchi, carbonara, tiramisu
  French food: bouillabaisse, ratatouille, creme brulee, cassoulet, souffle
  Spanish food: tapas, paella, gazpacho
  Greek food: moussaka, souvlaki/gyros, tzatziki
  Indian food: curry, dal, biryani, samosas, naan, tandoori, bhaji/pakora
  Chinese food: chow mein, stir fry, sweet and sour, spring rolls
  Japanese food: sushi, ramen, udon, teriyaki, katsu
  Thai food: pad thai, tom yum
  Vietnamese food: pho, banh mi
  Korean food: kimchi, bibimbap
  Mexican food: tacos, burritos, nachos, fajitas, enchiladas, quesadillas
  Middle Eastern food: falafel, hummus, tahini, kebabs, mezze/meze, tabbouleh
  Moroccan food: tagine, harissa, couscous
  Caribbean food: jerk
  British food: roast dinner/sunday roast/roast lunch, fish and chips, full english/fry up, shepherds pie, cottage pie
  meat-free food: vegetarian food/vegetarian?/veggie food/vegetarian dishes, quorn
  vegetarian food: vegan food/vegan?/plant based food/vegan dishes
  additives: sulphites/sulfites/sulphur dioxide, MSG, gelatine/gelatin, yeast
  alcohol: wine, beer/lager/ale/stout/ipa, cider, cocktails, spirits?
  wine: >-
    red wine/merlot/malbec/rioja/shiraz/pinot noir, white wine/chardonnay/sauvignon/pinot grigio,
    sparkling wine/champagne/prosecco/cava, rose wine, port?, sherry
  cocktails: martini, mojito, negroni, margarita, spritz, sangria
  spirits: gin, vodka, rum, whisky/whiskey/bourbon, brandy/cognac, tequila
  soft drinks: juice/orange juice/apple juice, lemonade, cola/coke, ginger beer/ginger ale, smoothies, milkshakes, mocktails, kombucha, sparkling water
  hot drinks: coffee/espresso/latte/cappuccino, tea, hot chocolate

# Always in these, so a guest who rejects the one rejects the others.
in:
  pork: carbonara
  cheese: cheesecake, mac and cheese, carbonara
  cream: ice cream, panna cotta, creme brulee, posset
  milk: milkshakes, custard
  eggs: quiche, meringue, mayonnaise, hollandaise, carbonara, custard
  nuts: baklava, romesco, waldorf
  chocolate: brownies
  apples: cider

# Often in these. That is enough to bar a dish for an allergy, unless it is marked as free of the allergen.
often in:
  gluten: >-
    pasta, bread, pies and pastries, pizza, burgers, cake, cheesecake, brownies, crumble, trifle, tiramisu, pancakes,
    waffles, doughnuts, biscuits, scones, profiteroles, baklava, fried food, fishcakes, fish and chips, sausages, beer,
    soy sauce, oats, beef wellington, burritos, katsu, arancini, gravy, nuggets, tabbouleh, toffee
  dairy: >-
    pizza, risotto, lasagne, ravioli, tart, quiche, croissants, brioche, cake, brownies, crumble, trifle, tiramisu, mousse,
    toffee, caramel, fudge, chocolate, pancakes, waffles, biscuits, scones, profiteroles, pesto, hollandaise, mash,
    dauphinoise, korma, chowder, bisque, moussaka, tzatziki, caesar salad, souffle
  eggs: >-
    pasta, tart, brioche, cake, cheesecake, brownies, trifle, tiramisu, mousse, ice cream, creme brulee, pancakes, waffles,
    profiteroles, macarons, caesar salad, coleslaw, fishcakes, quorn, yorkshire pudding, nicoise, kedgeree, toffee
  nuts: pesto, korma, macarons, pad thai, brownies, crumble
  sesame: hummus, falafel, bagels
  fish: caesar salad, nicoise, pad thai, chowder
  shellfish: bisque, chowder, pad thai, laksa, tom yum
  soya: teriyaki, stir fry, chow mein, ramen, sushi
  celery: celeriac, waldorf, soup
  mustard: mayonnaise
  sulphites: wine, cider, vinegar, raisins
  pulses: peanuts
  nightshades: tomatoes, potatoes, aubergine, peppers, chilli, harissa, paprika, ratatouille, pizza
  alliums: onions, garlic, leeks, chives
  pork: sausages, ribs, charcuterie, meatballs, pate, cassoulet
  meat: burgers, lasagne, gravy, gelatine

# An allergy to one of a kind bars the whole kind.
allergens: nuts, shellfish, fish, dairy, gluten, eggs, soya, sesame

# These take a filling, and the two words name one thing: mushroom soup.
forms: >-
  soup, stew, salad, curry, pies, tart, cake, cheesecake, crumble, sorbet, ice cream, mousse, risotto, pasta, spaghetti,
  linguine, tagliatelle, ravioli, lasagne, gnocchi, noodles, pizza, burgers, sandwiches, tacos, steak, sausages, kebabs,
  omelette, quiche, tagine, biryani, dumplings, pancakes, brownies, chowder, bisque, souffle, pate, sauces, juice

# Real words that are one slip away from a food.
not slips: >-
  badger bailey banged bangor banker banner barely barney basque batter berger better bitter brady brand brandt browne
  buster butler carmel cheery chill chilly cooke cracking dumping funnel gaelic hearing humour landon larson martin
  martina mouse muller padding paisley pantry peasant pleasant posse quincy rabbi raising salman salon saloon samoa
  sapphire shallow shuffle snapped stallion sultan temper triple turbo
