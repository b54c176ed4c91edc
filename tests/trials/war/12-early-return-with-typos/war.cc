// A. Student
// assignment 2, war card game with stacks
#include "stack.h"
#include "card.h"

void endGame(int mine, int comps, int ties)
{
  cout << "You have " << mine << " cards." << endl;
  cout << "The Computer has " << comps << " cards." << endl;
  cout << "Their are " << ties << " cards in the tie pile." << endl;
  if (mine > comps)
    cout << "You Win!!" << endl;
  if (comps > mine)
    cout << "Computer Wins :(" << endl;
  if (comps == mine)
    cout << "Its a tie" << endl;
}

int main()
{
  Deck newDeck;
  Stack mydraw, mywin, compdraw, compwin, tiepile;
  Card mycard, compcard;
  int handsize;
  char cont;

  cout << "Shuffeling cards." << endl;
  newDeck.shuffle();
  cout << "How many cards in each hand (no more then 26)? ";
  cin >> handsize;
  while (handsize > 26 || handsize <= 0) {
    if (handsize > 26) {
      cout << "Thats to many cards. Please enter a number less then 27: ";
      cin >> handsize;
    }
    if (handsize <= 0) {
      cout << "Please enter a number greater then zero: ";
      cin >> handsize;
    }
  }
  cout << "Dealing cards." << endl << endl;
  for (int x = 0; x < handsize; x++) {
    compdraw.push(newDeck.dealCard());
    mydraw.push(newDeck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> cont;
  if (cont == 'n') {
    endGame(handsize, handsize, 0);
    return 0;
  }
  do {
    mydraw.top(mycard);
    compdraw.top(compcard);
    cout << "You're card is a ";
    mycard.write_card();
    cout << "\nThe computers card is a ";
    compcard.write_card();
    mydraw.pop();
    compdraw.pop();
    if (mycard.get_value() > compcard.get_value()) {
      mywin.push(mycard);
      mywin.push(compcard);
      cout << "\nYou win this round!\n";
    }
    else if (mycard.get_value() < compcard.get_value()) {
      compwin.push(compcard);
      compwin.push(mycard);
      cout << "\nYou loose this round\n";
    }
    else {
      tiepile.push(mycard);
      tiepile.push(compcard);
      cout << "\nThis round is a tie\n";
    }
    if (mydraw.size() + mywin.size() == 0 || compdraw.size() + compwin.size() == 0) {
      cout << "Game over, out of cards." << endl;
      endGame(mydraw.size() + mywin.size(), compdraw.size() + compwin.size(), tiepile.size());
      return 0;
    }
    if (mydraw.empty()) {
      cout << "Moving you're win pile to draw pile." << endl;
      while (mywin.top(mycard) == success) {
        cout << "Moving "; mycard.write_card(); cout << endl;
        mydraw.push(mycard);
        mywin.pop();
      }
    }
    if (compdraw.empty()) {
      cout << "Moving computers win pile to draw pile." << endl;
      while (compwin.top(compcard) == success) {
        cout << "Moving "; compcard.write_card(); cout << endl;
        compdraw.push(compcard);
        compwin.pop();
      }
    }
    cout << "Do you want to contine (y/n)? ";
    cin >> cont;
  } while (cont != 'n');
  endGame(mydraw.size() + mywin.size(), compdraw.size() + compwin.size(), tiepile.size());
  return 0;
}
