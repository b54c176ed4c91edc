// Student - War with little pictures of the cards
#include <iomanip>
#include "card.h"
#include "stack.h"

const char *FACE[13] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
const char *SUIT[4] = {"Clubs","Diamonds","Hearts","Spades"};

void drawTable(Card l, Card r) {
   cout << left << "\n    YOU          COMPUTER\n+----------+   +----------+\n";
   cout << "| " << setw(9) << FACE[l.get_value()] << "|   | " << setw(9) << FACE[r.get_value()] << "|\n";
   cout << "| " << setw(9) << SUIT[l.get_suit()] << "|   | " << setw(9) << SUIT[r.get_suit()] << "|\n";
   cout << "+----------+   +----------+\n";
}

void upsideDown(Stack pile[], const char *name) { // pile[0] draw, pile[1] win
   if (pile[0].size() > 0 || pile[1].size() == 0) return;
   cout << name << " win pile is turned over:\n";
   Card c;
   while (pile[1].top(c) == success) {
      cout << "  " << FACE[c.get_value()] << " of " << SUIT[c.get_suit()] << "\n";
      pile[0].push(c);
      pile[1].pop();
   }
}

int main() {
   Stack you[2], com[2], ties;
   Deck d;
   d.shuffle();
   int n = -1;
   while (n < 1 || n > 26) { cout << "Cards in each hand (1-26)? "; cin >> n; }
   for (int i = 0; i < n; i++) { com[0].push(d.dealCard()); you[0].push(d.dealCard()); }
   char in;
   cout << "Show the cards (y/n)? ";
   cin >> in;
   bool alive = true;
   while (alive && in == 'y') {
      Card l, r;
      you[0].top(l); you[0].pop();
      com[0].top(r); com[0].pop();
      drawTable(l, r);
      if (l.get_value() > r.get_value()) { cout << "You win the round\n"; you[1].push(l); you[1].push(r); }
      else if (l.get_value() < r.get_value()) { cout << "Computer wins the round\n"; com[1].push(r); com[1].push(l); }
      else { cout << "Tie\n"; ties.push(l); ties.push(r); }
      upsideDown(com, "Computer's");
      upsideDown(you, "Your");
      alive = !(you[0].empty() || com[0].empty());
      if (alive) { cout << "Show the cards (y/n)? "; cin >> in; }
   }
   int a = you[0].size() + you[1].size(), b = com[0].size() + com[1].size();
   cout << "\nYOU      " << string(a, '#') << " " << a << "\nCOMPUTER " << string(b, '#') << " " << b
        << "\nTIES     " << string(ties.size(), '#') << " " << ties.size() << "\n";
   cout << (a > b ? "You win the game!" : b > a ? "Computer wins the game!" : "Tie game!") << endl;
}
