name: Check

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian has Chromium as a plain package, and the network tests make namespaces.
    container:
      image: python:3.11-bookworm
      options: --privileged
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --editable '.[dev]'
      # The system tests need Xvfb, AT-SPI or network namespaces.
      - run: python -m pytest --numprocesses 2 -m "not system"

  bundles:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [linux, others]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python -m pip install --editable '.[dev]'
      - run: python tools/bundle.py
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --title "OXS $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
