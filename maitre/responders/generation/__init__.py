"""A reply from the language model that the owner names. It is off until one is named."""

from maitre.responders.generation.failure import NoOffer
from maitre.responders.generation.responder import FIT, Generation

__all__ = ["FIT", "Generation", "NoOffer"]
