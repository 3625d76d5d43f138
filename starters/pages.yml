# Publishes the site on GitHub Pages after each push, and every night so that the feed and the sitemap get the new day.
#
# In the repository's settings:
# 1. Under Pages, set the source to GitHub Actions.
# 2. Under Secrets and variables, Actions, add the variable GEN_SITE_GIT: the git address of gen-site's source.
name: Publish

on:
  push:
    branches: [main, master]
  schedule:
    # In UTC. Make it just after midnight in the time zone below.
    - cron: "7 0 * * *"
  workflow_dispatch:

env:
  # The zone whose date the feed follows, such as America/New_York.
  TZ: UTC
  GEN_SITE_GIT: ${{ vars.GEN_SITE_GIT }}

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - name: Find gen-site's newest commit
        id: source
        run: |
          commit=$(git ls-remote "${GEN_SITE_GIT:?Add this variable as the top of the workflow says}" HEAD | cut -f 1)
          echo "commit=${commit:?That address has no repository}" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/.cargo/bin/gen-site
          key: gen-site-${{ runner.os }}-${{ steps.source.outputs.commit }}
      - name: Install gen-site
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          COMMIT: ${{ steps.source.outputs.commit }}
        run: |
          rustup update stable
          cargo install --locked --git "$GEN_SITE_GIT" --rev "$COMMIT" gen-site
      - uses: actions/configure-pages@v5
        id: pages
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: gen-site --out public --base-url "$BASE_URL"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: public
      - uses: actions/deploy-pages@v4
        id: deploy
