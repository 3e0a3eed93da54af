"""Bytes in, papers and author slides out."""
