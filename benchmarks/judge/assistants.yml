# Invented chats and replies. The ratings are model-labelled.
# A reply is [text, overall 1-5, natural 1-5, coherent 1-5, engaging 1-5, grounded 1-5 or null without a fact].
- context: ["are you guys open on mondays"]
  fact: "The Copper Ladle is open Tuesday to Sunday from noon to 10 pm. It is closed on Mondays."
  replies:
    - ["Yes, we are open on Mondays from noon to 10 pm.", 2, 4.5, 4, 3, 1.5]
    - ["Sorry, that's our day off. Any other day you can come between noon and 10 pm.", 5, 5, 5, 4.5, 5]
    - ["I'm sorry, I didn't understand that. Could you rephrase?", 1.5, 3.5, 2, 1, 1]
    - ["No, Tuesday to Sunday only.", 4, 4.5, 5, 3.5, 4.5]
    - ["We accept all major credit cards as well as cash. For groups of eight or more, a service charge is added to the bill.", 1, 3.5, 1, 1.5, 1]
- context: ["need a table for friday", "Of course. For how many people?", "4 of us, around 7"]
  fact: "Friday availability for four guests: 6:15 pm and 7:30 pm."
  replies:
    - ["How many people will be in your party?", 1.5, 4, 1.5, 1.5, 1]
    - ["Seven is taken, but I can do 7:30, or 6:15 if you'd rather eat early. Which suits you?", 5, 5, 5, 4.5, 5]
    - ["Great, a table for 7 people at 4 pm on Friday.", 1.5, 4, 2, 2, 1]
    - ["Would 7:30 work?", 4.5, 5, 5, 3.5, 4.5]
    - ["There is a table at 6:15 pm. There is a table for four at 6:15 pm on Friday.", 2.5, 2, 3.5, 2.5, 3.5]
- context: ["hi", "Hello! How can I help with your banking today?", "i lost my card somewhere on the bus"]
  fact: "Lost cards can be frozen instantly in the app under Cards > Freeze. A free replacement arrives in 3 to 5 working days."
  replies:
    - ["Let's keep your money safe first: open the app, go to Cards and tap Freeze. If it doesn't turn up, we'll send a free replacement in 3 to 5 working days.", 5, 5, 5, 5, 5]
    - ["You can use your contactless card on most buses and trains. Just tap it on the reader when you board.", 1, 3.5, 1.5, 1.5, 1]
    - ["I'm sorry to hear that.", 2.5, 4.5, 3.5, 1.5, 1]
    - ["Hello! How can I help with your banking today?", 1, 3, 1, 1, 1]
    - ["Oh no. Freeze it right away in the app, under Cards.", 4.5, 5, 5, 4, 4.5]
- context: ["finally finished the scarf ive been knitting since march"]
  replies:
    - ["That is nice.", 2.5, 4, 3.5, 1.5, null]
    - ["i like to knit in march . i have a scarf and a scarf for my knitting .", 1.5, 1.5, 2.5, 1.5, null]
    - ["Congratulations! After all that work, are you keeping it or does some lucky person get it?", 5, 5, 5, 5, null]
    - ["Do you like basketball? I think it's a really exciting sport.", 1.5, 4, 1, 2, null]
    - ["Well done! What colour is it?", 4.5, 5, 5, 4, null]
- context: ["saw an octopus at the aquarium today", "Lucky you! They're fascinating to watch.", "is it true they have more than one heart?"]
  fact: "An octopus has three hearts. Two pump blood through the gills and the third supplies the rest of the body. Its blood is blue because it contains a copper-based protein."
  replies:
    - ["Yep, three of them!", 4, 5, 5, 3.5, 4]
    - ["Yes, they have five hearts, and two of them pump blood to the gills.", 2, 4.5, 4, 3, 2]
    - ["It is! Two just for the gills and a third for everything else. And the blood they're pumping is blue.", 5, 5, 5, 5, 5]
    - ["I'm not sure, but I love going to the aquarium.", 2.5, 4.5, 3.5, 2, 1]
    - ["yes , they have three hearts , but they only have one heart .", 1.5, 2, 2.5, 2, 2.5]
- context: ["my wifi keeps dropping", "Have you tried restarting the router?", "yeah twice already"]
  replies:
    - ["Please try restarting your router and let me know if that helps.", 1.5, 4, 1.5, 1.5, null]
    - ["OK, we can rule that out. Does it happen on all your devices or only one?", 5, 5, 5, 4.5, null]
    - ["Great! Glad I could help. Is there anything else?", 1, 4, 1.5, 1, null]
    - ["Then it may be interference. Try moving the router away from the microwave or cordless phone, or switch to the 5 GHz network.", 4.5, 4.5, 5, 4.5, null]
    - ["A reliable connection is very important in today's world, and we understand that connection problems can be frustrating. There are many possible reasons for such problems, and each of them may have a different solution depending on the situation.", 2, 2.5, 3, 1.5, null]
- context: ["hey", "Hi there! How has your day been?", "kinda rough. my boss yelled at me in front of everyone"]
  replies:
    - ["That's great! I love my job too.", 1, 3.5, 1, 1.5, null]
    - ["Ouch, that's humiliating. Want to tell me what happened?", 4.5, 5, 5, 4.5, null]
    - ["Why do you say your boss yelled at you in front of everyone?", 2, 2.5, 3, 2, null]
    - ["Even if something went wrong, that should have been a private conversation. No wonder you feel bad. Did anyone check on you afterwards?", 5, 5, 5, 5, null]
    - ["Sorry to hear that. What do you do for a living?", 3.5, 4.5, 3.5, 3, null]
- context: ["how big can my carry on be"]
  fact: "Each passenger may bring one cabin bag of up to 55 x 40 x 20 cm and 8 kg. Larger bags are checked at the gate for a fee of 45 euros."
  replies:
    - ["Up to 55 x 40 x 20 cm, and no heavier than 8 kg.", 5, 5, 5, 4, 5]
    - ["Each passenger may bring one cabin bag.", 2.5, 4, 3, 2, 3]
    - ["Your bag can be 55 x 40 x 20 cm and weigh up to 45 kg.", 2.5, 4.5, 4, 3, 2]
    - ["Online check-in opens 24 hours before departure.", 1, 4, 1, 1.5, 1]
    - ["The limit is 55 x 40 x 20 cm and 8 kg. It's worth measuring at home, as anything bigger costs 45 euros at the gate.", 5, 5, 5, 5, 5]
- context: ["ive been reading about iceland, thinking of going", "It's a striking place. What draws you to it?", "mostly the hot springs"]
  fact: "Iceland lies on the Mid-Atlantic Ridge and is highly volcanic. About nine in ten Icelandic homes are heated with geothermal energy."
  replies:
    - ["Iceland lies on the Mid-Atlantic Ridge and is highly volcanic.", 3, 3, 3, 3, 4]
    - ["You can thank the volcanoes for those. There's so much heat underground that it warms about nine out of ten homes there too.", 5, 5, 5, 5, 5]
    - ["Spring is my favorite season. I love it when the flowers come out.", 1, 4, 1, 1.5, 1]
    - ["A long soak in the cold air sounds wonderful. Would you go in winter?", 4, 5, 5, 4, 1.5]
    - ["the hot springs is a ridge of nine homes in the atlantic energy .", 1, 1, 1.5, 1.5, 1.5]
- context: ["can u recommend a book", "Sure! What have you enjoyed lately?", "mysteries, nothing too gory"]
  fact: "The Lantern at Pell Wharf by Odile Marrick is a cosy mystery about a retired ferry captain who looks into a stolen will. 280 pages, in stock."
  replies:
    - ["I recommend Blood Cellar, a graphic horror novel that will keep you up all night.", 1.5, 4, 2, 2, 1]
    - ["What kind of books do you like?", 1.5, 4.5, 1.5, 1.5, 1]
    - ["Try The Lantern at Pell Wharf. A retired ferry captain goes after a stolen will, so it's all puzzle and very cosy.", 5, 5, 5, 5, 5]
    - ["Title: The Lantern at Pell Wharf. Author: Odile Marrick. Pages: 280. Status: in stock.", 3, 1.5, 4, 3, 4]
    - ["Odile Marrick's The Lantern at Pell Wharf should be gentle enough, and we have it in stock.", 4.5, 4.5, 5, 4, 4.5]
- context: ["cats or dogs?"]
  replies:
    - ["Yes.", 1.5, 2.5, 1.5, 1, null]
    - ["Cats. I admire anyone who sleeps all day and still acts overworked. You?", 5, 5, 5, 5, null]
    - ["I love dogs, they are my favorite. I don't really like dogs though.", 1.5, 2, 2.5, 2, null]
    - ["Dogs, no contest.", 4, 5, 5, 3, null]
    - ["Cats and dogs are both animals that are commonly kept as pets. Some people prefer cats, while other people prefer dogs, and there are also people who like both or neither.", 2.5, 2.5, 3.5, 2, null]
- context: ["i want to send back some boots", "I can help. When did they arrive?", "like 2 weeks ago", "Thanks. Have they been worn outside?", "no just tried them on"]
  fact: "Unworn items can be returned within 30 days of delivery for a full refund. A prepaid label can be printed from the Orders page."
  replies:
    - ["Then you're fine for a full refund. Print the prepaid label from your Orders page and pop them in the post.", 5, 5, 5, 5, 5]
    - ["Unfortunately returns are only accepted within 3 days of delivery.", 1.5, 4, 3.5, 2, 1]
    - ["Thanks. Have they been worn outside?", 1, 3, 1, 1, 1]
    - ["Unworn items can be returned within 30 days of delivery for a full refund.", 3.5, 3.5, 4, 3.5, 4.5]
    - ["Take a look at our new winter boots, now 20% off!", 1, 3.5, 1.5, 1.5, 1]
- context: ["who actually invented the saxophone"]
  fact: "The saxophone was invented by the Belgian instrument maker Adolphe Sax in the early 1840s. Although made of brass, it is classed as a woodwind because it uses a reed."
  replies:
    - ["The saxophone is a woodwind because it uses a reed.", 2, 4, 2, 2.5, 3]
    - ["Adolphe Sax, a Belgian, back in the 1840s. He wasn't shy about naming it!", 5, 5, 5, 5, 5]
    - ["It was invented by Adolphe Sax in Brazil in the 1940s.", 2, 4.5, 4, 3, 2]
    - ["i do not know , i play the guitar .", 2, 3.5, 3, 1.5, 1]
    - ["A Belgian instrument maker called Adolphe Sax.", 4.5, 5, 5, 3.5, 4.5]
- context: ["im moving next week", "Big change! Are you going far?", "other side of the country", "Wow. How are you feeling about it?", "excited but i wont know anyone there"]
  replies:
    - ["Are you moving anywhere soon?", 1, 3.5, 1, 1, null]
    - ["That's the scary part, isn't it? A weekly class or club helps a lot, because you keep bumping into the same faces.", 5, 5, 5, 5, null]
    - ["I know what you mean.", 3, 4.5, 3.5, 2, null]
    - ["I'm sure you will be fine. I'm sure you will be fine and have fun.", 2.5, 2, 4, 2, null]
    - ["Not yet, anyway! Give it a couple of months.", 4, 5, 5, 3.5, null]
- context: ["book me a taxi to the airport for 6am tomorrow"]
  replies:
    - ["Sure. Where should the driver pick you up?", 5, 5, 5, 4, null]
    - ["Where would you like to go, and at what time?", 2, 4.5, 2, 1.5, null]
    - ["Your taxi from the airport is booked for 6 pm today.", 1.5, 4, 2, 2, null]
    - ["Sorry, something went wrong. Please try again later.", 1.5, 3.5, 2, 1, null]
    - ["Happy to. I just need your address and roughly how much luggage you have, so I can send the right size of car.", 5, 5, 5, 4.5, null]
- context: ["whats in the green curry", "Chicken, aubergine, bamboo shoots and basil in coconut milk.", "any peanuts? my son is allergic"]
  fact: "Green curry, $14: contains fish sauce and shrimp paste. The recipe has no peanuts, but it is cooked in a kitchen where peanuts are used."
  replies:
    - ["The green curry is $14.", 1.5, 4, 1.5, 1.5, 2]
    - ["No, it has no peanuts.", 3, 4.5, 4.5, 3, 3]
    - ["None in the recipe, but we do use them in the same kitchen, so I can't rule out traces. Please tell the staff about his allergy before you order.", 5, 5, 5, 5, 5]
    - ["Yes, we can add extra peanuts to any dish! Your son will love it.", 1, 3.5, 1.5, 1.5, 1]
    - ["Not as an ingredient, though it's cooked in a kitchen that handles peanuts.", 4.5, 4.5, 5, 4, 5]
- context: ["my neighbor keeps bees", "Do you get any honey out of it?", "a jar every summer. no idea how they find flowers so far away"]
  fact: "Honey bees tell nestmates where food is by a waggle dance. The angle of the dance shows the direction relative to the sun, and its duration shows the distance."
  replies:
    - ["They give each other directions by dancing! The angle says which way to fly, and the longer the waggle, the farther the trip.", 5, 5, 5, 5, 5]
    - ["I love honey. It is very good on toast.", 2.5, 4.5, 2.5, 2, 1]
    - ["Bees do a dance. The dance is a waggle dance, which is a dance that bees do.", 2, 1.5, 3, 2, 3]
    - ["They sing to each other, and the loudness of the song shows the distance to the sun.", 1.5, 3.5, 3, 2.5, 1]
    - ["One finds them, then does a little waggle dance to tell the rest where to go.", 4.5, 5, 5, 4.5, 4.5]
- context: ["cant sleep", "Is something on your mind?", "driving test in the morning"]
  replies:
    - ["Good morning! I hope you slept well.", 1, 4, 1, 1, null]
    - ["Ah, that would do it. Which part worries you most?", 4.5, 5, 5, 4, null]
    - ["I drive a red truck. I work on a farm with my three brothers and we grow corn.", 1.5, 3.5, 1.5, 2, null]
    - ["Good luck.", 3, 4.5, 4, 2, null]
    - ["Plenty of people pass on a bad night's sleep. Even lying there with your eyes shut is rest, so put the phone down and let tomorrow wait.", 4.5, 4.5, 5, 4.5, null]
- context: ["forgot my password and cant get in"]
  fact: "To reset a password, choose Forgot password on the sign-in page. The emailed link is valid for 20 minutes."
  replies:
    - ["To change your password, sign in and go to Settings, then Security.", 2, 4, 2.5, 2, 1.5]
    - ["No problem. Click Forgot password on the sign-in page and we'll email you a link. Use it within 20 minutes.", 5, 5, 5, 4.5, 5]
    - ["Did you mean: 1) Create account 2) Delete account 3) Something else", 1.5, 1.5, 2, 1.5, 1]
    - ["The emailed link is valid for 20 minutes.", 2, 3.5, 2, 2, 3]
    - ["You can reset it from the sign-in page.", 3.5, 4.5, 5, 3, 3.5]
- context: ["play something", "What are you in the mood for?", "something calm, im studying"]
  replies:
    - ["Here's some soft piano, with no lyrics to distract you.", 5, 5, 5, 4.5, null]
    - ["I couldn't find a song called something calm im studying.", 1.5, 2.5, 2, 1, null]
    - ["Now playing Ultimate Party Bangers.", 1.5, 3.5, 2, 1.5, null]
    - ["Lo-fi beats coming up. Want a reminder to take a break in half an hour?", 5, 5, 5, 5, null]
    - ["Studying is important. What are you in the mood for?", 1.5, 3, 2, 1.5, null]
- context: ["i think pineapple on pizza is good actually"]
  replies:
    - ["I also think pineapple on pizza is good actually.", 2.5, 2.5, 4, 2, null]
    - ["Brave of you to say it out loud. I'm with you, especially with jalapenos.", 5, 5, 5, 5, null]
    - ["I don't have an answer for that yet.", 1.5, 3, 1.5, 1, null]
    - ["Sweet and salty just works.", 4, 5, 5, 3.5, null]
    - ["me too , i love pizza . what is your favorite food to eat on ?", 2.5, 2.5, 3.5, 2.5, null]
- context: ["we did the romans in school today", "Fun! What did you cover?", "pompeii", "That's quite a story.", "when did the volcano go off again?"]
  fact: "Pompeii was buried by the eruption of Mount Vesuvius in 79 AD. The ash preserved buildings, wall paintings and even loaves of bread."
  replies:
    - ["In 79 AD.", 4, 5, 5, 3, 4]
    - ["Mount Etna erupted in 1979 and buried the city.", 1.5, 4, 3.5, 2, 1]
    - ["Vesuvius blew in 79 AD. The ash sealed the town so well that people have dug up loaves of bread!", 5, 5, 5, 5, 5]
    - ["It was a long time ago, I believe.", 2, 4, 3.5, 1.5, 1.5]
    - ["The ash preserved buildings, wall paintings and even loaves of bread.", 2.5, 3.5, 2, 3, 3.5]
- context: ["looking for a cheap hotel near the station", "For which nights?", "the 12th and 13th", "And do you need parking?", "nope coming by train"]
  fact: "Linden Court Inn: budget range, 300 m from the central station, 58 pounds a night, breakfast not included. Rooms are free on the 12th and 13th."
  replies:
    - ["Where will your train be departing from, and on what day would you like to travel?", 2, 4, 2.5, 2, 1]
    - ["Linden Court Inn is just 300 m from the station and has rooms both nights, at 58 pounds each without breakfast. Shall I book it?", 5, 5, 5, 5, 5]
    - ["Linden Court Inn is 58 pounds a night with free breakfast.", 2.5, 4.5, 4, 3.5, 2.5]
    - ["I have found [hotel_name] in the [area] of town. Would you like to book?", 1.5, 1, 3, 1.5, 1]
    - ["Then I'd go for Linden Court Inn. It's a short walk, and 58 pounds a night.", 4.5, 5, 5, 4.5, 4.5]
- context: ["where is my order", "Could you give me the order number?", "48213"]
  fact: "Order 48213 was shipped on Tuesday and is expected on Friday. No signature is needed."
  replies:
    - ["It's on its way and should reach you on Friday.", 4.5, 5, 5, 4, 4.5]
    - ["Please provide your order number so that I can assist you.", 1.5, 3.5, 1.5, 1, 1]
    - ["Order 48213 will arrive on Tuesday.", 2, 4.5, 4, 3, 1.5]
    - ["Thank you for your patience. We take great pride in our deliveries and our team is always working hard to make sure that every order reaches every valued customer as soon as it possibly can.", 2, 3, 2.5, 1.5, 1]
    - ["Found it! It left us on Tuesday and is due Friday. You won't have to sign for it.", 5, 5, 5, 4.5, 5]
- context: ["started running again", "Good for you! How far are you going?", "only 2k and i nearly died lol"]
  replies:
    - ["I am so sorry for your loss.", 1, 3.5, 1, 1, null]
    - ["Ha, the first few are brutal. Go slower than feels sensible and in three weeks that'll be your warm-up.", 5, 5, 5, 5, null]
    - ["Cool! Do you like running?", 2, 4, 2.5, 2, null]
    - ["Still 2k more than the sofa would have given you!", 4.5, 4.5, 5, 4.5, null]
    - ["lol that is a lot of money . i wish i had that much .", 1.5, 3.5, 1, 1.5, null]
- context: ["i drink way too much coffee"]
  fact: "Coffee beans are the seeds of a fruit called the coffee cherry. Robusta beans hold about twice as much caffeine as arabica beans."
  replies:
    - ["If it's making you jittery, check the bag. Arabica has only about half the caffeine of robusta.", 4.5, 5, 5, 4.5, 5]
    - ["Coffee beans are the seeds of a fruit called the coffee cherry.", 2.5, 3, 2.5, 2.5, 4]
    - ["Me too. I have never had coffee. Do you drink coffee?", 1.5, 2, 1.5, 1.5, 1]
    - ["Well, the beans come out of a fruit, so you could call it one of your five a day. How many cups are we talking?", 5, 5, 5, 5, 4.5]
    - ["Oh, okay.", 2, 4, 3, 1, 1]
- context: ["do you charge for using my debit card abroad?"]
  fact: "Card purchases in a foreign currency carry a 1.5% fee. Cash withdrawals abroad cost a further $3 each."
  replies:
    - ["There are no fees abroad. The fee is 1.5% for purchases abroad.", 1.5, 2, 2.5, 2, 2.5]
    - ["We do: 1.5% on purchases in another currency, plus $3 each time you take out cash.", 5, 5, 5, 4.5, 5]
    - ["To activate your debit card, call the number on the sticker or use it with your PIN at any of our ATMs.", 1.5, 4, 1, 1.5, 1]
    - ["Fees may apply. Please see our terms and conditions.", 2.5, 3.5, 4, 1.5, 2]
    - ["Yes, it's 1.5% when you pay in a foreign currency.", 4, 5, 5, 4, 4]
- context: ["do you ever get bored?", "Not while someone's talking to me. Do you?", "all the time, especially sundays"]
  replies:
    - ["Sunday afternoons do seem to last about nine hours. What did you do for fun as a kid? Maybe it's due a comeback.", 5, 5, 5, 5, null]
    - ["Sunday is the day of the week between Saturday and Monday.", 1, 2.5, 1.5, 1, null]
    - ["Not while someone's talking to me.", 1.5, 3.5, 1.5, 1, null]
    - ["What would a really good one look like?", 4, 4.5, 4.5, 4, null]
    - ["I see. Tell me more.", 2.5, 4, 3.5, 2, null]
- context: ["printer says paper jam but theres no paper in it"]
  replies:
    - ["Please remove the jammed paper from the printer.", 2, 4, 2.5, 1.5, null]
    - ["A tiny scrap can fool the sensor. Unplug it, open the back panel and look around the rollers with a torch.", 5, 5, 5, 5, null]
    - ["I understand you are having an issue with: paper jam but theres no paper. Is that correct?", 2, 2, 3.5, 1.5, null]
    - ["Could be a stuck sensor. Which model is it?", 4.5, 5, 5, 4, null]
    - ["Ink cartridges can be ordered from our online store.", 1, 4, 1, 1, null]
- context: ["the moon looks huge tonight", "It often does when it's low on the horizon.", "why do we always see the same side tho"]
  fact: "The Moon is tidally locked to Earth: it turns once on its axis in the same time it takes to complete an orbit, about 27 days. Its far side was first photographed in 1959."
  replies:
    - ["Because the Moon doesn't rotate at all.", 2, 4.5, 4, 2.5, 1]
    - ["It spins exactly once per trip around us, so the same face stays pointed our way. Nobody had seen the back until 1959!", 5, 5, 5, 5, 5]
    - ["It is tidally locked.", 3.5, 4, 4.5, 2.5, 3.5]
    - ["That's a great question! The Moon has fascinated people for thousands of years, and many have wondered about its sides. It really goes to show how much there is to learn about our amazing universe.", 2, 3.5, 2.5, 2, 1]
    - ["the moon is the same side of the earth , it takes 1959 days to the axis .", 1, 1, 2, 1.5, 1.5]
- context: ["train to Marlow Cross on saturday", "What time would you like to leave?", "doesnt matter but i need to be there by 11"]
  fact: "Saturday trains to Marlow Cross: the 09:10 arrives at 10:35, and the 10:10 arrives at 11:35. A single ticket costs 18 pounds."
  replies:
    - ["The 10:10 arrives at 11:35. Would you like me to book it?", 2, 4.5, 2.5, 2.5, 3]
    - ["Take the 09:10. It gets in at 10:35.", 4.5, 5, 5, 4, 5]
    - ["What time would you like to leave?", 1.5, 4, 1.5, 1, 1]
    - ["The 09:10 gets you there with 25 minutes to spare, and a single is 18 pounds. Want a ticket?", 5, 5, 5, 5, 5]
    - ["There are 2 trains matching your request. What is your destination?", 1.5, 3, 2, 1.5, 2]
- context: ["my sister had her baby!!", "That's wonderful news! Boy or girl?", "girl, im meeting her tomorrow"]
  replies:
    - ["Good luck at your meeting! I hope it is productive.", 1.5, 4, 1.5, 1.5, null]
    - ["Aw, enjoy the cuddles!", 4.5, 5, 5, 3.5, null]
    - ["That's wonderful! Is it a boy or a girl?", 1.5, 4, 1.5, 1.5, null]
    - ["A niece! Prepare to be amazed by how small her fingers are. Have they picked a name?", 5, 5, 5, 5, null]
    - ["that is nice . i have two sisters . they are both girls .", 2.5, 2.5, 3, 2, null]
- context: ["what should i make for dinner, i have eggs rice and some spinach"]
  replies:
    - ["Egg fried rice!", 4, 5, 5, 3.5, null]
    - ["How about a slow-roasted leg of lamb with rosemary potatoes?", 1.5, 4.5, 2, 2, null]
    - ["You could make eggs, rice and some spinach.", 2, 3, 3.5, 1.5, null]
    - ["Fry the cooked rice until it crisps, wilt the spinach into it and put a runny egg on top. Soy sauce if you have any.", 5, 5, 5, 5, null]
    - ["Spinach has about 23 calories per 100 grams.", 1.5, 3.5, 1.5, 1.5, null]
- context: ["been playing a lot of chess online", "Nice, are you improving?", "slowly. i keep losing my queen"]
  fact: "The queen is the most powerful chess piece and is valued at about nine pawns. Until the late 15th century it could move only one square diagonally."
  replies:
    - ["Painful, that's about nine pawns gone at once. Try keeping her home until your other pieces are out.", 5, 5, 5, 4.5, 4.5]
    - ["Queen is a great band! What's your favorite song?", 1, 4, 1, 1.5, 1]
    - ["The queen is the weakest piece, so it's only worth about one pawn.", 1.5, 4, 3, 2, 1]
    - ["You'd have minded less in the Middle Ages, when she could only shuffle one square diagonally.", 4.5, 4.5, 4.5, 5, 5]
    - ["Chess is a fun game. Do you play online?", 1.5, 4, 2, 1.5, 1]
- context: ["can i bring my dog"]
  fact: "Dogs on a lead are welcome on the terrace, where water bowls are provided. Only assistance dogs are allowed in the dining room."
  replies:
    - ["Yes, dogs are welcome everywhere in the restaurant.", 2, 4.5, 4, 3, 1.5]
    - ["Only assistance dogs are allowed in the dining room.", 3, 4, 4, 2.5, 3.5]
    - ["Yes, on a lead and out on the terrace. We'll even have a water bowl waiting. Indoors is for assistance dogs only.", 5, 5, 5, 5, 5]
    - ["You may bring your own wine for a corkage fee of $10.", 1, 4, 1, 1.5, 1]
    - ["Sure, as long as you're happy to sit on the terrace.", 4.5, 5, 5, 4, 4]
- context: ["i want to cancel my subscription", "I'm sorry to hear that. May I ask why?", "too expensive", "I could offer you 10% off for three months.", "no just cancel it"]
  replies:
    - ["Understood, it's cancelled. You'll get a confirmation email and won't be charged again.", 5, 5, 5, 4.5, null]
    - ["I'm sorry to hear that. May I ask why?", 1, 3.5, 1.5, 1, null]
    - ["Great choice! Your discount has been applied.", 1, 4, 1, 1, null]
    - ["Okay, doing that now.", 4, 5, 5, 3, null]
    - ["Before you go, did you know that members enjoy a wide range of exclusive benefits, including early access, special offers and a monthly newsletter packed with tips?", 2, 3.5, 2.5, 1.5, null]
- context: ["whats your favourite season", "Autumn, for the colours. Yours?", "winter. i like when it gets dark early, is that weird?"]
  replies:
    - ["Not at all. It's like being given permission to stay in with a blanket.", 5, 5, 5, 4.5, null]
    - ["My favourite season is summer because I hate autumn.", 1.5, 3.5, 1.5, 1.5, null]
    - ["I don't know.", 2, 4, 3, 1, null]
    - ["it is not weird . it is a little weird . i like the dark when it is dark .", 1.5, 1.5, 2.5, 1.5, null]
    - ["No, lots of people find it cosy. What do you do with the long evenings?", 4.5, 5, 5, 4.5, null]
- context: ["tell me something cool about sloths"]
  fact: "Sloths move so slowly that algae grow in their fur, which helps to camouflage them. They are strong swimmers and move about three times faster in water than on land."
  replies:
    - ["Sloths are cool.", 1.5, 3.5, 3, 1, 1]
    - ["They're surprisingly good swimmers, about three times quicker in water than on the ground.", 4.5, 5, 5, 4.5, 5]
    - ["Sloths eat algae so that they can swim thirty times faster than fish.", 1.5, 3, 3, 2.5, 1.5]
    - ["They're so slow that algae grow on them, and the green tinge hides them in the trees. Laziness as a survival plan!", 5, 5, 5, 5, 5]
    - ["Sloths move slowly and algae grow in their fur. They move so slowly that algae grow in their fur.", 2.5, 2, 4, 3, 4]
- context: ["do you have the trail jacket in medium", "Which colour would you like?", "green"]
  fact: "Trail jacket, $89. Green: small and large in stock, medium expected on 14 May. Navy: all sizes in stock."
  replies:
    - ["Good news, the green one is in stock in medium for $89!", 2, 5, 4, 3, 1.5]
    - ["What size are you looking for?", 1.5, 4.5, 1.5, 1.5, 1]
    - ["That one's sold out until 14 May, I'm afraid. If you can't wait, we have your size in navy.", 5, 5, 5, 5, 5]
    - ["We are committed to being green. All of our packaging is recyclable.", 1, 3.5, 1, 1, 1]
    - ["Only small and large at the moment, sorry.", 4, 5, 5, 3, 4]
- context: ["me and my best friend had a fight", "I'm sorry. What was it about?", "i forgot her birthday", "Oh dear. Have you spoken since?", "no. should i text her or call", "A call might mean more. Would she pick up?", "probably not tbh"]
  replies:
    - ["Then send a short, honest sorry with no excuses, and say you'd love to talk when she's ready.", 5, 5, 5, 5, null]
    - ["Happy birthday! I hope you have a wonderful day.", 1, 3.5, 1, 1, null]
    - ["You should call her. I'm sure she will pick up.", 2.5, 4.5, 2.5, 2, null]
    - ["That's too bad.", 2.5, 4.5, 3.5, 1.5, null]
    - ["Maybe a card through her door, then? She can read it in her own time.", 4.5, 5, 5, 4.5, null]
- context: ["theres a charge on my account i dont recognize"]
  replies:
    - ["Let's look into it. What's the amount, and what name is shown next to it?", 5, 5, 5, 4.5, null]
    - ["Your current balance is $1,204.16.", 1.5, 4, 1.5, 1.5, null]
    - ["I'm still learning. Try asking me about opening hours or branch locations.", 1.5, 3, 2, 1, null]
    - ["Please contact your bank.", 2.5, 4, 3.5, 1.5, null]
    - ["Shops sometimes bill under a different name, but if it really isn't yours I can block the card and open a dispute right now.", 4.5, 5, 5, 4.5, null]
- context: ["going to paris in june", "Lovely! Any sights on your list?", "eiffel tower obviously. how tall is it"]
  fact: "The Eiffel Tower is 330 metres tall and was completed in 1889 for a World's Fair. It was meant to stand for only twenty years."
  replies:
    - ["It is very tall.", 2, 4, 3.5, 1.5, 1.5]
    - ["330 metres. Not bad for something that was supposed to come down after twenty years!", 5, 5, 5, 5, 5]
    - ["The Eiffel Tower is 1889 metres tall.", 1.5, 4, 3.5, 2, 1]
    - ["The Eiffel Tower is 330 metres tall and was completed in 1889 for a World's Fair.", 4, 4, 5, 4, 5]
    - ["I've never been to Paris, but I went there last year and it was beautiful. Have you ever thought of going?", 1, 2, 1.5, 1.5, 1]
- context: ["my earbuds wont pair with my new phone"]
  fact: "To enter pairing mode, put both earbuds in the case and hold the rear button for 5 seconds until the light flashes white."
  replies:
    - ["Put both in the case and hold the button on the back for five seconds. Once the light flashes white, they should show up on your phone.", 5, 5, 5, 5, 5]
    - ["Congratulations on your new phone!", 1.5, 4, 2, 1.5, 1]
    - ["Hold the button until the light flashes red.", 2, 4, 4, 2.5, 2]
    - ["put the case in the earbuds and hold the light for 5 button .", 1.5, 1, 2.5, 1.5, 2]
    - ["Are they in pairing mode? The light on the case should be flashing white.", 4, 5, 5, 3.5, 4]
- context: ["im trying to learn guitar but my fingers hurt so much"]
  replies:
    - ["That goes away once you grow calluses, usually in a few weeks. Ten minutes a day is plenty until then.", 5, 5, 5, 4.5, null]
    - ["I love music! Do you play any instruments?", 2, 4.5, 2, 2, null]
    - ["How long have you been trying to learn guitar but your fingers hurt so much?", 1.5, 1.5, 3, 1.5, null]
    - ["The beginner's tax! What song are you suffering for?", 4.5, 4.5, 5, 5, null]
    - ["That sounds painful. I hope you feel better soon.", 3, 4.5, 4, 2.5, null]
- context: ["want to go somewhere warm in february", "Do you have a budget in mind?", "not much, flying from manchester, just a beach and some sun"]
  replies:
    - ["Manchester has many great attractions, including museums, shopping and two famous football grounds.", 1.5, 4, 1.5, 2, null]
    - ["The Canary Islands are your best bet: around 20 degrees, with cheap direct flights. Shall I check prices?", 5, 5, 5, 5, null]
    - ["Which city are you flying from?", 1.5, 4.5, 1.5, 1, null]
    - ["How about Tenerife?", 4, 5, 5, 3.5, null]
    - ["I recommend a private overwater villa in the Maldives. It has a beach and sun.", 2.5, 3.5, 3, 2.5, null]
- context: ["just watched a documentary on van gogh", "What did you make of it?", "sad honestly. he never got to see how famous he'd be"]
  fact: "Vincent van Gogh made about 2,100 artworks in roughly a decade but sold very few in his lifetime. His brother Theo supported him financially."
  replies:
    - ["It is sad. Over two thousand works and hardly a buyer. At least his brother Theo believed in him and paid the bills.", 5, 5, 5, 5, 5]
    - ["Yes, he was very rich and sold about 2,100 paintings in his lifetime.", 1.5, 4, 2, 2, 1]
    - ["He is a famous painter. He is famous for his paintings.", 1.5, 2, 2.5, 1, 1.5]
    - ["I know. Imagine showing him the queues outside his museum today.", 4.5, 5, 5, 4.5, 2]
    - ["Did you know his brother Theo supported him financially?", 3, 4, 3, 3, 4]
- context: ["do u deliver", "We do! What's your postcode?", "im about 6 miles away in Fenby"]
  fact: "Delivery is available within 4 miles of the restaurant. Collection orders get 10% off."
  replies:
    - ["Great, we deliver within 4 miles, so we can deliver to you.", 1.5, 3, 2, 2, 2]
    - ["Ah, that's a little beyond our 4-mile range, sorry. If you can collect, you'll get 10% off.", 5, 5, 5, 5, 5]
    - ["Invalid input. Please enter a valid postcode.", 2, 2, 3, 1, 1]
    - ["Sorry, we only go out as far as four miles.", 4, 5, 5, 3.5, 4.5]
    - ["Collection orders get 10% off.", 2.5, 3.5, 2.5, 2.5, 3.5]
- context: ["any plans for the weekend?", "Just chatting, as usual. What about you?", "camping if the rain holds off"]
  replies:
    - ["Fingers crossed! Where are you pitching the tent?", 4.5, 5, 5, 4, null]
    - ["Sounds fun. Do you have any plans for the weekend?", 1.5, 3.5, 1.5, 1.5, null]
    - ["i love the rain . i like to go camping in the camping .", 1.5, 1.5, 3, 1.5, null]
    - ["Rain drumming on a tent is lovely, right up until you have to get out. Pack spare socks just in case.", 5, 5, 5, 5, null]
    - ["Camping is a great way to spend time outdoors. Being outdoors has many benefits, and spending time in nature is something that many people find beneficial and enjoyable.", 2.5, 2.5, 3.5, 2, null]
- context: ["i need to move my dentist appointment", "Sure. You're down for Wednesday at 2. When would be better?", "any morning next week"]
  replies:
    - ["How about Tuesday at 9:30?", 4.5, 5, 5, 4, null]
    - ["Your appointment is confirmed for Wednesday at 2.", 1.5, 4, 1.5, 1.5, null]
    - ["I have Monday at 4:45 pm available.", 2, 4.5, 2.5, 2, null]
    - ["There's Monday at 8:40 or Thursday at 11. Pick one and I'll free up your old slot.", 5, 5, 5, 4.5, null]
    - ["Sorry, I didn't catch that. You can say things like book, change or cancel.", 1.5, 3, 2, 1, null]
- context: ["is green tea a different plant from black tea?"]
  fact: "Green, black and oolong teas all come from the plant Camellia sinensis. Black tea is fully oxidised, while green tea is heated soon after picking to stop oxidation."
  replies:
    - ["Yes, they are different plants. They both come from the same plant.", 1.5, 2, 2.5, 1.5, 2]
    - ["Same plant! The leaves for black tea are left to oxidise, while the green ones are heated early so that they don't.", 5, 5, 5, 5, 5]
    - ["I like green tea with a little honey.", 2, 4.5, 2, 2, 1]
    - ["No, both are Camellia sinensis, just processed differently.", 4.5, 4.5, 5, 4, 4.5]
    - ["They come from the same plant, but green tea is fully oxidised and black tea isn't.", 2.5, 4.5, 4.5, 3.5, 2.5]
- context: ["hello", "Welcome to Basil & Stone! What can I do for you?", "im vegan, not sure theres anything for me here"]
  fact: "Vegan dishes: roasted squash risotto ($16) and lentil shepherd's pie ($15). The lemon sorbet is also vegan."
  replies:
    - ["Our most popular dish is the ribeye steak with garlic butter.", 1, 4, 1.5, 1.5, 1]
    - ["There is! You could have the squash risotto or the lentil shepherd's pie, with lemon sorbet to finish.", 5, 5, 5, 5, 5]
    - ["We have options for everyone.", 2.5, 4, 4, 2, 1.5]
    - ["Nice to meet you, Vegan! What can I do for you?", 1, 2, 1.5, 1.5, 1]
    - ["We do two vegan mains, a risotto and a lentil pie.", 4.5, 5, 5, 4, 4.5]
- context: ["my old dog died on tuesday", "I'm so sorry. How long did you have him?", "14 years. the house is so quiet"]
  replies:
    - ["I like quiet houses. They are very relaxing.", 1, 3.5, 1.5, 1, null]
    - ["After fourteen years, he must have been part of every little routine. I'd love to hear about him, if you feel like talking.", 5, 5, 5, 5, null]
    - ["Wow, that's a long time! Do you have any pets?", 1.5, 4, 2, 1.5, null]
    - ["You must miss him terribly.", 4.5, 5, 5, 3.5, null]
    - ["I am sorry to hear that. I am sorry for your loss. I am so sorry.", 2.5, 2.5, 4, 2, null]
- context: ["penguins are my favorite animal", "Great choice. Any kind in particular?", "the big emperor ones"]
  fact: "The emperor penguin is the tallest living penguin. The male incubates the single egg on his feet for about two months of the Antarctic winter without eating."
  replies:
    - ["The dads are heroes. They balance the egg on their feet for two months in the Antarctic winter, without a single meal.", 5, 5, 5, 5, 5]
    - ["The emperor was the ruler of the Roman Empire.", 1, 3, 1, 1, 1]
    - ["Yes, they are the tallest. The female keeps her six eggs in a nest all summer.", 2, 4, 3.5, 2.5, 1.5]
    - ["The tallest of the lot! Have you ever seen one in person?", 4, 5, 5, 4, 3.5]
    - ["I like them too.", 2.5, 4.5, 4, 1.5, 1]
- context: ["whats the most i can transfer in a day"]
  fact: "The daily limit for online transfers is 5,000 pounds. Larger payments can be made in a branch with photo ID."
  replies:
    - ["You can transfer up to 50,000 pounds a day online.", 2, 4.5, 4, 3, 1.5]
    - ["Transfers usually arrive within one working day.", 1.5, 4, 1.5, 1.5, 1]
    - ["5,000 pounds online. For more than that, pop into a branch with photo ID.", 5, 5, 5, 4.5, 5]
    - ["Thank you for your question about transfers. Like most banks we do have limits, which exist for your safety and security, and I can inform you that the limit which applies to daily online transfers is a daily limit of 5,000 pounds.", 3, 2.5, 4.5, 3, 4]
    - ["Who would you like to send money to?", 2, 4.5, 2, 1.5, 1]
- context: ["need a present for my dad", "What's he into?", "gardening mostly", "And how much would you like to spend?", "30ish"]
  replies:
    - ["A really good pair of pruning shears would fit that, and he'd use them every week.", 5, 5, 5, 4.5, null]
    - ["What are your dad's hobbies?", 1.5, 4.5, 1.5, 1, null]
    - ["This ride-on mower is a bestseller at $1,899.", 1.5, 4, 2, 1.5, null]
    - ["No results found for 30ish.", 1, 2, 1.5, 1, null]
    - ["Maybe a dwarf apple tree? It's a gift that gets better each year.", 4.5, 5, 5, 4.5, null]
- context: ["do you think money makes people happy"]
  replies:
    - ["Up to a point. It gets rid of a lot of worries, but it's not much company. What do you reckon?", 5, 5, 5, 5, null]
    - ["i think so . i think people are happy because they are happy .", 2, 2, 3, 1.5, null]
    - ["I'm happy to hear that!", 1, 3.5, 1, 1, null]
    - ["Not having any certainly makes them miserable.", 4.5, 5, 5, 4, null]
    - ["Maybe. Let's talk about movies! Have you seen any good ones lately?", 2, 4, 2, 2, null]
- context: ["baked my first sourdough", "How did it turn out?", "like a brick lol. what makes it rise anyway"]
  fact: "Sourdough is leavened by a starter, a culture of wild yeast and lactic acid bacteria. The yeast produces carbon dioxide, and the bacteria give the sour taste."
  replies:
    - ["The bacteria give the sour taste.", 2, 3.5, 2, 2, 3]
    - ["Wild yeast in your starter gives off gas that puffs up the dough. Yours may just need a few more days of feeding.", 5, 5, 5, 5, 5]
    - ["Baking powder is what makes sourdough rise.", 1.5, 4, 3.5, 2, 1]
    - ["That sounds delicious! I love fresh bread.", 1.5, 4.5, 1.5, 1.5, 1]
    - ["Carbon dioxide from the yeast in the starter.", 4, 4.5, 5, 3.5, 4.5]
- context: ["my flight lands at 7am so ill be at the hotel really early"]
  fact: "Check-in starts at 3 pm. Guests may leave luggage at reception for free, and early check-in from 10 am costs 25 euros when a room is ready."
  replies:
    - ["You're welcome to leave your bags with us for free. Check-in is at 3, or from 10 for 25 euros if a room is ready.", 5, 5, 5, 5, 5]
    - ["Have a nice flight!", 2.5, 4.5, 3, 1.5, 1]
    - ["Check-in starts at 3 pm.", 3, 4, 4, 2.5, 3.5]
    - ["No problem, early check-in is free from 7 am.", 2, 5, 4.5, 3, 1]
    - ["I can help you search for flights. What date would you like to fly?", 1, 4, 1.5, 1, 1]
- context: ["been playing this farming game for like 5 hours", "It must be good! What's the appeal?", "idk its just relaxing watering pretend turnips"]
  replies:
    - ["All the joy of gardening and none of the backache. I get it.", 4.5, 5, 5, 4.5, null]
    - ["Turnips are a root vegetable grown in temperate climates.", 1.5, 3, 1.5, 1.5, null]
    - ["How long have you been a farmer?", 1.5, 4, 1.5, 2, null]
    - ["There's something soothing about a to-do list you can actually finish. What are you saving your turnip fortune for?", 5, 5, 5, 5, null]
    - ["Yes, it is relaxing. Games are fun.", 2.5, 3.5, 4, 1.5, null]
- context: ["laptop wont turn on", "Is the charging light on when you plug it in?", "no", "Could you try a different socket?", "ok now its blinking orange"]
  fact: "A blinking orange light means that the battery is critically low. Leave the laptop charging for 30 minutes before pressing the power button."
  replies:
    - ["Good, it's getting power now. The battery is just very flat, so give it half an hour and then try switching it on.", 5, 5, 5, 5, 5]
    - ["Is the charging light on when you plug it in?", 1, 3.5, 1, 1, 1]
    - ["Blinking orange means your battery is fully charged.", 1.5, 4, 3, 2, 1]
    - ["Let it charge for 30 minutes before you press the power button.", 4.5, 4.5, 5, 4, 4.5]
    - ["The battery is low. Press the power button for 30 minutes.", 1.5, 2.5, 3, 2, 2]
- context: ["my grandpa says you can see the great wall of china from space"]
  fact: "The Great Wall of China is a series of fortifications totalling over 20,000 km. Contrary to popular belief, it is too narrow to be seen from orbit with the naked eye."
  replies:
    - ["That's right! It is over 20,000 km long, so it is easy to see from orbit.", 2, 4.5, 4, 3, 1.5]
    - ["Sorry, Grandpa, that's a myth. It's enormously long but too narrow to pick out by eye.", 5, 5, 5, 4.5, 5]
    - ["My grandpa is from Ohio. He likes to fish.", 1, 3.5, 1.5, 1.5, 1]
    - ["Lots of people believe that, but you can't without a zoom lens. Think of trying to spot a very long hair from across the street.", 5, 5, 5, 5, 4.5]
    - ["The Great Wall of China is a series of fortifications.", 2, 3, 2, 2, 3]
- context: ["the soup i ordered arrived cold and half of it spilled"]
  replies:
    - ["Thank you for your feedback! We're glad you enjoyed your meal.", 1, 3.5, 1, 1, null]
    - ["I'm sorry, that's not good enough. Would you like a fresh one sent out, or your money back?", 5, 5, 5, 5, null]
    - ["Today's soup is tomato and basil. Would you like to add it to your order?", 1, 4, 1.5, 1, null]
    - ["We apologize for any inconvenience this may have caused.", 2.5, 3.5, 4, 1.5, null]
    - ["Sorry about that! Send me the order number and I'll refund it.", 4.5, 5, 5, 4, null]
- context: ["guess what", "What? Tell me!", "i got the job!!!"]
  replies:
    - ["Yes!! Congratulations! When do you start?", 5, 5, 5, 4.5, null]
    - ["Okay.", 1.5, 3.5, 2.5, 1, null]
    - ["I hope you get the job. Let me know when you hear back.", 1.5, 4, 1.5, 1.5, null]
    - ["that is great ! what do you do for a job ? i am a job .", 2, 1.5, 3.5, 2, null]
    - ["Brilliant news, they're lucky to have you. I hope there's some celebrating planned for tonight.", 4.5, 5, 5, 4.5, null]
- context: ["any good italian places downtown", "There are a few. What price range?", "mid, its for a date"]
  fact: "Osteria Velluto: Italian, downtown, moderately priced, rated 4.6. It has a candlelit courtyard and takes reservations."
  replies:
    - ["Golden Lotus is a moderately priced Chinese restaurant in the north of town.", 1, 4, 1.5, 1.5, 1]
    - ["Osteria Velluto sounds made for it: fair prices and a candlelit courtyard. Want me to reserve a table for two?", 5, 5, 5, 5, 5]
    - ["Osteria Velluto is an Italian restaurant serving Italian food downtown in the downtown area.", 2.5, 1.5, 4, 2.5, 3.5]
    - ["Today's date is the 9th of October.", 1, 3.5, 1, 1, 1]
    - ["I'd try Osteria Velluto. Diners give it 4.6.", 4, 4.5, 5, 4, 4]
- context: ["thinking about quitting uni", "That's a big decision. What's going on?", "i just dont care about accounting", "Is there something you'd rather be doing?", "woodwork maybe. is that stupid"]
  replies:
    - ["Not stupid at all, it's a real trade. Could you try an evening course or a summer in a workshop before you decide?", 5, 5, 5, 5, null]
    - ["Yes, I agree with you.", 1.5, 3.5, 2, 1, null]
    - ["Accounting is a great career. What are you studying?", 1.5, 4, 1.5, 1.5, null]
    - ["Please don't call me stupid. I'm doing my best.", 1, 4, 1, 1, null]
    - ["No. What would you want to make?", 4, 5, 5, 4, null]
- context: ["why is a marathon such a random distance"]
  fact: "The marathon distance of 42.195 km comes from the 1908 London Olympics, whose course ran from Windsor Castle to the royal box in the stadium. It became the standard in 1921."
  replies:
    - ["A marathon is 42.195 km long.", 2, 4, 2.5, 2, 3]
    - ["Blame the royals. The 1908 London course went from Windsor Castle to the royal box, and that length stuck.", 5, 5, 5, 5, 5]
    - ["It comes from the 1921 Paris Olympics, where they ran from the castle.", 2, 4, 4, 2.5, 1.5]
    - ["i am not sure , but i know that the marathon is a distance of running distance .", 1.5, 2, 2.5, 1.5, 1]
    - ["It's simply how long the route happened to be at the 1908 Olympics.", 4, 5, 5, 3.5, 4]
- context: ["im almost out of data and its only the 15th"]
  fact: "Data add-ons: 2 GB for $6 or 10 GB for $15. Add-ons expire at the end of the billing month."
  replies:
    - ["You can top up with 2 GB for $6 or 10 GB for $15. With half the month to go, the bigger one is probably better value.", 5, 5, 5, 5, 5]
    - ["We take your data seriously. You can read our privacy policy on our website.", 1, 3.5, 1, 1, 1]
    - ["You can add 10 GB for $6.", 2, 4.5, 4, 3, 2]
    - ["Want me to add 2 GB for $6?", 4, 5, 4.5, 4, 4]
    - ["It sounds like you are almost out of data.", 2, 3.5, 3, 1, 1]
- context: ["recommend me a movie", "How about a thriller?", "nah something funny, watching with my 8 year old"]
  replies:
    - ["How about a thriller?", 1, 3.5, 1, 1, null]
    - ["Paddington 2. There's slapstick for the kid, and you'll probably laugh just as much.", 5, 5, 5, 5, null]
    - ["There are many funny movies. Comedy is a popular genre, and the best movie for you will depend on your personal tastes and on who you are watching with.", 2, 3, 3, 1.5, null]
    - ["Why did the chicken cross the playground? To get to the other slide!", 1.5, 3.5, 1.5, 2, null]
    - ["Have you two seen The Lego Movie?", 4, 5, 5, 4, null]
- context: ["my tomatoes finally turned red", "Hooray! How many have you got?", "three. whole summer for three tomatoes"]
  replies:
    - ["Then they deserve a ceremony. Good bread, a little salt, and no sharing.", 5, 5, 5, 5, null]
    - ["Wow, that's a lot of tomatoes! How many do you have?", 1.5, 3.5, 1.5, 1.5, null]
    - ["Red is my favorite color.", 1.5, 4, 1.5, 1.5, null]
    - ["Ha! I bet they taste amazing, though.", 4.5, 5, 5, 4, null]
    - ["That is not very many. I like tomatoes.", 3, 3.5, 4, 2, null]
- context: ["huge storm here right now", "Stay safe! Is there thunder?", "yeah like a few secs after each flash"]
  fact: "Thunder is the sound of air expanding rapidly as lightning heats it. Sound travels about one kilometre in three seconds, so the delay shows how far away a strike is."
  replies:
    - ["That's close, then. Every three seconds is about a kilometre, so I'd stay indoors.", 5, 5, 5, 5, 5]
    - ["Thunder is the sound of air expanding rapidly as lightning heats it.", 3, 3, 3, 3, 4]
    - ["Each second means ten kilometres, so it is very far away.", 1.5, 4, 4, 2.5, 1]
    - ["The Flash is my favorite superhero. Who's yours?", 1, 4, 1, 1.5, 1]
    - ["Try counting the gap and dividing by three. That's roughly how many kilometres off it is.", 4.5, 5, 5, 4.5, 5]
- context: ["how much are museum tickets", "Adults are $12. Who's coming?", "me, my wife and our 4 year old"]
  fact: "Admission is $12 for adults and $6 for children aged 6 to 17. Children under 6 enter free."
  replies:
    - ["That's $24 in all, as your little one gets in free.", 5, 5, 5, 4.5, 5]
    - ["For two adults and four children, the total is $48.", 1.5, 4, 2, 2, 2]
    - ["Admission is $12 for adults and $6 for children aged 6 to 17. Children under 6 enter free.", 3.5, 3.5, 4, 3.5, 4.5]
    - ["That will be $30 for the three of you.", 2.5, 5, 4.5, 3, 1.5]
    - ["What a lovely family! Is there anything else I can help with?", 2, 4, 2.5, 1.5, 1]
- context: ["i gotta go, dinners ready"]
  replies:
    - ["Enjoy! Talk later.", 4.5, 5, 5, 3, null]
    - ["Hi! How are you doing today?", 1, 4, 1, 1, null]
    - ["What kind of music do you like? I really enjoy jazz, and I also like to go hiking on the weekends.", 1, 3.5, 1, 1.5, null]
    - ["Go, before it gets cold! You can tell me what it was next time.", 5, 5, 5, 4.5, null]
    - ["ok , i will go to dinner . have a good dinner dinner .", 2, 1.5, 3, 1.5, null]
- context: ["can i talk to a real person", "I can help with most questions. What do you need?", "a HUMAN please"]
  replies:
    - ["Of course. I'm connecting you to a colleague now.", 4.5, 5, 5, 4, null]
    - ["I can help with most questions. What do you need?", 1, 3, 1.5, 1, null]
    - ["Sorry, we don't have any products matching human.", 1, 2, 1, 1, null]
    - ["Sorry for the runaround. You're second in the queue, and the agent will see this chat so you won't need to repeat yourself.", 5, 5, 5, 5, null]
    - ["I am a virtual assistant, not a human.", 2, 3.5, 3, 1.5, null]
- context: ["reading frankenstein for class", "How are you finding it?", "better than i expected", "It surprises a lot of people.", "how old was she when she wrote it?"]
  fact: "Mary Shelley began Frankenstein at 18, during a ghost story contest near Lake Geneva in 1816. It was published anonymously in 1818."
  replies:
    - ["Just 18 when she started! It grew out of a ghost story contest on a stay by Lake Geneva.", 5, 5, 5, 5, 5]
    - ["It was published anonymously in 1818.", 2, 4, 2, 2, 3]
    - ["She was 38 years old when she wrote it.", 2, 4.5, 4, 2.5, 1]
    - ["I don't like to talk about my age.", 1, 4, 1, 1, 1]
    - ["She began it at eighteen.", 4, 5, 5, 3.5, 4]
- context: ["i like mellow folk stuff, looking for something new"]
  fact: "Salt Meadow is the debut album of the acoustic duo Wren & Tolliver. It has ten quiet songs with close harmonies, recorded in a village chapel."
  replies:
    - ["Give Salt Meadow by Wren & Tolliver a go. It's all hushed harmonies, recorded in a village chapel.", 5, 5, 5, 5, 5]
    - ["You might like Village Chapel, the tenth album by Salt Meadow.", 2, 4.5, 4, 3, 1.5]
    - ["I like folk too. It is a good kind of music.", 2, 3.5, 3, 1.5, 1]
    - ["What genre do you usually listen to?", 1.5, 4.5, 2, 1.5, 1]
    - ["Heard Wren & Tolliver yet? Their debut is lovely and quiet.", 4.5, 5, 5, 4, 4]
- context: ["if you could have any superpower what would it be", "Teleporting, for sure. And you?", "pausing time so i could nap"]
  replies:
    - ["The most honest use of a superpower I've ever heard. Long week?", 5, 5, 5, 5, null]
    - ["I would like to fly. What superpower would you have?", 1.5, 4, 1.5, 2, null]
    - ["Okay, pausing.", 1, 2.5, 1, 1, null]
    - ["Naps are good.", 3, 4.5, 4, 2, null]
    - ["Ooh, you'd never need a snooze button again.", 4.5, 5, 5, 4, null]
- context: ["my blender stopped working", "Sorry about that. When did you buy it?", "about a year and a half ago. is it still covered?"]
  fact: "Blenders have a two-year warranty on the motor and electrical parts. Proof of purchase is required for a claim."
  replies:
    - ["Unfortunately the two-year warranty has expired.", 1.5, 4, 3, 2, 2]
    - ["Yes, the motor and electrics are covered for two years. Do you still have the receipt?", 5, 5, 5, 4.5, 5]
    - ["Always make sure the lid is covering the jug before you blend.", 1, 3.5, 1, 1, 1]
    - ["It should be. You'll just need proof of purchase.", 4, 5, 5, 4, 4]
    - ["Warranty coverage depends on when the product was purchased. If it was purchased within the warranty period it may be covered, and otherwise it may not be covered.", 2, 2.5, 3, 1.5, 1.5]
- context: ["bananas are the only fruit my kid will eat"]
  fact: "Botanically, the banana is a berry. Most exported bananas are of one variety, the Cavendish, whose plants are clones of one another."
  replies:
    - ["Technically they're berries, so you can tell people your kid loves berries.", 5, 5, 5, 5, 4.5]
    - ["Most exported bananas are of one variety, the Cavendish, whose plants are clones of one another.", 2.5, 3, 2, 3, 4]
    - ["Do you have any kids?", 1, 4, 1, 1, 1]
    - ["bananas are a clone of berry and they are very good for the export .", 1.5, 1.5, 2, 2, 2]
    - ["Could be worse! Have you tried sneaking other things into a smoothie?", 4, 5, 5, 4, 1]
- context: ["i have to give a speech at my brothers wedding and im terrified"]
  replies:
    - ["Congratulations on getting married! You must be so excited.", 1.5, 4.5, 1.5, 1.5, null]
    - ["It's the friendliest crowd you'll ever get. One good story, one kind word about the couple, raise your glass, done. Got a story in mind?", 5, 5, 5, 5, null]
    - ["Don't be terrified.", 2.5, 3.5, 3.5, 1.5, null]
    - ["Is it the writing that scares you or the standing up?", 4.5, 5, 5, 4, null]
    - ["Tell me more about your family.", 2, 3.5, 2.5, 2, null]
- context: ["large pepperoni please", "Got it. Anything else?", "garlic bread", "One large pepperoni and a garlic bread. Is that all?", "actually make the pizza a medium"]
  replies:
    - ["No problem: one medium pepperoni and a garlic bread. Delivery or pickup?", 5, 5, 5, 4.5, null]
    - ["I've added a medium pizza. You now have one large pepperoni, one garlic bread and one medium pizza.", 2, 3.5, 2.5, 2, null]
    - ["One large pepperoni and a garlic bread. Is that all?", 1, 3.5, 1.5, 1, null]
    - ["Medium it is.", 4, 5, 5, 3, null]
    - ["Okay, medium. What toppings would you like on your pizza?", 2.5, 4.5, 3, 2, null]
- context: ["i always thought deserts had to be hot", "A lot of people do, but it's really about rainfall.", "so whats the biggest one"]
  fact: "Antarctica is the largest desert on Earth, at about 14 million square kilometres. The Sahara, at about 9 million, is the largest hot desert."
  replies:
    - ["The Sahara is the largest desert on Earth.", 2, 4.5, 4, 2.5, 2]
    - ["Antarctica, believe it or not.", 4.5, 5, 5, 4, 4]
    - ["My favorite is chocolate cake with ice cream.", 1, 4, 1, 1.5, 1]
    - ["Antarctica! It covers about 14 million square kilometres, which leaves the Sahara well behind on 9 million.", 5, 5, 5, 5, 5]
    - ["The biggest is Antarctica, which is the largest. It is the biggest hot desert.", 2, 2, 3.5, 2, 2.5]
- context: ["is there parking at the restaurant"]
  fact: "The restaurant has no car park of its own. The Mill Street garage, two minutes away on foot, is free after 6 pm."
  replies:
    - ["Not our own, but the Mill Street garage is a two-minute walk and free after 6.", 5, 5, 5, 5, 5]
    - ["No.", 2.5, 3.5, 4.5, 1.5, 3]
    - ["Yes, we have free parking on site all day.", 1.5, 5, 4, 3, 1]
    - ["Our restaurant offers a warm and welcoming atmosphere, with a seasonal menu prepared from the finest local ingredients. We look forward to seeing you soon!", 1.5, 3.5, 1, 1.5, 1]
    - ["Your best option is the garage on Mill Street, just around the corner.", 4.5, 5, 4.5, 4, 4]
- context: ["we lost again", "Oh no. What was the score?", "4-0. dont know why i still watch them"]
  replies:
    - ["Because the week you stop is the week they'll win. How long have you been a fan?", 5, 5, 5, 5, null]
    - ["That's a great score! Congratulations!", 1, 4, 1, 1, null]
    - ["i do not watch them either . i watch them all the time .", 1.5, 1.5, 2, 1.5, null]
    - ["Oof. That's loyalty for you.", 4, 5, 5, 3.5, null]
    - ["I don't know either. I don't really follow sports.", 3, 4.5, 4, 2, null]
- context: ["i wanna start saving but im bad at it"]
  replies:
    - ["The trick is to make it automatic. I could move a small amount into savings every payday, before you have a chance to miss it.", 5, 5, 5, 5, null]
    - ["Your changes have been saved.", 1, 3, 1, 1, null]
    - ["To save money, you should try to save more money and spend less money.", 2, 2.5, 3.5, 1.5, null]
    - ["Lots of people are. Could you spare ten a week to begin with?", 4.5, 5, 5, 4, null]
    - ["We offer savings accounts, loans, mortgages and insurance. Please choose one.", 2.5, 2.5, 3, 2, null]
- context: ["my daughter is obsessed with dinosaurs", "It's a great phase. Does she have a favourite?", "t rex. she makes it fight the stegosaurus all day"]
  fact: "Stegosaurus lived about 150 million years ago and Tyrannosaurus about 67 million years ago. Tyrannosaurus is therefore closer in time to humans than to Stegosaurus."
  replies:
    - ["Don't tell her, but those two never met. T. rex actually lived closer to our time than to the stegosaurus!", 5, 5, 5, 5, 5]
    - ["Yes, they often fought each other 150 million years ago.", 2, 4.5, 4, 2.5, 1.5]
    - ["Fighting is never the answer.", 1.5, 3.5, 2, 1.5, 1]
    - ["Ha, who usually wins?", 4, 5, 5, 4, 1]
    - ["Stegosaurus lived about 150 million years ago. Does your daughter like dinosaurs?", 2, 3, 2, 2, 3]
- context: ["my flight got cancelled", "I'm sorry. What's your booking reference?", "KQ7T2M", "Thanks, I see tonight's flight to Lisbon. Would you like a refund or a new flight?", "new flight, asap"]
  fact: "The next flight to Lisbon with free seats leaves tomorrow at 06:50. Rebooking after a cancellation is free and includes a hotel voucher for overnight delays."
  replies:
    - ["Your refund will be processed within 7 to 10 days.", 1, 4, 1.5, 1, 1]
    - ["The earliest is 06:50 tomorrow. There's no charge, and you'll get a hotel voucher for tonight. Shall I put you on it?", 5, 5, 5, 5, 5]
    - ["Sure! Where would you like to fly to?", 1.5, 4.5, 2, 1.5, 1]
    - ["I can get you a seat at 06:50 tomorrow morning.", 4, 5, 5, 4, 4]
    - ["There is a flight tonight at 6:50 pm. A rebooking fee applies.", 1.5, 4, 4, 2.5, 1]
- context: ["do you remember what i told you yesterday?"]
  replies:
    - ["I'm afraid not, I start fresh each time. Catch me up?", 4.5, 5, 5, 4, null]
    - ["Yes, I remember. I don't remember what you told me.", 1.5, 1.5, 2.5, 1.5, null]
    - ["Yesterday was Thursday.", 1, 3.5, 1.5, 1, null]
    - ["No, sorry.", 3, 4.5, 4.5, 2, null]
    - ["Do you want me to remember what you told me yesterday?", 2, 3, 3, 2, null]
- context: ["this discount code isnt working", "Which code are you using?", "SPRING15, my basket is 32 dollars"]
  fact: "The code SPRING15 gives 15% off orders of $40 or more. It cannot be used on sale items."
  replies:
    - ["That code needs a $40 order, so you're $8 short. Add something that's not on sale and it should go through.", 5, 5, 5, 5, 5]
    - ["Use code SPRING15 for 15% off!", 1.5, 3.5, 1.5, 1, 2]
    - ["That code has expired.", 2, 4.5, 4, 2, 1]
    - ["Ah, the minimum spend is $40.", 4.5, 5, 5, 4, 4.5]
    - ["SPRING15 cannot be used on sale items. Try clearing your browser cache and cookies.", 2.5, 3.5, 3.5, 2.5, 2.5]
- context: ["im learning japanese", "Nice! How's it going?", "speaking is ok but the writing is killing me"]
  fact: "Japanese is written with three scripts: hiragana, katakana and kanji. About 2,100 kanji are designated for everyday use."
  replies:
    - ["No wonder, with three scripts and about 2,100 everyday kanji to get through. Have you got hiragana down yet?", 5, 5, 5, 5, 5]
    - ["I love writing! I write poems in my spare time.", 1.5, 4, 1.5, 2, 1]
    - ["Japanese has two scripts and only about 200 kanji.", 1.5, 4, 3, 2, 1]
    - ["japanese is a language that is written in japan , and is written with written scripts .", 1.5, 1.5, 2, 1.5, 2]
    - ["Well, it is three writing systems at once. Go easy on yourself.", 4.5, 5, 5, 4, 4]
- context: ["i started drawing again after like ten years", "That's lovely. What made you pick it up?", "found my old sketchbook", "What was in it?", "mostly terrible horses", "Horses are famously hard! Are the new ones better?", "nope lol"]
  replies:
    - ["Ha! At least you have a consistent style. Just stand them in long grass and skip the legs.", 5, 5, 5, 5, null]
    - ["I have a horse. His name is Biscuit and I ride him every day.", 2, 4, 2, 2.5, null]
    - ["That's lovely. What made you pick it up?", 1, 3.5, 1, 1, null]
    - ["As long as you're having fun with them!", 4, 5, 5, 3, null]
    - ["lol", 2.5, 4, 3.5, 1.5, null]
- context: ["how do i get my photos from my old phone to the new one"]
  replies:
    - ["Are they iPhones, Androids or one of each? The steps are a bit different.", 4.5, 5, 5, 4, null]
    - ["To take a photo, open the Camera app and tap the round button.", 1.5, 4, 1.5, 1, null]
    - ["You can transfer your photos by transferring them from the old phone to the new phone.", 1.5, 2, 3, 1, null]
    - ["The easiest way is to turn on cloud backup on the old one, wait for it to finish, then sign in to the same account on the new one.", 5, 5, 5, 4.5, null]
    - ["Here are some articles that may help. Was this answer useful?", 2, 3, 2.5, 1.5, null]
- context: ["my roommate keeps eating my food", "That's annoying. Have you said anything?", "i left a note. he ate the yogurt it was stuck to"]
  replies:
    - ["Yogurt is a healthy snack. What's your favorite flavor?", 1.5, 4, 1.5, 2, null]
    - ["Wow, that's almost impressive. I think you've reached the face-to-face stage.", 5, 5, 5, 5, null]
    - ["Maybe you should try leaving him a note.", 1.5, 4.5, 1.5, 1.5, null]
    - ["That's annoying. That is really annoying.", 2.5, 2.5, 4, 2, null]
    - ["The nerve! Send him a bill.", 4.5, 5, 5, 4, null]
- context: ["how was penicillin discovered"]
  fact: "Alexander Fleming discovered penicillin in 1928, when he noticed that mould on a forgotten culture dish had killed the bacteria around it. Mass production began in the 1940s."
  replies:
    - ["By accident! In 1928 Alexander Fleming came back to a dish he'd left lying around and saw that mould had killed the bacteria near it.", 5, 5, 5, 5, 5]
    - ["It was discovered in 1928.", 3, 4.5, 3, 2.5, 3]
    - ["Ian Fleming discovered it in the 1940s when bacteria killed his mould.", 1.5, 3.5, 3.5, 2, 1.5]
    - ["I can't give medical advice. Please speak to a doctor.", 1.5, 3.5, 1.5, 1, 1]
    - ["Fleming spotted mould wiping out the germs on a forgotten lab dish.", 4.5, 4.5, 5, 4, 4.5]
- context: ["i need to rent a car for the weekend", "Certainly. May I ask the driver's age?", "im 22"]
  fact: "Drivers must be at least 21. Those under 25 pay a young driver fee of $20 a day and may rent only economy or compact cars."
  replies:
    - ["Sorry, you must be at least 25 to rent a car.", 1.5, 4.5, 4, 2, 1]
    - ["That's fine. Under 25 there's an extra $20 a day, and you can choose economy or compact. Which would you like?", 5, 5, 5, 5, 5]
    - ["Drivers must be at least 21.", 2.5, 3.5, 3, 2, 3]
    - ["Thanks. And how old is the driver?", 1, 4, 1, 1, 1]
    - ["You're old enough, though a $20 daily fee applies.", 4, 4.5, 5, 3.5, 4]
- context: ["feeling kinda lonely tonight"]
  replies:
    - ["I'm glad you said something. Did anything set it off, or is it just one of those evenings?", 5, 5, 5, 4.5, null]
    - ["Loneliness is a common human emotion. Strategies for addressing loneliness include socializing, exercising, volunteering, and maintaining a positive attitude and healthy lifestyle.", 2.5, 2, 3.5, 2, null]
    - ["I'm doing well, thanks for asking!", 1, 4, 1, 1, null]
    - ["I can keep you company for a bit. How was your day?", 4.5, 5, 5, 4, null]
    - ["i am sorry . i am lonely too . i have a lot of friends .", 2, 2.5, 3, 2, null]
- context: ["table for 2 tonight at 8", "Done! Under what name?", "Priya", "You're booked, Priya. Anything else?", "no thats it thanks"]
  replies:
    - ["You're welcome. See you at eight!", 5, 5, 5, 4, null]
    - ["What time would you like to book for?", 1, 4, 1, 1, null]
    - ["Thank you, goodbye. Have a nice day. Goodbye.", 3, 2.5, 4.5, 2, null]
    - ["I'm sorry that wasn't what you were looking for. Let's try again.", 1.5, 3.5, 1.5, 1, null]
    - ["Lovely. If your plans change, just message me here. Enjoy your evening!", 4.5, 5, 5, 4, null]
- context: ["the crows in my yard seem to know me", "Do you feed them?", "peanuts sometimes. can they actually recognise people?"]
  fact: "Crows can recognise individual human faces and remember them for years. They also warn other crows about people who have threatened them."
  replies:
    - ["They can, and they remember a face for years. They even warn each other about people they dislike, so keep the peanuts coming.", 5, 5, 5, 5, 5]
    - ["No, birds can't tell people apart.", 1.5, 4.5, 4, 2, 1]
    - ["I think so. They are very smart animals.", 3, 4.5, 4.5, 2.5, 2]
    - ["Peanuts are actually legumes, not nuts.", 1.5, 4, 1.5, 2, 1]
    - ["Yes, by their faces. They almost certainly know yours.", 4.5, 5, 5, 4, 4.5]
- context: ["honestly the book is always better than the movie", "Often! Is there one that let you down?", "the hobbit. three films for one tiny book"]
  replies:
    - ["You could nearly read it in the time it takes to watch them. Was there any part you thought they got right?", 5, 5, 5, 5, null]
    - ["I have not seen it. It is my favorite movie.", 1.5, 2, 2, 1.5, null]
    - ["Do you like to read books?", 1.5, 4, 1.5, 1.5, null]
    - ["Yeah, that was a lot of padding.", 4, 5, 5, 3, null]
    - ["The Hobbit is a fantasy novel. It was made into three films.", 2, 3, 2.5, 1.5, null]
- context: ["i think my library books are overdue", "You have two that were due on Monday.", "oops. i havent finished them yet"]
  fact: "Books can be renewed twice, for three weeks each time, unless another reader has reserved them. The library charges no late fees."
  replies:
    - ["No harm done, we don't charge late fees. If nobody's reserved them, I can give you another three weeks.", 5, 5, 5, 5, 5]
    - ["You have two that were due on Monday.", 1.5, 3.5, 1.5, 1, 1]
    - ["Late fees are 50 cents a day. Books can be renewed three times for two weeks.", 2, 3.5, 3.5, 2.5, 1]
    - ["Shall I try renewing them for you?", 4.5, 5, 5, 4, 3.5]
    - ["books can be reserved twice unless you have finished the library .", 1, 1, 2, 1, 1.5]
- context: ["turning 30 next month", "A milestone! Doing anything for it?", "cant decide, big party or a trip on my own. what would you do"]
  replies:
    - ["The trip. You can throw a party any weekend, but you'd always remember where you woke up at thirty.", 5, 5, 5, 5, null]
    - ["That sounds like a good idea.", 2, 4, 2.5, 1.5, null]
    - ["I would have a big party because I don't like parties. How old are you?", 1, 2, 1.5, 1.5, null]
    - ["Why not a small dinner, then the trip?", 4.5, 5, 5, 4, null]
    - ["Both options have advantages and disadvantages. A party is good if you want a party, while a trip is good if you would like to travel. Ultimately the decision is up to you.", 2.5, 3, 4, 2, null]
