"""Why a request gets 503. Each `cause` is for the log, and each `said` for the guest."""

import logging

RETRY_SOON = {"Retry-After": "1"}


class Unavailable(Exception):
    cause = "the database or Redis failed"
    said = "Our book is out of reach, so I can't take that just now. Please try again, or ring {phone}."

    def tell(self, phone: str) -> str:
        logging.getLogger(__name__).warning("Guests are refused: %s.", self.cause)
        return self.said.format(phone=phone)


class Busy(Unavailable):
    cause = "too many requests were waiting, or one waited too long to start"
    said = "We're very busy, so I can't take that just now. Please try again in a moment, or ring {phone}."


class Overdue(Unavailable):
    cause = "a request took too long"
    said = "That is taking too long, so I can't tell you whether it was taken. Please send it again, or ring {phone}."
