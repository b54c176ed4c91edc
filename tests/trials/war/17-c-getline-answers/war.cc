// Assignment 2. I read whole lines so the enter key does not get stuck.
#include <string>
#include <sstream>
#include "stack.h"

bool askYes(string question) {
  string line;
  cout << question << " (y/n)? ";
  while (getline(cin, line)) {
    if (line == "y" || line == "yes" || line == "Y") return true;
    if (line == "n" || line == "no" || line == "N") return false;
    cout << "Please type y or n: ";
  }
  return false;
}

int askHand() {
  string line;
  cout << "How many cards in each hand (not more than 26)? ";
  while (getline(cin, line)) {
    int k = 0;
    istringstream(line) >> k;
    if (k >= 1 && k <= 26) return k;
    cout << "That wont work. Please enter a number from 1 to 26: ";
  }
  exit(1);
}

// post: returns false if this side has no cards at all
bool ready(Stack &draw, Stack &win, string whose) {
  if (draw.empty() && !win.empty()) {
    cout << "Transfering " << whose << " win pile to draw pile.\n";
    for (Card c; win.top(c) == success; win.pop()) {
      draw.push(c);
      cout << "Transfering "; c.write_card(); cout << "\n";
    }
  }
  return !draw.empty();
}

int main() {
  Deck deck;
  Stack myDraw, myWin, pcDraw, pcWin, tied;
  cout << "Shuffling the cards.\n";
  deck.shuffle();
  for (int left = askHand(); left > 0; left--) {
    pcDraw.push(deck.dealCard());
    myDraw.push(deck.dealCard());
  }
  cout << "\nDealing the cards.\n\n";
  bool go = askYes("Do you want to start playing");
  while (go) {
    Card mine, pcs;
    myDraw.top(mine); pcDraw.top(pcs);
    myDraw.pop(); pcDraw.pop();
    cout << "\nYour card is the "; mine.write_card();
    cout << ".\nThe computer's card is the "; pcs.write_card(); cout << ".\n";
    if (mine.get_value() == pcs.get_value()) {
      tied.push(pcs); tied.push(mine); cout << "This round was a tie.\n\n";
    } else if (mine.get_value() > pcs.get_value()) {
      myWin.push(mine); myWin.push(pcs); cout << "You won this round.\n\n";
    } else {
      pcWin.push(pcs); pcWin.push(mine); cout << "The computer won this round.\n\n";
    }
    bool pcOk = ready(pcDraw, pcWin, "the computer's");
    bool meOk = ready(myDraw, myWin, "your");
    go = pcOk && meOk && askYes("Do you want to keep playing");
  }
  int me = myDraw.size() + myWin.size(), pc = pcDraw.size() + pcWin.size();
  cout << "\nYou have " << me << " cards.\nThe computer has " << pc << " cards.\n"
       << "There are " << tied.size() << " cards in the tie pile.\n";
  if (me == pc) cout << "The game is a draw.\n";
  else cout << (me > pc ? "You won the game!\n" : "The computer won the game!\n");
}
