"""Choose a deck's content by integer linear programming."""
