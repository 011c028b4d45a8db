"""A log as open data: with pseudonyms, personal details masked, and a reward for each reply."""
