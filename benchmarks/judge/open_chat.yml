# Invented chats and replies. The ratings are model-labelled.
# A reply is [text, overall 1-5, natural 1-5, coherent 1-5, engaging 1-5, grounded 1-5 or null without a fact].
- context: ["Hi there, do you ever go to the aquarium? We took the kids last weekend and they would not leave the octopus tank.", "I haven't been in years but I remember loving it. Octopuses are supposed to be really smart, aren't they?"]
  fact: "An octopus has three hearts, and the main one stops beating while it swims, which is one reason it prefers to crawl."
  replies:
    - ["yes they are very smart. i think they are very smart and they are smart too. do you like the aquarium?", 2, 2, 3, 1.5, 1]
    - ["Ours was unscrewing a jar! Weird bodies too, three hearts and one shuts off when they swim, so mostly they just crawl around.", 5, 5, 5, 5, 5]
    - ["they are. did you know that the octopus has three swims and stops the heart to crawl a reason?", 2, 1.5, 3, 2.5, 3.5]
    - ["I finally got a smart tv last month but I mostly use it for the same old sitcoms, to be honest with you.", 1.5, 4, 1, 2.5, 1]
    - ["Smarter than my kids lol. The guide said theirs squirts water at one keeper it doesnt like.", 4.5, 5, 5, 4.5, 1]
    - ["An octopus has three hearts, and the main one stops beating while it swims, which is one reason it prefers to crawl.", 3, 3, 2.5, 3.5, 5]
- context: ["hey how is your night going", "pretty good, just got off a double shift", "ouch. what kind of work do you do?"]
  fact: "I am a nurse at a children's hospital. I drink too much coffee. I have a beagle. I grew up on a farm."
  replies:
    - ["i am a teacher. i work as a nurse at a bank.", 1.5, 2, 2.5, 2, 2]
    - ["pediatric nurse. love the kids, my feet not so much", 5, 5, 5, 4.5, 5]
    - ["i am doing well. what kind of work do you do?", 2, 3, 1.5, 2, 1]
    - ["i am a nurse. what about you?", 4, 4.5, 5, 3, 4.5]
    - ["i have a beagle and i grew up on a farm.", 2, 3.5, 1.5, 2.5, 4.5]
    - ["nursing, so i basicly run on coffee. you?", 4.5, 4.5, 5, 4, 5]
- context: ["Excuse me, I ordered the soup about half an hour ago.", "I'm sorry, let me check with the kitchen.", "Please do. I have to be back at the office by one."]
  replies:
    - ["I'm sorry. I'm sorry. I don't know what you mean.", 1.5, 2, 2, 1, null]
    - ["Understood. If it isn't ready I'll box it up for you, no charge.", 5, 5, 5, 4, null]
    - ["The office is on the third floor, just past the elevators.", 1.5, 4, 1.5, 2, null]
    - ["Of course, one moment.", 4, 5, 5, 2.5, null]
    - ["All right. Would you like to order some soup?", 2, 3.5, 2, 2, null]
    - ["Why do you have to be back at the office by one?", 2.5, 3, 2.5, 2, null]
- context: ["Do you follow basketball at all? I only really tune in for the playoffs but my brother watches every single game.", "I'm like you, a playoff fan. The regular season is just too long for me to keep up with.", "Right, eighty two games is a lot. I can't imagine what all that jumping does to their knees."]
  fact: "Basketball was first played with peach baskets nailed to a balcony. The bottoms were left in, so someone had to fetch the ball after each score."
  replies:
    - ["No kidding, mine ache from the stairs. At least the early players got a rest, somebody had to fish the ball out of a peach basket after every point.", 5, 5, 4.5, 5, 5]
    - ["i agree. i am not sure. i do not know much about that, but i do know that i am not sure.", 1.5, 1.5, 2.5, 1, 1]
    - ["yeah, i wonder if the peach was nailed to the players, they had to fetch a balcony after each game.", 1.5, 1.5, 2, 2, 3]
    - ["Do you follow basketball? I like to watch the playoffs but the season is too long for me.", 2, 3.5, 1.5, 1.5, 1]
    - ["And then flying to another city the same night. I guess for that money id put up with some ice baths too", 4.5, 5, 5, 4, 1]
    - ["that is true. did you know that basketball was first played with peach baskets?", 3.5, 4, 3.5, 3.5, 5]
- context: ["hi! i just came in from planting tomatoes."]
  fact: "I live in a small apartment. I play the cello. My favorite food is lasagna. I am afraid of bees. I work nights."
  replies:
    - ["that is cool. i like tomatoes. i like tomatoes too.", 2, 2, 3.5, 1.5, 1]
    - ["jealous! no yard here, and the bees would scare me off anyway", 5, 5, 5, 4.5, 5]
    - ["hi, i play the cello. i work nights.", 2.5, 3, 2, 2.5, 4.5]
    - ["oh no, i am so sorry for your loss.", 1, 3.5, 1, 1.5, 1]
    - ["Nice, what kind? cherry ones are the best", 4.5, 5, 5, 4, 1]
    - ["hello! i am planting a lasagna in my night apartment.", 1.5, 1.5, 2, 2, 3]
- context: ["are you a real person", "I'm a chatbot, but I do enjoy a good conversation.", "ok then tell me something funny"]
  replies:
    - ["I tried to go on a diet but every website keeps offering me cookies.", 4.5, 4.5, 5, 5, null]
    - ["That is an interesting topic. Would you like to talk about movies?", 2, 3, 1.5, 2, null]
    - ["something funny is something that is funny.", 1.5, 2, 2.5, 1.5, null]
    - ["Haha, that's a good one! You are so funny.", 1.5, 4, 1.5, 2, null]
    - ["Ugh, the pressure. Do you want a bad pun or a really bad pun?", 4.5, 5, 5, 4.5, null]
    - ["I am a real person. Are you a real person?", 1.5, 3, 1, 1.5, null]
- context: ["I have been trying to cut back on coffee lately, I was up to five cups a day and not sleeping at all.", "Five is a lot! I read that the people in Finland drink more of it per person than almost anybody else.", "Really, Finland? I would have guessed Italy or maybe us. Why do you think they drink so much of it?"]
  fact: "Finland has one of the highest rates of coffee consumption per person in the world. Coffee breaks are written into many Finnish labour agreements."
  replies:
    - ["Did you know that Finland has one of the highest rates of coffee consumption per person in the world?", 2, 3.5, 1.5, 2, 4.5]
    - ["Those long dark winters would be my guess. Plus a lot of them have the breaks right in their work contracts.", 5, 5, 5, 4.5, 5]
    - ["i'm not sure. maybe they just like it. do you drink coffee?", 2.5, 4, 3, 2, 1]
    - ["I think it is because the labour is written in the coffee, and they have a highest break in Italy.", 1.5, 1.5, 2.5, 2, 3]
    - ["Rome was lovely but so crowded, we waited nearly three hours just to get inside the Colosseum.", 1.5, 4.5, 1, 2.5, 1]
    - ["Its freezing there! I'd be holding a hot mug all day too.", 4.5, 5, 5, 4, 1.5]
- context: ["do you have any pets?", "two cats, they run the house. you?", "no, my landlord won't allow it", "that stinks. what would you get if you could", "probably a big lazy dog"]
  fact: "I have two cats. I am studying accounting. I like horror movies. My mom is my best friend."
  replies:
    - ["do you have any pets? i have two cats.", 1.5, 3.5, 1.5, 1.5, 4]
    - ["i love dogs. i have a dog. i do not have any pets.", 1, 1.5, 2, 1.5, 1]
    - ["like a saint bernard? my two would have him bossed around in a day", 5, 5, 5, 4.5, 4]
    - ["that sounds like a lot of fun.", 3, 4, 3.5, 2, 1]
    - ["good choice, less walking lol", 4, 5, 5, 3.5, 1]
    - ["my boss is lazy too, he leaves at three every friday", 2, 4, 1.5, 2.5, 1]
- context: ["I failed my driving test again this morning."]
  replies:
    - ["Congratulations! I'm sure you will have a great time.", 1, 3.5, 1, 1.5, null]
    - ["Oh no. What got you this time?", 4.5, 5, 5, 4, null]
    - ["I'm sorry to hear that.", 3.5, 4.5, 4.5, 2, null]
    - ["How long have you been failed your driving test again this morning?", 1.5, 1.5, 2, 1.5, null]
    - ["That sucks. Took me four tries, and now I'm the one everybody asks for rides.", 5, 5, 5, 4.5, null]
    - ["I like driving in the morning. It is a good way to drive.", 1.5, 2.5, 2, 1.5, null]
- context: ["Have you been keeping up with any of the space news? It seems like there's a new rocket going up every other week now.", "A little bit. I'd love to see people land on Mars in my lifetime but I would never volunteer to go myself."]
  fact: "A day on Venus, measured by one full rotation, is longer than its year. The planet also spins in the opposite direction to most others."
  replies:
    - ["me too. i would love to go to mars. i would never go to mars. i would love to go there.", 1.5, 1.5, 2.5, 1.5, 1]
    - ["Me neither, I get carsick. Still beats Venus, where one day lasts longer than the whole year. Imagine that Monday.", 5, 5, 5, 5, 5]
    - ["The planet also spins in the opposite direction to most others.", 2, 3, 2, 2.5, 4]
    - ["Yeah months in a can with the same five people, no thanks. I can barely do thanksgiving with my inlaws", 4.5, 5, 5, 4.5, 1]
    - ["I used to volunteer at the animal shelter on weekends, it is so rewarding and you meet great people.", 2, 4.5, 1.5, 2.5, 1]
    - ["i would not either. did you know a day on venus is longer than a day on venus?", 2, 2, 3, 2, 3]
- context: ["hello, what do you like to do for fun?"]
  fact: "I restore old motorcycles. I am divorced. I have three sons. I hate the cold."
  replies:
    - ["i like to have fun. what do you like to do for fun?", 2, 2.5, 3, 1.5, 1]
    - ["Mostly I'm in the garage bringing dead bikes back to life with my boys", 5, 5, 5, 4.5, 5]
    - ["i am divorced and i hate the cold.", 2, 3, 1.5, 2, 4.5]
    - ["i like to read and watch tv.", 3.5, 4.5, 4.5, 2.5, 1]
    - ["i restore my three old sons, they are very motorcycle.", 1.5, 1, 2, 2, 3]
    - ["fix up motorcycles. ever ridden one?", 4.5, 5, 5, 4, 5]
- context: ["Did you remember to pick up the dry cleaning?", "I thought you were getting it.", "I texted you at lunch! My suit is in there and the interview's tomorrow."]
  replies:
    - ["Oh shoot. They close at seven, if I leave now I can make it.", 5, 5, 5, 4, null]
    - ["I had a sandwich for lunch. It was very good.", 1.5, 3.5, 1, 1.5, null]
    - ["That's great. What time is the dry cleaning?", 1.5, 2, 2, 1.5, null]
    - ["It looks great on you, but do you have it in a darker gray?", 1.5, 4, 1, 2, null]
    - ["my phone was dead all day, sorry. could you wear the blue one?", 4.5, 5, 5, 4, null]
    - ["Oh, I see. Good luck with your interview.", 2.5, 4, 3, 2, null]
- context: ["I've been reading a lot more since I got a library card again. Mostly mysteries, I go through about two a week.", "That's great, I wish I had the time. I mostly do audiobooks in the car on my way to work.", "That counts in my opinion! Some narrators are so good they make the book better than it is on paper.", "True, and a bad one can ruin it. Do you have a favorite mystery author you would recommend?"]
  fact: "Agatha Christie worked in a hospital dispensary during the First World War, where she learned about the poisons that later appeared in her novels."
  replies:
    - ["i do not have a favorite, but i do like to read. my favorite is the book. do you like to read?", 2, 2, 2.5, 1.5, 1]
    - ["You can't go wrong with Christie. She handed out medicines in the war so all the poison stuff is actually accurate.", 5, 5, 5, 5, 5]
    - ["I like agatha christie. she worked in a hospital during the first world war.", 4, 4, 4.5, 3.5, 4.5]
    - ["yes, she was a poison in the first world hospital and later appeared in a war of her novels.", 1.5, 1.5, 2, 2, 3]
    - ["I don't really have opinions about that. We could talk about sports or music instead if you like.", 2, 3, 2, 1.5, 1]
    - ["Honestly I just grab whatever has a creepy house on the cover, hasnt failed me yet", 4.5, 5, 4.5, 4.5, 1]
- context: ["good morning! just had my run", "wow, i am still in pajamas", "haha no shame. i am training for a marathon"]
  fact: "I work from home. I bake bread on weekends. I am very tall. I have never left Ohio. I love jazz."
  replies:
    - ["what are you training for?", 1.5, 4, 1.5, 1.5, 1]
    - ["26 miles?? my commute is bed to desk and thats plenty", 5, 5, 5, 4.5, 4]
    - ["that is great. i am training for a marathon.", 2, 3, 2, 1.5, 1]
    - ["good luck! if you need carbs i bake a mean sourdough", 5, 5, 5, 4.5, 4.5]
    - ["cool. i love jazz. do you like jazz?", 2.5, 3.5, 2.5, 2.5, 4.5]
    - ["wow that is a long way to be tall in the morning", 1.5, 2, 2, 2, 2]
- context: ["My daughter wants to learn an instrument and of course she has her heart set on the drums. I am not sure my ears can take it.", "Ha, you could get one of those electronic kits with headphones. Did you play anything when you were growing up?"]
  fact: "A standard piano has 88 keys and more than 200 strings. The combined tension of the strings can exceed 18 tons."
  replies:
    - ["Six years of piano, and all I remember is there's like 18 tons of tension in those strings. About the same as in my lessons.", 5, 5, 5, 5, 5]
    - ["A standard piano has 88 keys and more than 200 strings. Isn't that interesting?", 2.5, 3, 2, 2.5, 5]
    - ["i did not play. i played the piano when i was growing up, but i never played the piano.", 1.5, 1.5, 2.5, 1.5, 1.5]
    - ["Clarinet, badly. Headphones are a good idea though, are those kits expensive?", 4.5, 5, 5, 4, 1]
    - ["I played shortstop until my junior year, then I tore up my shoulder and that was the end of that.", 2.5, 4.5, 2.5, 3, 1]
    - ["yes i did. i think it would be fun to have a daughter.", 2, 3, 2, 2, 1]
- context: ["im bored", "Want to play a game or just chat?", "chat i guess", "Sure. What did you do today?", "nothing really. it rained all day"]
  replies:
    - ["What did you do today?", 1.5, 3.5, 1.5, 1, null]
    - ["Those days drag on forever. Are you more of a movie or a nap person when you're stuck inside?", 4.5, 5, 5, 4.5, null]
    - ["Rain is liquid water that falls from clouds in the form of droplets.", 1.5, 2, 2, 1.5, null]
    - ["That sounds like a wonderful day! I am glad you had so much fun.", 1.5, 3.5, 1.5, 2, null]
    - ["well no wonder you're bored. got anything good to watch?", 4.5, 5, 5, 3.5, null]
    - ["i like the rain.", 3, 4.5, 4, 2, null]
- context: ["hi there, where are you from?", "arizona, born and raised. how about you", "maine. we got a foot of snow today!"]
  fact: "I live in Arizona. I drive a school bus. I collect turquoise jewelry. I have never seen snow."
  replies:
    - ["i love the snow. i go skiing every day.", 2.5, 4, 3, 2.5, 1]
    - ["would you believe i have never seen it in person? send me some!", 5, 5, 5, 4.5, 5]
    - ["that is cool. where are you from?", 1.5, 3.5, 1.5, 1.5, 1]
    - ["i hurt my foot last year playing soccer with my nephew", 1.5, 4, 1, 2, 1]
    - ["yikes, id hate to drive my bus in that", 4.5, 5, 5, 4, 4.5]
    - ["wow. i have never seen snow.", 4, 4.5, 5, 3, 5]
- context: ["Did you know honey basically never goes bad? They have found jars of it in old tombs that were supposedly still fine to eat.", "I have heard that! I don't think I'd be the one to taste it though. I do put it in my tea every morning.", "Same here. My neighbor keeps a couple hives and gives us a jar every fall, it's so much better than the store kind."]
  fact: "A worker bee makes about one twelfth of a teaspoon of honey in her lifetime. Sealed honey resists spoiling because it is acidic and holds very little water."
  replies:
    - ["that's interesting. did you know that honey never goes bad? i put it in my tea.", 2, 3, 1.5, 1.5, 2.5]
    - ["Lucky you! And to think each bee only makes a twelfth of a teaspoon, that jar is thousands of little careers.", 5, 5, 5, 5, 5]
    - ["i have a neighbor who makes one twelfth of a water in her lifetime, she is very acidic.", 1.5, 1.5, 2, 2, 2.5]
    - ["that is nice of them. i have never had that before.", 3, 4.5, 4, 2, 1]
    - ["I need better neighbors, all mine gives me is leaves on my side of the fence. Do you get stung much?", 4.5, 5, 5, 4.5, 1]
    - ["I broke out in hives once from a new laundry detergent and had to go to urgent care, it was awful.", 1.5, 4.5, 1.5, 2.5, 1]
- context: ["I'd like to return this jacket, please.", "Certainly. Is there something wrong with it?", "The zipper broke the first time I wore it.", "I'm sorry about that. Do you have the receipt?"]
  replies:
    - ["Yes, here it is.", 4, 5, 5, 2.5, null]
    - ["Yes, I do. No, I don't have it.", 1.5, 1.5, 2.5, 1.5, null]
    - ["I'd like to return this jacket.", 2, 3.5, 2, 1, null]
    - ["No, it was a gift. The tag's still in the pocket, if that helps.", 5, 5, 5, 4, null]
    - ["Sure, it's two cups of flour, one egg and a pinch of salt.", 1, 3.5, 1, 2, null]
    - ["Of course. How much would you like to zipper?", 1.5, 1.5, 2, 1.5, null]
- context: ["what kind of music are you into?", "mostly country, my dad got me into it", "nice. do you ever go to concerts?"]
  fact: "I listen to country music. I am a broke college student. I work at a car wash. My truck is red. I want to be a vet."
  replies:
    - ["i like country music. what kind of music do you like?", 2, 3.5, 2, 2, 4]
    - ["not on car wash money lol. maybe after vet school", 5, 5, 5, 4.5, 5]
    - ["yes i do. i go to concerts all the time.", 3.5, 4, 4.5, 2.5, 1]
    - ["my truck is red.", 1.5, 3, 1, 1.5, 4]
    - ["Only the free ones at the county fair, tickets are crazy now", 4.5, 5, 5, 4, 2.5]
    - ["no but i wash a lot of college in my dad", 1, 1, 2, 1.5, 2.5]
- context: ["Are you much of a movie person? I rewatched Jaws last night and it holds up a lot better than I expected it to."]
  fact: "The mechanical shark built for Jaws broke down so often in salt water that many scenes were shot without it, relying on music to suggest its presence."
  replies:
    - ["i am a movie person. i have not seen that movie. it is a great movie, i have seen it many times.", 1.5, 2, 2.5, 1.5, 1]
    - ["Love that one. Funny thing is you barely see the shark because it kept breaking, and that's exactly what makes it so scary.", 5, 5, 5, 5, 5]
    - ["yes i love it. the shark broke down so often that many scenes were shot without it.", 4, 4, 4.5, 4, 5]
    - ["I saw it way too young and wouldnt even get in a swimming pool that summer. My sister still brings it up", 4.5, 5, 5, 4.5, 1]
    - ["My dentist says I clench at night, so now I have to sleep with one of those plastic guards in.", 1, 4, 1, 2, 1]
    - ["I do like movies, the salt was mechanical and it suggest the music to be shot in water a lot.", 1.5, 1, 2.5, 2, 3]
- context: ["hey! do you have kids?", "yep twin girls, they just turned four", "oh wow you must be tired", "always. do you have any?", "no, just a very spoiled parrot"]
  fact: "I have twin daughters. I sell insurance. I like to go camping. I am allergic to peanuts."
  replies:
    - ["how old are your kids?", 1.5, 4, 1.5, 2, 1]
    - ["so you also get screamed at for snacks all day", 5, 5, 5, 5, 2.5]
    - ["i see. i sell insurance for a living.", 2.5, 3.5, 2.5, 2, 4.5]
    - ["does it talk? my girls would lose their minds", 4.5, 5, 5, 4.5, 4]
    - ["i love parrots. they are my favorite dog.", 1.5, 2, 2.5, 2, 1]
    - ["that is nice. that is very nice.", 2.5, 2.5, 3.5, 1.5, 1]
- context: ["Guess what, I got the apartment!", "The one by the park? That's awesome!", "Yes! I move in on the first. Now I just need somebody with a truck..."]
  replies:
    - ["Subtle. Fine, but you're buying the pizza.", 5, 5, 5, 5, null]
    - ["That's awesome! Did you get the apartment?", 1.5, 3, 1.5, 1.5, null]
    - ["I don't know what to do with a truck.", 2.5, 3, 3, 2, null]
    - ["Mine's in the shop but I can ask my cousin, he owes me one", 4.5, 5, 5, 4, null]
    - ["You can't park here, sir, this is a loading zone.", 1.5, 4, 1, 2, null]
    - ["I hope you find one.", 3.5, 4.5, 4, 2, null]
- context: ["I finally made it to Paris last spring after talking about it for twenty years. The food alone was worth the flight.", "Oh I'm jealous. Did you do all the tourist things or did you mostly wander around on your own?", "A bit of both. We went up the Eiffel Tower, which I read actually gets taller in the summer from the heat.", "No way, that sounds made up. How much taller could it possibly get just from warm weather?"]
  fact: "The Eiffel Tower can grow by up to 15 centimetres in summer as its iron expands. It was built for the 1889 World's Fair and was meant to stand for only twenty years."
  replies:
    - ["It was built for the 1889 World's Fair and was meant to stand for only twenty years.", 2.5, 3.5, 2, 3, 4.5]
    - ["About six inches! Metal swells when its hot, so not anything you would notice from the ground.", 5, 5, 5, 4, 5]
    - ["i think it is about 1889 centimetres, it was meant to grow for twenty years in the fair.", 1.5, 2, 3, 2, 3]
    - ["i know, right? i have never been to paris but i would love to go there some day.", 1.5, 4, 1.5, 2, 1]
    - ["it can grow up to 15 centimetres.", 4, 4.5, 5, 3, 5]
    - ["Not a lot, like the length of your hand I think. I was too busy gripping the rail to measure haha", 4.5, 5, 5, 4.5, 3.5]
- context: ["hi how are you today?", "not bad, making dinner. you?", "good thanks. what are you cooking?"]
  fact: "I am a vegetarian. I teach yoga. My husband is a pilot. I like to paint. We just moved to Denver."
  replies:
    - ["i am making a steak. i am a vegetarian.", 1.5, 2, 2.5, 2, 3]
    - ["black bean tacos, we dont do meat in this house", 4.5, 5, 5, 4, 4.5]
    - ["i am good. just making dinner.", 2, 3.5, 2, 1.5, 1]
    - ["Just soup. Husband's flying tonight so I keep it simple", 4.5, 5, 5, 4, 4.5]
    - ["i am cooking some pasta.", 3.5, 4.5, 5, 2.5, 1]
    - ["yes, it really helps with my flexibility and stress", 1.5, 4, 1, 2, 2]
- context: ["What's your favorite color?", "I like green. What about you?", "Purple. Why green?"]
  replies:
    - ["Because I like green.", 2.5, 3.5, 3.5, 1.5, null]
    - ["It makes me think of the first warm week of spring.", 4.5, 5, 5, 4, null]
    - ["My favorite color is blue. What is yours?", 1.5, 3.5, 1.5, 1.5, null]
    - ["Why do you ask?", 2.5, 4, 3, 1.5, null]
    - ["no idea, I picked it when I was five and never looked back", 4.5, 5, 5, 4.5, null]
    - ["green is a good purple for the people who are in it.", 1, 1, 1.5, 1.5, null]
- context: ["My cat knocked a full glass of water onto my laptop this morning and then just went back to sleep like nothing happened.", "That is such a cat thing to do. I've always been more of a dog person, at least they look guilty afterwards."]
  fact: "Domestic cats sleep between 12 and 16 hours a day. Adult cats rarely meow at each other and mostly use the sound with humans."
  replies:
    - ["i am a dog person too. i have a dog and a dog. do you have a cat or a dog?", 1.5, 1.5, 2, 1.5, 1]
    - ["Hard to fit guilt into your schedule when you sleep 16 hours a day. He's lucky he's cute.", 5, 5, 5, 5, 4.5]
    - ["yes, dogs are great. cats sleep between 12 and 16 hours a day.", 3, 3.5, 3.5, 3, 5]
    - ["The jury only took about two hours to decide, which surprised everyone who had been following the trial.", 1, 4, 1, 2, 1]
    - ["True! Zero remorse. Anyway its sitting in a bag of rice now so fingers crossed, the laptop not the cat", 4.5, 5, 5, 5, 1]
    - ["I agree, humans rarely meow at each other, I guess they are mostly 16 hours of adult.", 1.5, 1.5, 2, 2.5, 3]
- context: ["i just retired last month after 35 years", "congrats! what did you do?", "mail carrier. now i don't know what to do with myself"]
  fact: "I go fishing every Sunday. I am a plumber. I have five grandchildren. I do not own a television."
  replies:
    - ["come fishing with me sunday, it eats up a whole day nicely", 5, 5, 5, 4.5, 5]
    - ["i do not know what to do either. i do not know.", 2, 2.5, 3, 1.5, 1]
    - ["that is a good job. how long have you been working there?", 2, 4, 2, 2, 1]
    - ["after all that walking i'd say sit down for a year", 4.5, 5, 5, 4.5, 1]
    - ["i am a plumber. i do not own a television.", 2, 3, 2, 2, 4.5]
    - ["you should get a hobby. i like fishing.", 4, 4, 4.5, 3, 4.5]
- context: ["Did you see that the city is talking about making the buses free? I'm not sure how they plan to pay for it.", "I saw the headline but didn't read it. I'd probably ride more often if I didn't have to dig around for change.", "Same, though the real problem for me is that it only comes once an hour. Has it worked anywhere else?"]
  fact: "In 2020 Luxembourg made its buses, trams and standard-class trains free nationwide. Officials hoped to ease congestion. Car ownership in the country remains among the highest in Europe."
  replies:
    - ["i am not sure, but i think it is a good idea. i think it would be a good idea to make the buses free.", 2.5, 3, 3.5, 1.5, 1]
    - ["Luxembourg did it for the whole country, trains too. People there still love their cars though so I'd call it mixed.", 5, 5, 5, 4.5, 5]
    - ["Officials hoped to ease congestion. Car ownership in the country remains among the highest in Europe.", 2, 2.5, 2, 2, 4]
    - ["I have worked at a few different places, mostly retail, but I've been at my current job for six years.", 1.5, 4, 1, 2, 1]
    - ["yes, in 2020 luxembourg made europe free and the cars are the highest trams in the nationwide.", 1.5, 1.5, 3, 2, 3]
    - ["No clue, but I'm with you. Free doesnt help much when your standing in the cold for 50 minutes.", 4, 5, 4.5, 3.5, 1]
- context: ["You look exhausted. Everything okay?", "The baby was up every two hours last night."]
  replies:
    - ["Oof. Teething? Sit down, I'll get you a coffee.", 5, 5, 5, 4, null]
    - ["What's the matter? You look tired.", 2, 4, 1.5, 1.5, null]
    - ["It takes about two hours by train, a bit less if you drive.", 1, 4, 1, 1.5, null]
    - ["Oh, that's too bad.", 3.5, 4.5, 4.5, 2, null]
    - ["Mine did that until about eight months. It does end, I promise.", 4.5, 5, 5, 4, null]
    - ["I was a baby last night too, but I have to go to the doctor.", 1, 1.5, 1.5, 2, null]
- context: ["hello, tell me about yourself", "well i am 19 and i work at a pizza place", "cool, do you get free pizza?", "every shift! what about you, what do you do", "i'm a dental hygienist, not as tasty"]
  fact: "I deliver pizzas. I am nineteen. I skateboard. I live with my grandma. I chipped my front tooth."
  replies:
    - ["oh hey can you fix a chipped tooth? skateboard won", 5, 5, 5, 5, 5]
    - ["that is cool. what do you do for a living?", 1.5, 3.5, 1.5, 1.5, 1]
    - ["yes it is very tasty, i love to eat them with my grandma", 1.5, 3, 1.5, 2, 3]
    - ["lol please dont ask if i floss", 4.5, 5, 5, 4.5, 1]
    - ["i work at a pizza place. i am 19.", 1.5, 3, 1.5, 1, 4]
    - ["that sounds like a good job. do you like it?", 3.5, 4.5, 4.5, 3, 1]
- context: ["Do you play any video games? I got my nephew a console for his birthday and now I think I want one for myself.", "I used to play a ton of Tetris back in the day, to the point where I would see the blocks when I closed my eyes."]
  fact: "Tetris was created in the mid 1980s by a software engineer in Moscow. Because the rights belonged to the state, he earned no royalties for about a decade."
  replies:
    - ["Ha, me too, it made me great at packing the trunk. Sad that the guy who made it didn't see a dime for ten years.", 5, 5, 5, 5, 4.5]
    - ["i love tetris. it was created by a software engineer in moscow.", 3.5, 4, 4, 3.5, 5]
    - ["that's cool. do you play any video games? i like to play video games and play games.", 1.5, 2, 1.5, 1.5, 1]
    - ["I did too, the state was a engineer who earned no Moscow for about 1980 decades of royalties.", 1.5, 1, 2, 2, 3]
    - ["That music is going to be stuck in my head all day now, thanks a lot lol", 4.5, 5, 4.5, 4, 1]
    - ["You should really have an eye doctor look at that. I get mine checked every year since I wear contacts.", 2, 4, 2, 2.5, 1]
- context: ["can you recommend a movie for tonight", "Sure! What are you in the mood for?", "something light, nothing scary. i had a long week"]
  replies:
    - ["You should watch The Exorcist. It is a very scary movie.", 1.5, 3.5, 1.5, 2, null]
    - ["Paddington 2. Trust me, it's like a warm bath.", 5, 5, 5, 4.5, null]
    - ["I like movies. What is your favorite movie?", 2, 3.5, 2, 2, null]
    - ["Sorry, I can't find a device called light.", 1, 2, 1, 1, null]
    - ["How about School of Rock? Silly, good songs, no thinking required.", 4.5, 5, 5, 4.5, null]
    - ["maybe a comedy would be good.", 3.5, 4.5, 4.5, 2.5, null]
- context: ["do you like sports at all?"]
  fact: "I knit sweaters for charity. I am a librarian. I wear thick glasses. I love thunderstorms."
  replies:
    - ["not unless speed knitting counts", 4.5, 5, 5, 4.5, 4.5]
    - ["i do not like sports. i like to play football and sports.", 1.5, 1.5, 2.5, 1.5, 1]
    - ["no, i am a librarian.", 3, 3.5, 3.5, 2.5, 4.5]
    - ["Nah, I was always picked last. Do you play something?", 4.5, 5, 5, 4, 1]
    - ["hi, i am doing well, how are you?", 1.5, 4, 1, 1.5, 1]
    - ["they lost again last night, i could not believe that call", 2, 4, 2, 2.5, 1]
- context: ["I've been thinking about putting in a vegetable garden this year, groceries have gotten so expensive it's ridiculous.", "You should! Start with zucchini, you will have so many you'll be leaving them on people's porches.", "Ha, good to know. I was hoping for berries too since my kids eat about a pound of strawberries a day.", "Those do well in pots, you just have to keep the birds away. Mine got nearly all of them last June."]
  fact: "Botanically, bananas count as berries while strawberries do not."
  replies:
    - ["I'll pick up some netting then. Did you know they aren't technically berries, but a banana is? Who decides this stuff.", 4.5, 5, 5, 4.5, 5]
    - ["i love birds. they are so cute. i wonder if bananas are birds while strawberries do not.", 1.5, 1.5, 2, 2, 2.5]
    - ["Botanically, bananas count as berries while strawberries do not.", 2.5, 3, 2.5, 3, 5]
    - ["Ugh, all that watering just to feed the robins. Would one of those plastic owls work?", 4.5, 5, 5, 4.5, 1]
    - ["that is a good idea. i will have to try that.", 3.5, 4.5, 4, 2, 1]
    - ["Have you ever thought about putting in a vegetable garden? Groceries have gotten so expensive.", 1.5, 3.5, 1.5, 1.5, 1]
- context: ["Is this seat taken?", "No, go ahead. Let me move my bag.", "Thanks. Do you know if this train stops at the airport?"]
  replies:
    - ["It does, but you want the second stop, the first one's just cargo.", 5, 5, 5, 4, null]
    - ["Yes, it does. It doesn't stop at the airport.", 1.5, 1.5, 2, 1.5, null]
    - ["I don't know.", 3, 4.5, 4.5, 1.5, null]
    - ["You're welcome. Is this seat taken?", 1.5, 3, 1, 1, null]
    - ["I sure hope so, my flight's at four!", 4.5, 5, 5, 4.5, null]
    - ["Please put your bag on the scale. Window or aisle?", 1.5, 4, 1.5, 2, null]
- context: ["hi, i am so nervous, i get married saturday", "congratulations!! big wedding?", "about 200 people, his family is huge"]
  fact: "I am a florist. I have been married for twelve years. I drive a van. I love spicy food. I am an only child."
  replies:
    - ["wow. when are you getting married?", 2, 4, 1.5, 2, 1]
    - ["thats a lot of centerpieces! sorry, florist brain. you'll be fine", 5, 5, 5, 4.5, 5]
    - ["i have a huge family too. i am an only child.", 2, 2.5, 3, 2, 3.5]
    - ["we had 30 at ours and i was still shaking lol", 4.5, 5, 5, 4, 3]
    - ["that is a lot of people.", 3.5, 4.5, 4.5, 2, 1]
    - ["i drive a van for twelve spicy years now", 1, 1, 1, 1.5, 3]
- context: ["I can never get into Shakespeare. We had to read three of the plays in high school and I understood maybe every fifth word.", "It's a lot better when you see it performed. Did you know he left his wife his second best bed in his will?", "Ha, no! That's either a really sweet inside joke or the pettiest thing I have ever heard in my life."]
  fact: "In his will, Shakespeare left his wife his second-best bed. Historians note that the best bed in a house was often kept for guests."
  replies:
    - ["Probably sweet, actually. The nicest one was for company, so that would have been the one they shared.", 5, 5, 5, 4.5, 5]
    - ["yes, and did you know that shakespeare left his wife his second best bed in his will?", 1.5, 3, 1.5, 1.5, 4]
    - ["i know, right? i think it is a good thing. it was nice chatting with you.", 2.5, 3.5, 3, 1.5, 1]
    - ["I like to think she hogged the blankets for thirty years and he never got over it", 4.5, 5, 5, 5, 2]
    - ["lol, yeah the historians was often kept in the bed for guests, he must of been a best wife.", 1.5, 1.5, 2, 2, 3]
    - ["We just bought a memory foam one and my back has never felt better, I'd really recommend it.", 1.5, 4, 1.5, 2, 1]
- context: ["I think I'm going to quit my job.", "Whoa. What happened?", "My manager took credit for my project again, in front of everyone.", "That's awful. Did you say anything?", "No, I just sat there. I always just sit there."]
  replies:
    - ["Most people would freeze. Could you put it in an email, now that you've cooled off?", 5, 5, 5, 4.5, null]
    - ["Why do you say you always just sit there?", 3, 3, 3.5, 2.5, null]
    - ["That's good. I like to sit there too. It is a good place to sit.", 1, 2, 1.5, 1.5, null]
    - ["dont beat yourself up. just line up something else before you walk out ok?", 4.5, 5, 5, 4, null]
    - ["What is your job? Do you like your manager?", 2, 3.5, 2, 2, null]
    - ["I'm sure you will be a great manager of the project in front of your job.", 1.5, 2, 2, 1.5, null]
- context: ["whats your favorite season?", "summer for sure, i practically live at the beach", "i burn too easy. do you surf?"]
  fact: "I am a lifeguard. I love summer. I have a twin brother. I am saving for a trip to Japan."
  replies:
    - ["i love summer. it is my favorite season.", 2, 3.5, 1.5, 1.5, 4]
    - ["a little, mostly i'm up in the chair blowing my whistle at surfers", 5, 5, 5, 4.5, 4.5]
    - ["yes i do. do you surf?", 3, 4, 4, 2, 1]
    - ["i burn everything i cook so we order out a lot", 1.5, 4, 1.5, 2.5, 1]
    - ["badly lol. my twin got all the balance", 4.5, 5, 5, 4.5, 4.5]
    - ["no, i am saving my brother for a surf to japan.", 1.5, 1.5, 2.5, 2, 3]
- context: ["How many hours a day do you think you spend on your phone? Mine gave me the weekly report and I was honestly embarrassed."]
  fact: "The first handheld mobile phone call was made in 1973. The handset weighed over a kilogram and took about ten hours to charge for half an hour of talk."
  replies:
    - ["Five, easy. We'd be better off with the original ones, you got thirty minutes and then it had to charge all night.", 5, 5, 5, 4.5, 4.5]
    - ["i think it is about ten hours to charge. the first phone was made in 1973 and weighed half an hour.", 1.5, 2, 2, 2, 3.5]
    - ["i do not have a phone. i use my phone a lot. how many hours do you spend on your phone?", 1.5, 2, 2.5, 1.5, 1]
    - ["I turned that report off, I don't need that kind of judgement on a sunday morning. What was your number?", 4.5, 5, 5, 4.5, 1]
    - ["The first handheld mobile phone call was made in 1973. Would you like to hear another technology fact?", 2, 2.5, 2, 2.5, 4.5]
    - ["i spend a lot of time on my phone too.", 3.5, 4.5, 4, 2, 1]
- context: ["hey there, any plans for the weekend?", "helping my sister move, ugh. you?", "going to a comic convention, i made my own costume"]
  fact: "I have an older sister. I am a welder. I read fantasy novels. I dislike crowds. I eat cereal for dinner."
  replies:
    - ["too crowded for me but if you ever need armor, i weld", 5, 5, 5, 5, 5]
    - ["that sounds fun. what are you doing this weekend?", 2, 3.5, 1.5, 1.5, 1]
    - ["No way, who are you going as?", 4.5, 5, 5, 4, 1]
    - ["i made my own sister, she is a fantasy.", 1, 1.5, 1.5, 2, 2.5]
    - ["nice, i like to read fantasy novels.", 3.5, 4, 3.5, 3, 4.5]
    - ["we usually just hand out candy and watch a scary movie", 2, 4, 1.5, 2, 1]
- context: ["Good morning, what seems to be the trouble?", "I've had a cough for two weeks and it's keeping me up at night."]
  replies:
    - ["Any fever with it, or trouble catching your breath?", 5, 5, 5, 4, null]
    - ["How long have you had the cough?", 2.5, 4.5, 2.5, 2, null]
    - ["I have a cough too. I have a cough and a cough.", 1, 1.5, 2, 1, null]
    - ["That's long enough. Hop up here and let me have a listen.", 4.5, 5, 5, 4, null]
    - ["You should go to see a doctor.", 2.5, 4, 3, 2, null]
    - ["Two weeks, that will be ninety dollars a night with breakfast.", 1, 3, 1, 2, null]
- context: ["We drove out to see the redwoods over the summer and pictures really don't do them justice, I felt like an ant.", "That's on my bucket list. I love hiking but the biggest thing we have around here is a medium sized oak.", "You have to go. Some of them were already growing when the Romans were around, it's hard to wrap your head around.", "That is wild. I always wondered how they get water all the way up to the top of something that tall."]
  fact: "Coast redwoods can exceed 100 metres in height. They absorb part of their water directly from fog through their needles. Their roots are shallow but spread widely and interlock with those of neighbouring trees."
  replies:
    - ["They cheat a little, the needles drink straight out of the fog. It was misty every morning we were there.", 5, 5, 5, 5, 5]
    - ["Their roots are shallow but spread widely and interlock with those of neighbouring trees.", 2.5, 3, 2.5, 3, 4.5]
    - ["i am not sure. i have never seen the redwoods, but i would like to see them.", 2, 4, 2, 2, 1]
    - ["they absorb water from fog through their needles. they can be 100 metres.", 4, 3.5, 4.5, 3.5, 5]
    - ["Good question, my shower can't even manage decent pressure on the second floor", 4, 5, 4.5, 4.5, 1]
    - ["yes the romans had a lot of water, i think they used a bucket to get to the top of the fog.", 1.5, 2, 2, 2, 2]
- context: ["hi, do you speak any other languages?", "some french from my mom. do you?", "i'm trying to learn korean but it is so hard", "what made you pick that one?", "honestly? i watch too many dramas", "ha, there are worse reasons", "so is your mom from france?"]
  fact: "My mother is from Quebec. I coach hockey. I am scared of flying. I love pancakes."
  replies:
    - ["quebec actually, which also explains the hockey and the maple syrup", 5, 5, 5, 4.5, 5]
    - ["yes she is from france. she is from quebec.", 2, 2, 3, 2, 3.5]
    - ["i speak some french. do you speak any languages?", 1.5, 3.5, 1.5, 1.5, 1.5]
    - ["no, canada", 4, 5, 5, 2.5, 4]
    - ["my mom is a teacher and my dad is a doctor.", 2, 4, 2, 2, 1]
    - ["no she is scared of pancakes but i coach her", 1.5, 1.5, 2, 2, 2.5]
- context: ["you already asked me that", "I'm sorry. What is your favorite food?", "seriously? i told you twice, its tacos"]
  replies:
    - ["You did, that's on me. Tacos, got it. Homemade or from a truck?", 4.5, 5, 5, 4, null]
    - ["I like pizza. What is your favorite food?", 1, 3, 1, 1, null]
    - ["I love tacos! They are so good.", 3, 4, 3.5, 2.5, null]
    - ["Thank you for the compliment. I try my best.", 1, 3, 1, 1.5, null]
    - ["Sorry, memory of a goldfish today. You pick the next topic.", 4.5, 5, 5, 4, null]
    - ["Tell me more about you told me twice its tacos.", 1.5, 1, 2, 1.5, null]
- context: ["Are you a football fan? I mostly watch the big game for the commercials and the snacks if I'm being honest.", "I am, I watch every Sunday. My wife says it's three hours of guys standing around and she has a point."]
  fact: "Studies of American football broadcasts have found that the ball is in play for only about 11 minutes in a typical game."
  replies:
    - ["Don't tell her, but somebody timed it and there's only about 11 minutes of real action. More time for nachos I say.", 5, 5, 5, 5, 5]
    - ["yeah, the ball is only in play for 11 minutes in a game.", 4, 4.5, 4.5, 3.5, 5]
    - ["i am a fan of football. i am not a big fan of football. are you a football fan?", 1.5, 1.5, 1.5, 1.5, 1]
    - ["That is true, the typical wife is in play for about 11 broadcasts of the american ball.", 1, 1, 2, 2, 2.5]
    - ["She sounds like my kind of person. Who's your team?", 4, 5, 5, 3.5, 1]
    - ["I think they need to draft a new quarterback this year, and the offensive line has been a mess since October.", 2, 4.5, 2, 2.5, 1]
- context: ["hello! i'm just relaxing with a glass of wine"]
  fact: "I am in the eighth grade. I play trumpet in the band. I have a hamster. My favorite subject is science."
  replies:
    - ["hi! chocolate milk for me, i'm only 13 lol", 4.5, 5, 5, 4.5, 4]
    - ["i love wine. i drink it all the time with my wife.", 2, 4, 3, 2, 1]
    - ["hello, how are you doing today?", 3, 4.5, 3.5, 2, 1]
    - ["must be nice, i still have science homework and trumpet practice", 4.5, 5, 5, 4, 5]
    - ["i have a hamster. my favorite subject is science.", 2, 3, 1.5, 2, 4.5]
    - ["i am relaxing with a glass of band, you?", 1.5, 1.5, 2.5, 2, 2]
- context: ["I just started a new job where I have to wear a tie every day and I had to look up a video on how to tie it.", "Congrats on the job! I work from home so I haven't worn real pants in about three years. Do you like it so far?"]
  fact: "The modern necktie traces back to cloths worn by Croatian soldiers serving in France in the seventeenth century."
  replies:
    - ["The job yes, the strangling no. Apparently we have some Croatian soldiers from the 1600s to blame for that.", 5, 5, 5, 5, 5]
    - ["i do. i work from home too, so i do not have to wear a tie.", 1.5, 3.5, 1.5, 2, 1]
    - ["So far so good, people are nice. Still getting lost on the way to the break room tho", 4.5, 5, 5, 4, 1]
    - ["Did you know the modern necktie traces back to cloths worn by Croatian soldiers serving in France?", 3, 3.5, 2.5, 3.5, 5]
    - ["yes i like it. it is a good job. i like it a lot.", 3, 3, 4, 1.5, 1]
    - ["It ended in a tie after overtime, which I think is the worst way for any game to finish.", 1, 4, 1, 2, 1]
- context: ["Are you coming to trivia on Thursday?", "Can't, I've got my night class.", "Come on, we got destroyed on the geography round without you."]
  replies:
    - ["Flattery will get you everywhere. I'm out at eight, save me a chair.", 5, 5, 5, 4.5, null]
    - ["I'm sorry, I can't. I have a class.", 3.5, 4.5, 4.5, 2, null]
    - ["The capital of Australia is Canberra.", 1.5, 3, 1.5, 2, null]
    - ["Oh my god, was anybody hurt? Did you call the police?", 1.5, 4, 1.5, 2.5, null]
    - ["lol buy a map. Next week, I promise", 4.5, 5, 5, 4, null]
    - ["OK. Are you coming on Thursday? I will be going to come.", 1.5, 2, 2, 1.5, null]
- context: ["how's it going?", "ok, my back hurts from work", "sorry to hear. have you tried stretching?", "i should. what do you do to relax?", "long baths and true crime podcasts"]
  fact: "I work in a warehouse. I play chess online. I am trying to quit smoking. I live alone. I like old westerns."
  replies:
    - ["i live alone, those would have me checking the locks all night", 5, 5, 5, 4.5, 4.5]
    - ["that sounds relaxing. what do you do to relax?", 2, 3, 1.5, 1.5, 1]
    - ["i like crime too. i do it in the warehouse.", 1.5, 2, 2.5, 2.5, 2.5]
    - ["a hot soak might actually help. im more of a john wayne guy tho", 4.5, 5, 5, 4, 4]
    - ["i like to play chess online.", 3.5, 4, 4, 2.5, 4.5]
    - ["we are redoing ours in white tile, it's taking forever", 1.5, 4, 1.5, 2, 1]
- context: ["There's a crow that shows up on my porch every morning now because I gave it a peanut one time.", "You've made a friend for life. I hear they can remember people's faces for years, good or bad.", "Well now I'm nervous about going on vacation. Do you think he will hold it against me?"]
  fact: "Crows can recognise individual human faces and remember them for years. In one experiment, crows scolded a mask worn by people who had trapped them, and birds that had never been trapped joined in."
  replies:
    - ["He might, and he'll tell his buddies. In one study even crows who weren't there joined in on the grudge. Hire a peanut sitter.", 5, 5, 5, 5, 5]
    - ["crows can recognise human faces and remember them for years. that is pretty cool.", 2, 3.5, 2, 2, 4.5]
    - ["i don't think so. i think he will be fine.", 3.5, 4.5, 4.5, 2, 1]
    - ["I think he would be a mask, people who had never been trapped scolded the experiment on vacation.", 1, 1, 1.5, 1.5, 3]
    - ["Just dont park your car under any trees when you get back", 4.5, 5, 4.5, 5, 1]
    - ["We are going to Florida in March, the kids have never seen the ocean so they're counting down the days.", 1.5, 4.5, 1.5, 2.5, 1]
- context: ["Do you ever get lonely?"]
  replies:
    - ["Sometimes, mostly on Sunday evenings. Is it one of those days for you?", 5, 5, 5, 4.5, null]
    - ["I do not get lonely. I get lonely all the time.", 1.5, 1.5, 2.5, 1.5, null]
    - ["We were talking about you, not me.", 2, 3.5, 2, 1.5, null]
    - ["yes, sometimes.", 3.5, 5, 4.5, 2, null]
    - ["not with three roommates! I'd kill for an hour alone", 4.5, 5, 5, 4, null]
    - ["I usually get the medium with extra cheese and olives.", 1, 4, 1, 1.5, null]
- context: ["hi, i have four dogs and a goat", "a goat! do you live on a farm?", "nope just a very patient neighborhood"]
  fact: "I am a lawyer. I live downtown. I run every morning. I have a goldfish named Gary."
  replies:
    - ["ha! well if they ever run out of patience, i'm a lawyer", 5, 5, 5, 5, 5]
    - ["do you have any animals? i have a goldfish.", 2, 3.5, 1.5, 2, 4]
    - ["i am very patient. i live on a farm with my farm.", 1.5, 1.5, 2, 1.5, 1]
    - ["sounds loud. i can barely keep up with one goldfish", 4.5, 5, 5, 4, 4.5]
    - ["oh i see. i live downtown.", 3, 4, 4, 2, 4.5]
    - ["i see about twenty patients a day at the clinic", 1, 4, 1, 2, 1]
- context: ["What's your go to pizza order? My family argues about it every Friday and we end up getting plain cheese.", "I'm one of those people who likes ham and pineapple, and I am tired of apologizing for it.", "Oh no, you're one of them! I just can't do warm fruit. I guess I would try it if I was in Hawaii."]
  fact: "Hawaiian pizza was invented in Ontario, Canada, in 1962 by a Greek-born restaurant owner. It took its name from the brand of canned pineapple he used."
  replies:
    - ["You'd have to go to Canada for the authentic thing! A Greek guy came up with it there and named it after the can.", 5, 5, 5, 5, 5]
    - ["i have never been to hawaii, but i have been to hawaii. i like pizza with pineapple.", 1.5, 1.5, 2.5, 1.5, 1]
    - ["Hawaii was invented in Canada in 1962 by a canned Greek restaurant.", 1.5, 2, 2.5, 2.5, 3]
    - ["So no apple pie for you either? Checkmate. Put some jalapenos on it and you'll come around", 4.5, 5, 5, 5, 1]
    - ["it was actually invented in canada. do you like pizza?", 3, 3.5, 3.5, 3, 4.5]
    - ["What is your favorite kind of pizza? I like ham and pineapple.", 2, 3.5, 1.5, 1.5, 1]
- context: ["The wifi's down again.", "Did you restart the router?", "Twice. The little light just keeps blinking orange.", "Then it's probably on their end. Want me to call?", "Would you? I was on hold for an hour last time."]
  replies:
    - ["Sure, where's the bill with the account number?", 4.5, 5, 5, 3.5, null]
    - ["Have you tried restarting the router?", 1.5, 4, 1.5, 1.5, null]
    - ["Yes, I would. I would like to be on hold.", 2, 2, 3, 1.5, null]
    - ["Yeah, I'll put it on speaker while I do the dishes.", 4.5, 5, 5, 4, null]
    - ["Oranges are a great source of vitamin C.", 1, 3, 1, 1.5, null]
    - ["He's not in right now. May I take a message?", 1.5, 4, 1, 1.5, null]
- context: ["do you like to travel?", "i do but i rarely get time off", "where would you go if you had a month?"]
  fact: "I own a small bakery. I wake up at four. My grandparents came from Portugal. I like crossword puzzles."
  replies:
    - ["portugal, to see my grandparents village and steal some pastry recipes", 5, 5, 5, 5, 5]
    - ["i would go to the beach.", 3.5, 4.5, 4.5, 2.5, 1]
    - ["i like to travel. i have been there a month.", 1.5, 2.5, 2, 1.5, 1]
    - ["to bed honestly. i've been up at 4 every day for years", 4.5, 5, 4.5, 4.5, 4.5]
    - ["i would go to a small crossword in my grandparents.", 1.5, 1, 2, 2, 2.5]
    - ["i own a small bakery. what do you do?", 2.5, 4, 2, 2.5, 4.5]
- context: ["I went to the art museum on my day off and I have to admit I just don't get the modern stuff. One was only a blue square.", "Ha, I feel the same. I like the older paintings where you can tell it took some skill, like the Mona Lisa."]
  fact: "The Mona Lisa was stolen from the Louvre in 1911 by a former museum worker, who kept it in his apartment for two years. Crowds queued to look at the empty space on the wall."
  replies:
    - ["Funny you say that, when it got stolen people lined up to stare at the blank wall. So maybe they'd have liked my blue square.", 5, 5, 5, 5, 5]
    - ["i like the mona lisa too. it was stolen in 1911 by a museum worker.", 3.5, 4, 4, 3.5, 5]
    - ["I agree. I like the older paintings where you can tell it took some skill.", 2, 3.5, 2.5, 1.5, 1]
    - ["My friend saw it and said its tiny and you mostly see the backs of peoples phones. I'd still go tho", 4.5, 5, 5, 4, 1]
    - ["yes she was a former worker who kept the louvre in her apartment, i wonder if she was empty.", 1.5, 1.5, 2, 2, 3]
    - ["Make sure you use a good primer first, otherwise you'll need three coats to cover a dark color like that.", 1.5, 4, 1, 2, 1]
- context: ["hey, i just finished a 1000 piece puzzle", "nice! how long did that take", "three weeks, and one piece is missing"]
  fact: "I have a toddler. I work at a bank. I love sushi. I used to be a gymnast. My car is very old."
  replies:
    - ["nooo. at my house it'd be in the toddler's mouth", 5, 5, 5, 4.5, 4.5]
    - ["that is great! i am happy for you.", 2, 4, 2, 1.5, 1]
    - ["how long did it take you to finish?", 1.5, 4, 1.5, 1.5, 1]
    - ["check the vacuum bag, its always there", 4.5, 5, 5, 4, 1]
    - ["i miss being a gymnast, i could eat three pieces of sushi", 1.5, 2, 1.5, 2, 3.5]
    - ["oh no, that is too bad. i hope you find it.", 4, 4.5, 5, 2.5, 1]
- context: ["I've got to go, dinner's ready. Nice talking to you!"]
  replies:
    - ["You too, enjoy!", 4.5, 5, 5, 3, null]
    - ["Hello! Nice to meet you. What's your name?", 1, 3.5, 1, 1.5, null]
    - ["Go eat while it's hot. Catch you later!", 4.5, 5, 5, 3.5, null]
    - ["nice talking to you too. nice talking to you. bye bye.", 2.5, 2.5, 4, 1.5, null]
    - ["Speaking of dinner, did you know that potatoes have been grown in space?", 2, 3, 2, 3, null]
    - ["I am not ready to go to the dinner of you.", 1, 1, 1.5, 1.5, null]
- context: ["We had the worst thunderstorm last night, the power was out until four in the morning and the dog hid in the bathtub.", "Poor thing! I actually love storms as long as I'm inside. We used to sit in the garage and watch them.", "My dad did that too. He always said not to worry because lightning never strikes the same place twice.", "Mine said the same thing, it must be in the dad handbook. Is that even true though?"]
  fact: "The Empire State Building is struck by lightning roughly twenty times a year."
  replies:
    - ["Nope, the Empire State Building gets zapped like twenty times a year. Sorry dads.", 5, 5, 5, 4.5, 5]
    - ["yes it is true. the empire state building is struck by lightning twenty times a year.", 2.5, 3, 2.5, 3, 4.5]
    - ["i'm not sure. i do know that lightning never strikes the same place twice.", 2, 3, 2, 1.5, 1]
    - ["I doubt it, or else what would be the point of lightning rods? I think he just wanted us to go to bed", 4.5, 5, 5, 4.5, 1]
    - ["It should be in the employee handbook, but you can always check with HR if you can't find it.", 1.5, 4, 1, 1.5, 1]
    - ["It is a state of the empire, I think they are building twenty dads a year or something roughly.", 1, 1, 1.5, 2, 2]
- context: ["hi! what did you have for breakfast?", "just a protein shake, leg day today", "oh a gym person. i can never stick with it"]
  fact: "I am a personal trainer. I used to be overweight. I love cartoons. I have a baby niece."
  replies:
    - ["i was the same, 80 pounds ago. now its my job! start small", 5, 5, 5, 4.5, 5]
    - ["i love the gym. do you go to the gym?", 2.5, 4, 2.5, 2, 2]
    - ["i have a baby niece, she loves cartoons.", 2, 4, 1.5, 2.5, 4]
    - ["it helps to go with a freind so you cant bail", 4.5, 5, 5, 3.5, 1.5]
    - ["me neither. i am a personal trainer.", 2, 2.5, 2.5, 2, 4]
    - ["try a little butter in the pan and it won't stick", 1.5, 4, 1, 2, 1]
- context: ["How much are the peaches?", "Three dollars a pound, picked yesterday.", "Hmm, the stand over there has them for two."]
  replies:
    - ["Try a slice of mine and then tell me you want theirs.", 5, 5, 5, 5, null]
    - ["They are three dollars a pound.", 2.5, 4, 3, 1.5, null]
    - ["A table for two? Right this way, please.", 1, 4, 1, 1.5, null]
    - ["Two fifty if you take a whole basket.", 4.5, 5, 5, 4, null]
    - ["OK, I'll take it. How much is it?", 1.5, 3.5, 1.5, 1.5, null]
    - ["That's too expensive. It is very cheap for the stand.", 1.5, 2, 2, 1.5, null]
- context: ["Do you use social media much? I deleted most of mine in January and I honestly haven't missed it at all.", "I keep one account to see pictures of my grandkids. Otherwise I mostly watch videos on how to fix things around the house."]
  fact: "The first video uploaded to YouTube, in 2005, is nineteen seconds long and shows one of the site's founders standing in front of elephants at a zoo."
  replies:
    - ["Those saved me a fortune on my dryer. Hard to believe that whole site started with a short clip of a guy at the zoo.", 5, 5, 5, 4.5, 4.5]
    - ["i like to watch videos too. i like to watch videos on youtube. do you use social media?", 2, 2.5, 2.5, 1.5, 1.5]
    - ["that's cool. the first elephant was uploaded in 2005 and he is nineteen seconds long.", 1.5, 2, 2, 2.5, 3]
    - ["Well thats a good reason to keep it. How many do you have?", 4, 5, 4.5, 3.5, 1]
    - ["Youtube is great for that. The first video on there was of one of the founders at a zoo.", 4, 4.5, 4.5, 3.5, 5]
    - ["House prices around here have doubled in five years, I don't know how young people are supposed to manage.", 1.5, 4.5, 1.5, 2.5, 1]
- context: ["hello how old are you?", "just turned 70, and you?", "24. any advice for me?"]
  fact: "I am seventy years old. I was a sailor in the navy. I grow roses. My wife and I dance on Fridays. I dislike computers."
  replies:
    - ["Marry someone who likes to dance. And wear sunscreen.", 5, 5, 5, 4.5, 4]
    - ["i am 24 years old. how old are you?", 1, 3, 1, 1, 1]
    - ["just be yourself.", 3.5, 4.5, 4.5, 2, 1]
    - ["see the world while your knees work, the navy did that for me", 5, 5, 5, 4.5, 4.5]
    - ["yes, i grow roses and i dislike computers.", 2, 3, 2, 2, 4.5]
    - ["i do not have any advice, but i have some advice for you.", 1.5, 1.5, 2.5, 1.5, 1]
- context: ["who do you think will win the game tonight", "I'm not sure, which game do you mean?", "the hockey game, its game seven"]
  replies:
    - ["Oh, those are a coin flip. I'd go with whoever has the hotter goalie. Who are you pulling for?", 5, 5, 5, 4.5, null]
    - ["I love games! My favorite game is Minecraft. Do you like to play video games with your friends?", 1.5, 3.5, 1.5, 2, null]
    - ["i think the game will win the game tonight.", 1.5, 1.5, 2, 1.5, null]
    - ["Home team, in overtime. Just a gut feeling.", 4.5, 5, 5, 4, null]
    - ["I don't watch hockey.", 3, 4.5, 4, 1.5, null]
    - ["Ice hockey is a team sport played on skates, in which two sides use sticks to shoot a puck into a net.", 1.5, 2, 2, 1.5, null]
- context: ["I have been sleeping terribly all week. I lie down exhausted and then my brain decides to review everything I did in middle school.", "Oh I know that feeling. I started leaving my phone in the kitchen and it helped a little bit.", "I should try that. Sometimes I wish we just didn't need sleep at all, think how much you could get done."]
  fact: "Dolphins rest one half of their brain at a time, keeping one eye open. This lets them continue to surface for air."
  replies:
    - ["You want to be a dolphin then, they shut off half their brain at a time and keep going. I do that in meetings.", 5, 5, 5, 5, 5]
    - ["This lets them continue to surface for air. Dolphins are very interesting animals.", 1.5, 2.5, 1.5, 2, 3.5]
    - ["yes, i agree. i think it would be nice to get a lot of things done.", 3, 4, 4, 2, 1]
    - ["Lets be real I would just watch 8 more hours of tv", 4.5, 5, 5, 4.5, 1]
    - ["you should try leaving your phone in the kitchen. it helped me a little bit.", 2, 4, 2, 1.5, 1]
    - ["True, I keep one half of my eye open in the dolphins so I can rest the air at a time.", 1, 1, 1.5, 2, 2.5]
- context: ["i love shopping, i just bought three pairs of shoes"]
  fact: "I am very frugal. I fix my own clothes. I ride a bicycle to work. I am a math teacher."
  replies:
    - ["three! i've had the same pair resoled twice", 4.5, 5, 5, 4.5, 4]
    - ["i love shopping too. i buy shoes all the time.", 2.5, 4, 4, 2, 1]
    - ["i am a math teacher. how about you?", 2.5, 3.5, 2, 2.5, 4.5]
    - ["Were they on sale at least? im a huge cheapskate", 4.5, 5, 5, 4, 4.5]
    - ["what kind of shoes did you get?", 4, 5, 5, 3.5, 1]
    - ["i ride my shoes to fix the work, it is three.", 1, 1, 1.5, 1.5, 2]
- context: ["Mom, can I sleep over at Danny's on Friday?", "Are his parents going to be home?", "I think so. His older brother will be for sure."]
  replies:
    - ["Nice try. Get me his mom's number and we'll see.", 5, 5, 5, 4.5, null]
    - ["I have two brothers and one sister.", 1, 4, 1, 1.5, null]
    - ["Are his parents going to be home on Friday?", 2.5, 4, 2.5, 1.5, null]
    - ["That is not what I asked.", 4, 5, 5, 3.5, null]
    - ["OK. Have a good time.", 3, 4.5, 3.5, 2, null]
    - ["I think so too. I will ask my mom if I can be older.", 1, 2, 1.5, 1.5, null]
- context: ["Have you ever thought about getting an electric car? My coworker has one and will not stop talking about it.", "I've thought about it but I live in an apartment so there's nowhere to plug in. They still feel like such new technology to me."]
  fact: "Around 1900, roughly a third of cars on American roads were electric. They lost ground as petrol became cheap and mass production cut the price of petrol cars. Interest revived late in the twentieth century."
  replies:
    - ["You'd think so, but back in 1900 about a third of cars here ran on batteries. Then gas got cheap and everyone forgot.", 5, 5, 5, 4.5, 5]
    - ["i have never thought about it. have you ever thought about getting an electric car?", 1.5, 3, 1.5, 1.5, 1]
    - ["Yeah charging is the dealbreaker. Can't exactly run an extension cord out a third floor window", 4.5, 5, 5, 4, 1]
    - ["They lost ground as petrol became cheap and mass production cut the price of petrol cars.", 2, 3, 2, 2.5, 4.5]
    - ["yes, around 1900 of the american roads were electric, but they became a third of the century.", 1.5, 1.5, 2.5, 2, 3]
    - ["that makes sense. i think they are good for the environment though.", 3.5, 4.5, 4, 2.5, 1]
- context: ["hey whats up", "not much, practicing guitar. you?", "studying for finals. are you in a band?", "yeah we play bars on weekends", "cool what are you guys called?"]
  fact: "I play guitar in a band. I work at a hardware store. I have long hair. I dropped out of college. I love burritos."
  replies:
    - ["Loose Screws. we all met working at the hardware store", 5, 5, 5, 5, 5]
    - ["we are called a band. i play guitar in a band.", 1.5, 2, 2.5, 1.5, 3.5]
    - ["we play rock music.", 2.5, 4, 2.5, 2, 2]
    - ["we change it like every month lol, open to ideas", 4.5, 5, 5, 4, 1.5]
    - ["i called her twice but she never picked up", 1, 4, 1, 1.5, 1]
    - ["i dropped out of college. are you in school?", 2, 3.5, 1.5, 2, 4]
- context: ["My grandma passed away on Monday.", "I'm so sorry. Were you close?", "Very. She pretty much raised me."]
  replies:
    - ["Then that's like losing a parent. I'd love to hear about her, if you feel up to it.", 5, 5, 5, 4.5, null]
    - ["That's great! How is she doing now?", 1, 3, 1, 1, null]
    - ["I'm sorry to hear that. Were you close to her?", 2, 3.5, 2, 1.5, null]
    - ["oh man. I dont even know what to say. I'm here ok?", 4.5, 5, 5, 3.5, null]
    - ["She sounds like a very good person.", 4, 4.5, 4.5, 3, null]
    - ["You should ask for a raise, you've been there long enough and they know it.", 1, 4, 1, 1.5, null]
- context: ["Did you watch any of the Olympics last time? I always get weirdly invested in sports I never think about otherwise.", "Yes! I became a curling expert for exactly two weeks. I was yelling at the TV about sweeping.", "Same, for me it was archery. I think it's the only way I'd ever get a medal, no running involved.", "Ha, I don't think there's any event I could qualify for unless they add napping or maybe doodling."]
  fact: "From 1912 to 1948 the Olympic Games awarded medals for painting, sculpture, architecture, literature and music."
  replies:
    - ["You were born too late! They really did give medals for art up until 1948, your doodles could have been gold.", 5, 5, 5, 5, 5]
    - ["i like to take naps too. i think it would be fun to watch the olympics. did you watch it?", 2, 3, 2, 2, 1]
    - ["the olympics used to give medals for painting and music.", 4, 4, 4.5, 3.5, 5]
    - ["Id give you some serious competition in napping, I've been training since college", 4.5, 5, 5, 4.5, 1]
    - ["lol, from 1912 to 1912 they awarded sculpture for the medals of literature, and literature.", 1.5, 1, 2, 2, 3]
    - ["Whether you qualify mostly depends on your credit score and how much you can put down up front.", 1, 4, 1, 1.5, 1]
- context: ["good evening, do you like to read?", "yes, mostly science fiction. you?", "romance novels, my guilty pleasure"]
  fact: "I love science fiction. I am writing a novel. I work as a security guard. I drink green tea."
  replies:
    - ["no guilt needed. i'm writing a book and the love scenes are the hardest part", 4.5, 5, 5, 4.5, 4.5]
    - ["i like to read. do you like to read?", 1.5, 3, 1.5, 1, 1.5]
    - ["the pleasure is all mine, have a good evening", 1.5, 3.5, 1.5, 1.5, 1]
    - ["the ones with the shirtless pirates on the cover? haha", 4.5, 5, 5, 4.5, 1]
    - ["nice. i am writing a novel.", 3.5, 4, 4, 3, 5]
    - ["i am guilty of green tea, it is a romance security guard novel of mine", 1.5, 1.5, 2, 2, 3]
- context: ["I'm trying to plan a trip for next year and I can't decide between Iceland and somewhere tropical. Have you been to either?"]
  fact: "Iceland has no standing army. Most of its homes are heated with geothermal water, and outdoor swimming pools stay open all winter."
  replies:
    - ["Iceland has no standing army. Most of its homes are heated with geothermal water.", 2.5, 3, 2, 2.5, 5]
    - ["Neither, sadly. But I hear you can swim outside all winter in Iceland thanks to the hot springs, so that's kind of both!", 5, 5, 5, 4.5, 5]
    - ["i have not been to either, but i have been to both. i would like to go there.", 1.5, 1.5, 2.5, 1.5, 1]
    - ["Did Jamaica for our honeymoon. I vote beach, why pay all that money to be cold", 4.5, 5, 5, 4, 1]
    - ["no i haven't, but i hear it is nice.", 3, 4.5, 4, 2, 1]
    - ["I have been to the army, it is very tropical and the homes are standing in the swimming pools.", 1, 1.5, 1.5, 2, 2.5]
- context: ["Did you finish the report?", "Almost, I'm still waiting on the numbers from sales.", "They said they sent them yesterday.", "Not to me they didn't.", "Check your spam folder.", "Oh. Well, this is embarrassing.", "Ha. So when can I have it?"]
  replies:
    - ["Give me an hour, and let's never speak of this.", 5, 5, 5, 4.5, null]
    - ["I'm still waiting on the numbers from sales.", 2, 4, 1.5, 1.5, null]
    - ["You can have it.", 2, 3, 2.5, 1.5, null]
    - ["By three, assuming they add up.", 4.5, 5, 5, 3.5, null]
    - ["Tomorrow morning.", 4, 5, 4.5, 2.5, null]
    - ["You can have it with rice or fried with some eggs.", 1, 3.5, 1, 2, null]
- context: ["hi there, i'm a truck driver, on the road a lot", "that must get lonely. where are you now?", "nebraska. nothing but corn for hours"]
  fact: "I am a stay at home dad. I make my own beer. I listen to audiobooks. I am colorblind. I was born in Iowa."
  replies:
    - ["i'm from iowa so that's my childhood. audiobooks help!", 5, 5, 5, 4.5, 5]
    - ["i love corn. it is my favorite food.", 2.5, 4, 3, 2, 1]
    - ["what do you do for work? i am a stay at home dad.", 2, 3.5, 1.5, 2, 4.5]
    - ["hours of quiet sounds amazing, i've got kids climbing on me", 4.5, 5, 5, 4.5, 4]
    - ["i have never been there. i was born there.", 1.5, 1.5, 2, 1.5, 1.5]
    - ["that sounds boring. be safe out there.", 4, 4.5, 4.5, 2.5, 1]
- context: ["My son is going through a huge dinosaur phase. He's five and corrects my pronunciation at the dinner table.", "That's adorable. I was the same way, I wanted to dig up fossils until I found out how much of it is paperwork.", "Ha! His favorite thing is making the T. rex fight the Stegosaurus. The living room is a war zone."]
  fact: "Stegosaurus lived about 150 million years ago and Tyrannosaurus about 67 million years ago. Tyrannosaurus is therefore closer in time to humans than to Stegosaurus."
  replies:
    - ["Here's your chance to correct him for once, those two never met. T. rex is closer in time to us!", 5, 5, 5, 5, 5]
    - ["that is so cute. do you have any kids? i have a son.", 2, 3.5, 1.5, 2, 1]
    - ["Wow, humans lived about 150 million years ago, therefore he is closer to the living room.", 1.5, 1.5, 1.5, 2, 2.5]
    - ["Watch your step at night, those tail spikes are worse than legos. Who usually wins?", 4.5, 5, 5, 4.5, 1]
    - ["War is a terrible thing and I hope the leaders can find a peaceful solution to the conflict soon.", 1, 3.5, 1, 1.5, 1]
    - ["haha. stegosaurus lived about 150 million years ago.", 3, 3.5, 3, 2.5, 4.5]
- context: ["what are you afraid of?", "heights, big time. you?", "spiders. i once moved out for a week because of one"]
  fact: "I am afraid of heights. I keep a pet tarantula. I work in a call center. I like rainy days."
  replies:
    - ["uh oh. then we should not discuss who lives in the tank by my bed", 5, 5, 5, 5, 4.5]
    - ["i am afraid of heights. what are you afraid of?", 1.5, 3, 1.5, 1, 4]
    - ["i hate spiders too. i have a pet tarantula.", 2, 2.5, 3, 2.5, 4]
    - ["a whole week?? did it at least pay rent", 4.5, 5, 5, 5, 1]
    - ["moving is so stressful, where did you get your boxes?", 2, 4, 2, 2, 1]
    - ["oh wow, that is scary.", 3.5, 4.5, 4, 2, 1]
- context: ["I just got back from the store and realized I forgot the one thing I went for. Happens every single time, I swear.", "They design the stores that way! The milk is always way in the back so you have to walk past everything else.", "Well it works on me. I came home with a full cart, a candle, and no eggs. Do you make a list?"]
  fact: "When shopping carts were introduced in 1937, customers refused to use them. The inventor hired models to push them around his stores until the idea caught on."
  replies:
    - ["I do, and then leave it on the counter. I blame the cart, people hated them until the inventor paid models to push them around.", 4.5, 5, 5, 4.5, 5]
    - ["yes i do. i make a list of the list. i do not make a list though.", 1.5, 1.5, 2.5, 1, 1]
    - ["When shopping carts were introduced in 1937, customers refused to use them.", 2.5, 3, 2, 3, 5]
    - ["I just order for pickup now. Saves me from the candle aisle lol", 4.5, 5, 5, 4, 1]
    - ["I do sometimes, the models refused to use the customers until the eggs caught on in 1937.", 1.5, 1.5, 2, 2, 3]
    - ["I make them scrambled with a little cream cheese, the trick is to keep the heat really low.", 1.5, 4.5, 1.5, 2.5, 1]
- context: ["hi, sorry if i type slow, i broke my wrist"]
  fact: "I am a snowboard instructor. I live in a cabin. I love hot chocolate. I have a husky. I never went to college."
  replies:
    - ["no rush! i teach snowboarding so i see a lot of those. how'd it happen?", 5, 5, 5, 4.5, 5]
    - ["hi, i am great, thanks for asking. i live in a cabin with my husky.", 2, 3.5, 1.5, 2.5, 4.5]
    - ["i am sorry to hear that. what happened?", 4, 5, 5, 3.5, 1]
    - ["ouch, hope its not your good hand", 4.5, 5, 5, 3.5, 1]
    - ["that is ok, i broke my hot chocolate in college and never went slow.", 1.5, 1.5, 2, 2, 2.5]
    - ["my type is tall with dark hair and a good sense of humor", 1, 4, 1, 2, 1]
- context: ["I've been watching a lot of nature documentaries lately, they're about the only thing the whole family can agree on.", "Those are great. The one on penguins had me in tears, the dads stand in the cold for months holding the egg.", "I saw that one! And they don't eat the entire time. I get cranky if lunch is twenty minutes late.", "Same here. It makes me want to see Antarctica but I don't think regular people can even go there.", "They can, there's cruises, but it costs about as much as a car. And you would need a really good coat.", "Well that rules me out. I suppose it must snow there constantly anyway, I'd never see a thing."]
  fact: "Antarctica is classed as a desert because it receives so little precipitation. Some of its valleys are almost entirely free of ice. It has no permanent residents."
  replies:
    - ["Hardly ever, believe it or not. It's technically a desert, what does fall just never melts.", 5, 5, 5, 4.5, 5]
    - ["yes it snows a lot there. it is a desert because it receives so little snow.", 2, 2, 2.5, 2, 4]
    - ["Have you seen the one about penguins? The dads stand in the cold for months.", 1.5, 4, 1.5, 1.5, 1]
    - ["The couch has the best view anyway, and theres snacks. Good chatting with you!", 4, 5, 4.5, 3.5, 1]
    - ["It has no permanent residents.", 2, 3, 2, 2, 4]
    - ["i know what you mean. i don't like the snow either.", 3, 4.5, 3.5, 2, 1]
- context: ["do you have a favorite holiday?", "halloween! i decorate the whole yard", "fun! mine is thanksgiving, i love to cook"]
  fact: "Halloween is my favorite holiday. I am a hairdresser. I cannot cook. I have a black cat."
  replies:
    - ["can i come? i once set fire to instant noodles", 5, 5, 5, 5, 4.5]
    - ["i love to cook too. i can not cook.", 1.5, 1.5, 2.5, 1.5, 3]
    - ["my favorite holiday is halloween. what is yours?", 1.5, 3.5, 1.5, 1.5, 4]
    - ["mmm. stuffing is the best part, i could skip the turkey", 4.5, 5, 5, 4, 1]
    - ["what do you like to cook?", 4, 5, 4.5, 3, 1]
    - ["i like to cook hair for my black cat on the holiday", 1, 1.5, 2, 2, 2.5]
- context: ["I'm thinking about dyeing my hair red.", "Like natural red or fire engine red?", "Fire engine. Be honest, would it look stupid?"]
  replies:
    - ["Not at all, you could pull it off. Just say goodbye to your white towels.", 5, 5, 5, 4.5, null]
    - ["Yes, it would. I think it would look great.", 2, 2, 2.5, 2, null]
    - ["If there is a fire, please leave the building and call emergency services.", 1, 3, 1, 1, null]
    - ["maybe try the wash out kind first? then no regrets", 4.5, 5, 5, 4, null]
    - ["I don't think so.", 3.5, 5, 4.5, 2, null]
    - ["What color are you thinking about dyeing your hair?", 1.5, 4, 1.5, 1.5, null]
- context: ["Do you listen to much classical music? I put it on when I work because anything with lyrics distracts me.", "Now and then. I know the famous ones like Beethoven, mostly from cartoons if I'm being honest with you."]
  fact: "Beethoven was almost completely deaf when his Ninth Symphony was first performed in 1824. He had to be turned around to see the audience applauding."
  replies:
    - ["Hey, that's how most of us learned it. It amazes me he was deaf by the end, they had to turn him around to see people clapping.", 5, 5, 5, 4.5, 5]
    - ["i like beethoven too. he was almost completely deaf when his ninth symphony was performed.", 4, 4, 4, 3.5, 5]
    - ["I love cartoons. I think they are a great way to watch cartoons. Do you listen to classical music?", 1.5, 2, 2, 1.5, 1]
    - ["yes he was the first deaf audience in 1824, he had to be performed around to see the ninth.", 1.5, 1, 2, 2, 3]
    - ["lol I cant hear opera without picturing a rabbit in a wig", 4.5, 5, 4.5, 4.5, 1]
    - ["That was the one with the big Saint Bernard, right? My kids wore out the tape when they were little.", 2.5, 4.5, 2.5, 3, 1]
- context: ["hey, how was your day?", "long. thirty second graders and no recess", "yikes, why no recess?"]
  fact: "I teach second grade. I live in Seattle. I am engaged. I like karaoke. I hate mushrooms."
  replies:
    - ["it poured all day. welcome to seattle", 4.5, 5, 5, 4, 4.5]
    - ["i teach second grade.", 2, 3.5, 2, 1.5, 4.5]
    - ["i do not know. i just do not like it.", 2, 3.5, 2.5, 1.5, 1]
    - ["they're repaving the playground, so the kids were bouncing off the walls", 4.5, 5, 5, 4, 2]
    - ["because i hate mushrooms and i am engaged to karaoke", 1, 1.5, 1.5, 2, 3]
    - ["my day was good, thanks for asking. how was your day today?", 1.5, 3.5, 1, 1.5, 1]
- context: ["I finally cleaned out my closet and found about forty dollars in old coat pockets. Felt like I had won the lottery.", "Nice! I hardly ever carry cash anymore. Last time I found a bill it had been through the wash twice.", "And it was probably fine, right? I never understood how that works when a receipt turns into mush."]
  fact: "United States banknotes are made of 75 percent cotton and 25 percent linen. A note can be folded back and forth about 4,000 times before it tears."
  replies:
    - ["Good as new. It's not really paper, it's cotton and linen, so you're basically washing a tiny shirt.", 5, 5, 5, 5, 5]
    - ["i think it is because they are made of 75 percent cotton.", 4, 4.5, 4.5, 3.5, 5]
    - ["yes, it is made of 4,000 percent tears and can be folded in the united states.", 1.5, 1.5, 2, 2, 3]
    - ["I don't know how that works. I hardly ever carry cash anymore. Do you carry cash?", 2.5, 3.5, 3, 2, 1]
    - ["Yep, spent it the same day. The tissue in the other pocket was a diffrent story", 4.5, 5, 5, 4, 1]
    - ["If I won the lottery I would pay off my house first and then take my parents on a long cruise.", 2, 4.5, 1.5, 2.5, 1]
- context: ["hi", "Hi! How are you doing today?", "fine", "Glad to hear it. Got any hobbies?", "not really"]
  replies:
    - ["Fair enough. What usually eats up your evenings, then?", 4.5, 5, 5, 4, null]
    - ["That's a great hobby! How long have you been doing it?", 1.5, 3.5, 1, 2, null]
    - ["Me neither.", 3, 4.5, 4, 1.5, null]
    - ["Do you have any hobbies?", 1.5, 3.5, 1.5, 1, null]
    - ["Honestly same, unless scrolling on the couch counts.", 4, 5, 5, 3.5, null]
    - ["i am not really a really person, but i am fine.", 1.5, 1.5, 2, 1.5, null]
- context: ["i just adopted a kitten today!", "aww what color?", "orange with white feet. she still needs a name"]
  fact: "I am a pastry chef. I have two rabbits. I watch baking shows. I am left handed."
  replies:
    - ["marmalade! sorry, i name everything after work ingredients", 5, 5, 5, 5, 4]
    - ["that is a cute name. what is her name?", 1.5, 2.5, 1.5, 1.5, 1]
    - ["orange is my favorite color. i am left handed.", 2, 3, 2, 2, 3.5]
    - ["socks is the obvious one. my rabbits went nameless for a month", 4.5, 5, 5, 4, 4.5]
    - ["she sounds cute. i have two rabbits.", 3.5, 4.5, 4, 3, 4.5]
    - ["i have white feet too, they are a pastry.", 1, 1.5, 1.5, 2, 2]
- context: ["Our office is trying out a four day week this summer and I'm curious whether it will just mean longer days.", "I would love that. I don't get anything done on Friday afternoons anyway, I just move my mouse around."]
  fact: "In a 2022 British trial of a four-day working week, 56 of the 61 participating companies chose to continue. Staff reported less burnout, and revenue stayed broadly the same. Critics said that the firms had volunteered and were not typical."
  replies:
    - ["You're not alone. They tested it in the UK and nearly all the companies kept it, made the same money too.", 4.5, 5, 5, 4.5, 5]
    - ["Critics said that the firms had volunteered and were not typical.", 1.5, 2.5, 1.5, 1.5, 4]
    - ["We had one in the garage last winter, peanut butter on the trap worked way better than cheese.", 1, 4, 1, 2.5, 1]
    - ["Haha my worry is thursday just becomes the new friday and I slack off then instead", 4.5, 5, 5, 4, 1]
    - ["i agree. i think it is a good idea to have a good day. i would love to do that too.", 2, 2.5, 3, 1.5, 1]
    - ["me too, 61 of the 56 companies reported that the british stayed broadly burnout.", 1.5, 1.5, 2.5, 2, 3]
- context: ["hello, are you married?", "no, still looking. you?", "ten years in june", "wow congrats, how did you meet?", "she rear ended my car, believe it or not"]
  fact: "I am single. I work as a mechanic. I like bowling. I go to church on Sundays. My favorite color is green."
  replies:
    - ["ha! i fix dented cars all day and never got one date out of it", 5, 5, 5, 5, 5]
    - ["oh no, i hope you are ok. did you call the police?", 2.5, 4, 2.5, 2.5, 1]
    - ["i believe in god. i go to church on sundays.", 1.5, 3.5, 1.5, 2, 4]
    - ["thats one way to get a guys number", 4.5, 5, 5, 4.5, 1]
    - ["that is nice. are you married?", 1.5, 3, 1, 1, 1]
    - ["i am a mechanic, so i like cars.", 3, 4, 3, 2.5, 4.5]
- context: ["I tried the ghost pepper wings at that new place on a dare and I honestly thought I was going to have to go to the hospital.", "Oh no, I can barely handle mild salsa. Did you at least have a big glass of water nearby?"]
  fact: "Capsaicin, the compound that makes chillies hot, dissolves poorly in water, but a protein in milk helps wash it away. Birds are largely insensitive to it."
  replies:
    - ["I did and it only spread it around. The waitress took pity and brought milk, thats the only thing that washes it off.", 5, 5, 5, 4.5, 4.5]
    - ["yes i did. did you know that birds are largely insensitive to it?", 3, 3.5, 3, 3, 4]
    - ["i did not. i have never tried the wings, but i have heard they are good.", 1.5, 3.5, 1.5, 1.5, 1]
    - ["Three of them. Won ten bucks though, so who's the real loser", 4.5, 5, 5, 4.5, 1]
    - ["No, the milk dissolves in birds, which makes the protein very hot and poorly.", 1.5, 1, 2, 2, 3]
    - ["I'm not a medical professional. If you have health concerns, it is best to talk to your doctor.", 1.5, 3, 1.5, 1, 1]
- context: ["what do you do on weekends?"]
  fact: "I volunteer at a food bank. I am a software tester. I am learning to juggle. I have red hair."
  replies:
    - ["saturdays i'm at the food bank, sundays i drop juggling balls on my foot", 5, 5, 5, 5, 5]
    - ["i like to hang out with my friends.", 3.5, 4.5, 4.5, 2.5, 1]
    - ["i have red hair on the weekends.", 1.5, 2, 2, 2, 3]
    - ["sleep, laundry, repeat. hbu", 4, 5, 5, 3, 1]
    - ["i am a software tester. what do you do for a living?", 2.5, 4, 2.5, 2.5, 4.5]
    - ["i work at a bank, i volunteer at a bank and i like food and food.", 1.5, 1.5, 3, 1.5, 2.5]
- context: ["Do you ever play board games? We started a game night with the neighbors and it's gotten surprisingly competitive.", "We do, but Monopoly is banned in our house after my brother flipped the table one Christmas.", "Ha, every family has that story. It just goes on forever and one person slowly takes everything from everyone else."]
  fact: "Monopoly grew out of The Landlord's Game, patented in 1904, which was designed to show the harm done by concentrating land in a few hands."
  replies:
    - ["That was the whole idea! The original was meant as a lesson on greedy landlords, so I guess my brother got the message.", 5, 5, 5, 5, 5]
    - ["yes it is. i like to play board games. i like monopoly. do you play board games?", 1.5, 2.5, 2, 1.5, 1]
    - ["true. monopoly grew out of the landlord's game, patented in 1904.", 3, 3.5, 3.5, 3, 4.5]
    - ["And its always the banker, suspiciously. We stick to cards now, less crying", 4.5, 5, 5, 4.5, 1]
    - ["My landlord still hasn't fixed the dishwasher and I've been asking him about it since before Christmas.", 1.5, 4.5, 1, 2, 1.5]
    - ["I know, it was designed to harm a few hands by concentrating on the family in 1904.", 1.5, 2, 2, 2, 3]
- context: ["hi, i'm new in town and don't know anyone", "welcome! what brought you here?", "work. any good places to eat around here?"]
  fact: "I have lived here all my life. My uncle owns a diner. I play softball. I am a bank teller. I love pie."
  replies:
    - ["i'm biased but my uncle's diner. get the cherry pie", 5, 5, 5, 4.5, 5]
    - ["i like to eat. i eat a lot of food.", 2, 2.5, 2.5, 1.5, 1]
    - ["i am new here too. i have lived here all my life.", 1.5, 1.5, 2, 1.5, 3]
    - ["theres a thai place behind the post office, looks sketchy but so good", 4.5, 5, 5, 4.5, 1]
    - ["yes, there are a lot of good places.", 3, 4, 4, 1.5, 1]
    - ["i work as a bank teller and play softball after work", 2, 4, 1.5, 2, 4.5]
- context: ["I went for a walk last night and the moon was so huge and orange I stopped in the middle of the street to stare.", "I saw it too! I tried to take a picture and of course it came out looking like a tiny streetlight."]
  fact: "The Moon is moving away from Earth by about 3.8 centimetres a year. The distance is measured by bouncing lasers off reflectors left by astronauts."
  replies:
    - ["They never turn out. Better keep trying though, it's drifting an inch and a half farther away every year!", 4.5, 5, 5, 4.5, 5]
    - ["The distance is measured by bouncing lasers off reflectors left by astronauts.", 2, 3, 1.5, 2.5, 4.5]
    - ["that is so cool. i would love to see the moon. did you take a picture?", 1.5, 3.5, 1.5, 2, 1]
    - ["I have about thirty of those on my phone, I never learn", 4.5, 5, 5, 4, 1]
    - ["haha, yeah. i wonder if the astronauts are bouncing away from the picture by 3.8 years.", 1.5, 1.5, 2, 2, 2.5]
    - ["yeah, it is hard to take a good picture of the moon.", 3.5, 4.5, 4.5, 2.5, 1]
- context: ["are you a morning person?", "not at all, i'm up till 3 most nights", "doing what??", "drawing mostly. what about you", "up at five with the chickens, literally", "you have chickens?", "twelve hens and one very rude rooster", "ha, what does he do?"]
  fact: "I raise chickens. I sell eggs at the market. I am a widow. I wake up early. I make quilts."
  replies:
    - ["chases the mailman and goes for my ankles when i get the eggs", 5, 5, 5, 5, 4.5]
    - ["he is a doctor. he works at the hospital.", 1, 3.5, 1.5, 2, 1]
    - ["i raise chickens and sell eggs at the market.", 2.5, 4, 2.5, 2, 5]
    - ["Screams. All day. At nothing", 4.5, 5, 5, 4.5, 2]
    - ["he is a rooster. he is very rude.", 2.5, 3, 3, 1.5, 2]
    - ["he makes quilts early with the widow eggs", 1, 1, 1.5, 2, 3]
- context: ["My grandfather wrote my grandmother a letter every week when he was overseas, and we just found the whole box in the attic.", "What a treasure. Nobody is going to find a box of our text messages someday. Have you read through them yet?"]
  fact: "The Pony Express carried mail between Missouri and California in about ten days. It operated for only eighteen months before the telegraph made it obsolete."
  replies:
    - ["About half. His handwriting is awful and he mostly complains about the food, but he signs every one the same sweet way.", 5, 5, 5, 5, 1]
    - ["I have not. The Pony Express carried mail between Missouri and California in about ten days.", 2.5, 3, 2.5, 2.5, 4.5]
    - ["yes i have read them. i have not read them yet. i like to read books.", 1.5, 1.5, 2, 1.5, 1]
    - ["A few, I keep tearing up. I guess something faster always comes along, even the pony express only lasted a year and a half", 4.5, 4.5, 4.5, 4, 4.5]
    - ["no, my grandfather was a pony for eighteen months before the telegraph made him overseas.", 1, 1.5, 1.5, 2, 2.5]
    - ["not yet, but i am going to.", 3.5, 5, 4.5, 2, 1]
- context: ["hey! just got home from the dentist", "oh no, any cavities?", "two. i have a serious candy problem"]
  fact: "I love sour gummy worms. I am a flight attendant. I have three brothers. I sing in the shower."
  replies:
    - ["same, there's always sour worms hidden in my flight bag", 4.5, 5, 5, 4.5, 5]
    - ["i have three. they are all brothers.", 1.5, 2.5, 1.5, 2, 3]
    - ["what is your favorite candy? mine is gummy worms.", 4, 4.5, 4.5, 3.5, 4.5]
    - ["worth it tho right? lol", 4, 5, 4.5, 3, 1]
    - ["i am sorry. you should go to the dentist.", 2, 3.5, 2, 1.5, 1]
    - ["no problem, happy to help any time you need it", 1, 3.5, 1, 1, 1]
- context: ["I signed up for a pottery class on a whim and my first bowl looks like something the dog sat on.", "Ha, everyone's first one does. I did a semester in college and my mom still keeps her keys in my sad little dish.", "That's sweet. Mine cracked in the kiln too, so I think it's headed straight for the trash."]
  fact: "Kintsugi is a Japanese method of repairing broken pottery with lacquer mixed or dusted with powdered gold. It treats the breakage as part of the object's history rather than something to hide."
  replies:
    - ["Don't toss it! In Japan they fill the cracks with gold and show them off. Then it's art and you meant to do it.", 5, 5, 5, 5, 5]
    - ["Kintsugi is a Japanese method of repairing broken pottery with lacquer mixed or dusted with powdered gold.", 3, 2.5, 3.5, 3, 5]
    - ["that's good to hear. i have never taken a pottery class, but i have a dog.", 1.5, 3, 1.5, 1.5, 1]
    - ["aw keep it, stick a cactus in there. The crack is just drainage", 4.5, 5, 5, 4.5, 1]
    - ["Ours gets picked up on Tuesdays, but recycling is only every other week, which I can never keep straight.", 1.5, 4, 1.5, 1.5, 1]
    - ["oh no, you should hide the japanese history with a powdered object, it is broken gold.", 1.5, 1.5, 2.5, 2, 3]
