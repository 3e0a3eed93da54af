"""One paper, from its files to its deck and comparison."""
