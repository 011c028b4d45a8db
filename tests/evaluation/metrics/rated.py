"""Made-up replies whose worth is known."""

import numpy as np

SUBJECTS = {
    "soup": ("Is the tomato soup vegan?", "The tomato soup is vegan, and comes with bread."),
    "parking": ("Where can we park the car?", "You can park the car behind the church."),
    "dogs": ("May I bring my dog along?", "Dogs are welcome on the terrace."),
    "wine": ("Do you have any red wine by the glass?", "We pour three red wines by the glass."),
    "cake": ("Can you bake a birthday cake?", "Our baker makes a birthday cake with two days' notice."),
    "music": ("Is there live music at night?", "A jazz trio plays music every night."),
    "cards": ("Can I pay by credit card?", "We take every credit card, and cash too."),
    "wheelchair": ("Is there a ramp for a wheelchair?", "A ramp by the door takes a wheelchair."),
}
OPENINGS = ("Hello there.", "Good evening!", "One question.", "Sorry to bother you.", "Hi again.")
ENDINGS = ("See you soon.", "Glad to help.", "Do come by.", "Just ask us.", "Enjoy your day.")
STOCK = ("I don't know.", "Sorry, I don't know. I don't know.", "I am not sure what you mean.", "Sorry, what?")
RATINGS = {"apt": 4.5, "astray": 2.0, "stock": 1.5}


def rated_replies(seed=0):
    """To each of 40 contexts: an apt reply, one meant for another question, and a stock one."""
    random, rows, subjects = np.random.default_rng(seed), [], list(SUBJECTS.values())
    for number, (question, answer) in enumerate(subjects):
        for opening, ending in zip(OPENINGS, ENDINGS, strict=True):
            other = subjects[(number + random.integers(1, len(subjects))) % len(subjects)][1]
            replies = {"apt": f"Yes. {answer}", "astray": f"Yes. {other}", "stock": str(random.choice(STOCK))}
            rows += [
                {
                    "system": system,
                    "context": ["How can I help?", f"{opening} {question}"],
                    "reference": f"{answer} {ending}",
                    "response": reply,
                    "rating": round(RATINGS[system] + random.normal(0, 0.4), 2),
                }
                for system, reply in replies.items()
            ]
    return rows
