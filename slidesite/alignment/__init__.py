"""Which section each author slide presents."""
