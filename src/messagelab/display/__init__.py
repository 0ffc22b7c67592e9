"""Ways to see a conversation."""
