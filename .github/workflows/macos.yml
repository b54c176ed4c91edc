# Students' self-check on a Mac: Apple's clang, libc++, the plain runner and no sandbox.
name: macOS

on: [push, pull_request]

permissions:
  contents: read

jobs:
  self-check:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install --editable .
      - name: Correct programs get full marks
        run: |
          grader check submissions/war/correct
          grader check submissions/cards/correct
          grader check submissions/pig/correct
      - name: Each known bug costs its own rule
        run: |
          grader verify war
          grader verify cards
          grader verify pig
