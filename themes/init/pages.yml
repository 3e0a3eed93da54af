# Publishes the site. In the repository's Settings > Pages, set Source to "GitHub Actions".
name: Pages

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

env:
  # A git URL (git+https://...), or a path in this repository.
  SLIDESITE_SOURCE: @SOURCE@

jobs:
  publish:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 120
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          lfs: true
          submodules: true
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install slidesite
        run: python -m pip install "${SLIDESITE_SOURCE:?set it to where slidesite lies, at the top of this workflow}"
      - name: Keep the decks of unchanged papers
        uses: actions/cache@v4
        with:
          path: ~/.cache/slidesite
          # A key is written only once, so each run saves its own and starts from the newest.
          key: slidesite-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: slidesite-
      - id: pages
        uses: actions/configure-pages@v5
      - name: Build the site
        run: python -m mkdocs build # with --strict, one bad paper stops the whole site
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
