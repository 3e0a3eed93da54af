"""Find a PDF's figures, tables, algorithms and equations, and the regions that its body text leaves out."""

from slidesite.readers.pdf.figures.find import Found, Region, find_figures

__all__ = ["Found", "Region", "find_figures"]
