/* Correct With Labels | CSCI 132-02 | HW 2 | 2014-02-11
   War as a scoreboard: both sides live in arrays, and the output is labels and values. */
#include <cstdio>
#include "stack.h"

enum { CPU, PLAYER };
static const char *const NAME[] = {"CPU", "Player"};
static Stack draw[2], won[2], discard;

/* pre: side is CPU or PLAYER; post: returns how many cards it owns */
static int total(int side) { return draw[side].size() + won[side].size(); }

/* pre: pile has a card; post: that card is printed, removed and returned */
static Card pull(Stack &pile) {
   Card card;
   if (pile.top(card) == success) pile.pop();
   card.write_card();
   return card;
}

/* pre: both draw piles have a card; post: one round is settled and empty draw piles are refilled */
static void play_round() {
   Card card[2];
   for (int side = CPU; side <= PLAYER; side++) {
      printf("%-7s: ", NAME[side]);
      card[side] = pull(draw[side]);
      puts("");
   }
   int lead = card[PLAYER].get_value() - card[CPU].get_value();
   int best = lead > 0 ? PLAYER : CPU;
   printf("Round winner: %s\n", lead ? NAME[best] : "none (tie)");
   Stack &pile = lead ? won[best] : discard;
   pile.push(card[best]);
   pile.push(card[1 - best]);

   for (int side = PLAYER; side >= CPU; side--) {
      if (!draw[side].empty() || won[side].empty()) continue;
      printf("Turning over %s win pile:\n", NAME[side]);
      while (!won[side].empty()) {
         printf("  moved ");
         draw[side].push(pull(won[side]));
         puts("");
      }
   }
}

int main() {
   int cards = 0;
   while (cards < 1 || cards > 26) {
      char word[32];
      printf("Hand size [1-26]: ");
      if (scanf("%31s", word) != 1) return 0;
      cards = atoi(word);
   }
   Deck deck;
   deck.shuffle();
   for (int i = 0; i < 2 * cards; i++) draw[i % 2].push(deck.dealCard());

   bool running = true;
   while (running && total(CPU) && total(PLAYER)) {
      char reply[32];
      printf("Next round? [y/n]: ");
      running = scanf("%31s", reply) == 1 && (reply[0] == 'y' || reply[0] == 'Y');
      if (running) play_round();
   }

   printf("Player cards: %d | CPU cards: %d | Tie pile: %d\n", total(PLAYER), total(CPU), discard.size());
   int lead = total(PLAYER) - total(CPU);
   printf("Winner: %s\n", lead ? NAME[lead > 0] : "none (tie)");
}
