# The grammar of tastes. Each phrase is a regular expression over an outline: plain words with no apostrophes,
# "@" for a food, and a space on each side of every stop. No group captures, and <name> stands for a class of words.

words:
  degree:
    - really|actually|even|very|so|too|that|all|much|quite|particularly|especially|exactly|usually|normally|generally
    - absolutely|totally|just|also|still|always|ever|pretty|bit|rather|kinda|honestly|simply|literally|definitely
    - a|an|the|my|big|biggest|huge|massive|great|real|such|super|overly|been|be|being|absolute|all time
  very: ["(<degree> ){0,4}"]
  not: [not|dont|doesnt|didnt|never|isnt|arent|aint|wasnt|wont|wouldnt|no longer|never had much of|hardly|no|nobody, (none|neither) of us]
  is: ["is|are|was|were|sounds?|looks?|tastes?"]
  isnt: ["(is|are|was) not|isnt|arent|wasnt"]
  enjoy:
    - (lik|lov|ador|crav)(e|es|ed|ing)|enjoy(s|ed|ing)?|fanc(y|ies|ying)|prefers?|(fan|lover)s? of|into
    - (keen|big|hooked) on|fond of|partial to|(crazy|mad|wild) (about|for|on)|in the mood for|feel(s|ing)? like
    - up for|go(es)? for|addicted to|obsessed with|(sucker|soft spot|weakness|taste|passion) for
  hate:
    - hat(e|es|ed|ing)|dislikes?|detests?|loathes?|despises?|(gone|went|going|im|put me) (right )?off
    - (sick|tired|bored) of|fed up (with|of)|cut(ting)? (down|back) on|(yuck|ugh|eww?|yuk)( ,)?|averse to
  suffer: [stand|bear|abide|stomach|handle|take|face|(deal|cope|do|be doing) with]
  react: ["allergic|intolerant|sensitive|anaphylactic|allergy|intolerance|sensitivity|reactions?|reacts?( badly)?"]
  prone: [allergic|intolerant]
  sign: ['anaphyla\w+|hives|rash|swell\w*|swollen|itch\w*|wheez\w+|hospital|epipen|throat|migraines?|cramps|reactions?']
  ill: [ill|sick|unwell|vomit|throw up|bloated|poorly]
  surely: ["((will|would|could|can|might|may|really|literally|actually|always|nearly|do|does|tends? to) ){0,3}"]
  except: ["except( for)?|apart from|other than|besides"]
  good:
    - delicious|lovely|yum(my)?|tasty|amazing|gorgeous|divine|heaven(ly)?|lush|life|favourite|weakness|go to|jam
    - great|good|nice|best|awesome|fantastic|brilliant|wonderful|perfect|thing|love language
  bad: ["gross|disgusting|vile|horrible|horrid|awful|revolting|nasty|yucky?|foul|worst|grim|minging|rank|no( no| go)?(?! problem)"]
  # Between a cue and its food.
  filler:
    - the|a|an|any|some|all|most|your|my|of|good|nice|bit|little|lots?|really|very|too|much|more|so|and|other|both
    - (some|any|every)thing|things|foods?|dish(es)?|stuff|with|containing|thats|taste|smell|texture|sound|look|idea
    - kinds?|types?|sorts?|raw|fresh|cooked|grilled|roast(ed)?|smoked|proper|strong|bold|flavou?rs|overly|especially
    - just|me|it|eating|certain|even|ol|decent|big|juicy|crispy|rich|ripe|green|red|white|hint|touch|bowl|plate
  # Between a food and its cue.
  afterthought: ["foods?|dish(es)?|things|stuff|especially|products"]

# The phrase that starts earliest wins, so "not keen on" beats "keen on". Among those, the first listed wins.
before:
  - allergy:
      - <react>( to (anything|nothing|much))?( ,)? <except>( to)?
      - allergic to (anything|nothing) but|no allergy but
      - not (only|just) <react> to
      - (if|wish|unless|whether) \w+ (wasnt|werent|not|isnt) <react> to
      - (never said|didnt say|not saying|not true) (that )?\w+ (wasnt|not|isnt) <react> to
  - no allergy:
      - (not|isnt|arent|wasnt|never|no longer|nobodys?|no ones?|none of us)( is| are| was)? <very><prone> to
      - (never said|didnt say) (i was|im) <prone> to
      - ((dont|doesnt|no longer) <very>have an?|(have|has|got) no) (allergy|intolerance) to
  - allergy: [<react> (to|against)]
  - listed allergy: ['(?<!no )(?<!@ )<react>( (of|with|from|is|are|includes?|[.]))?']
  - symptom: ['<sign>( \w+)? (from|for|with|after( eating)?|(if|when) \w+ (eats?|have|has))']
  - liked:
      - cant (get enough|resist|beat|say no to|live without|go wrong with)|nothing (beats|better than)
      - (never|not|wouldnt|wont) say no to|wouldnt mind|(could|would|id|wed) <very>(murder|kill for|die for)
      - favourite( \w+)? (is|are|has to be|would be)|live for|all about|dying for
  - neutral:
      - <not> <very>(minds?|hates?|dislikes?|against|(fussed|bothered) (about|by)|(have a )?problem with)
      - nothing against|(fine|ok|okay|alright) with|(not that (i|we) dont|dont not) like
  - once: [used to (like|love|enjoy|hate|dislike)]
  - can't eat:
      - (cant|mustnt|shouldnt|unable to|not (allowed|able|supposed) to) <very>(eat|have|tolerate|digest|touch|drink)
      - not allowed|cant <very>(do|(go |be )?(anywhere )?(near|around))|(have|has|got) (a problem|problems|trouble) with
  - rejected:
      - (cant|couldnt) <very><suffer>
      - <not> <very>(<enjoy>|wants?|care (much )?for|g[eo]t on with|(good|ok|okay) with|one for)
      - <not> <very>(like|want|fancy) (to (eat|have)|eating|having)
      - least favourite( \w+)? (is|are)|(rather|prefer) not( to)?( have| eat)?
      - (dont think|cant say) (i|id|im|he|she|we)( would)? <very><enjoy>
      - <hate>
      - (can|could) do without|not <very>fussed on
      - (anything|everything) (but|bar|<except>)
  - not eaten:
      - <not> <very>(eats?|eating|touch(es)?|do|drinks?)
      - avoid(s|ing)?|(steer|stay|keep)s? (clear of|away from|off)|(given|gave|giving) up|cut(ting)? out
      - (stopped|quit) eating
  - left out:
      - without|(nothing|none) (with|containing)|with no|(like |eat )?neither|no|not|nothing|no more|hold the|skip|too
      - that (isnt|(doesnt|dont) (have|contain))
  - wanted:
      - (id|wed|would) (really |quite )?(like|love)( to (eat|have|try))?
      - wants?( to (eat|try))?|(im|were) after|looking for|give me
  - liked: ["<enjoy>( to eat)?", "(id|wed|would) rather( have| eat)?", "more of an?"]
  - eaten: ["(i|we|he|she|do|does|still|only|but|started|back to) (eats?|eating)"]

after:
  - no allergy: [allergy (is gone|has gone|was a mistake|was wrong|<isnt> real)]
  - allergy noun: ['allergy|intoleran(t|ce)|sensitiv(e|ity)|allergic(?! to)|anaphyla\w+']
  - allergy: ['(that |which )?(im|hes|shes|were|\w+ \w+ is) (\w+ly )?<prone> to(?= [.,])']
  - symptom:
      - <surely>(kills?|killed|upsets?|(dont|doesnt) agree with|disagrees? with)
      - <surely>(makes?|made) (\w+ ){1,3}<ill>
      - <surely>(makes?|gives?|brings?|puts?|sends?|causes?|triggers?|closes?) (\w+ ){0,4}<sign>
      - (is|are|could be|can be) <very>(deadly|fatal|lethal|dangerous|life threatening)
  - neutral:
      - <isnt> <very>(bad|problem|issue)|(is|are) no problem
      - ((is|are) )?<very>(fine|ok|okay|alright|all right|safe)
      - (, )?i (dont mind|can take or leave)(?= [.,])
  - rejected:
      - (<isnt>|not|(doesnt|dont) (sound|look)) <very>(<good>|cup of|for (me|us|him|her))
      - <is> <very>(<bad>|least favourite|like soap)
      - makes? \w+ (gag|heave|retch)|haters?|(doesnt|dont) appeal|sucks?|(doesnt|dont) do it for
      - ([,.?] )?((i|im) )?(not (so much|keen|a fan)|cant stand|hate|dont like|no thanks|no way|yuck|yuk|eww?)(?= [.,])
  - liked:
      - <is> <very><good>
      - ((, )?(its|theyre) )?(my|his|her) <very>favourite
      - (in )?and im (happy|in|sold)|all the way|(, )?(i (love|adore)|yum)(?= [.,])
  - devotee: ["(fan|lover|addict|fiend|fanatic|freak|eater)s?|person|(kind|sort|type) of (guy|girl|man|woman|person)"]

# What stands ahead of a diet that somebody follows, or no longer does, and what stands after it.
diet before:
  - no diet:
      - (im|were|hes|shes|am|is|are) (actually |really )?(not|no longer) <very>(strictly )?
      - (isnt|arent|no longer|stopped being|used to be|gave up (being|on)|quit being|never said (i was|im)) <very>
      - (dont|doesnt) <very>(eat|keep|need) |nobody is |none of us (is|are) |[.,] not (actually |a )*
  - diet:
      - (im|were|hes|shes|theyre|whos|(i|we) (\w+ )?(am|are)|being|as) <very>(now |both |strict(ly)? |mostly |on a )*
      - (been|gone|went|going|become|became|turned|stay|eats?|eating|keeps?|follows?|following|needs?|observe) <very>(only |strict(ly)? )?
      - (has|have|needs?|got) to be |(?<=@ )to be |must be |(doing|trying|(?<!if )i meant) |strictly |for (a|an|one) |(my|our) (?=@)
  - somebody: ["(is|are) <very>(now |both |strict(ly)? |mostly )*", '(\d+|one|two|three|four|five|six|a couple of|with a) ']
