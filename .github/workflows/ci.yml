name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  readme:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      # As on a user's computer: a test is skipped if it needs PyTorch or a browser that is not there.
      TASK: env -u CI ${{ matrix.system == 'windows-latest' && 'python scripts/tasks.py' || 'make' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Run, get a verdict from each model, and stop
        run: |
          $TASK run &
          curl --fail --retry 120 --retry-delay 5 --retry-all-errors http://127.0.0.1:8737/v1/health
          for kind in comments reviews; do
            curl --fail-with-body --json "{\"$kind\": [{\"text\": \"It works well.\"}]}" "http://127.0.0.1:8737/v1/$kind"
          done
          export PATH="$PWD/.venv/bin:$PWD/.venv/Scripts:$PATH"
          winnow status
          winnow stop
      - name: Test
        run: $TASK test

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: env -u CI make lint wheels dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist/
          if-no-files-found: error
