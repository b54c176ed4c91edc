#include "stack.h"
#include "card.h"

int both(const Stack &a, const Stack &b) { return a.size() + b.size(); }

void stash(Stack &s, Card first, Card second, const char *msg) {
   s.push(first);
   s.push(second);
   cout << msg << endl;
}

void flipPile(Stack &w, Stack &d) {
   int n = d.empty() ? w.size() : 0;
   for (int i = 0; i < n; i++) {
      Card k;
      w.top(k); w.pop(); d.push(k);
      cout << "Moving "; k.write_card(); cout << endl;
   }
}

int main() {
   Stack drawA, winA, drawB, winB, out;
   Deck deck;
   deck.shuffle();
   cout << "Shuffling cards." << endl;
   int amt = -1;
   while (amt < 1 or amt > 26) {
      cout << "How many cards in each hand (not more than 26)? ";
      cin >> amt;
   }
   cout << "Dealing cards." << endl;
   for (int i = 0; i < amt * 2; i++) {
      Card next = deck.deal_card();
      if (i % 2) drawA.push(next); else drawB.push(next);
   }
   while (both(drawA, winA) > 0 and both(drawB, winB) > 0) {
      char ok = 'n';
      cout << "Do you want to continue (y/n)? ";
      cin >> ok;
      if (ok != 'y') break;
      Card a, b;
      drawA.top(a); drawA.pop();
      drawB.top(b); drawB.pop();
      cout << "Your card is a "; a.write_card(); cout << endl;
      cout << "The computer's card is a "; b.write_card(); cout << endl;
      if (a.get_value() > b.get_value()) stash(winA, a, b, "You win this round.");
      else if (b.get_value() > a.get_value()) stash(winB, b, a, "Computer wins this round");
      else stash(out, a, b, "This round is a tie.");
      flipPile(winB, drawB);
      flipPile(winA, drawA);
   }
   cout << "You have " << both(drawA, winA) << " cards." << endl;
   cout << "The computer has " << both(drawB, winB) << " cards." << endl;
   cout << "There are " << out.size() << " cards in the tie pile." << endl;
   int gap = both(drawA, winA) - both(drawB, winB);
   cout << (gap == 0 ? "Even!" : gap > 0 ? "You win!" : "Computer wins!") << endl;
}
