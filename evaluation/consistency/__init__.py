"""Context consistency (Kren 2024): does a bot remember what was said earlier in the dialogue?"""
