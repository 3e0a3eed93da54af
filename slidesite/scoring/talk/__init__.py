"""What a talk takes from a paper, learned from pairs."""
