#include "card.h"
#include "stack.h"
#include <cctype>
void turnOver(Stack &w, Stack &d) {
   Card c;
   while (!w.empty()) {
      w.top(c); d.push(c); w.pop();
      c.write_card();
      cout << (w.empty() ? "\n" : ", ");
   }
}
int main() {
   Deck deck; Stack draw1, win1, draw2, win2, tie;
   int size; char key;
   cout << "Shuffling the deck.\n"; deck.shuffle();
   cout << "How many cards should each player get (max 26)?\n"; cin >> size;
   while (size < 1 or size > 26) { cout << "Must be between 1 and 26. Enter again:\n"; cin >> size; }
   while (draw1.size() < size) { draw2.push(deck.dealCard()); draw1.push(deck.dealCard()); }
   cout << "Cards are dealt. Ready to start? [y/n]\n"; cin >> key;
   bool alive = true;
   while (alive and tolower(key) == 'y') {
      Card one, two;
      draw1.top(one); draw1.pop(); draw2.top(two); draw2.pop();
      cout << "You play the "; one.write_card(); cout << " and the computer plays the "; two.write_card(); cout << ".\n";
      if (one.get_value() > two.get_value()) { win1.push(one); win1.push(two); cout << "You win this hand.\n"; }
      else if (two.get_value() > one.get_value()) { win2.push(two); win2.push(one); cout << "Computer wins this hand.\n"; }
      else { tie.push(one); tie.push(two); cout << "This hand is a tie.\n"; }
      if (draw2.empty() and not win2.empty()) { cout << "Moving computer's win pile to draw pile: "; turnOver(win2, draw2); }
      if (draw1.empty() and not win1.empty()) { cout << "Moving your win pile to draw pile: "; turnOver(win1, draw1); }
      alive = not draw1.empty() and not draw2.empty();
      if (alive) { cout << "Keep going? [y/n]\n"; cin >> key; }
   }
   int a = draw1.size() + win1.size(), b = draw2.size() + win2.size();
   cout << "You have " << a << " cards. The computer has " << b << " cards. The tie pile has " << tie.size() << " cards.\n";
   if (a > b) cout << "You are the winner!\n";
   else if (b > a) cout << "The computer is the winner!\n";
   else cout << "Tie game!\n";
   cout << "Thanks for playing.\n";
}
