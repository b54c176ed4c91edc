/* Student
   Assignment 2: the card game War */
#include "card.h"
#include "stack.h"

// Pre: 1 <= n <= 26  Post: both piles have n cards
void deal(Deck &deck, Stack &computer, Stack &user, int n) {
  cout << "\nDealing cards.\n\n";
  while (n-- > 0) { computer.push(deck.dealCard()); user.push(deck.dealCard()); }
}
// Post: draw is refilled from win if it was empty
void check(Stack &draw, Stack &win, string name) {
  if (!draw.empty() || win.empty()) return;
  cout << "Moving " << name << " win pile to draw pile.\n";
  Card c;
  while (win.top(c) == success) { cout << "Moving "; c.write_card(); cout << "\n"; draw.push(c); win.pop(); }
}
int main() {
  Deck deck;
  Stack u_draw, c_draw, u_win, c_win, t;
  cout << "Shuffling cards.\n";
  deck.shuffle();
  int n;
  cout << "How many cards in each hand (not more than 26)? ";
  while (cin >> n && (n < 1 || n > 26))
    cout << (n < 1 ? "Please enter a number greater than zero: " : "That's too many cards.  Please enter a number less than 27: ");
  deal(deck, u_draw, c_draw, n);
  char a;
  cout << "Do you want to begin playing (y/n)? ";
  bool more = cin >> a && a == 'y';
  while (more) {
    Card u, c;
    u_draw.top(u); c_draw.top(c); u_draw.pop(); c_draw.pop();
    cout << "\nYour card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card();
    if (c.get_value() > u.get_value()) { cout << "\nComputer wins this round\n\n"; c_win.push(c); c_win.push(u); }
    else if (c.get_value() < u.get_value()) { cout << "\nYou win this round.\n\n"; u_win.push(u); u_win.push(c); }
    else { cout << "\nThis round is a tie.\n\n"; t.push(u); t.push(c); }
    check(c_draw, c_win, "computer's"); check(u_draw, u_win, "your");
    more = !u_draw.empty() && !c_draw.empty();
    if (more) { cout << "Do you want to continue (y/n)? "; more = cin >> a && a == 'y'; }
  }
  int U = u_draw.size() + u_win.size(), C = c_draw.size() + c_win.size();
  cout << "You have " << U << " cards.\nThe computer has " << C << " cards.\nThere are " << t.size() << " cards in the tie pile.\n"
       << (U > C ? "You win!\n" : U < C ? "Computer wins!\n" : "Tie!\n");
}
