"""Keep the real book in step with a developer's own booking system."""
