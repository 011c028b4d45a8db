"""Praise, hostility and filler, where they are aimed at the bot and not at the topic."""

from __future__ import annotations

from evaluation.live.phrases import Phrases
from evaluation.live.words import BREAK, clauses_of, word_set

PRAISE = (
    "great perfect excellent brilliant awesome amazing wonderful fantastic superb lovely fab fabulous terrific "
    "helpful useful impressive clever smart"
)
MILD_PRAISE = "good nice cool interesting funny best"
INSULTS = (
    "useless stupid dumb idiot idiots idiotic moron rubbish garbage trash crap crappy shit shitty bullshit terrible "
    "awful horrible pathetic hopeless pointless worthless ridiculous annoying frustrating unhelpful incompetent rude "
    "worst boring ugly liar loser unacceptable"
)
CLASSES = {
    "praise": PRAISE,
    "mild": MILD_PRAISE,
    "insult": INSULTS,
    "lead": "oh ah ok yes wow well and but omg ugh god man",
    "very": "so very really such such_a a an the just absolutely pretty super a_really a_very bloody fucking",
    "bot": "bot assistant robot machine service chat system app",
    "work": "job work answer answers suggestion suggestions recommendation recommendations idea ideas choice choices "
    "advice help tip tips",
}
APPROVAL = Phrases(
    [
        "^ <lead>? that_is/that_was/this_is/this_was/that_sounds/sounds? <very>? <praise> thanks/thank_you? $",
        "^ <lead>? <very>? <praise>/<mild> <work>/<bot>",
        "those/these/that/this are/were/is/was all? <very>? <praise>/<mild> <work>",
        "you are/were/have_been <very>? <praise>/<mild> !at/with/to/for/in",
        "thanks/thank_you for !nothing/wasting",
        "thanks/thank_you so_much/very_much/a_lot/a_million/again",
        "many thanks",
        "^ <lead>? i? really? appreciate/love you/it/that/your_help/the_help $",
        "^ <lead>? well_done/spot_on/you_rock/much_appreciated/that_helps/that_helped",
        "^ <lead>? that_is? exactly/just what i wanted/needed",
        "nice/great/good/fun talking/chatting to/with you",
    ],
    **CLASSES,
)
HOSTILITY = Phrases(
    [
        "^ <lead>? you/this_is/that_is/how/what_a? <very>? <insult> $",
        "you/bot/you_people are/is/were <very>? <insult>/bad/a_joke/no_help/no_good",
        "are you <very>? <insult>",
        "this/your <bot> is <very>? <insult>/bad/a_joke",
        "<insult>/bad <bot>",
        "^ <lead>? you/this/bot/this_bot suck/sucks",
        "fuck/screw/damn/hate you/off/this_bot",
        "shut_up/piss_off/stfu/ffs/wtf/go_to_hell/thanks_for_nothing",
        "^ <lead>? go_away/get_lost/fuck/fuck_this $",
        "waste/wasting/wasted of? my? time",
        "^ <lead>? you_are/that_is/this_is/that_was? not <very>? helpful/helping/useful",
    ],
    **CLASSES,
)
DECLINING = Phrases(["no thanks/thank_you", "no $ ^ thanks/thank_you", "thanks/thank_you anyway/anyways/though"])
FILLER = word_set("yes ok sure right correct alright fine good cool hm hmm mhm mm uh huh um erm oh ah aha please")
FILLING_PHRASES = {"i see", "got it", "go on", "go ahead", "sounds good", "that is right", "that is fine", "all right"}
THANKS = word_set("thanks thank")
COURTESY = FILLER | THANKS | word_set(f"{BREAK} you bye goodbye hi hello hey haha lol glad that is all {PRAISE}")


def is_approval(words: str) -> bool:
    """The "thanks" of "7pm, thanks" is only manners."""
    said = set(words.split())
    return (APPROVAL.found_in(words) or bool(said & THANKS and said <= COURTESY)) and not DECLINING.found_in(words)


def is_filler(words: str) -> bool:
    return all(clause in FILLING_PHRASES or FILLER.issuperset(clause.split()) for clause in clauses_of(words))
