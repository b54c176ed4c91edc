// war.cc, Student, CSCI 132-02, 2/13/14, Assignment 2: the card game War
#include "stack.h"
#include "card.h"
#include <string>
void Show(string, Card);
void Move(Stack &, Stack &, string);
string Cards(int);

int main() {
   Stack myD, myW, cpD, cpW, tieS; Deck deck; int n; char ans;
   cout << "Shuffling cards...\n"; deck.shuffle();
   cout << "How many cards in each hand (no more than 26)? "; cin >> n;
   while (n > 26 || n < 1) {
      cout << (n > 26 ? "Thats too many cards. Enter a number less than 27: " : "Enter a number greater than 0: ");
      cin >> n;
   }
   cout << "Dealing cards...\n";
   for (int k = n; k > 0; k--) { cpD.push(deck.dealCard()); myD.push(deck.dealCard()); }
   cout << "Do you want to start playing (y/n)? "; cin >> ans;
   bool cardsLeft = true;
   while (cardsLeft && (ans == 'y' || ans == 'Y')) {
      Card m, c; myD.top(m); cpD.top(c); myD.pop(); cpD.pop();
      Show("Your card is", m); Show("Computer's card is", c);
      if (c.get_value() > m.get_value()) { cout << "Computer wins this round!\n"; cpW.push(c); cpW.push(m); }
      else if (m.get_value() > c.get_value()) { cout << "You win this round!\n"; myW.push(m); myW.push(c); }
      else { cout << "This round is a tie!\n"; tieS.push(c); tieS.push(m); }
      if (cpD.empty() && cpW.size()) Move(cpW, cpD, "the computer's");
      if (myD.empty() && myW.size()) Move(myW, myD, "your");
      cardsLeft = !cpD.empty() && !myD.empty();
      if (cardsLeft) { cout << "Do you want to continue (y/n)? "; cin >> ans; }
   }
   int m = myD.size() + myW.size(), c = cpD.size() + cpW.size();
   cout << "You have " << Cards(m) << ".\nThe computer has " << Cards(c) << ".\nThe tie pile has " << Cards(tieS.size()) << ".\n";
   if (m == c) cout << "Tie game!\n"; else cout << (m > c ? "You win!\n" : "Computer wins!\n");
}
// Post: card is printed with the right article
void Show(string s, Card c) {
   cout << s << (c.get_value() == Ace || c.get_value() == Eight ? " an " : " a "); c.write_card(); cout << ".\n";
}
// Pre: d is empty. Post: w is empty
void Move(Stack &w, Stack &d, string who) {
   cout << "Moving " << who << " win pile to the draw pile:\n";
   while (!w.empty()) { Card t; w.top(t); d.push(t); w.pop(); cout << "  Moving "; t.write_card(); cout << "\n"; }
}
// Post: returns "no cards", "1 card", "2 cards"...
string Cards(int n) { return n == 0 ? "no cards" : n == 1 ? "1 card" : to_string(n) + " cards"; }
