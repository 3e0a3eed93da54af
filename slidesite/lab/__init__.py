"""Train models and compare methods."""
