"""What success, a rating and a cost are in another team's bot, as a YAML file says."""
