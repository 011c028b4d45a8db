"""The restaurant as its owner describes it, and its book."""
