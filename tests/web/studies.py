"""A participant without a browser, and a remote bot that does as it is told."""

import html
import json
import re
import time

from tests.bistro import MARKUP, Guest
from tests.receivers import http_server
from tests.web.staff import hidden, words

CARD = """
cards:
  - name: supper
    goal: A table for {party_size} on {date} at {time}, for {name} on {phone}.
    key: {party_size: 2, date: friday, time: "19:00", name: Ada Nwosu, phone: 07700 900801}
"""
RUDE = [
    {"text": f"{MARKUP} [link](javascript:alert()) <a href='javascript:alert()'>link</a>"},
    {"image": "javascript:alert()", "card": {"kind": "confirmed", "link": "javascript:alert()"}},
    {"text": "Pick one", "buttons": [{"title": MARKUP, "payload": "/affirm", "url": "javascript:alert()"}]},
]


def remote_bot(heard=None):
    def answer(_, body):
        if not body:
            return 200, ""
        sent = json.loads(body)
        (heard if heard is not None else []).append(sent)
        if sent["message"] == "sleep":
            time.sleep(3)
        odd = [{"text": "a\0b\ud800" + "c" * 9000, "buttons": [{"title": {}}, {"title": 7}, "x"]}, {"custom": {}}]
        replies = {"be rude": RUDE, "be odd": odd + [{"text": "again"}] * 50, "say nothing": []}
        if sent["message"] in ("fail", "babble"):
            return 500 if sent["message"] == "fail" else 200, "Traceback"
        return 200, json.dumps(replies.get(sent["message"], [{"text": f"You said: {sent['message']}"}]))

    return http_server(answer)


class Participant(Guest):
    def __init__(self, client, query=""):
        self.client, self.sent = client, 0
        self._arrive(client.post(f"/study{query}", data={"consent": "yes"}))
        self.address = self.page.url.path

    def _arrive(self, page):
        self.page, self.reads = page, words(page)
        if chat := re.search(r'data-id="(\w+)" data-token="(\w+)"', html.unescape(page.text)):
            self.id, self.url = chat[1], f"/api/conversations/{chat[1]}"
            self.headers = {"Authorization": f"Bearer {chat[2]}"}
        return self.reads

    def send(self, step, **fields):
        position = {"position": hidden(self.page, "position")} if 'name="position"' in self.page.text else {}
        return self._arrive(self.client.post(f"{self.address}/{step}", data=position | fields))

    def answer(self, *answers):
        return self.send("questions", **{f"item{number}": answer for number, answer in enumerate(answers, 1)})
