"""Yes and no. A yes writes to the book, so it must be there in words, with nothing beside it that casts doubt."""

from __future__ import annotations

import re

from maitre.language.remarks import CLAUSE_END
from maitre.language.replies import asks_for_a_moment
from maitre.language.words import plain

YES = (
    r"y|y+[ea]+s+(?:sir)?|yse|yea+h*|yeha|yaeh|ye|yeh|yh|yep+(?:ers)?|yup+|ya+h?|yay|aye|ok+(?:ay|ey|ie)?|k+|sure|"
    r"correct|"
    r"right(?:o|io)?|alright(?:y)?|fine|good|great|perfect(?:o)?|lovely|brill(?:iant)?|excellent|fab(?:ulous)?|"
    r"fantastic|wonderful|awesome|amazing|super|superb|splendid|marvell?ous|terrific|smashing|ace|sweet|nice|cool|"
    r"champion|tidy|crack on|do the needful|grand|ideal|beautiful|exactly|accurate|absolutely|definitely|certainly|"
    r"totally|indeed|affirmative|roger|"
    r"confirm(?:ed|ing)?|agreed?|approved?|accept(?:ed)?|proceed|works|deal|done|sorted|bingo|bet|betcha|spot on|"
    r"bang on|"
    r"of course|by all means|^(?:it|that) is(?=\W*(?:$|thank|yes|indeed))|^do(?=,| please|\W*$)|in order|"
    r"go (?:ahead|for it|on)|"
    r"(?:book|do|reserve|take) (?:it|that)|book (?:me|us|her) in|book away|make the (?:booking|reservation)|please do|"
    r"that'?s (?:it|the one|us|me)|that'?ll do|(?:you|u)(?:'?ve)? got it|nailed it|make it so|lock it in|uh[ -]?huh|"
    r"mhm|"
    r"no (?:problem|worries|changes)|why not|all set|lgtm|as it should be|we'?re on|beauty|oui|s[ií]|ja|👍|👌|✅"
)
FILLER = (
    r"that'?s|that|it'?s|it|is|are|this|those|all|everything|looks?|sounds?|seems?|to|for|me|us|please|pls|plz|"
    r"thanks?|thankyou|thx|ty|you|u|so|very|much|many|cheers|ta|x+|oh|ah|just|thing|and|then|see|there|let'?s|i|we|"
    r"be|will|would|book|mate|bye|details|booking|reservation|kindly|appreciated?|can'?t wait|people|ppl|at|on|of|"
    r"the|under|table|a"
)
AGREEMENT = re.compile(rf"\b(?:{YES})\b|[👍👌✅]")
GO_AHEAD = re.compile(r"(?:^|[,.!] |please )(?:go ahead|book (?:it|that))(?: please)?\W*$")
ACKNOWLEDGEMENT = re.compile(r"(?:(?:oh|ah|ok+(?:ay)?|k|(?:al)?right|cool|i see|then|thanks?|you|cheers|ta)\b\W*)+")
OF_THE_DEED = re.compile(
    r"\b(?:y|yes+|yeah|yep|yup|confirm\w*|book|reserve|cancel|change|go ahead|do it|please do|correct|table)\b"
)
OF_A_DISH = re.compile(r"\b(?:have|take|try|order|go for) (?:that|it|one|the (?!table|booking))|\b(?:haha|lol\b)")
AGREEMENT_OR_FILLER = re.compile(rf"\b(?:{YES}|{FILLER})\b")
DOUBT = re.compile(
    r"\?|[👎❌]|^(?:is|are|would|will|can|could|do|does) (?:it|that|this|there|you|u|i|we)\b(?<!do it)(?<!do that)|"
    r"\b(?:no|nope|nah|not|never|but|except|apart|though|tho|although|however|only|wait|hold|hang|actually|maybe|"
    r"almost|nearly|mostly|perhaps|if|unless|provided|assuming|before|first|instead|rather|change|make (?:it|that)|"
    r"wrong|"
    r"incorrect|cancel|stop|forget|think|check|ask|let me|also(?! (?:correct|right|good|fine))|sorry|oops|what|"
    r"when|where|which|how|cannot|"
    r"(?:is|are|was|were|do|does|did|ca|could|wo|would|should|has|have|ai)n'?t)\b"
)
# Words with which a guest amends a booking, perhaps in a way that no grammar has read.
AMENDING = re.compile(
    r"\d|\b(?:more|less|fewer|extra|another|other|add|plus|minus|without|later|earlier|next|week|weekend|lunch|"
    r"dinner|evening|afternoon|morning|spel\w+|with an?|should|meant?|move|swap|switch|different|"
    r"too(?= \w)(?! easy| right| please))\b"
)
HARMLESS = re.compile(
    r"\b(?:no (?:problem|worries|changes|mistakes|errors|complaints|bother)|why not|"
    r"not a problem|nothing (?:to (?:add|change)|wrong)|can'?t see anything wrong|if you would|"
    r"(?:what|(?:got|that'?s|that is) the \w+) (?:i|we) (?:wanted|asked for|said)|"
    r"(?:(?:got|that'?s|that is) (?:what|the \w+)|(?:exactly|just) what) (?:i|we) meant(?=\W*(?:$|thank|cheers)|[.!])|"
    r"couldn'?t (?:have (?:put|said) it better(?: myself)?|be (?:better|happier)|agree more)|"
    r"as (?:it|they) should be(?=$|[,.!])|before (?:\w+ ){1,2}changes? (?:it|\w+ minds?)(?: again)?|"
    r"(?:(?<=right )|(?<=correct ))this time(?=\W*(?:$|thank))|only (?:that|this) one(?=\W*(?:$|please|thank))|"
    r"sorry for (?:\w+ ?){1,4}|^no,? (?=that'?s all (?:fine|good))|"
    r"can'?t (?:wait|fault)|make it so|have a \w+ \w+|full stop)\b"
)
OUTRIGHT = re.compile(
    r"\b(?:y[ea]+s+|yeah?|yeh|yep|yup|aye|sure|correct|confirm(?:ed)?|go ahead|go for it|go on|book it|all good|"
    r"please do)\b"
)
CONDITION = re.compile(
    r"\?|[👎❌]|\b(?:if|unless|provided|providing|assuming|as long|except|apart from|maybe|perhaps|almost|nearly|"
    r"mostly)\b"
)
AMENDING_OUTRIGHT = re.compile(
    r"\b(?:make (?:it|that)|change|move|swap|switch|instead|rather|wrong|incorrect|mistake|typo|spel\w+|should|meant|"
    r"add|plus|minus|more(?! (?!people|guests|seats|chairs)\w+ than)|"
    r"fewer|less|extra|another|later|earlier|following|one after|next week|different|"
    r"lunch(?:time)?|join\w*|as well|bring\w*|surname|name|number(?! is (?:right|correct))|need|note|cancel|forget|"
    r"stop|coming|end(?:s|ing)|end (?:in|with)|right\?)\b"
)
SECOND_THOUGHTS = re.compile(
    r"\b(?:but|though|tho|although|however|only|actually|wait|hold|hang|first|no|nope|nah|oops|let me|i think|"
    r"check\w*|ask\w*|minute|sec\w*|moment|mo|"
    r"also|too|don'?t|do not|not(?! to)|isn'?t|aren'?t|yet|dunno|unsure|hm+|i guess|whatever|yeah right)\b"
)
ONLY_POLITE = re.compile(r"(?:(?:thanks?|you|so much|cheers|ta|please|h+m+|u+h*m*|e+r+m*|lol|wow|oh|ah|well)\b\W*)+")
IDIOMS = re.compile(r"^\W*(?:don'?t change a thing|nah,? yeah\b|100 ?(?:%|percent)|💯)")
REFUSAL = re.compile(
    r"\W*(?:(?:actually|oh|ah|wait|um+|hm+|sorry)\W+)*"
    r"(?:yeah,? nah|n|no+|nope|nah|👎|(?:that'?s |it'?s )?(?:wrong|incorrect|not (?:right|correct|quite)))(?!\w)"
)
# What is part of a yes to one read-back is an objection to another: "cancel it", "move it", "book it".
THAT = r"(?: (?:it|that(?: one)?|this|us|(?:the|my|our|that) (?:booking|reservation|table)))?"
CHANGE_IT = re.compile(
    rf"\b(?:(?:change|move|update|switch|swap|amend|add){THAT}(?: to| over)?|(?:make|save) (?:the|that) changes?)\b"
)
ADD_IT = re.compile(r"\b(?:add|put) (?:it|that)(?: in)?(?=(?: please)?\W*$)")
CANCEL_IT = re.compile(
    rf"\b(?:(?:cancel+|delete|scrap|remove){THAT}\b(?! the cancel)|take (?:it|us) off(?: the books?)?|"
    r"(?:i'?m )?afraid so)"
)
REGRET = re.compile(
    r"\b(?:(?:so |really )?sorry(?: again| about (?:that|this|it)| for the \w+| to mess you \w+)?|apologies|sadly|"
    r"unfortunately|(?:i'?m )?afraid(?! so)|"
    r"(?:we |i )?(?:can'?t|cannot|won'?t)(?: be able to)? (?:make it|come|be there)|"
    r"(?:see you |maybe |we'?ll come )?(?:next|another) time)\b"
)
NOT_CANCELLING = re.compile(r"\b(?:book|reserve|keep|leave|take it|see (?:you|u)|can'?t wait|no changes|still)\b")


def words_beside_yes(text: str, errand: str = "booking") -> int | None:
    """How many words a yes comes with, courtesies aside. None if it is no yes, or a doubtful one."""
    said = _for_the_errand(text, errand)
    if not (AGREEMENT.search(said) and is_free_of_doubt(text, errand)):
        return None
    weighty = HARMLESS.sub("", said)
    others = re.findall(r"[\w']+", AGREEMENT_OR_FILLER.sub("", weighty))
    return 0 if len(others) <= 3 and GO_AHEAD.search(said) else len(others)


def is_free_of_doubt(text: str, errand: str = "booking") -> bool:
    weighty = HARMLESS.sub("", _for_the_errand(text, errand))
    objects = errand == "cancellation" and NOT_CANCELLING.search(weighty)
    return not (
        objects
        or asks_for_a_moment(weighty)
        or _has_a_name(text)
        or DOUBT.search(weighty)
        or AMENDING.search(weighty)
        or ONLY_POLITE.fullmatch(weighty)
    )


def says_yes_outright(text: str, errand: str = "booking") -> bool:
    """A yes that is a clause of its own, beside others that put no condition on it and amend nothing."""
    said = HARMLESS.sub("", _for_the_errand(text, errand))
    clauses = [clause for clause in CLAUSE_END.split(said) if clause.strip()]
    yeses = [i for i, clause in enumerate(clauses) if _is_a_plain_yes(clause, opening=i == 0)]
    if not yeses or CONDITION.search(said) or AMENDING_OUTRIGHT.search(said) or _has_a_name(text):
        return False
    if errand == "cancellation" and NOT_CANCELLING.search(said):
        return False
    # What comes before the last word is over and done with: "wait, let me read it. Yes."
    after = said[said.rindex(clauses[yeses[-1]]) :]
    return not (SECOND_THOUGHTS.search(after) or (yeses[-1] and re.search(r"\bnot\W*$", said[: -len(after)])))


def _is_a_plain_yes(clause: str, *, opening: bool) -> bool:
    if opening and re.match(r"\W*(?:yes+|yeah|yep|yup|aye)\b", clause):
        return True
    return bool(OUTRIGHT.search(clause)) and words_beside_yes(clause) == 0


def _has_a_name(text: str) -> bool:
    """In "yes, Jon Smyth", the capitals may be a name put right."""
    words = " ".join(re.findall(r"(?<=[\w,] )[A-Z][a-z]+ [A-Z][a-z]+|(?<=, )[A-Z][a-z]+\W*$", text)).lower()
    return bool(re.search(r"\w", AGREEMENT_OR_FILLER.sub("", words)))


def _for_the_errand(text: str, errand: str) -> str:
    said = IDIOMS.sub("yes", plain(text))
    if errand == "cancellation":
        return REGRET.sub("", CANCEL_IT.sub("confirmed", said))
    return CHANGE_IT.sub("", said) if errand == "change" else ADD_IT.sub("book it", said)


def ends_in_yes(text: str) -> bool:
    return bool(re.search(r"\b(?:yes+|yeah|yep|book it)(?: please| thanks)?\W*$", plain(text)))


def only_acknowledges(text: str) -> bool:
    """Whether it could as well be a reply to something that the bot has just explained: "oh ok"."""
    return bool(ACKNOWLEDGEMENT.fullmatch(plain(text)))


def may_be_a_reaction(text: str) -> bool:
    """Whether a yes could as well be to a joke or a dish that came before the read-back: "ooh lovely"."""
    return not OF_THE_DEED.search(plain(text)) or bool(OF_A_DISH.search(plain(text)))


def opens_with_no(text: str) -> bool:
    return bool(REFUSAL.match(HARMLESS.sub("", IDIOMS.sub("yes", plain(text)))))
