name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      model:
        description: Put the in-page model (378 MB) on the site. To keep it there after a push, set the variable TOOLGLASS_MODEL to true
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          cache: npm
      - uses: actions/setup-python@v7
        with:
          python-version: '3.13'
      - name: Set the class's files aside, since the tests expect a site with no presets
        run: find public -name '*.json' -delete
      - run: .ci/run
      - name: Put the model on the site only if asked, though the tests may have fetched it
        env:
          WITH_MODEL: ${{ github.event_name != 'pull_request' && (inputs.model || vars.TOOLGLASS_MODEL == 'true') }}
        run: if [ "$WITH_MODEL" = true ]; then npm run model; else rm -rf public/models; fi
      - run: git restore public && npm run build
      - name: Require Python in the site, since a build goes on without it when pip fails
        run: ls dist/assets/python-*.bin
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
