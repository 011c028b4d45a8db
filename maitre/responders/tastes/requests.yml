# The grammar of requests to the memory, written as in cues.yml.

words:
  erase: ["(?<!dont )(?<!never )(?<!you )(?<!i )<strike>", "(?<=can you )<strike>|(?<=could you )<strike>"]
  strike: [forget|delete|erase|wipe|clear|reset|remove|unlearn]
  keep: [remember|save|store|keep|record|hold on to, hang on to]
  tastes:
    - (my|our) (food |saved |dietary )?(preferences|tastes?|likes|dislikes|profile|favourite|choices|requirements)
  known: ["<tastes>|(my|our) (\\w+ )?(allergy|diet)"]
  this: ["(all (of )?)?(that|this|it|these|those|them)( all)?|any of (that|this|it)"]
  stop: ["(?= ([.,?]|please|then|thanks|though|now|actually|sorry|i|im) ?)"]
  later: ["(for )?(next time|(the )?future|(my|our) next visit|another time)|from now on|between visits|when i come back"]
  said: ["i( have|ve)? (just |ever )?(said|told you|mentioned)|ive (just )?(said|told you|mentioned)"]
  liking: ["(dont |do |cant )?(liked?|loved?|enjoy(ed)?|hated?|disliked?|prefer(red)?|eat)|didnt like|(cant|couldnt) (have|stand|eat)"]

forget before:
  - forget:
      - <strike>( about)? ((that|the|my|our|his|her|fact|what|<said>|about|\w+s) )+(?=@)
      - <strike>( about)?( that| the fact that| what)?( <said>( that)?)? (i|im|we|he|she|hes|shes|(my|our) \w+) (\w+ ){0,4}
      - <strike>( about)? (the|my|our|his|her)( \w+)? (allergy|intolerance|love|dislike|liking|preferences) (to|of|for) (?=@)
      - (forget|unlearn)( about)? (?=@)

requests:
  forget: ["<strike>|off|out|drop|scrap|scratch|ditch|lose|rid of"]
  don't keep:
    - (dont|never|stop|no need to|rather you didnt|dont want you to) (<keep>|saving|storing|remembering|keeping) (<this><stop>|<this> <later>|anything|<known>|me<stop>|what <said>|what i)
    - (dont|never) (keep|make) (a |any )?(record|notes?) of (<known>|what i <liking>)
  forget all:
    - <erase> (everything|it all|all of it|all that|the lot|(about )?me)(<stop>| (you|about|ive|that))
    - <erase>( about)? (all (of )?)?<tastes>
    - <erase> (all |what )(you (know|have|remember|learn\w+)|youve \w+|i <liking><stop>)
    - <erase> <this> (, |and |[.] )+(lets )?start (fresh|afresh|from scratch)|(wipe|clear) the slate
    - (get rid of|ditch|scrap|drop) (all (of )?)?<tastes>
    - <erase> (your memory|all <said>)|clean slate
  forget latest:
    - (<erase>|scratch|scrap|ignore|disregard|undo|strike) (about )?(that|this)( last)?( (one|bit|thing|part))?<stop>
    - (<erase>|scratch|scrap|ignore|disregard|never mind) (what|the last thing|that) <said>(?! about)
    - (<erase>|ignore|disregard) (i said (that|anything|it)|i mentioned it|my last (message|comment))
    - (take|cross) (that|this) off (the|my|your) list<stop>
    - pretend i (never|didnt) (said|say)|i take (that|it) back
  recall:
    - what (else )?(do|did|have|can) you (still )?(\w+ )?(know|remember|recall|learn\w*|got|have|saved|stored|noted|kept)( \w+)? (about|on|of|for) (me|us|<known>|what i)(?! to)(?<!have for me)(?<!got for me)(?<!have for us)(?<!got for us)(?<!down for me)(?<!down for us)
    - what (have|do) you (got |have )?(written |noted )?(down|on file) for me(?= ([.,?]|so far|then|now|again) ?)
    - what (have you (noted|written down)|did you (note|save|write down))( down)?( so far)?<stop>
    - (what|which \w+) (was it|were they|is it)( that)? (<said> )?(i <liking>|im allergic|i was allergic)
    - (remind me|tell me)( again)? what <said> (i <liking>|im allergic|i was allergic)
    - what (allergy|diet|preferences|likes|dislikes) (did i (mention|tell you|give)|(do you have|have you got) (down|noted|saved|for me))
    - what you (know|remember|have) (about|on) me|what (do|have) you (remember|remembered|saved|stored)<stop>
    - (what|which)( \w+)? (did|have) i (just |already )?(say|said|tell you|told you|mention)( \w+)? (i <liking>|im allergic|i was allergic|about my)
    - do you (still )?have <known>|what do you think you know about (me|what i <liking>)
    - what have i told you|did i (ever |already )?(tell you|say|mention) (about )?(<known>|(that |what )?i <liking>)
    - (do|dont|did) you (still )?(remember|recall|know) (me|us|<known>|(what|that) (\w+ )?(i <liking>|im allergic))
    - (do|dont) you (still )?(remember|recall) (my \w+ \w+ allergy|what <said>|anything about me|im|i <liking>)
    - (?<=[.,] )(you )?remember me(?= [?])
    - (remind me|tell me) (of |about )?(what (i <liking>|im allergic to)<stop>|<known>)
    - (what are|whats|what is|what were|list|show( me)?|sum up|summari[sz]e|read back|recap) <known>(?! (option|dish))
    - am i (\w+ )?allergic to
    - what (\w+ )?(am i allergic to|do i <liking>(?= [.?]| again)(?<!eat))|(have you got|do you have) <known>
  will you keep:
    - (will|do|would|are) you (still |going to |gonna )?(<keep>|storing|saving|keeping) (<this><stop>|(<this>|me|us) <later>|<known>|what (i <liking>|<said>))
    - will you (still )?(remember|know) (<this> )?(if|when) i (come|return|visit)
    - will you (still )?(remember|know) me|youll remember (<this>|me)
    - (is|are|will) (<this>|<known>) (be |being )?(saved|stored|remembered|kept)
    - do i (have|need) to (tell you|say) (<this> )?(again|every time)
  keep:
    - (?<!i )<keep> (<this>|me|us) (in mind )?<later>
    - (?<!i )(<keep>) (all )?(<known>|what (i <liking>|<said>))
    - (?<!i )(?<!may )(?<!might )(remember|save) (<this>|me)(?= ([.,?]|please|then|thanks) ?)
    - (keep|bear) in mind <later>|remember <later>|(remember|note) (that )?(\w+ ){2,7}<later>
    - (?<!i )(note|make a note of|jot|write) (<this>|<known>) (down )?<later>|(?<!i )keep <this> on (file|record)
