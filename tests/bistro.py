"""The tests' restaurant and clock, and a guest who talks to it over HTTP."""

from pathlib import Path

from evaluation import read_logs

FILE = Path(__file__).with_name("bistro.yml")
NOW = "2027-06-02T10:00"  # a Wednesday
STAFF_TOKEN = "staff-secret"
STAFF = {"Authorization": f"Bearer {STAFF_TOKEN}"}
WHOLE_REQUEST = "A table for 2 on Friday at 7pm, name Ada Nwosu, 07700 900801"
MARKUP = "<img src=x onerror=alert()><b>bold</b>"


class Guest:
    def __init__(self, client, origin="scripted", **more):
        self.client = client
        self.opened = opened = client.post("/api/conversations", json={"origin": origin, **more}).json()
        self.id = opened["id"]
        self.url = f"/api/conversations/{self.id}"
        self.headers = {"Authorization": f"Bearer {opened['token']}"}
        self.sent = 0

    def post(self, route, **body):
        return self.client.post(f"{self.url}/{route}", json=body, headers=self.headers)

    def say(self, *texts):
        """Return all that the bot said to the last of them."""
        for text in texts:
            response = self.post("messages", text=text)
            assert response.status_code == 200, response.text
            self.sent += 1
        self.reply = response.json()
        return "\n".join(message["text"] for message in self.reply["messages"])

    @property
    def expects(self):
        return self.reply["expects"]


def confirmed(client):
    bookings = client.get("/api/staff/bookings", headers=STAFF).json()["bookings"]
    return [booking for booking in bookings if booking["status"] == "confirmed"]


def staff_books(client, party_size=8, start="2027-06-04T19:00", **other):
    booking = {"name": "Taken", "phone": "07700 900999", "party_size": party_size, "start": start, **other}
    return client.post("/api/staff/bookings", json=booking, headers=STAFF)


def logged(house, guest):
    """A chat's tasks with their outcomes, and its tags."""
    corpus = read_logs(house.database.url or house.database.path)
    tasks, turns = (table[table["dialogue_id"] == guest.id] for table in (corpus.tasks, corpus.turns))
    return list(zip(tasks["kind"], tasks["outcome"], strict=True)), [tag for tags in turns["tags"] for tag in tags]
