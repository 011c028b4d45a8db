"""The two ways in which a request can't be met."""


class InputError(ValueError):
    """Bad input. The message says where it is, what is wrong, and how to mend it."""


class NotEnoughData(InputError):
    """Sound input that can't carry a model: too few ratings, or nothing that varies."""
