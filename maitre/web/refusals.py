"""Why a request gets 503. Each `said` is for the guest, and takes the restaurant's phone number."""

RETRY_SOON = {"Retry-After": "1"}


class Unavailable(Exception):
    said = "Our book is out of reach, so I can't take that just now. Please try again, or ring {phone}."


class Busy(Unavailable):
    said = "We're very busy, so I can't take that just now. Please try again in a moment, or ring {phone}."


class Overdue(Unavailable):
    said = "That is taking too long, so I can't tell you whether it was taken. Please send it again, or ring {phone}."
