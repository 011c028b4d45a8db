"""Try a study before recruiting: synthetic ratings from stated weights, and what the analysis makes of them."""
