"""Replies to questions, from what `restaurant.yml` says."""
