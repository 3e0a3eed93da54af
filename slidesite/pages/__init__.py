"""The index, the comparison and each paper's page."""
