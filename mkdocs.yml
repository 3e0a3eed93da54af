# The manual, with the example papers as a live demo: `mkdocs serve`.
site_name: slidesite
site_description: Turn a folder of scientific papers into a website of talk drafts

theme:
  name: mkdocs
  nav_style: dark
  highlightjs: false # it would load from another site

plugins:
  - search
  - slidesite:
      papers: examples/papers
      path: demo
      title: Demo
      minutes: 10
      compare: [textrank]
      downloads: [pptx, html, md]
      publish_sources: true

nav:
  - Home: index.md
  - Demo: demo/index.md
  - Guide:
      - papers.md
      - site.md
      - decks.md
      - editing.md
      - exports.md
      - languages.md
  - Publishing:
      - mkdocs.md
      - sphinx.md
      - deploy.md
      - safety.md
  - Reference:
      - cli.md
      - options.md
      - api.md
  - How it works:
      - reading.md
      - figures.md
      - slides.md
      - talk.md
      - methods.md
      - rouge.md
      - alignment.md
      - evaluation.md
      - speed.md
      - architecture.md
