"""From rows in reading order to title, authors, abstract, sections and sentences."""
