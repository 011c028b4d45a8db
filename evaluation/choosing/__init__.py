"""Choose one reply among candidates, keep the record, and learn from it how to choose better."""
