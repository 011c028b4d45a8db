# For `rasa run`. This channel has no login and lets a client choose any sender id, so give guests `maitre serve`.
rest:
