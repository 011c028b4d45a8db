"""The ways of saying "you have not understood me"."""

from __future__ import annotations

from evaluation.live.phrases import Phrases
from evaluation.live.words import clauses_of, word_set

CLASSES = {
    "lead": "no but and well ok so yes um erm hey look ugh lol sorry because again",
    "you": "you bot this_thing",
    "do": "do does did are is can will have has were",
    "still": "still just really obviously quite",
    "say": "say ask mean tell_you type write request",
    "said": "said asked meant told_you typed wrote requested gave_you mentioned",
    "saying": "saying asking telling_you talking_about looking_for after trying_to",
    "grasp": "understand understanding understood listen listening hear hearing get_it get_me get_what getting_it "
    "getting_me getting_what getting_this follow following read reading paying_attention comprehend",
    "answer": "answer answering answered address addressing addressed",
    "question": "question questions request message point problem",
    "that": "that this it which answer reply response",
}
NOT_WHAT_I_ASKED = [
    "not <still>? exactly? at_all? what/the_thing/the_question i have? had? just? <said>/ask/mean/want/wanted/need",
    "not <still>? what i am/was <saying>",
    "not the ... i <said>",
    "not my question/point/request",
    "opposite of what i",
    "^ <lead>? i did_not/never ever? say/said/mention/mentioned/mean/meant/request/requested !to/goodbye",
    "^ <lead>? i did_not/never/have_not ask/asked/tell_you/told_you",
    "^ <lead>? i am/was not asking/talking_about/trying_to",
    "who/nobody/no_one said/asked anything/about/for/you",
]
NOT_UNDERSTOOD = [
    "you <still>? <do> <still>? not <still>? seem_to? <grasp>",
    "bot/this_thing <still>? <do> not <still>? <grasp>",
    "you/your <still>? not/never <grasp>",
    "<do> you not <grasp>",
    "do/did/can/are you read/listen/listening/hear_me/hear_what/deaf/paying_attention !me/my/to/it/out/a/any/books",
    "do/can you understand me/anything/english/what",
    "not think/sure you are? have? <grasp>",
    "you have/are/must_have? misunderstood/misunderstand/misunderstanding/misheard/misread/misinterpreted",
    "you are/seem/sound/look !not ... confused/lost/mistaken",
    "you are? confusing/mixing",
    "you understand/understood nothing",
    "what part of ... not/unclear",
    "^ <lead>? please? listen/pay_attention/focus to_me? carefully? $",
    "listen_to/read what/the_whole ... <said>/<saying>/write/message/sentence/thing",
    "^ <lead>? please? read my/the ... <question>",
    "talking/speaking to a brick? wall",
]
SAID_BEFORE = [
    "^ <lead>? i have? already/just? said/told_you/gave_you/given_you/answered !to/hi/hello/goodbye/no_to/yes_to",
    "i have? already/just told_you/gave_you/said/answered/gave_it/asked_you",
    "^ <lead>? i asked you/about/if/whether/what/when/where/how/who/which/why",
    "^ no/but i asked",
    "^ no/but i am/was asking/talking_about",
    "^ <lead>? as/like i have? already/just? said/told_you/mentioned/explained",
    "like i said $",
    "i am asking ... not",
    "i said $",
    "how many more? times do/must/have i/you",
    "for the second/third/fourth/last/hundredth time $",
    "let me rephrase/repeat/spell/say_it_again/say_that_again",
    "^ <lead>? i repeat",
    "repeat/repeating myself",
]
NOT_ANSWERED = [
    "you/<that> <still>? <do> <still>? not <still>? <answer>",
    "^ <still>? <do>? not <answer> my/the/me",
    "you never <answer>",
    "not an/the answer",
    "^ <lead>? please/just/can_you/could_you? please/just? answer me/my/the/what",
    "you/stop/keep are/have? just? ignore/ignored/ignoring/skipped/avoiding/avoided/dodging",
    "miss/missed/missing the/my point",
]
LOOPING = [
    "you just? keep/kept on? asking/saying/repeating/giving/telling/sending/showing/suggesting",
    "you have? already/just asked/said_that/told_me_that",
    "you have? asked/said/told me? that/this already/before/twice",
    "you/stop are/have? been? just? repeating/repeated",
    "why are/do you ... again",
    "all you do is repeat/say/ask",
    "why do/will/can you not answer/tell_me/say/just",
    "stop asking/saying",
    "going round/around? in circles",
    "stuck in a loop",
    "same answer/reply/response/question again/every_time/over",
]
OFF_THE_MARK = [
    "^ <lead>? that/this/you/answer <still>? make/makes/made/are_making no sense",
    "^ <lead>? that/this/you? <do> not make/making any? sense",
    "what <do> <that> got/have/has to do with",
    "<that> has/is/have got? nothing to do with",
    "^ <lead>? that_is/this_is? irrelevant/unrelated/not_relevant/not_related/off_topic/nonsense/gibberish",
    "what are you talking/on about",
    "where/how did you get ... from",
    "^ <lead>? that_is/this_is/you_are? <still>? all? wrong/incorrect/not_right/not_correct/not_it/not_close $",
    "^ <lead>? wrong answer/one/day/date/time/name/number/place/thing/again",
    "you have? got/have/had ... wrong/mixed_up/backwards",
    "you have? got/have/booked/picked/chose/chosen/gave_me/given_me/put/heard the wrong",
]
COMPLAINTS = Phrases(
    [*NOT_WHAT_I_ASKED, *NOT_UNDERSTOOD, *SAID_BEFORE, *NOT_ANSWERED, *LOOPING, *OFF_THE_MARK], **CLASSES
)
MEANT = Phrases(["^ <lead>/obviously? i meant !to", "^ no/but/yes_but i mean", "^ no $ ^ i mean"], **CLASSES)
OWN_FAULT = Phrases(["sorry/oops/whoops/typo/apologies/wait", "my mistake/bad/fault"])
BEWILDERED = word_set("huh what eh wtf")


def is_complaint(words: str) -> bool:
    if COMPLAINTS.found_in(words) or (" mean" in words and MEANT.found_in(words) and not OWN_FAULT.found_in(words)):
        return True
    return len(words) < 20 and bool(set(said := clauses_of(words)) & BEWILDERED) and set(said) <= {*BEWILDERED, "no"}
