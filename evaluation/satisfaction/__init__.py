"""Satisfaction without a questionnaire: four predictors of a rating, their comparison, and the mean of all traffic."""
