// CSCI 132 Assignment 2
// A. Student
// This program plays War.
#include "stack.h"
#include "card.h"

void dealHands(Deck &deck, Stack &comp, Stack &user);
void compare(Stack &userDraw, Stack &userWin, Stack &compDraw, Stack &compWin, Stack ties);
void swapPiles(Stack &draw, Stack &win);

int main() {
  Deck deck;
  Stack userDraw, userWin, compDraw, compWin, ties;
  char ok;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  dealHands(deck, compDraw, userDraw);
  cout << "Do you want to begin playing (y/n)? ";
  cin >> ok;
  while (ok == 'y') {
    compare(userDraw, userWin, compDraw, compWin, ties);
    if ((userDraw.empty() && userWin.empty()) || (compDraw.empty() && compWin.empty())) {
      cout << "The game is over." << endl;
      ok = 'n';
    } else {
      if (compDraw.empty()) {
        cout << "Moving computer's win pile to draw pile." << endl;
        swapPiles(compDraw, compWin);
      }
      if (userDraw.empty()) {
        cout << "Moving your win pile to draw pile." << endl;
        swapPiles(userDraw, userWin);
      }
      cout << "Do you want to continue (y/n)? ";
      cin >> ok;
    }
  }
  int userCount = userDraw.size() + userWin.size();
  int compCount = compDraw.size() + compWin.size();
  cout << "You have " << userCount << " cards. The computer has " << compCount << " cards." << endl;
  cout << "There are " << ties.size() << " cards in the tie pile." << endl;
  if (userCount > compCount) cout << "You win!" << endl;
  else if (userCount == compCount) cout << "It's a tie!" << endl;
  else cout << "The computer wins!" << endl;
}

void dealHands(Deck &deck, Stack &comp, Stack &user) {
  int n;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n < 1 || n > 26) {
    cout << "Please enter a number greater than 0 and less than 27: ";
    cin >> n;
  }
  cout << "Dealing cards." << endl;
  for (; n; n--) {
    comp.push(deck.dealCard());
    user.push(deck.dealCard());
  }
}

void compare(Stack &userDraw, Stack &userWin, Stack &compDraw, Stack &compWin, Stack ties) {
  Card u, c;
  userDraw.top(u); compDraw.top(c);
  userDraw.pop(); compDraw.pop();
  cout << "Your card is a "; u.write_card(); cout << ". ";
  cout << "The computer's card is a "; c.write_card(); cout << "." << endl;
  if (u.get_value() > c.get_value()) {
    userWin.push(u); userWin.push(c);
    cout << "You win this round." << endl;
  } else if (u.get_value() < c.get_value()) {
    compWin.push(c); compWin.push(u);
    cout << "Computer wins this round." << endl;
  } else {
    ties.push(u); ties.push(c);
    cout << "This round is a tie." << endl;
  }
}

void swapPiles(Stack &draw, Stack &win) {
  Card c;
  while (!win.empty()) {
    win.top(c); win.pop();
    cout << "Moving "; c.write_card(); cout << endl;
    draw.push(c);
  }
}
