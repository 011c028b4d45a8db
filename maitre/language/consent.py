"""Yes and no. A yes writes to the book, so it must be there in words, with nothing beside it that casts doubt."""

from __future__ import annotations

import re

from maitre.language.words import plain

YES = (
    r"y|y+[ea]+s+(?:sir)?|yse|yea+h*|yeha|yaeh|ye|yeh|yh|yep+(?:ers)?|yup+|ya+h?|yay|aye|ok+(?:ay|ey|ie)?|k+|sure|correct|"
    r"right(?:o|io)?|alright(?:y)?|fine|good|great|perfect(?:o)?|lovely|brill(?:iant)?|excellent|fab(?:ulous)?|"
    r"fantastic|wonderful|awesome|amazing|super|superb|splendid|marvell?ous|terrific|smashing|ace|sweet|nice|cool|"
    r"grand|ideal|beautiful|exactly|accurate|absolutely|definitely|certainly|totally|indeed|affirmative|roger|"
    r"confirm(?:ed|ing)?|agreed?|approved?|accept(?:ed)?|proceed|works|deal|done|sorted|bingo|bet|spot on|bang on|"
    r"of course|by all means|in order|go (?:ahead|for it|on)|"
    r"(?:book|do|reserve|take) (?:it|that)|book (?:me|us) in|please do|"
    r"that'?s (?:it|the one)|that'?ll do|(?:you|u)(?:'?ve)? got it|nailed it|make it so|lock it in|uh[ -]?huh|mhm|"
    r"no (?:problem|worries|changes)|why not|all set|lgtm|we'?re on|beauty|oui|s[ií]|ja|👍|👌|✅"
)
FILLER = (
    r"that'?s|that|it'?s|it|is|are|this|those|all|everything|looks?|sounds?|seems?|to|for|me|us|please|pls|plz|"
    r"thanks?|thankyou|thx|ty|you|u|so|very|much|many|cheers|ta|x+|oh|ah|just|thing|and|then|see|there|let'?s|i|we|"
    r"be|will|would|book|mate|bye|details|kindly|appreciated?|can'?t wait|people|ppl|at|on|of|the|under|table|a"
)
AGREEMENT = re.compile(rf"\b(?:{YES})\b|[👍👌✅]")
GO_AHEAD = re.compile(r"(?:^|[,.!] |please )(?:go ahead|book (?:it|that))(?: please)?\W*$")
ACKNOWLEDGEMENT = re.compile(r"(?:(?:oh|ah|ok+(?:ay)?|k|(?:al)?right|cool|i see|then|thanks?|you|cheers|ta)\b\W*)+")
AGREEMENT_OR_FILLER = re.compile(rf"\b(?:{YES}|{FILLER})\b")
DOUBT = re.compile(
    r"\?|[👎❌]|^(?:is|are|would|will|can|could|do|does) (?:it|that|this|there|you|u|i|we)\b(?<!do it)(?<!do that)|"
    r"\b(?:no|nope|nah|not|never|but|except|apart|though|tho|although|however|only|wait|hold|hang|actually|maybe|"
    r"almost|nearly|mostly|perhaps|if|unless|provided|assuming|before|first|instead|rather|change|make (?:it|that)|"
    r"wrong|"
    r"incorrect|cancel|stop|forget|think|check|ask|let me|also|sorry|oops|what|when|where|which|how|cannot|"
    r"(?:is|are|was|were|do|does|did|ca|could|wo|would|should|has|have|ai)n'?t)\b"
)
# Words with which a guest amends a booking, perhaps in a way that no grammar has read.
AMENDING = re.compile(
    r"\d|\b(?:more|less|fewer|extra|another|other|add|plus|minus|without|later|earlier|next|week|weekend|lunch|"
    r"dinner|evening|afternoon|morning|spel\w+|with an?|should|meant?|move|swap|switch|different|too(?! easy| right))\b"
)
HARMLESS = re.compile(
    r"\b(?:no (?:problem|worries|changes|mistakes|errors|complaints|bother)|why not|"
    r"can'?t (?:wait|fault)|make it so|have a \w+ \w+|full stop)\b"
)
IDIOMS = re.compile(r"^\W*(?:nah,? yeah\b|100 ?(?:%|percent)|💯)")
REFUSAL = re.compile(
    r"\W*(?:yeah,? nah|n|no+|nope|nah|👎|(?:that'?s |it'?s )?(?:wrong|incorrect|not (?:right|correct|quite)))(?!\w)"
)
# What is part of a yes to one read-back is an objection to another: "cancel it", "move it", "book it".
THAT = r"(?: (?:it|that(?: one)?|this|us|(?:the|my|our|that) (?:booking|reservation|table)))?"
CHANGE_IT = re.compile(
    rf"\b(?:(?:change|move|update|switch|amend|add){THAT}(?: to)?|(?:make|save) (?:the|that) changes?)\b"
)
CANCEL_IT = re.compile(rf"\b(?:cancel+|delete|scrap|remove){THAT}\b")
REGRET = re.compile(
    r"\b(?:(?:so |really )?sorry(?: again| about (?:that|this|it)| for the \w+| to mess you \w+)?|apologies|sadly|"
    r"unfortunately|(?:i'?m )?afraid(?: so)?|(?:we |i )?(?:can'?t|cannot|won'?t) (?:make it|come|be there)|"
    r"(?:see you |maybe )?(?:next|another) time)\b"
)
NOT_CANCELLING = re.compile(r"\b(?:book|reserve|keep|leave|take it|see (?:you|u)|can'?t wait|no changes|still)\b")


def words_beside_yes(text: str, errand: str = "booking") -> int | None:
    """How many words a yes comes with, courtesies aside. None if it is no yes, or a doubtful one."""
    said = IDIOMS.sub("yes", plain(text))
    if errand == "change":
        said = CHANGE_IT.sub("", said)
    elif errand == "cancellation":
        said = REGRET.sub("", CANCEL_IT.sub("confirmed", said))
        if NOT_CANCELLING.search(said):
            return None
    weighty = HARMLESS.sub("", said)
    if not AGREEMENT.search(said) or DOUBT.search(weighty) or AMENDING.search(weighty):
        return None
    others = re.findall(r"[\w']+", AGREEMENT_OR_FILLER.sub("", weighty))
    # In "yes, Jon Smyth", the capitals may be a name put right.
    if any(word.lower() in others for word in re.findall(r"(?<=[\w,] )[A-Z][a-z]+", text)):
        return None
    return 0 if len(others) <= 3 and GO_AHEAD.search(said) else len(others)


def only_acknowledges(text: str) -> bool:
    """Whether it could as well be a reply to something that the bot has just explained: "oh ok"."""
    return bool(ACKNOWLEDGEMENT.fullmatch(plain(text)))


def opens_with_no(text: str) -> bool:
    return bool(REFUSAL.match(HARMLESS.sub("", IDIOMS.sub("yes", plain(text)))))
