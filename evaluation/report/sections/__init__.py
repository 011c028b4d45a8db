"""The body of a report on logs or on a table of factors."""
