"""A folder of papers in, a site out."""
