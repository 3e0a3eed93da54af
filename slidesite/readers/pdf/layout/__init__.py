"""From lines scattered on pages to rows of running text in reading order."""
