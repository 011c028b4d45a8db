"""All that imports `rasa`: graph components, the tracker store, training and the embedded bot."""

from maitre.runtime.starting import defer_unused_imports

defer_unused_imports()
