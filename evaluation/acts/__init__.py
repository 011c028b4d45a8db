"""Simulated guests' dialogue acts against people's: the direct evaluation of Schatzmann et al. (2006)."""
