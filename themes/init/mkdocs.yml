site_name: Talks
site_url: !ENV [SITE_URL, ""] # the workflow sets it; link previews need it

theme:
  name: slidesite # any MkDocs theme works, Material too

plugins:
  - slidesite:
      path: . # the list of talks is the home page
      minutes: 15
      downloads: [] # any of pptx, html, pdf, md
      publish_sources: false # true also publishes each paper's PDF and its authors' slides
