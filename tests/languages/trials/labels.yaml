# Model-labelled. Every correct-... program is meant to be correct.
python/bug-floor-division: {bug: "The mean uses //, so its fraction is lost.", input: "3\n70\n95\n82\n"}
python/bug-strict-cutoffs: {bug: "Cutoffs use >, so a mean of exactly 90, 80, 70 or 60 gets the letter below.", input: "2\n85\n95\n"}
python/bug-lowest-starts-at-zero: {bug: "The lowest starts at 0, so it is always 0.", input: "3\n70\n95\n82\n"}
python/bug-compares-strings: {bug: "Lowest and highest compare text, so 100 and one-digit scores are misplaced.", input: "3\n100\n95\n82\n"}
python/bug-asks-again-only-once: {bug: "An if in place of a loop accepts a second bad count.", input: "0\n11\n2\n50\n60\n70\n70\n70\n70\n70\n70\n70\n70\n70\n"}
python/bug-rejects-ten: {bug: "range(1, 10) refuses a count of 10.", input: "10\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n"}
python/bug-round-drops-zeros: {bug: "round(mean, 2) prints 85.0 or 82.5 rather than two decimals.", input: "2\n80\n90\n"}
python/bug-elif-skips-highest: {bug: "With elif, a score that sets the lowest never sets the highest: wrong when the first is the highest.", input: "3\n95\n82\n70\n"}
python/bug-letter-from-rounded-mean: {bug: "The letter comes from the mean rounded to a whole number, so 89.67 is an A.", input: "3\n89\n90\n90\n"}
python/bug-set-loses-duplicates: {bug: "Scores go in a set, so repeats count once in the mean.", input: "3\n90\n90\n60\n"}
python/bug-no-d-grade: {bug: "There is no D: a mean in the sixties gets F.", input: "2\n60\n70\n"}
python/bug-perfect-mean-gets-f: {bug: "The table has no entry for 10, so a mean of 100 gets F.", input: "2\n100\n100\n"}
python/bug-reverse-sort-swaps-ends: {bug: "A descending sort swaps the lowest and the highest.", input: "3\n70\n95\n82\n"}
python/bug-zero-score-refused: {bug: "A score of 0 is refused and asked for again.", input: "2\n0\n80\n90\n"}
python/bug-letter-of-last-score: {bug: "The letter is that of the last score, not of the mean.", input: "3\n82\n70\n95\n"}
java/bug-integer-division: {bug: "sum / count divides ints, so the mean loses its fraction.", input: "3\n70\n95\n82\n"}
java/bug-switch-falls-through: {bug: "The D case has no break, so a mean in the sixties gets F.", input: "2\n62\n68\n"}
java/bug-sorts-unused-slots: {bug: "All ten slots are sorted, so the lowest is 0 with fewer than ten scores.", input: "3\n70\n95\n82\n"}
java/bug-no-upper-limit: {bug: "A count above 10 is accepted.", input: "11\n2\n50\n60\n70\n70\n70\n70\n70\n70\n70\n70\n"}
java/bug-gaps-between-bands: {bug: "Bands end at 89, 79 and 69, so a mean such as 89.5 gets F.", input: "2\n89\n90\n"}
java/bug-mean-truncated: {bug: "The mean is cut off rather than rounded: 82.666 prints as 82.66.", input: "3\n70\n95\n83\n"}
java/bug-format-drops-zeros: {bug: "The pattern #.## prints 85 or 82.5 rather than two decimals.", input: "2\n80\n90\n"}
java/bug-highest-skips-last: {bug: "The search for the highest stops before the last score.", input: "3\n70\n82\n95\n"}
java/bug-missing-else-all-d: {bug: "The ifs have no else, so every passing mean gets D.", input: "3\n70\n95\n82\n"}
java/bug-rejects-one: {bug: "A count of 1 is refused.", input: "1\n2\n50\n60\n"}
java/bug-lowest-starts-at-99: {bug: "The lowest starts at 99, so it is wrong when every score is 100.", input: "2\n100\n100\n"}
java/bug-e-for-fail: {bug: "Letters are counted on from A, so a failing mean gets E.", input: "2\n40\n55\n"}
java/bug-divides-by-loop-counter: {bug: "The total is divided by the loop counter, which ends one above the count.", input: "3\n70\n95\n82\n"}
java/bug-sixty-exactly-fails: {bug: "The D test uses >, so a mean of exactly 60 gets F.", input: "2\n50\n70\n"}
java/bug-compares-with-previous: {bug: "The highest compares each score with the one before, not with the best so far.", input: "3\n95\n70\n82\n"}
