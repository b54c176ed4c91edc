// Author: A. Student
// War card game
#include "stack.h"

void mix(Deck d) {
   cout << "Shuffling the deck..." << endl;
   d.shuffle();
}

int howMany() {
   int n;
   cout << "How many cards should each player get? ";
   cin >> n;
   while (n < 1 || n > 26) {
      cout << "It has to be between 1 and 26: ";
      cin >> n;
   }
   return n;
}

bool proceed() {
   char c;
   cout << "Do you want to play a card (y/n)? ";
   cin >> c;
   return c == 'y';
}

void restack(Stack &d, Stack &w) {
   Card c;
   cout << "Win pile becomes draw pile:" << endl;
   while (w.top(c) == success) {
      cout << "  Moving "; c.write_card(); cout << endl;
      d.push(c);
      w.pop();
   }
}

int main() {
   Deck deck;
   Stack you, youWin, comp, compWin, tie;
   mix(deck);
   for (int left = howMany(); left > 0; left--) {
      comp.push(deck.dealCard());
      you.push(deck.dealCard());
   }
   while (you.size() > 0 && comp.size() > 0 && proceed()) {
      Card y, c;
      you.top(y); comp.top(c);
      you.pop(); comp.pop();
      cout << "Your card: "; y.write_card(); cout << endl;
      cout << "Computer's card: "; c.write_card(); cout << endl;
      if (y.get_value() == c.get_value()) {
         tie.push(y); tie.push(c);
         cout << "Tie." << endl;
      } else if (y.get_value() > c.get_value()) {
         youWin.push(y); youWin.push(c);
         cout << "You win the round." << endl;
      } else {
         compWin.push(c); compWin.push(y);
         cout << "Computer wins the round." << endl;
      }
      if (comp.empty() && !compWin.empty()) restack(comp, compWin);
      if (you.empty() && !youWin.empty()) restack(you, youWin);
   }
   int yt = you.size() + youWin.size(), ct = comp.size() + compWin.size();
   cout << "You: " << yt << " cards" << endl << "Computer: " << ct << " cards" << endl;
   cout << "Tie pile: " << tie.size() << " cards" << endl;
   if (yt > ct) cout << "You win!" << endl;
   else if (ct > yt) cout << "Computer wins!" << endl;
   else cout << "Draw!" << endl;
}
