"""Read the authors' own slides."""
