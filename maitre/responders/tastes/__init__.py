"""The preference memory: what a guest likes, rejects and must not eat."""
