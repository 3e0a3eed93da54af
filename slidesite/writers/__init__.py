"""A deck as reveal.js, PPTX, PDF, Markdown or JSON."""
