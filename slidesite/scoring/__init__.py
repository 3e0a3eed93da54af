"""How much each part of a paper deserves a place in a talk."""
