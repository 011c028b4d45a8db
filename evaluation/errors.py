"""The two ways in which a request can't be met."""

import re

# A message quotes its input, which must not steer a terminal or fail to print.
UNPRINTABLE = re.compile(r"[\0-\b\v-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class InputError(ValueError):
    """Bad input. The message says where it is, what is wrong, and how to mend it."""

    def __str__(self) -> str:
        return UNPRINTABLE.sub(lambda sign: ascii(sign[0])[1:-1], super().__str__())


class NotEnoughData(InputError):
    """Sound input that can't carry a model: too few ratings, or nothing that varies."""
