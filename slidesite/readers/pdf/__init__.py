"""Read a paper from its PDF."""
