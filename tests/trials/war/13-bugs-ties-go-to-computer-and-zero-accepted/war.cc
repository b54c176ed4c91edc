// war.cc
// written by A. Student
#include <string>
#include "stack.h"

Card topCard(Stack &s)
{
  Card c;
  s.top(c);
  s.pop();
  return c;
}

void check(Stack &draw, Stack &win, string name)
{
  if (draw.empty() && !win.empty()) {
    cout << name << " win pile is now the draw pile." << endl;
    while (!win.empty()) {
      Card c = topCard(win);
      cout << "Transferred "; c.write_card(); cout << endl;
      draw.push(c);
    }
  }
}

int main()
{
  Stack playDraw, playWin, compDraw, compWin, tiePile;
  Deck deck;
  deck.shuffle();
  int hand;
  cout << "How many cards do you want (26 or fewer)? ";
  cin >> hand;
  while (hand < 0 || hand > 26) {
    cout << "You can't have that many. How many cards? ";
    cin >> hand;
  }
  for (int i = 0; i < hand; i++) {
    compDraw.push(deck.dealCard());
    playDraw.push(deck.dealCard());
  }
  string reply = "y";
  while (!playDraw.empty() && !compDraw.empty() && reply == "y") {
    cout << "Turn over the next card (y/n)? ";
    cin >> reply;
    if (reply == "y") {
      Card p = topCard(playDraw);
      Card c = topCard(compDraw);
      cout << "You turned over "; p.write_card(); cout << endl;
      cout << "The computer turned over "; c.write_card(); cout << endl;
      if (p.get_value() > c.get_value()) {
        cout << "You win this turn." << endl;
        playWin.push(p); playWin.push(c);
      } else if (p.get_value() <= c.get_value()) {
        cout << "The computer wins this turn." << endl;
        compWin.push(c); compWin.push(p);
      } else {
        cout << "This turn is a tie." << endl;
        tiePile.push(p); tiePile.push(c);
      }
      check(compDraw, compWin, "The computer's");
      check(playDraw, playWin, "Your");
    }
  }
  int p = playDraw.size() + playWin.size();
  int c = compDraw.size() + compWin.size();
  cout << "Your total: " << p << endl << "Computer total: " << c << endl << "Tie pile: " << tiePile.size() << endl;
  if (p == c) cout << "The game is a tie." << endl;
  else if (p > c) cout << "You win the game!" << endl;
  else cout << "The computer wins the game!" << endl;
  return 0;
}
