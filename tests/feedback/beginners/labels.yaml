# Model-labelled.
war/transfer-never-pops: {kind: flood, file: war.cc, lines: [8, 14], note: "The win pile is never popped, so the same card is moved for ever."}
war/count-pile-without-pop: {kind: hang, file: war.cc, lines: [11, 12], note: "countCards never pops its copy of the pile, so the final count never ends."}
war/deal-counter-stuck: {kind: flood, file: war.cc, lines: [40, 43], note: "dealt is never increased, so the deck prints \"Card deck empty\" for ever."}
war/semicolon-after-while: {kind: hang, file: war.cc, lines: [20, 20], note: "A semicolon after the while leaves an empty loop when a win pile is turned over."}
war/null-winner-pile: {kind: crash, file: war.cc, lines: [40, 40], note: "winner stays null when the computer wins a round, and is then pushed to."}
war/recursive-move-no-base: {kind: crash, file: war.cc, lines: [12, 12], note: "moveAll recurses before it pops the card, until the stack overflows."}
war/vector-at-past-end: {kind: crash, file: war.cc, lines: [14, 16], note: "The transfer loop runs to i <= size, so vector::at throws out_of_range."}
war/deal-array-too-small: {kind: memory, file: war.cc, lines: [28, 30], note: "The array holds one hand, but both hands are dealt into it."}
war/class-missing-semicolon: {kind: build, file: war.cc, lines: [17, 17], note: "The class definition has no semicolon after its closing brace."}
war/prototype-mismatch: {kind: build, file: war.cc, lines: [50, 50], note: "transfer is declared with references but defined with a copy, so the link fails."}
war/pasted-smart-quotes: {kind: build, file: war.cc, lines: [24, 24], note: "A pasted message is in curly quotes."}
war/misspelled-method: {kind: build, file: war.cc, lines: [33, 33], note: "Deck has dealCard, not deal_card."}
cards/shuffle-modulo-51: {kind: hang, file: cards.c, lines: [29, 31], note: "rand() % 51 never picks the last slot, so the last card never finds a place."}
cards/slot-never-redrawn: {kind: hang, file: cards.c, lines: [37, 39], note: "On a taken slot the loop calls rand but never stores the new position."}
cards/suit-search-stuck: {kind: hang, file: cards.c, lines: [9, 12], note: "The search for the suit letter never advances its index."}
cards/modulo-by-zero: {kind: crash, file: cards.c, lines: [29, 30], note: "The last pass of the shuffle takes rand() % 0 (on ARM this does not trap, and the wild index crashes the next line)."}
cards/deals-below-deck: {kind: memory, file: cards.c, lines: [28, 32], note: "Dealing never checks top, so a short deck is read below index 0."}
cards/swap-through-null: {kind: crash, file: cards.c, lines: [40, 40], note: "The swap copies a card into a null pointer."}
cards/assigns-to-array: {kind: build, file: cards.c, lines: [31, 31], note: "A card is an array and cannot be copied with =."}
cards/undeclared-true: {kind: build, file: cards.c, lines: [12, 12], note: "true is used without being declared."}
pig/move-read-once: {kind: flood, file: pig.c, lines: [14, 33], note: "The move is read before the loop only, so one r rolls for ever."}
pig/goal-test-always-true: {kind: flood, file: pig.c, lines: [7, 10], note: "The goal test is true for every number, so the prompt repeats for ever."}
pig/newline-skip-stuck: {kind: hang, file: pig.c, lines: [11, 12], note: "The loop that skips the rest of the line never reads another character."}
pig/scanf-without-ampersand: {kind: crash, file: pig.c, lines: [27, 27], note: "scanf is given goal, not its address."}
pig/score-printed-as-string: {kind: crash, file: pig.c, lines: [24, 24], note: "The score is printed with %s, so holding a stake crashes."}
pig/move-buffer-too-small: {kind: memory, file: pig.c, lines: [9, 12], note: "A one-byte buffer has no room for the move's terminating zero."}
pig/capital-main: {kind: build, file: pig.c, lines: [4, 4], note: "The function is called Main, so the link finds no main."}
pig/missing-semicolon: {kind: build, file: pig.c, lines: [25, 25], note: "A statement has no semicolon."}
pyramid/row-counts-wrong-variable: {kind: flood, file: pyramid.c, lines: [17, 18], note: "The inner loop increases row instead of col, so # is printed without end."}
pyramid/retry-shadows-height: {kind: flood, file: pyramid.c, lines: [6, 10], note: "The retry reads into a second h, so after one bad height it asks for ever."}
pyramid/recursion-without-base: {kind: crash, file: pyramid.c, lines: [4, 4], note: "draw has no base case and overflows the stack."}
pyramid/non-breaking-space: {kind: build, file: pyramid.c, lines: [10, 10], note: "A pasted non-breaking space stands between int and the name."}
cipher/continue-skips-increment: {kind: hang, file: cipher.c, lines: [16, 22], note: "continue skips i++, so the first character that is not a letter loops for ever."}
cipher/key-from-wrong-argument: {kind: crash, file: cipher.c, lines: [9, 9], note: "The key is read from argv[2], which is null."}
cipher/no-room-for-terminator: {kind: memory, file: cipher.c, lines: [22, 23], note: "The copy is allocated without room for its terminating zero."}
cipher/missing-closing-brace: {kind: build, file: cipher.c, lines: [14, 19], note: "The for loop's closing brace is missing."}
median/equal-numbers-swap-for-ever: {kind: hang, file: median.c, lines: [7, 17], note: "The sort swaps equal neighbours too, so it never ends when two numbers are equal."}
median/misspelled-printf: {kind: build, file: median.c, lines: [14, 14], note: "print is not defined; printf was meant."}
linked-list/size-never-advances: {kind: hang, file: list.h, lines: [36, 38], note: "size never moves to the next node."}
linked-list/shallow-copy-double-delete: {kind: memory, file: list.h, lines: [16, 20], note: "The copy shares the original's nodes, so both destructors free them."}
linked-list/push-back-on-empty: {kind: crash, file: list.h, lines: [20, 21], note: "push_back follows a null head when the list is empty."}
linked-list/remove-search-stuck: {kind: hang, file: list.h, lines: [39, 41], note: "remove moves prev but never curr, so it spins unless the first node matches."}
linked-list/missing-template-argument: {kind: build, file: list.h, lines: [56, 56], note: "An out-of-class definition says List:: where it needs List<T>::."}
linked-list/const-method-changes-member: {kind: build, file: list.h, lines: [40, 41], note: "at is const but assigns to the cursor member."}
scores-python/retry-never-reads: {kind: flood, file: main.py, lines: [2, 3], note: "The retry loop prints its message but never reads a new count."}
scores-python/increment-outside-loop: {kind: hang, file: main.py, lines: [10, 11], note: "i += 1 is outside the summing loop."}
scores-python/bare-except-swallows-all: {kind: flood, file: main.py, lines: [2, 8], note: "Text is compared with a number, and the bare except retries for ever, past the end of input."}
scores-python/index-past-end: {kind: crash, file: main.py, lines: [10, 10], note: "The highest is read from one past the end of the list: IndexError."}
scores-python/count-used-up: {kind: crash, file: main.py, lines: [11, 11], note: "The count is run down to 0 and then divided by: ZeroDivisionError."}
scores-python/adds-number-to-text: {kind: crash, file: main.py, lines: [9, 9], note: "A number is joined to text with +: TypeError."}
scores-python/recursive-sum-never-shrinks: {kind: crash, file: main.py, lines: [4, 4], note: "The recursive sum passes the whole list on: RecursionError."}
scores-python/bad-indentation: {kind: build, file: main.py, lines: [8, 8], note: "One line of the loop is indented less than the rest: IndentationError."}
scores-python/unclosed-bracket: {kind: build, file: main.py, lines: [8, 8], note: "A closing parenthesis is missing: SyntaxError."}
scores-python/pasted-smart-quotes: {kind: build, file: main.py, lines: [5, 5], note: "A prompt is in curly quotes: SyntaxError."}
scores-java/retry-never-reads: {kind: flood, file: Main.java, lines: [8, 10], note: "The retry loop prints the prompt but never reads a new count."}
scores-java/increment-assigned-back: {kind: hang, file: Main.java, lines: [19, 22], note: "i = i++ leaves i unchanged, so the summing loop never ends."}
scores-java/semicolon-after-while: {kind: hang, file: Main.java, lines: [9, 9], note: "A semicolon after the while spins before the first prompt."}
scores-java/index-past-end: {kind: crash, file: Main.java, lines: [18, 19], note: "The loop runs to i <= length: ArrayIndexOutOfBoundsException."}
scores-java/list-never-created: {kind: crash, file: Main.java, lines: [21, 21], note: "The list is never created: NullPointerException."}
scores-java/next-line-after-next-int: {kind: crash, file: Main.java, lines: [15, 15], note: "nextLine after nextInt gives an empty string: NumberFormatException."}
scores-java/missing-semicolon: {kind: build, file: Main.java, lines: [16, 16], note: "A statement has no semicolon."}
scores-java/scanner-not-imported: {kind: build, file: Main.java, lines: [8, 8], note: "Scanner is used without its import."}
scores-java/variable-out-of-scope: {kind: build, file: Main.java, lines: [12, 12], note: "count is declared inside the do block and used in its condition."}
scores-java/missing-return: {kind: build, file: Main.java, lines: [4, 10], note: "grade has no return for the path on which every test is false."}
