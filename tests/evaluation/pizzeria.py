"""Another team's Rasa bot, which takes pizza orders: its events, for tests of what is made of a log."""

import json

import numpy as np

MONDAY = 1_772_445_600  # 2026-03-02, 10:00 UTC
WEEK = 7 * 24 * 3600
SMALL_TALK = ["nice", "weather", "we", "have", "today", "evening", "hello", "there"]
NAMES = ["Ottoline Fairweather", "priya raman", "Tomasz Wójcik", "Mark Obuya"]


class Chat:
    """One session. The user answers in 5 seconds, and the bot in a tenth."""

    def __init__(self, sender, *, at=MONDAY, model="v1", channel="web"):
        self.sender, self.at, self.model, self.channel, self.events = sender, at, model, channel, []
        self.add("action", name="action_session_start").add("session_started")

    def add(self, event, **fields):
        metadata = {"model_id": self.model, **fields.pop("metadata", {})}
        self.at += 5 if event == "user" else 0.1 if event == "bot" else 0.001
        self.events.append(
            {"sender_id": self.sender, "event": event, "timestamp": self.at, "metadata": metadata, **fields}
        )
        return self

    def user(self, text, intent="inform", confidence=0.95):
        parsed = {"intent": {"name": intent, "confidence": confidence}}
        return self.add("user", text=text, parse_data=parsed, input_channel=self.channel)

    def bot(self, text, response=None, **data):
        return self.add("bot", text=text, data=data, metadata={"utter_action": response} if response else {})

    def action(self, name):
        return self.add("action", name=name)

    def slot(self, name, value):
        return self.add("slot", name=name, value=value)

    def ask(self, slot, text):
        return self.slot("requested_slot", slot).bot(text, f"utter_ask_{slot}")

    def order(self, *, size="large", topping="ham", ending="placed", fallbacks=0, name=NAMES[0], phone="0117 496 0123"):
        """`ending` is "placed", "closed" (the form closes, but the kitchen refuses), or "left" at the phone number."""
        self.user("I want a pizza", "order").action("order_form").add("active_loop", name="order_form")
        self.ask("size", "What size?")
        for attempt in range(fallbacks):
            self.user(["the usual one", "dunno lol", "whatever is cheap"][attempt % 3], "nlu_fallback", 0.3)
            self.action("order_form").ask("size", "What size?")
        self.user(size).slot("size", size).action("order_form").ask("topping", "Which topping?")
        self.user(topping).slot("topping", topping).action("order_form").ask("name", "Who is it for?")
        self.user(name).slot("name", name).action("order_form").ask("phone", "Your phone number?")
        if ending == "left":
            return self
        self.user(phone).slot("phone", phone).action("order_form").slot("requested_slot", None)
        self.add("active_loop", name=None).action("action_submit_order")
        if ending == "placed":
            self.bot(f"Thanks {name.split()[0]}, your order is in. We'll ring {phone}.", custom={"status": "placed"})
        else:
            self.bot("Sorry, the kitchen is closed.", "utter_closed")
        return self.slot("size", None).slot("topping", None)

    def rate(self, rating):
        return self.user(str(rating), "give_rating").slot("rating", rating).bot("Noted.", "utter_noted")


def save(path, chats):
    path.write_text("".join(json.dumps(event) + "\n" for chat in chats for event in chat.events), encoding="utf-8")
    return path


def trade(count, *, seed=0, rated=1.0):
    """Three weeks of orders. Ratings rise with success and fall with fallbacks, and the model v2 fails less."""
    random = np.random.default_rng(seed)
    for number in range(count):
        model, fallbacks = ("v1" if number < count / 2 else "v2"), int(random.integers(4))
        ending = random.choice(["placed", "closed", "left"], p=[0.4, 0.2, 0.4] if model == "v1" else [0.85, 0.05, 0.1])
        chat = Chat(
            f"s{number:03}x", at=MONDAY + 2.8 * WEEK * number / count, model=model, channel=["web", "sms"][number % 2]
        )
        for _ in range(random.integers(4)):
            chat.user(" ".join(random.choice(SMALL_TALK, random.integers(1, 6))), "chat").bot(
                "Quite " * random.integers(1, 9)
            )
        chat.order(size=["small", "large"][number % 3 > 0], ending=ending, fallbacks=fallbacks, name=NAMES[number % 4])
        chat.rating = int(
            np.clip(round(2.6 + 2 * (ending == "placed") - 0.4 * fallbacks + random.normal(0, 0.5)), 1, 5)
        )
        yield chat.slot("rating", chat.rating) if random.random() < rated else chat


RULES = """
success:
  action: action_submit_order
  not: {reply: sorry}
rating: {slot: rating}
"""
