# Model-labelled. One line per buggy program: the bug, and an input that shows it.
pyramid:
  bug-left-aligned: {bug: "prints no leading spaces", input: "3\n"}
  bug-extra-leading-space: {bug: "one space too many on every row", input: "3\n"}
  bug-accepts-zero: {bug: "accepts 0 instead of asking again", input: "0\n3\n"}
  bug-rejects-eight: {bug: "rejects the valid height 8", input: "8\n"}
  bug-asks-again-only-once: {bug: "if instead of a loop, so a second bad height is accepted", input: "9\n10\n3\n"}
  bug-accepts-decimal: {bug: "atoi accepts 2.5 as 2", input: "2.5\n3\n"}
  bug-quits-on-letters: {bug: "exits on a non-number instead of asking again", input: "foo\n3\n"}
  bug-upside-down: {bug: "widest row comes first", input: "3\n"}
  bug-last-row-missing: {bug: "the bottom row is not drawn", input: "3\n"}
  bug-padding-fixed-at-three: {bug: "pads to width 3 whatever the height", input: "5\n"}
cipher:
  bug-no-wraparound: {bug: "does not wrap from z to a", args: ["3"], input: "xyz\n"}
  bug-large-key-wraps-once: {bug: "subtracts 26 only once, so large keys fail", args: ["55"], input: "xyz\n"}
  bug-loses-capitals: {bug: "capitals become lower case", args: ["13"], input: "Hello, world!\n"}
  bug-first-word-only: {bug: "reads only the first word", args: ["13"], input: "Hello, world!\n"}
  bug-usage-exits-zero: {bug: "exits with 0 after the usage message", args: [], input: ""}
  bug-extra-arguments-accepted: {bug: "runs normally with two arguments", args: ["1", "2"], input: "abc\n"}
  bug-crashes-without-argument: {bug: "reads argv[1] before checking argc", args: [], input: ""}
  bug-shifts-digits: {bug: "digits are moved too", args: ["3"], input: "room 101\n"}
  bug-rejects-key-zero: {bug: "treats key 0 as invalid", args: ["0"], input: "abc\n"}
  bug-letter-z-not-moved: {bug: "z and Z are not treated as letters", args: ["1"], input: "Zebra zoo\n"}
invert:
  bug-header-inverted: {bug: "inverts the header too", input: "IN (hex) 50 49 43 31 10 20"}
  bug-stops-at-pixel-255: {bug: "fgetc result kept in a char, so pixel 255 looks like EOF", input: "IN (hex) 50 49 43 31 10 ff 20"}
  bug-feof-extra-byte: {bug: "while(!feof) writes one extra byte", input: "IN (hex) 50 49 43 31 10 20"}
  bug-no-open-check: {bug: "crashes when IN cannot be opened", input: "IN does not exist"}
  bug-missing-file-wrong-code: {bug: "returns -1 (code 255) instead of 1", input: "IN does not exist"}
  bug-fixed-buffer-truncates: {bug: "handles only the first 1024 bytes", input: "IN is a header and 5000 pixels"}
  bug-subtracts-from-256: {bug: "writes 256 - p", input: "IN (hex) 50 49 43 31 10 20"}
  bug-header-written-as-string: {bug: "header is cut at a zero byte", input: "IN (hex) 02 00 01 00 10 20"}
  bug-silent-on-missing-file: {bug: "exits with 1 but prints no message", input: "IN does not exist"}
  bug-stops-at-black-pixel: {bug: "stops at a pixel of value 0", input: "IN (hex) 50 49 43 31 10 00 20"}
linked-list:
  bug-shallow-copy: {bug: "copy shares its nodes, which are freed twice", input: "a.push_back(1); List<int> b(a); destroy both"}
  bug-destructor-frees-only-head: {bug: "destructor leaks all nodes but the first", input: "push_back(1); push_back(2); destroy (leak check)"}
  bug-remove-leaks-node: {bug: "remove never deletes the node", input: "push_back(1); remove(1); destroy (leak check)"}
  bug-stale-tail-after-remove: {bug: "tail dangles after the last node is removed", input: "push_back(1); push_back(2); remove(2); push_back(3); at(1)"}
  bug-removes-every-match: {bug: "removes all matches, not the first", input: "push_back(1); push_back(1); remove(1); size() should be 1"}
  bug-copy-is-reversed: {bug: "copy is in reverse order", input: "a.push_back(1); a.push_back(2); List<int> b(a); b.at(0) should be 1"}
  bug-size-stale-after-head-remove: {bug: "size is not reduced when the first node is removed", input: "push_back(1); remove(1); size() should be 0"}
  bug-remove-crashes-when-empty: {bug: "remove dereferences a null head", input: "remove(1) on an empty list"}
  bug-destructor-reads-freed-node: {bug: "destructor reads the link after delete", input: "push_back(1); destroy (memory check)"}
  bug-copy-of-empty-crashes: {bug: "copy constructor dereferences a null head", input: "List<int> a; List<int> b(a);"}
word-count:
  bug-counts-separators-as-words: {bug: "counts every separator as a word", input: "a  b\n"}
  bug-tab-not-separator: {bug: "tabs do not separate words", input: "a\tb\n"}
  bug-last-word-lost: {bug: "misses a word at the very end of input", input: "one two"}
  bug-long-line-splits-words: {bug: "a word crossing the 1024-byte buffer counts more than once", input: "3000 letters x, then a newline"}
  bug-labelled-output: {bug: "prints labels with the numbers", input: "one two\nthree\n"}
  bug-prints-a-prompt: {bug: "prints a prompt though nothing else is allowed", input: "one two\nthree\n"}
  bug-counts-unterminated-line: {bug: "counts a last line that has no newline", input: "one two"}
  bug-newlines-not-characters: {bug: "newlines are left out of the character count", input: "one two\nthree\n"}
  bug-empty-input-prints-nothing: {bug: "prints nothing instead of 0 0 0", input: ""}
  bug-punctuation-splits-words: {bug: "punctuation separates words", input: "don't stop\n"}
median:
  bug-ties-fall-through: {bug: "strict comparisons give the third number on a tie", input: "4 4 9\n"}
  bug-prints-the-mean: {bug: "prints the rounded mean", input: "1 2 90\n"}
  bug-maximum-starts-at-zero: {bug: "wrong when all three are negative", input: "-7 -2 -5\n"}
  bug-one-sorting-pass: {bug: "wrong when the smallest comes last", input: "9 6 1\n"}
  bug-second-typed-with-echo: {bug: "prints the second number typed, after repeating all three", input: "7 2 5\n"}
  bug-chained-comparison: {bug: "writes low <= x <= high, which C does not chain", input: "7 2 5\n"}
  bug-rejects-limits: {bug: "rejects -100 and 100", input: "-100 3 100\n"}
  bug-sorts-as-text: {bug: "compares the numbers as strings", input: "9 10 20\n"}
  bug-all-equal-no-answer: {bug: "prints no answer when all three are equal", input: "4 4 4\n"}
  bug-wrong-index-after-sorted-list: {bug: "shows the sorted list, then calls the largest the median", input: "7 2 5\n"}
