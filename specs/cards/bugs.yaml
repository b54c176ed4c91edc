# Mistakes that students make, as edits to the model solution. `grader verify cards` demands that
# each costs exactly the rules under `breaks`.

# compare_two_cards

eight-and-nine-swapped:
  breaks: [compare-numbers]
  edits:
    - {find: 234567891JQKA, replace: 234567981JQKA}
digits-keep-their-character-codes:
  breaks: [compare-numbers]
  edits:
    - find: return strchr(FACES, card[0]) - FACES;
      replace: "return card[0] >= '2' && card[0] <= '9' ? card[0] : strchr(FACES, card[0]) - FACES;"
ten-counts-as-one:
  breaks: [compare-ten]
  edits:
    - {find: 234567891JQKA, replace: 123456789JQKA}
suit-is-second-character:
  breaks: [compare-ten]
  edits:
    - {find: "card[strlen(card) - 1]", replace: "card[1]"}
crashes-on-a-ten:
  breaks: [compare-ten]
  edits:
    - find: return strchr(FACES, card[0]) - FACES;
      replace: if (card[0] == '1') { abort(); } return strchr(FACES, card[0]) - FACES;
queen-beats-king:
  breaks: [compare-faces]
  edits:
    - {find: 234567891JQKA, replace: 234567891JKQA}
letters-in-alphabetical-order:
  breaks: [compare-faces]
  edits:
    - {find: 234567891JQKA, replace: 234567891AJKQ}
pictures-all-count-ten:
  breaks: [compare-faces]
  edits:
    - find: return strchr(FACES, card[0]) - FACES;
      replace: "return strchr(\"JQK\", card[0]) ? 8 : strchr(FACES, card[0]) - FACES;"
ace-low:
  breaks: [compare-ace]
  edits:
    - &ace-low {find: 234567891JQKA, replace: A234567891JQK}
ace-equals-king:
  breaks: [compare-ace]
  edits:
    - find: return strchr(FACES, card[0]) - FACES;
      replace: "return card[0] == 'A' ? 11 : strchr(FACES, card[0]) - FACES;"
suits-reversed:
  breaks: [compare-suits]
  edits:
    - &suits-reversed {find: CDHS, replace: SHDC}
hearts-and-diamonds-swapped:
  breaks: [compare-suits]
  edits:
    - {find: CDHS, replace: CHDS}
suits-ignored:
  breaks: [compare-suits]
  edits:
    - {find: suit_rank(first) > suit_rank(second), replace: suit_rank(first) >= 0}
suit-before-face:
  breaks: [compare-suits]
  edits:
    - find: face_rank(first) != face_rank(second)
      replace: suit_rank(first) == suit_rank(second)
higher-suit-rescues-lower-face:
  breaks: [compare-suits]
  edits:
    - {find: face_rank(first) != face_rank(second), replace: face_rank(first) > face_rank(second)}
answer-reversed:
  breaks: [compare-answer]
  edits:
    - {find: (first) > , replace: (first) < , everywhere: true}
answer-reversed-for-faces-only:
  breaks: [compare-answer]
  edits:
    - {find: face_rank(first) > , replace: face_rank(first) < }
returns-the-difference:
  breaks: [compare-answer]
  edits:
    - {find: (first) > , replace: (first) - , everywhere: true}
returns-the-winners-number:
  breaks: [compare-answer]
  edits:
    - {find: "> face_rank(second);", replace: "> face_rank(second) ? 1 : 2;"}
    - {find: "> suit_rank(second);", replace: "> suit_rank(second) ? 1 : 2;"}
copies-a-ten-into-three-characters:
  breaks: [compare-bounds]
  edits:
    - find: char suit = card[strlen(card) - 1];
      replace: char copy[3]; char suit = strcpy(copy, card)[strlen(card) - 1];
ace-low-and-suits-reversed:
  breaks: [compare-ace, compare-suits]
  edits: [*ace-low, *suits-reversed]
never-true:
  breaks: [compare-numbers, compare-ten, compare-faces, compare-ace, compare-suits, compare-answer,
           compare-bounds]
  edits:
    - {find: (first) > , replace: (first) > 20 + , everywhere: true}

# deal_two_hands

top-taken-for-a-count:
  breaks: [deal-top]
  edits:
    - {find: "deck[top]);", replace: "deck[top - 1]);"}
    - {find: top >= 0, replace: top > 0}
starts-below-the-top:
  breaks: [deal-top]
  edits:
    - {find: "deck[top]);", replace: "deck[top - 1]);"}
starts-above-the-top:
  breaks: [deal-top]
  edits:
    - {find: "deck[top]);", replace: "deck[top + 1]);"}
deals-from-the-bottom:
  breaks: [deal-top]
  edits:
    - {find: "deck[top]);", replace: "deck[dealt]);"}
deals-upwards:
  breaks: [deal-top]
  edits:
    - {find: top--;, replace: top++;}
    - {find: top >= 0, replace: top >= 0 && top < DECK_SIZE}
moves-up-but-checks-for-the-bottom:
  breaks: [deal-top]
  edits:
    - {find: top--;, replace: top++;}
hand2-always-gets-the-same-card:
  breaks: [deal-top]
  edits:
    - {find: "deck[top]);", replace: "deck[hand == hand2 ? DECK_SIZE - 1 : top]);"}
always-starts-at-51:
  breaks: [deal-top]
  edits:
    - {find: "deck[top]);", replace: "deck[DECK_SIZE - 1 - dealt]);"}
hand2-first:
  breaks: [deal-turns]
  edits:
    - &hand2-first {find: "hand1 : hand2", replace: "hand2 : hand1"}
one-hand-after-the-other:
  breaks: [deal-turns]
  edits:
    - {find: dealt % 2 == 0, replace: dealt < count}
    - {find: "hand[dealt / 2]", replace: "hand[dealt % count]"}
one-index-for-both-hands:
  breaks: [deal-turns]
  edits:
    - find: strcpy(hand[dealt / 2], deck[top]);
      replace: if (dealt < HAND_SIZE) strcpy(hand[dealt], deck[top]);
skips-slot-0:
  breaks: [deal-turns]
  edits:
    - {find: int dealt = 0;, replace: int dealt = 2;}
    - {find: return dealt;, replace: return dealt - 2;}
both-cards-to-hand1:
  breaks: [deal-turns]
  edits:
    - {find: "hand1 : hand2", replace: "hand1 : hand1"}
count-shared-by-both-hands:
  breaks: [deal-count]
  edits:
    - {find: dealt < 2 * count, replace: dealt < count}
one-card-too-many:
  breaks: [deal-count]
  edits:
    - {find: dealt < 2 * count, replace: dealt <= 2 * count}
copies-two-characters:
  breaks: [deal-copy]
  edits:
    - {find: "strcpy(hand[dealt / 2], deck[top])", replace: "memcpy(hand[dealt / 2], deck[top], 2)"}
copies-no-terminator:
  breaks: [deal-copy]
  edits:
    - find: strcpy(hand[dealt / 2], deck[top])
      replace: memcpy(hand[dealt / 2], deck[top], strlen(deck[top]))
keeps-the-last-card:
  breaks: [deal-short]
  edits:
    - &keeps-last {find: top >= 0, replace: top > 0}
never-checks-the-deck:
  breaks: [deal-short]
  edits:
    - {find: " && top >= 0", replace: ""}
refuses-a-short-deck:
  breaks: [deal-short]
  edits:
    - {find: int dealt = 0;, replace: int dealt = 0; if (2 * count > top + 1) return -1;}
deals-whole-pairs-only:
  breaks: [deal-odd]
  edits:
    - {find: top >= 0, replace: top + dealt % 2 >= 1}
checks-once-for-each-pair:
  breaks: [deal-odd]
  edits:
    - {find: top >= 0, replace: (top >= 0 || dealt % 2 == 1)}
deals-before-checking:
  breaks: [deal-nothing]
  edits:
    - find: dealt < 2 * count && top >= 0
      replace: dealt == 0 || (dealt < 2 * count && top >= 0)
error-code-for-an-empty-deck:
  breaks: [deal-nothing]
  edits:
    - {find: int dealt = 0;, replace: int dealt = 0; if (top < 0) return -1;}
returns-one-hands-size:
  breaks: [deal-total]
  edits:
    - {find: return dealt;, replace: return dealt / 2;}
returns-the-number-asked-for:
  breaks: [deal-total]
  edits:
    - &returns-asked {find: return dealt;, replace: return 2 * count;}
returns-the-new-top:
  breaks: [deal-total]
  edits:
    - {find: return dealt;, replace: return top;}
marks-the-end-of-a-full-hand:
  breaks: [deal-bounds]
  edits:
    - {find: return dealt;, replace: "hand2[dealt / 2][0] = 0; return dealt;"}
reads-before-checking:
  breaks: [deal-bounds]
  edits:
    - {find: top >= 0, replace: "deck[top][0] != '?' && top >= 0"}
hand2-first-and-keeps-the-last-card:
  breaks: [deal-turns, deal-short]
  edits: [*hand2-first, *keeps-last]
keeps-the-last-card-and-miscounts:
  breaks: [deal-short, deal-total]
  edits: [*keeps-last, *returns-asked]
counts-without-dealing:
  breaks: [deal-top, deal-turns, deal-count, deal-copy, deal-short, deal-odd, deal-nothing,
           deal-total, deal-bounds]
  edits:
    - {find: "strcpy(hand[dealt / 2], deck[top]);", replace: (void) hand;}

# shuffle

collisions-overwrite:
  breaks: [shuffle-complete, shuffle-random, shuffle-junk]
  edits:
    - {find: "while (deck[position][0] != '\\0')", replace: while (0)}
last-card-left-out:
  breaks: [shuffle-complete, shuffle-random, shuffle-junk]
  edits:
    - {find: "strcpy(shuffled[random", replace: "if (i < DECK_SIZE - 1) strcpy(shuffled[random"}
draws-with-replacement:
  breaks: [shuffle-complete, shuffle-random, shuffle-junk]
  edits:
    - {find: "unshuffled[i]", replace: "unshuffled[rand() % DECK_SIZE]"}
works-only-once:
  breaks: [shuffle-complete]
  edits:
    - {find: int position;, replace: "int position; static int taken[DECK_SIZE];"}
    - {find: "deck[position][0] != '\\0'", replace: "taken[position] && deck"}
    - {find: return position;, replace: "taken[position] = 1; return position;"}
draws-position-52:
  breaks: [shuffle-complete, shuffle-random, shuffle-junk]
  edits:
    - {find: int position;, replace: "int position; if (deck[51][0] && rand() % 9 == 0) return 52;"}
often-hangs:
  breaks: [shuffle-complete]
  edits:
    - {find: "    int i;", replace: "    int i; if (rand() % 8 == 0) { for (;;) {} }"}
only-cuts:
  breaks: [shuffle-random]
  edits:
    - {find: "    int i;", replace: "    int i, cut = rand();"}
    - {find: random_free_position(shuffled), replace: (cut % DECK_SIZE + i) % DECK_SIZE}
    - &helper-unused {find: static int random_free_position, replace: int random_free_position}
ten-swaps:
  breaks: [shuffle-random]
  edits:
    - *helper-unused
    - &copy-first {find: "shuffled[i][0] = '\\0';", replace: "strcpy(shuffled[i], unshuffled[i]);"}
    - find: &placing strcpy(shuffled[random_free_position(shuffled)], unshuffled[i]);
      replace: if (i < 10) swap(shuffled[rand() % DECK_SIZE], shuffled[rand() % DECK_SIZE]);
    - &add-swap
      find: void shuffle(
      replace: |-
        static void swap(char *a, char *b) { Card t; strcpy(t, a); strcpy(a, b); strcpy(b, t); }
        void shuffle(
cards-stay-in-their-half:
  breaks: [shuffle-anywhere]
  edits:
    - {find: random_free_position(Deck deck), replace: "random_free_position(Card *deck)"}
    - {find: rand() % DECK_SIZE, replace: rand() % HAND_SIZE}
    - find: "shuffled[random_free_position(shuffled)]"
      replace: "shuffled[i / 26 * 26 + random_free_position(shuffled + i / 26 * 26)]"
last-card-never-moves:
  breaks: [shuffle-anywhere]
  edits:
    - *helper-unused
    - *copy-first
    - *add-swap
    - {find: *placing, replace: "if (i < 51) swap(shuffled[i], shuffled[rand() % (i + 1)]);"}
constant-seed:
  breaks: [shuffle-seed]
  edits:
    - &constant-seed {find: "    int i;", replace: "    int i; srand(42);"}
constant-seed-once:
  breaks: [shuffle-seed]
  edits:
    - {find: "    int i;", replace: "    int i; static int seeded; if (!seeded++) srand(42);"}
seeds-from-the-clock:
  breaks: [shuffle-seed]
  edits:
    - &include-time {find: "#include <string.h>", replace: "#include <string.h>\n#include <time.h>"}
    - {find: "    int i;", replace: "    int i; srand(time(NULL));"}
seeds-from-the-clock-once:
  breaks: [shuffle-seed]
  edits:
    - *include-time
    - {find: "    int i;", replace: "    int i; static int seeded; if (!seeded++) srand(time(NULL));"}
own-generator:
  breaks: [shuffle-seed]
  edits:
    - {find: int position;, replace: int position; static unsigned long state = 1;}
    - {find: rand() %, replace: ((state = state * 69069 + 1) >> 16 & 32767) %}
relies-on-a-blank-deck:
  breaks: [shuffle-junk]
  edits:
    - &no-clearing
      find: "for (i = 0; i < DECK_SIZE; i++) {\n        shuffled[i][0] = '\\0';\n    }"
      replace: ""
places-no-terminator:
  breaks: [shuffle-junk]
  edits:
    - find: *placing
      replace: memcpy(shuffled[random_free_position(shuffled)], unshuffled[i], strlen(unshuffled[i]));
empties-the-input:
  breaks: [shuffle-input]
  edits:
    - {find: "unshuffled[i]);", replace: "unshuffled[i]); unshuffled[i][0] = 0;"}
shuffles-the-input-then-copies:
  breaks: [shuffle-input]
  edits:
    - *helper-unused
    - *add-swap
    - {find: "shuffled[i][0] = '\\0';", replace: "swap(unshuffled[i], unshuffled[rand() % (i + 1)]);"}
    - {find: random_free_position(shuffled), replace: i}
clears-53-positions:
  breaks: [shuffle-bounds]
  edits:
    - {find: "shuffled[i][0] = '\\0';", replace: "shuffled[i][0] = shuffled[i + 1][0] = '\\0';"}
swaps-through-three-characters:
  breaks: [shuffle-bounds]
  edits:
    - {find: "unshuffled[i]);", replace: "strcpy(saved, unshuffled[i]));"}
    - {find: "    int i;", replace: "    int i; char saved[3];"}
constant-seed-and-relies-on-a-blank-deck:
  breaks: [shuffle-seed, shuffle-junk]
  edits: [*constant-seed, *no-clearing]
only-copies:
  breaks: [shuffle-complete, shuffle-random, shuffle-anywhere, shuffle-seed, shuffle-junk,
           shuffle-bounds]
  edits:
    - *helper-unused
    - {find: random_free_position(shuffled), replace: i}
never-draws-51-and-hangs:
  breaks: [shuffle-complete, shuffle-random, shuffle-anywhere, shuffle-seed, shuffle-junk,
           shuffle-input, shuffle-bounds]
  edits:
    - {find: rand() % DECK_SIZE, replace: rand() % 51}
