"""Find and draw a paper's figures, tables, algorithms and equations."""
