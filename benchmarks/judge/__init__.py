"""The light judge's examples and its fit, and every metric against people's ratings."""
