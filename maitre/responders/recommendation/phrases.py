"""The words in which guests ask for a recommendation. Each pattern is for lower-case text."""

import re

_RECOMMEND = "re[ck]{1,2}om{1,2}end"
_SOMEONE = r"(?:i|we|s?he|they|my \w+)"

# These ask for advice, though perhaps not about food.
ADVICE = re.compile(
    rf"\b(?:{_RECOMMEND}\w*|suggest\w*|advi[sc]e|recs?|reckon|ideas|best|better|nice(?:r|st)|tast(?:ier|iest)|"
    r"(?:pick|choose|decide|plan)(?: \w+){0,3} (?:for )?(?:me|us)|help (?:me|us) (?:to )?(?:choose|pick|decide)|"
    r"steer (?:me|us|her|him)|torn between|must[ -](?:try|have)|suits? (?:me|us|her|him)|"
    rf"(?:should|shall) {_SOMEONE} (?:\w+ )?(?:order|have|get|eat|try|go|pick|choose|start))\b"
)
PLAINLY = re.compile(
    rf"\b(?:what|which)(?: \w+){{0,3}} (?:(?:do|would|can) (?:you|u) (?:{_RECOMMEND}|suggest|go for|order|pick)|"
    rf"(?:should|shall) {_SOMEONE} (?:order|eat|try|go for|have))\W*(?:$|for|if|then|to|here|from)|"
    rf"^\W*(?:any )?(?:{_RECOMMEND}ations?|suggestions?|recs)\W*$|(?<!yo )\bwhat'?s good\b(?! (?:to|about|near))"
)
EITHER = re.compile(r"\b(?:or|vs|versus|between)\b")
AMONG_THOSE = re.compile(r"\b(?:those|these|them|which one|the two)\b")
WHAT_IS_LEFT = re.compile(
    rf"\b(?:what|which|anything)(?: \w+){{0,4}} (?:can|could) {_SOMEONE} (?:\w+ )?(?:eat|have|order)\b|"
    r"\b(?:what|which|anything)(?:'?s)?(?: \w+){0,3} (?:safer?|suitable|ok|okay|left|fine)\b|"
    rf"\b(?:anything|a \w+) {_SOMEONE} can\b|\b(?:my|our|her|his) options\b|\bwhat does that leave\b"
)
SURPRISE = re.compile(
    r"\b(?:surprise|whatever|dealer|random|up to you|(?:you|u|just) (?:pick|choose|decide)|not (?:fussy|picky)|"
    r"(?:eat|like|love)(?: \w+){0,2} (?:any|every)thing|(?:pick|choose)\b.{0,30}\b(?:me|us)|one thing)\b"
)
NO_TASTES = re.compile(
    r"\b(?:anything|everything|don'?t (?:mind|know|care)|dunno|no idea|not sure|no preference|easy|none|nothing)\b"
)
WHY = re.compile(r"\W*(?:(?:but|oh|and|ok|hm+),? )?(?:why|how come|what makes)\b(?!.*\b(?:need|number|name|phone)\b)")
ANOTHER_DISH = re.compile(r"\b(?:(?:any|some)thing (?:else|different)|what else|another (?:one|dish|suggestion))\b")
ANOTHER = re.compile(
    rf"{ANOTHER_DISH.pattern}|\b(?:another|other|different|second choice|alternative|one more|"
    r"instead|not (?:that|for me|feeling)|nah|nope|no thanks|had that)\b|^\W*(?:no|next)\W*$"
)
AND_THEN = re.compile(r"\W*(?:and|(?:what|how) about|ok|now)\b")
AFTERWARDS, BEFOREHAND = (
    re.compile(r"\b(?:after(?:wards)?|to follow|to finish)\b"),
    re.compile(r"\b(?:before|first course)\b"),
)
A_FAVOURITE = re.compile(
    r"\b(?:popular|signature|special(?:i?ty|ities)|best[ -]?sell\w+|famous|known for|most people|everyone)\b"
)
# What the menu gives no way to tell.
A_QUALITY = re.compile(
    r"\b(?:light\w*|health\w+|heart(?:y|ie\w+)|filling|warming|comfort\w*|calori\w+|romantic|quick\w*)\b"
)
A_TASTE = re.compile(r"\b(?:(?:dis)?likes?|hates?|stand|keen|fan|into)\b")
GOOD_VALUE = re.compile(r"\b(?:cheap\w*|value|budget|skint|broke|affordable|inexpensive)\b")
COURSES = re.compile(r"\b(?:(three|3)|two|2)[ -]courses?\b|\b((?:whole|full) (?:meal|dinner))\b")
A_DEAL = re.compile(r"\b(?:set|fixed|deal|offer|prix|tasting|have to|time|long)\b")
COST = re.compile(r"\b(?:how much|costs?|come to|per head|each|price)\b")
SOMETHING = re.compile(r"\b(?:something|anything|most|food|dish|meal|main|option|choice)\b")
ANY = re.compile(r"\W*(?:so |and |ok )?(?:any\w*|show|is there|what(?:'?s)?(?! (?:would|do you|should)))\b")
OF_A_MEAL = re.compile(r"\b(?:to (?:follow|finish)|course)\b")
