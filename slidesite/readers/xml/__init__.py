"""Read GROBID TEI and JATS."""
