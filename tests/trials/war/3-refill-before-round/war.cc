// war.cc, Student, assignment 2
// Piles are turned over only when a card is actually needed.
#include "stack.h"
#include "card.h"

// Pre: draw or win has a card. Post: draw has a card.
void make_ready(Stack &draw, Stack &win, bool computer) {
  if (draw.empty()) {
    cout << "Moving " << (computer ? "computer's" : "your") << " win pile to draw pile." << endl;
    Card moving;
    while (win.top(moving) == success && draw.push(moving) == success) {
      win.pop();
      cout << "Moving "; moving.write_card(); cout << endl;
    }
  }
}

int main() {
  Deck deck;
  Stack my_draw, my_win, pc_draw, pc_win, tie_pile;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  int mine;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> mine;
  while (mine > 26 || mine < 1) {
    cout << "Please enter a number between 1 and 26: ";
    cin >> mine;
  }
  int pcs = mine;
  cout << "Dealing cards." << endl;
  for (int i = 0; i < mine; i++) { pc_draw.push(deck.dealCard()); my_draw.push(deck.dealCard()); }
  bool wants_more = true;
  while (wants_more && mine > 0 && pcs > 0) {
    make_ready(pc_draw, pc_win, true);
    make_ready(my_draw, my_win, false);
    char c;
    cout << "Do you want to play a round (y/n)? ";
    cin >> c;
    wants_more = c == 'y';
    if (wants_more) {
      Card m, p;
      my_draw.top(m); my_draw.pop(); mine--;
      pc_draw.top(p); pc_draw.pop(); pcs--;
      cout << "Your card is a "; m.write_card();
      cout << endl << "The computer's card is a "; p.write_card(); cout << endl;
      if (m.get_value() > p.get_value()) { my_win.push(m); my_win.push(p); mine += 2; cout << "You win this round." << endl; }
      else if (p.get_value() > m.get_value()) { pc_win.push(p); pc_win.push(m); pcs += 2; cout << "Computer wins this round." << endl; }
      else { tie_pile.push(m); tie_pile.push(p); cout << "This round is a tie." << endl; }
    }
  }
  // the sample turns the winner's pile over one last time
  if (pcs > 0) make_ready(pc_draw, pc_win, true);
  if (mine > 0) make_ready(my_draw, my_win, false);
  cout << "You have " << mine << " cards, the computer has " << pcs << " cards, and " << tie_pile.size() << " cards are in the tie pile." << endl;
  if (mine > pcs) cout << "You win!" << endl;
  else if (pcs > mine) cout << "Computer wins!" << endl;
  else cout << "Tie!" << endl;
}
