// A. Student
// CSCI 132, War
#include "stack.h"
#include "card.h"

void setUp(Stack &comp, Stack &user) {
  Deck deck;
  int n;
  cout << "Shuffling cards." << endl;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n < 1 || n > 26) {
    cout << "Please enter a number between 1 and 26: ";
    cin >> n;
  }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < n; i++) {
    comp.push(deck.dealCard());
    user.push(deck.dealCard());
  }
  deck.shuffle();
}

void restack(Stack &win, Stack &draw) {
  Card c;
  while (!win.empty()) {
    win.top(c);
    cout << "Moving ";
    c.write_card();
    cout << endl;
    win.pop();
    draw.push(c);
  }
}

void playGame(Stack &compDraw, Stack &userDraw) {
  int numTied = 0;
  Stack compWin, userWin, tiePile;
  char answer;
  cout << "Do you want to begin playing (y/n)? ";
  cin >> answer;
  while (answer == 'y') {
    Card u, c;
    userDraw.top(u); userDraw.pop();
    compDraw.top(c); compDraw.pop();
    cout << "Your card is a "; u.write_card(); cout << endl;
    cout << "The computer's card is a "; c.write_card(); cout << endl;
    if (u.get_value() > c.get_value()) {
      cout << "You win this round." << endl;
      userWin.push(u); userWin.push(c);
    } else if (u.get_value() < c.get_value()) {
      cout << "Computer wins this round" << endl;
      compWin.push(c); compWin.push(u);
    } else {
      cout << "This round is a tie." << endl;
      tiePile.push(u); tiePile.push(c);
      numTied =+ 2;
    }
    if (compDraw.empty() && !compWin.empty()) {
      cout << "Moving computer's win pile to draw pile." << endl;
      restack(compWin, compDraw);
    }
    if (userDraw.empty() && !userWin.empty()) {
      cout << "Moving your win pile to draw pile." << endl;
      restack(userWin, userDraw);
    }
    if (userDraw.empty() || compDraw.empty()) {
      answer = 'n';
    } else {
      cout << "Do you want to continue (y/n)? ";
      cin >> answer;
    }
  }
  int user = userDraw.size() + userWin.size();
  int comp = compDraw.size() + compWin.size();
  cout << "You have " << user << " cards." << endl;
  cout << "The computer has " << comp << " cards." << endl;
  cout << "There are " << numTied << " cards in the tie pile." << endl;
  if (user > comp) cout << "You win!" << endl;
  else if (user < comp) cout << "Computer wins!" << endl;
  else cout << "The game is a tie." << endl;
}

int main() {
  Stack compDraw, userDraw;
  setUp(compDraw, userDraw);
  playGame(compDraw, userDraw);
  return 0;
}
