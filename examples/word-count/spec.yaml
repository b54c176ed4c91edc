name: word-count
title: Word count
files: [count.c]
starter: starter

parts:
  count:
    plain:
      points: 40
      text: Lines, words and characters are counted.
      cases: tests/plain-*.in
    spacing:
      points: 25
      text: Any run of spaces, tabs and newlines separates words.
      cases: tests/spacing-*.in
    ends:
      points: 25
      text: The input may be empty, or lack a last newline.
      cases: tests/ends-*.in
    long-lines:
      points: 10
      text: A line may be very long.
      cases: tests/long-*.in
      hidden: true
