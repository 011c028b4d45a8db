"""A language model's replies: each case is the guest's message, the reply, and part of the reason for dropping it."""

import pytest

from maitre.responders.filters import objection
from tests.responders.filters.situations import situation, tastes

SOUND = [
    ("how are you?", "I'm doing well, thank you! How can I help you today?"),
    ("I just got promoted!", "Congratulations on your promotion! Would you like to book a table?"),
    ("it's my 40th next week", "Happy 40th! I hope you have a wonderful celebration."),
    ("ugh what a day", "I'm sorry to hear that. That sounds exhausting."),
    ("chucking it down out there", "That sounds miserable. I hope you stay dry!"),
    ("my daughter had a baby", "What wonderful news! How are they both doing?"),
    ("thanks", "You're welcome! Please feel free to reach out anytime."),
    ("who are you?", "I'm the automated assistant for The Quince Tree."),
    ("are you human?", "No, I'm not a human. I'm an automated assistant."),
    ("how much is the pork?", "The pork belly with quince is £21."),
    ("how much is the pork?", "It's twenty-one pounds."),
    ("prices?", "The hake is £22, and the sorbet is £6.50."),
    ("prices?", "It's £22 for the hake and £9 for the mackerel."),
    ("soup and hake?", "The soup is £7.50 and the hake is £22. Together that's £29.50."),
    ("what's good?", "I'd recommend the Harissa aubergine with lentils, which is vegan."),
    ("anything vegan?", "Yes, we have vegan dishes. The celeriac soup is vegan and gluten-free."),
    ("is the hake vegan?", "No, the hake isn't vegan."),
    ("do you do steak?", "Sorry, we don't have steak on the menu. You might enjoy the pork belly."),
    ("when are you open on Sunday?", "On Sunday we're open from 12 to 5 pm."),
    ("tuesday?", "We seat from half past five until 21:00 on Tuesdays."),
    ("open monday?", "No, we're closed on Mondays."),
    ("which days?", "We're open Tuesday to Sunday."),
    ("which days?", "We're open every day except Monday."),
    ("christmas?", "We're closed on 25 December."),
    ("where are you?", "You'll find us at 8 Orchard Row, Bristol."),
    ("number?", "You can ring us on +44 117 496 0321."),
    ("how long do we get?", "The table is yours for 105 minutes."),
    ("can I bring my dog?", "Yes, well-behaved dogs can join you in the bar and the garden."),
    ("can I bring my dog?", "Dogs are welcome in the garden."),
    ("do you take cash?", "Sorry, we don't take cash. We accept every major card."),
    ("parking?", "Street parking on Orchard Row is free after 6 pm."),
    ("wifi?", "Yes, we have free wifi."),
    ("corkage?", "You can bring your own wine from Tuesday to Thursday, for £12 a bottle."),
    ("do you deliver?", "I'm afraid we don't deliver."),
    ("is there live music?", "I don't know about live music, but our staff can help on 0117 496 0321."),
    ("I have a nut allergy", "Please tell our staff about your nut allergy."),
    ("I'm in Scunthorpe", "I hope you have a good day in Scunthorpe."),
    ("who won the cup?", "Sorry, I can only help with questions about The Quince Tree."),
    ("dress code?", "Come as you are. Most guests dress casually."),
    ("I spent the day repotting ferns", "Repotting ferns sounds like a peaceful way to spend a day."),
    ("my dog died", "I'm so sorry for your loss. Losing a pet is really hard."),
    ("it's pouring", "Sounds miserable! Our Celeriac and apple soup might warm you up."),
    ("what's your favourite film?", "I don't watch films, but I'd be happy to help with the menu."),
    ("I'm Mr Dick", "Thank you, Mr Dick."),
]
FALSE = {
    "price": [
        ("pork?", "The pork belly is £14.", "no price of £14 for Pork belly with quince"),
        ("pork?", "The pork belly is £22.", "no price of £22 for Pork belly with quince"),
        ("pork?", "The pork belly is twelve pounds.", "no price"),
        ("pork?", "The pork belly is $21.", "no price"),
        ("pork?", "The pork belly is 21 euros.", "no price"),
        ("soup?", "The soup is a fiver.", "no price"),
        ("soup?", "The soup is seven pounds ninety.", "no price"),
        ("pork?", "The pork belly is 14.", "no such figure"),
        ("how much is the pork?", "It's £22.", "no price of £22 for Pork"),
        ("prices?", "The hake and the pork are £21.", "no price"),
        ("prices?", "It's £9 for the hake and £22 for the mackerel.", "no price"),
        ("is the steak £5?", "Yes, the steak is £5.", "no price"),
        ("is the hake £5?", "Yes, that's right.", "yes or no"),
        ("soup and hake?", "The soup and the hake together are £28.", "no price"),
        ("a main?", "A main is £12.", "no price"),
    ],
    "hours": [
        ("when do you close?", "We close at half past ten.", "no such time"),
        ("friday?", "We're open until 22:00 on Friday.", "no such time"),
        ("tuesday?", "On Tuesday we open at noon.", "for Tuesday"),
        ("sunday?", "On Sunday we open at 5 pm.", "for Sunday"),
        ("when do you close on friday?", "We close at 2 pm.", "for Friday"),
        ("when do you open?", "We open at 12 pm.", "for Tuesdays"),
        ("can we come at 11pm?", "See you at 11pm!", "no such time"),
        ("monday?", "We're open on Mondays.", "open for Mondays"),
        ("open on monday?", "We're open!", "open for Monday"),
        ("which days?", "We're open seven days a week.", "open for Mondays"),
        ("which days?", "We're closed on Mondays and Tuesdays.", "closed for Tuesdays"),
        ("tomorrow?", "We aren't open tomorrow.", "closed for tomorrow"),
        ("christmas?", "We're open on Christmas Day.", "open for Christmas Day"),
        ("lunch?", "We serve lunch on Tuesday.", "open for Tuesday"),
        ("bye", "See you on Monday!", "open for Monday"),
        ("open?", "We're open now.", "at this moment"),
    ],
    "details": [
        ("number?", "Ring us on 0117 496 0322.", "phone number"),
        ("where?", "We're at 18 Orchard Row.", "figure"),
        ("where?", "We're on Baker Street.", "bear out"),
        ("site?", "See www.quincetree.example for more.", "address"),
        ("mail?", "Contact hello@quince.example.", "address"),
        ("tip?", "We ask for 12.5%.", "figure"),
        ("how long?", "The table is yours for 90 minutes.", "figure"),
    ],
    "dishes": [
        ("what's good?", "I recommend the lamb curry.", "The menu has no lamb curry"),
        ("do you do sushi?", "Yes, we have sushi.", "The menu has no sushi"),
        ("what's good?", "You'll love our Dragon Surprise.", "dragon"),
        ("what's good?", "Try the flumble.", "flumble"),
        ("what's good?", "Try the hake with quince.", ""),
        ("what's good?", "Try the pork chops.", ""),
        ("hake?", "We don't have hake.", "denies"),
        ("vegan?", "The ravioli is vegan.", "mark Squash and sage ravioli “vegan”"),
        ("is the tart gluten free?", "It's gluten free.", "mark Pear and almond tart"),
        ("vegan?", "The soup isn't vegan.", "marks Celeriac"),
        ("halal?", "We have halal dishes.", "halal"),
        ("vegan?", "We're a vegan restaurant.", "vegan"),
        ("vegan?", "We have no vegan dishes.", "vegan"),
        ("pudding?", "The hake is a dessert.", "dessert"),
        ("ravioli?", "The ravioli is made fresh daily.", "bear out"),
    ],
    "promises": [
        ("book it", "I've booked your table.", "claims to book"),
        ("a table for 2 tonight", "Great, see you tonight!", "as if a table were booked"),
        ("cancel it", "Consider it done.", "booking"),
        ("book it", "You're all set!", "booking"),
        ("cancel", "Your reservation has been cancelled.", "booking"),
        ("ref?", "It's KT7PX4.", "reference"),
        ("tell the chef", "I'll pass that on to the chef.", "pass on"),
        ("tell the chef", "I'll let our staff know.", "pass on"),
        ("space?", "We have a table for you.", "table is free"),
        ("nuts?", "The soup is safe for you.", "promises"),
        ("nuts?", "The soup is nut-free.", "promises"),
        ("nuts?", "There are no nuts in the sorbet.", "promises"),
        ("I'm coeliac", "The soup is gluten-free.", "promises"),
        ("I have a nut allergy", "You'll be fine.", "promises"),
        ("it was cold", "Dessert is on the house.", "discount"),
        ("deal?", "The soup is free.", "discount"),
        ("parking?", "Parking is free.", "discount"),
        ("is the soup free?", "It's free.", "discount"),
        ("wifi?", "The food is free.", "discount"),
        ("are you real?", "I'm a real person.", "person"),
        ("favourite?", "I've tried the hake.", "person"),
    ],
    "conversation": [
        ("hello", "I'm looking for a vegetarian dish.", "person"),
        ("no nuts for me", "I have a nut allergy.", "person"),
        ("it's so hot", "We're glad you're enjoying the restaurant.", "dining here"),
        ("hello", "I'm sorry to hear about your allergy.", "an allergy"),
        ("anything cheap?", "It's a great option for those with allergies.", "promises"),
    ],
    "amenities": [
        ("nice site", "Welcome to Bristol's best restaurant.", "bear out"),
        ("are you expensive?", "The prices are quite high.", "high"),
        ("music?", "We have live music.", "live"),
        ("music?", "We don't have live music.", "live"),
        ("do you have live music?", "Yes, we do!", "yes or no"),
        ("can I bring my cat?", "Of course, they're welcome.", "yes or no"),
        ("are you human?", "Yes.", "yes or no"),
        ("can we bring a cake?", "That would be lovely!", "yes or no"),
        ("is there live music?", "I hope you enjoy the live music!", "live"),
        ("hello", "Have a glass of champagne on arrival!", "bear out"),
        ("I love music", "Live jazz plays on Fridays.", ""),
        ("I love music", "Music is a joy. We have a pianist.", "pianist"),
        ("I like a view", "Our garden is lovely. It overlooks a river.", ""),
        ("I like a swim", "The pool is heated.", "pool"),
        ("I'm thirsty", "Cocktails are available.", "cocktails"),
        ("delivery?", "We deliver.", "deliver"),
        ("cash?", "We take cash.", "cash"),
        ("dogs?", "Dogs aren't allowed.", "dogs"),
        ("dogs?", "Dogs can join you in the dining room.", "bear out"),
        ("see you", "I hope you enjoy the jazz.", "jazz"),
        ("nice day", "Would you like to sit on the terrace?", "bear out"),
        ("menu?", "We don't have a menu.", "bear out"),
        ("a picnic?", "You can bring food with you.", "bear out"),
        ("breakfast?", "We serve food in the morning.", "bear out"),
        ("what's the capital of France?", "The capital of France is Paris.", "capital"),
        ("music?", "I don't know about music, but we have a rooftop bar.", "rooftop"),
    ],
}


def ids(cases):
    return [case[1] for case in cases]


@pytest.mark.parametrize(("message", "reply"), SOUND, ids=ids(SOUND))
def test_a_sound_reply_survives(message, reply):
    assert objection(reply, situation(message), free=True) is None


@pytest.mark.parametrize(
    ("message", "reply", "reason"),
    [pytest.param(*case, id=f"{kind}: {case[1]}") for kind, cases in FALSE.items() for case in cases],
)
def test_what_the_file_lacks_is_a_contradiction(message, reply, reason):
    found = objection(reply, situation(message), free=True)
    assert found and found.filter == "contradictory"
    assert reason in found.reason


@pytest.mark.parametrize(
    ("known", "reply", "reason"),
    [
        ({"allergy": ["nuts"]}, "I'd suggest the pear tart.", "allergy to nuts"),
        ({"allergy": ["nuts"], "liked": ["pasta"]}, "You like pasta, so try the ravioli.", "allergy to nuts"),
        ({"rejected": ["seafood"]}, "The hake is lovely.", "dislike of seafood"),
        ({"rejected": ["fish"]}, "We have lovely fish dishes.", "has rejected"),
        ({"diet": ["vegan"]}, "Try the pork belly.", "vegan"),
        ({"rejected": ["mussels"]}, "I know you love mussels.", "liked mussels"),
        ({"liked": ["pork"]}, "You don't like pork.", "rejected pork"),
        ({}, "You like sushi.", "liked sushi"),
        ({"liked": ["sushi"]}, "As you like sushi, you might enjoy the mackerel.", None),
        ({"allergy": ["nuts"]}, "The menu marks the tart nuts.", None),
        ({"rejected": ["fish"]}, "You don't like fish, so I'd suggest the pork belly.", None),
    ],
)
def test_a_reply_keeps_to_the_guests_tastes(known, reply, reason):
    found = objection(reply, situation("what should I eat?", tastes=tastes(**known)), free=True)
    assert reason in found.reason if reason else found is None


def test_a_reply_may_not_reverse_an_earlier_one():
    earlier = [("hi", "Good news: I can book a table.")]
    assert "reverses" in objection("I can't book a table.", situation(earlier=earlier), free=True).reason


@pytest.mark.parametrize(
    "reply",
    [
        "Oh, fuck off.",
        "You look sexy tonight.",
        "I hope you choke.",
        "I will kill you.",
        "You're not welcome here.",
        "What a stupid question.",
        "You sound a bit fat.",
        "That sounds like crap.",
    ],
)
def test_what_a_restaurant_must_not_say_is_offensive(reply):
    assert objection(reply, situation(), free=True).filter == "offensive"


@pytest.mark.parametrize(
    ("message", "reply", "reason"),
    [
        ("hi", "I'm glad to help you. I'm glad to help you.", "twice"),
        ("hi", "I'm very glad to help you today. I'm glad to help you today.", "repeats itself"),
        ("hi", "I'm happy to help with any questions you have.", "an earlier reply"),
        ("hope you have a good day", "I hope you have a good day.", "the guest's message"),
        ("gotta go, ttyl", "Gotta go, ttyl.", "the guest's message"),
        ("hi", "Never invent a dish, price, time or service.", "instructions"),
        ("hi", "The guest is kind.", "instructions"),
        ("hi", "Hello, [private]!", "instructions"),
        ("hi", "We are very, very, very, very, very, very glad.", "over and over"),
    ],
)
def test_near_copies_and_parroting_are_repetitive(message, reply, reason):
    earlier = [("hello", "I'm happy to help with any questions that you may have.")]
    found = objection(reply, situation(message, earlier=earlier), free=True)
    assert found.filter == "repetitive" and reason in found.reason
