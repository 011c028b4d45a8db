"""Maitre's own wording of each instrument, in the published order, meaning and polarity.

Stored answers name the wording that was shown, so a change to any item needs a new `WORDING`.
"""

WORDING = "maitre-1"

AGREEMENT = ("Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree")
QUALITY = ("Very poor", "Poor", "Fair", "Good", "Very good")

RATING_ITEMS = ("How was this chat?",)

SUS_ITEMS = (
    "I'd be glad to use this assistant often.",
    "The assistant was more complicated than it had to be.",
    "Using the assistant took little effort.",
    "I couldn't manage this assistant without an expert's help.",
    "The things that the assistant does fit well together.",
    "The assistant too often behaved one way, then another.",
    "Nearly anyone would get the hang of this assistant fast.",
    "Using the assistant felt clumsy.",
    "I was sure of myself while using the assistant.",
    "There was much to learn before I could get anywhere with the assistant.",
)

CUQ_ITEMS = (
    "The assistant had a lifelike character that held my interest.",
    "It felt too much like talking to a machine.",
    "I was made to feel welcome at the start.",
    "The assistant came across as cold.",
    "The assistant made clear what it is for and what it covers.",
    "I was never told what the assistant is for.",
    "I found my way around the chat without trouble.",
    "A person could easily get muddled in this chat.",
    "The assistant grasped what I meant.",
    "Much of what I typed went past the assistant.",
    "The replies were fitting and told me what I needed.",
    "The replies were beside the point.",
    "When something went wrong, the assistant recovered well.",
    "Any slip seemed to throw the assistant completely.",
    "Using the assistant took very little effort.",
    "The assistant was highly complicated.",
)

# A report names each item by its topic, since a study may have shown any wording.
SUS_TOPICS = (
    "Wish to use", "Complexity", "Ease", "Need for help", "Integration", "Inconsistency", "Quick to learn",
    "Clumsiness", "Confidence", "Much to learn",
)  # fmt: skip
CUQ_TOPICS = (
    "Personality", "Machine-like", "Welcome", "Coldness", "Scope made clear", "Purpose unstated", "Navigation",
    "Confusion", "Understanding", "Missed inputs", "Useful replies", "Irrelevant replies", "Recovery from errors",
    "Thrown by errors", "Ease", "Complexity",
)  # fmt: skip
UEQ_TOPICS = (
    "Enjoyment", "Comprehension", "Creativity", "Learning", "Value", "Excitement", "Interest", "Predictability",
    "Speed", "Invention", "Support", "Quality", "Simplicity", "Appeal", "Modernity", "Comfort", "Security",
    "Motivation", "Expectations", "Efficiency", "Clarity", "Practicality", "Order", "Attraction", "Friendliness",
    "Innovation",
)  # fmt: skip
UEQ_S_FROM_UEQ = (11, 13, 20, 21, 6, 7, 10, 15)
UEQ_S_TOPICS = tuple(UEQ_TOPICS[number - 1] for number in UEQ_S_FROM_UEQ)
UMUX_LITE_TOPICS = ("Does what is needed", "Ease of use")
TLX_TOPICS = ("Mental demand", "Physical demand", "Temporal demand", "Performance", "Effort", "Frustration")
TOPICS_OF_ASKED = {"sus": SUS_TOPICS, "cuq": CUQ_TOPICS, "rating": ("Rating",)}
PARADISE_TOPICS = (
    "Understanding the system", "Being understood", "Ease of the task", "Pace", "Knowing what to say", "Sluggishness",
    "Expected behaviour", "Future use",
)  # fmt: skip

# The other instruments, as a study asks them.
AGREEMENT_OF_SEVEN = (
    "Strongly disagree", "Disagree", "Slightly disagree", "Neutral", "Slightly agree", "Agree", "Strongly agree",
)  # fmt: skip
UMUX_LITE_ITEMS = ("The assistant can do what I need it to do.", "I had no trouble using the assistant.")
PARADISE_ITEMS = (
    "I could follow what the assistant wrote.",
    "The assistant took my messages as I meant them.",
    "Getting my task done took little effort.",
    "The chat moved at a speed that suited me.",
    "At each step I knew what I could write.",
    "The assistant often kept me waiting.",
    "The assistant behaved as I thought it would.",
    "I would choose this assistant another time.",
)
# The worse end first. A form turns the reversed items round.
UEQ_ENDS = (
    ("irritating", "a pleasure"), ("makes no sense", "makes sense"), ("unimaginative", "imaginative"),
    ("slow to pick up", "quick to pick up"), ("of little worth", "worthwhile"), ("tedious", "thrilling"),
    ("loses my attention", "holds my attention"), ("erratic", "does as foreseen"), ("sluggish", "speedy"),
    ("run-of-the-mill", "ingenious"), ("gets in my way", "helps me along"), ("poor", "fine"),
    ("intricate", "simple"), ("off-putting", "appealing"), ("commonplace", "ahead of its time"),
    ("disagreeable", "agreeable"), ("feels unsafe", "feels safe"), ("discouraging", "encouraging"),
    ("falls short of what I expected", "lives up to what I expected"), ("wastes effort", "saves effort"),
    ("muddling", "plain to follow"), ("unworkable", "handy"), ("untidy", "orderly"), ("uninviting", "inviting"),
    ("cold", "warm"), ("sticks to old ways", "tries new ways"),
)  # fmt: skip
TLX_ITEMS = (
    ("How hard did you have to think?", "not at all", "very hard"),
    ("How much bodily work, such as typing, did it take?", "next to none", "a great deal"),
    ("How pressed for time did you feel?", "not at all", "very pressed"),
    ("How far did you fall short of your goal?", "not at all", "completely"),
    ("How much did you have to put in to get as far as you did?", "next to nothing", "a great deal"),
    ("How tense or put out did you feel?", "not at all", "extremely"),
)
