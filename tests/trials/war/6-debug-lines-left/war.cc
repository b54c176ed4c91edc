// war.cc  Student
// TODO take out prints before handing in
#include "card.h"
#include "stack.h"

Stack userDraw, userWin, compDraw, compWin, tiePile;

void dump() {
  cout << "DEBUG ud=" << userDraw.size() << " uw=" << userWin.size() << " cd=" << compDraw.size()
       << " cw=" << compWin.size() << " t=" << tiePile.size() << endl;
}

void transfer(Stack &a, Stack &b) {
  cout << "in transfer, size " << a.size() << endl;
  while (!a.empty()) {
    Card t;
    a.top(t);
    // cout << "here2" << endl;
    b.push(t);
    a.pop();
    cout << "Moving "; t.write_card(); cout << endl;
  }
}

int main() {
  Deck myDeck;
  cout << "Shuffling cards." << endl;
  myDeck.shuffle();
  int howMany;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> howMany;
  while (howMany < 1 or howMany > 26) {
    cout << "Invalid, enter again: ";
    cin >> howMany;
  }
  cout << "howMany = " << howMany << endl;
  for (int i = 0; i < howMany; i++) {
    compDraw.push(myDeck.dealCard());
    userDraw.push(myDeck.dealCard());
  }
  dump();
  char go;
  bool flag = true;
  cout << "Do you want to begin playing (y/n)? ";
  cin >> go;
  while (flag and go == 'y') {
    Card u, c;
    userDraw.top(u); compDraw.top(c);
    userDraw.pop(); compDraw.pop();
    cout << "Your card is a "; u.write_card(); cout << endl;
    cout << "The computer's card is a "; c.write_card(); cout << endl;
    cout << "DEBUG comparing " << u.get_value() << " and " << c.get_value() << endl;
    if (u.get_value() > c.get_value()) {
      userWin.push(u); userWin.push(c);
      cout << "You win this round." << endl;
    } else if (u.get_value() < c.get_value()) {
      compWin.push(c); compWin.push(u);
      cout << "Computer wins this round" << endl;
    } else {
      tiePile.push(u); tiePile.push(c);
      cout << "This round is a tie." << endl;
    }
    if (compDraw.empty()) transfer(compWin, compDraw);
    if (userDraw.empty()) transfer(userWin, userDraw);
    dump();
    if (compDraw.empty() or userDraw.empty()) flag = false;
    else { cout << "Do you want to continue (y/n)? "; cin >> go; }
  }
  cout << "out of loop flag=" << flag << endl;
  int ut = userDraw.size() + userWin.size();
  int ct = compDraw.size() + compWin.size();
  cout << "You have " << ut << " cards." << endl << "The computer has " << ct << " cards." << endl;
  cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
  if (ut > ct) cout << "You win!" << endl;
  if (ut < ct) cout << "You lose!" << endl;
  if (ut == ct) cout << "Tie game!" << endl;
}
