"""Eckstein's metrics for live users: engagement, sentiment, explicit ratings and retention."""
