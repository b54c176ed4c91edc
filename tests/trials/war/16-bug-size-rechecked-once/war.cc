#include "stack.h"
#include "card.h"
Stack A, AW, B, BW, T;
void mv(Stack &w, Stack &d) { Card c; while (w.top(c) == success) { cout << "Moving "; c.write_card(); cout << endl; d.push(c); w.pop(); } }
bool oneRound() {
   Card a, b;
   A.top(a); B.top(b); A.pop(); B.pop();
   cout << endl << "Your card is a "; a.write_card();
   cout << endl << "The computer's card is a "; b.write_card(); cout << endl;
   if (a.get_value() == b.get_value()) { cout << "This round is a tie." << endl; T.push(a); T.push(b); }
   else if (a.get_value() > b.get_value()) { cout << "You win this round." << endl; AW.push(a); AW.push(b); }
   else { cout << "Computer wins this round" << endl; BW.push(b); BW.push(a); }
   if (B.empty() && !BW.empty()) { cout << "Moving computer's win pile to draw pile." << endl; mv(BW, B); }
   if (A.empty() && !AW.empty()) { cout << "Moving your win pile to draw pile." << endl; mv(AW, A); }
   return !A.empty() && !B.empty();
}
int main() {
   Deck deck; int n; char c;
   cout << "Shuffling cards." << endl; deck.shuffle();
   cout << "How many cards in each hand (not more than 26)? "; cin >> n;
   if (n > 26) { cout << "That's too many cards.  Please enter a number less than 27: "; cin >> n; }
   if (n < 1) { cout << "Please enter a number greater than zero: "; cin >> n; }
   cout << "Dealing cards." << endl;
   for (int i = 0; i < n; i++) { B.push(deck.dealCard()); A.push(deck.dealCard()); }
   cout << "Do you want to begin playing (y/n)? "; cin >> c;
   while (c == 'y' && oneRound()) { cout << "Do you want to continue (y/n)? "; cin >> c; }
   int a = A.size() + AW.size(), b = B.size() + BW.size();
   cout << "You have " << a << " cards." << endl << "The computer has " << b << " cards." << endl << "There are " << T.size() << " cards in the tie pile." << endl;
   cout << (a > b ? "You win!" : b > a ? "Computer wins!" : "Tie!") << endl;
}
