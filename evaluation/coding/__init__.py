"""Success where only a person can tell: a sheet out, verdicts in, and how far they agree."""
