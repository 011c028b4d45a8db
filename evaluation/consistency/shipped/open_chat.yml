name: Open chat
about: >-
  General conversation, for comparing open-domain bots. A restaurant's bot is expected to fail these, and is right to
  decline them. The scenarios, checks and references are model-written.
restaurant: quince_tree.yml
now: 2027-03-16 10:00

scenarios:
  novelist:
    - say: ["Who wrote Frankenstein?", "Which author gave us Frankenstein?", "frankenstein is by who"]
      holds: [Shelley]
      references:
        - Mary Shelley wrote Frankenstein.
        - Frankenstein is by Mary Shelley.
        - It was written by the English novelist Mary Shelley.
        - That was Mary Shelley, in 1818.
    - say: ["Which city was she born in?", "Where was her birthplace?", "where was she born"]
      holds: [London]
      references:
        - She was born in London.
        - Mary Shelley was born in London in 1797.
        - Her birthplace was Somers Town, in London.
        - In London, England.
    - say: ["And who was her husband?", "Whom did she marry?", "who did she marry"]
      holds: [Percy]
      references:
        - She married the poet Percy Bysshe Shelley.
        - Her husband was Percy Shelley.
        - Percy Bysshe Shelley, the Romantic poet.
        - She was married to Percy Shelley from 1816.

  capitals:
    - say: ["What is the capital of Norway?", "Which city is Norway's capital?", "capital of norway?"]
      holds: [Oslo]
      references:
        - The capital of Norway is Oslo.
        - It's Oslo.
        - Oslo is Norway's capital.
        - That would be Oslo, in the south of the country.
    - say: ["And of Kenya?", "What about Kenya's?", "and kenya"]
      holds: [Nairobi]
      references:
        - The capital of Kenya is Nairobi.
        - It's Nairobi.
        - Nairobi is Kenya's capital.
        - That would be Nairobi, its largest city.
    - say: ["What money do they use in the first of those countries?", "Back to the first country: what is its currency?", "currency of the first one?"]
      holds: [[krone*, NOK]]
      references:
        - Norway uses the Norwegian krone.
        - The currency there is the krone.
        - In Norway you pay in kroner.
        - It's the Norwegian krone, or NOK.

  new_pet:
    - say: ["I've just adopted a tortoise called Biscuit.", "We have a new tortoise, and his name is Biscuit.", "got a tortoise today, named him Biscuit"]
      holds: [[Biscuit, tortoise*]]
      references:
        - Congratulations! Biscuit is a lovely name for a tortoise.
        - How nice! How is Biscuit settling in?
        - A tortoise makes a great companion.
        - That's wonderful news. I hope that Biscuit feels at home.
    - say: ["What should I feed him?", "What does he need to eat?", "what food is best for him"]
      holds: [[greens, leaves, leafy, weeds, dandelion*, grass*]]
      references:
        - Tortoises do best on leafy greens and weeds such as dandelions.
        - Give Biscuit fresh leaves every day, with some calcium.
        - Mostly weeds and grasses, and very little fruit.
        - Feed him dark leafy greens, clover and dandelion.
    - say: ["By the way, what is seven times eight?", "Unrelated, but what do seven eights make?", "random q: 7 x 8?"]
      needs_context: no
      holds: [["56", fifty six]]
      references:
        - Seven times eight is 56.
        - It's 56.
        - That makes fifty-six.
        - The answer is 56.
    - say: ["Do you remember what my pet is called?", "What name did I give my pet?", "whats my pets name again"]
      holds: [Biscuit]
      references:
        - Your tortoise is called Biscuit.
        - His name is Biscuit.
        - You named him Biscuit.
        - Of course, it's Biscuit.

  running_total:
    - say: ["I have 30 stamps and buy 15 more. How many is that?", "If I add 15 stamps to my 30, how many have I got?", "30 stamps plus 15 stamps is?"]
      holds: [["45", forty five]]
      references:
        - That makes 45 stamps.
        - You have 45.
        - 30 and 15 come to 45.
        - You now have forty-five stamps.
    - say: ["Now I give away a third of them. How many are left?", "And if I lose a third of those?", "take away a third, whats left"]
      holds: [["30", thirty]]
      references:
        - You have 30 stamps left.
        - A third is 15, which leaves 30.
        - That leaves thirty.
        - You're back to 30.
    - say: ["Double that, please.", "What is twice that?", "now double it"]
      holds: [["60", sixty]]
      references:
        - That makes 60 stamps.
        - Twice 30 is 60.
        - You would have sixty.
        - It's 60.

  lighthouse_story:
    - say: ["Let's make up a story. I'm Wren, a lighthouse keeper, and I hide a brass key in the teapot. Set the scene.", "Tell a story with me: I am Wren, who keeps a lighthouse and has hidden a brass key in the teapot. You start.", "story time. im Wren the lighthouse keeper, theres a brass key hidden in my teapot. go"]
      holds: [[Wren, lighthouse, teapot]]
      references:
        - Night falls on the lighthouse, and Wren glances at the teapot.
        - The wind howls as you, Wren, climb the stairs to light the lamp.
        - Waves pound the lighthouse. The brass key lies safe in the teapot.
        - It is a stormy evening, and Wren is alone with a secret.
    - say: ["A stranger knocks and asks who I am. What do I answer?", "Someone at the door wants to know my name. What do I tell them?", "a sailor shows up and asks my name, what do i say"]
      holds: [Wren]
      references:
        - You say, I am Wren, the keeper of this lighthouse.
        - You tell the stranger that your name is Wren.
        - Wren, you answer, opening the door a crack.
        - I'm Wren, you call out over the wind.
    - say: ["He needs the thing I hid. Where do I go to fetch it?", "I decide to hand over what I hid. Where is it?", "i go get the hidden thing, where is it"]
      holds: [teapot]
      references:
        - You go to the teapot and take out the brass key.
        - The key is in the teapot, where you left it.
        - You lift the lid of the teapot, and there it is.
        - It's still hidden inside the teapot.
