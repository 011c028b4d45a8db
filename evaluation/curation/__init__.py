"""Choose the dialogues to analyse, join ratings to them, and keep personal details out of what is shown."""
