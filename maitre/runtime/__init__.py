"""All that imports `rasa`: graph components, the tracker store, training and the embedded bot."""
