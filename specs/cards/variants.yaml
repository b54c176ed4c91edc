# Other right answers, as edits to the model solution. `grader verify cards` demands that each
# earns full marks.

true-is-not-one:
  edits:
    - {find: "> face_rank(second);", replace: "> face_rank(second) ? 7 : 0;"}
    - {find: "> suit_rank(second);", replace: "> suit_rank(second) ? -1 : 0;"}
suits-by-their-letters:
  edits:
    - {find: "strchr(SUITS, suit) - SUITS", replace: "suit - SUITS[0]"}
numbers-by-atoi:
  edits:
    - find: return strchr(FACES, card[0]) - FACES;
      replace: "return atoi(card) ? atoi(card) - 2 : strchr(FACES, card[0]) - FACES;"

clears-the-hands-first:
  edits:
    - find: int dealt = 0;
      replace: int dealt = 0; memset(hand1, 0, sizeof(Hand)); memset(hand2, 0, sizeof(Hand));
marks-unused-slots:
  edits:
    - find: int dealt = 0;
      replace: |-
        int dealt = 0, slot;
        for (slot = 0; slot < HAND_SIZE; slot++) strcpy(hand1[slot], strcpy(hand2[slot], "XX"));
blanks-the-dealt-cards:
  edits:
    - {find: top--;, replace: "deck[top--][0] = 0;"}
copies-with-memcpy:
  edits:
    - find: strcpy(hand[dealt / 2], deck[top])
      replace: memcpy(hand[dealt / 2], deck[top], sizeof(Card))

next-free-position:
  edits:
    - &draw-once {find: int position;, replace: int position = rand() % DECK_SIZE;}
    - {find: "    position = rand() % DECK_SIZE;", replace: position = (position + 1) % DECK_SIZE;}
previous-free-position:
  edits:
    - *draw-once
    - {find: "    position = rand() % DECK_SIZE;", replace: position = (position + 51) % DECK_SIZE;}
first-free-position:
  edits:
    - {find: int position;, replace: "int position, tries = 0;"}
    - {find: position = rand() % DECK_SIZE;, replace: "position = tries++ ? tries - 2 : rand() % 52;"}
scales-rand:
  edits:
    - {find: rand() % DECK_SIZE, replace: (int) (rand() / (RAND_MAX + 1.0) * DECK_SIZE)}
fisher-yates:
  edits:
    - &helper-unused {find: static int random_free_position, replace: int random_free_position}
    - &copy-first {find: "shuffled[i][0] = '\\0';", replace: "strcpy(shuffled[i], unshuffled[i]);"}
    - &add-swap
      find: void shuffle(
      replace: |-
        static void swap(char *a, char *b) { Card t; strcpy(t, a); strcpy(a, b); strcpy(b, t); }
        void shuffle(
    - find: &placing strcpy(shuffled[random_free_position(shuffled)], unshuffled[i]);
      replace: swap(shuffled[i], shuffled[rand() % (i + 1)]);
swaps-with-any-position:
  edits:
    - *helper-unused
    - *copy-first
    - *add-swap
    - {find: *placing, replace: "swap(shuffled[i], shuffled[rand() % DECK_SIZE]);"}
no-card-stays-in-place:
  edits:
    - *helper-unused
    - *copy-first
    - *add-swap
    - {find: *placing, replace: "if (i > 0) swap(shuffled[i], shuffled[rand() % i]);"}
52-random-swaps:
  edits:
    - *helper-unused
    - *copy-first
    - *add-swap
    - {find: *placing, replace: "swap(shuffled[rand() % DECK_SIZE], shuffled[rand() % DECK_SIZE]);"}
1040-random-swaps:
  edits:
    - *helper-unused
    - *copy-first
    - *add-swap
    - find: *placing
      replace: int n; for (n = 0; n < 20; n++) swap(shuffled[rand() % 52], shuffled[rand() % 52]);
seeds-from-rand:
  edits:
    - {find: "    int i;", replace: "    int i; srand(rand());"}

debug-prints:
  edits:
    - {find: "#include <string.h>", replace: "#include <string.h>\n#include <stdio.h>"}
    - {find: top--;, replace: 'printf("dealt %s, hand1 starts %s\n", deck[top--], hand1[0]);'}
    - {find: "    return strchr(SUITS", replace: '    printf("suit of %s\n", card); return strchr(SUITS'}
    - {find: "    } while", replace: '    printf("trying position %d\n", position); } while'}
leftover-main:
  edits:
    - find: void shuffle(
      replace: |-
        int main(void) { return compare_two_cards("2C", "AS"); }
        void shuffle(
