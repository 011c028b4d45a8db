"""Score replies with any of the metrics, compare systems, and check the metrics against people."""
