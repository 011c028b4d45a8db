"""A study that is being served: its participants, their cards and their arms."""
