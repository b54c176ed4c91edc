#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;
bool userWins(Card u, Card c) { return u.get_value() > c.get_value(); }
int main() {
  Stack userDraw, userWin, compDraw, compWin, tiePile;
  Deck myDeck; Card u, c; int hand; char cont; bool flag = true;
  cout << "Shuffling cards." << endl;
  myDeck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> hand;
  while (hand < 1 || hand > 26) { cout << "That's not valid. Please enter a number 1-26: "; cin >> hand; }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < hand; i++) { compDraw.push(myDeck.dealCard()); userDraw.push(myDeck.dealCard()); }
  cout << "Do you want to begin playing (y/n)? "; cin >> cont;
  while (flag && cont == 'y') {
    userDraw.top(u); userDraw.pop(); compDraw.top(c); compDraw.pop();
    cout << "Your card is a "; u.write_card(); cout << endl;
    cout << "The computer's card is a "; c.write_card(); cout << endl;
    if (userWins(u, c)) { cout << "You win this round." << endl; userWin.push(u); userWin.push(c); }
    else if (!userWins(u, c)) { cout << "Computer wins this round" << endl; compWin.push(c); compWin.push(u); }
    else { cout << "This round is a tie." << endl; tiePile.push(u); tiePile.push(c); }
    if (compDraw.empty() && compWin.size() > 0) {
      cout << "Moving computer's win pile to draw pile." << endl;
      while (compWin.top(c) == success) { compDraw.push(c); compWin.pop(); cout << "Moving "; c.write_card(); cout << endl; }
    }
    if (userDraw.empty() && userWin.size() > 0) {
      cout << "Moving your win pile to draw pile." << endl;
      while (userWin.top(u) == success) { userDraw.push(u); userWin.pop(); cout << "Moving "; u.write_card(); cout << endl; }
    }
    if (userDraw.empty() || compDraw.empty()) flag = false;
    else { cout << "Do you want to continue (y/n)? "; cin >> cont; }
  }
  int U = userDraw.size() + userWin.size(), C = compDraw.size() + compWin.size();
  cout << "You have " << U << " cards." << endl << "The computer has " << C << " cards." << endl;
  cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
  if (U > C) cout << "You win!" << endl; else if (U < C) cout << "Computer wins!" << endl; else cout << "It's a tie!" << endl;
}
