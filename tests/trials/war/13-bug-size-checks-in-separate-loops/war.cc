/* war.cc
   A. Student
   February 2014 */
#include <iostream>
#include "stack.h"
using namespace std;

int getNum() {
  int num;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> num;
  while (num > 26) {
    cout << "That's too many cards.  Please enter a number less than 27: ";
    cin >> num;
  }
  while (num < 1) {
    cout << "Please enter a number greater than zero: ";
    cin >> num;
  }
  return num;
}

void moveAll(Stack &a, Stack &b) {
  while (a.size() >= 1) {
    Card c;
    a.top(c);
    a.pop();
    b.push(c);
    cout << "Moving "; c.write_card(); cout << endl;
  }
}

int main() {
  Deck cards;
  Stack myDraw, myWin, pcDraw, pcWin, even;
  cout << "Shuffling cards." << endl;
  cards.shuffle();
  int num = getNum();
  cout << endl << "Dealing cards." << endl;
  for (int i = 0; i < num; i++) {
    pcDraw.push(cards.dealCard());
    myDraw.push(cards.dealCard());
  }
  char r;
  cout << "Do you want to begin playing (y/n)? ";
  cin >> r;
  bool stop = r != 'y';
  while (!stop) {
    Card my, pc;
    myDraw.top(my); myDraw.pop();
    pcDraw.top(pc); pcDraw.pop();
    cout << "Your card is a "; my.write_card(); cout << endl;
    cout << "The computer's card is a "; pc.write_card(); cout << endl;
    if (my.get_value() < pc.get_value()) {
      pcWin.push(pc); pcWin.push(my);
      cout << "Computer wins this round" << endl;
    } else if (my.get_value() > pc.get_value()) {
      myWin.push(my); myWin.push(pc);
      cout << "You win this round" << endl;
    } else {
      even.push(my); even.push(pc);
      cout << "This round is a tie" << endl;
    }
    if (pcDraw.empty() && pcWin.size()) {
      cout << "Moving computer's win pile to draw pile." << endl;
      moveAll(pcWin, pcDraw);
    }
    if (myDraw.empty() && myWin.size()) {
      cout << "Moving your win pile to draw pile." << endl;
      moveAll(myWin, myDraw);
    }
    stop = myDraw.empty() || pcDraw.empty();
    if (!stop) {
      cout << "Do you want to continue (y/n)? ";
      cin >> r;
      stop = r != 'y';
    }
  }
  int mine = myDraw.size() + myWin.size(), pcs = pcDraw.size() + pcWin.size();
  cout << "You have " << mine << " cards." << endl;
  cout << "The computer has " << pcs << " cards." << endl;
  cout << "There are " << even.size() << " cards in the tie pile." << endl;
  if (mine > pcs) cout << "You win!" << endl;
  else if (mine < pcs) cout << "Computer wins!" << endl;
  else cout << "Tie!" << endl;
}
