#include <iostream>
#include "stack.h"
using namespace std;

int main()
{
  Deck d;
  Stack s1, s2, s3, s4, s5;
  Card a, b;
  int n;
  char c;
  d.shuffle();
  cout << "enter number of cards" << endl;
  cin >> n;
  while (n < 1 || n > 26) {
    cout << "invalid, enter number of cards" << endl;
    cin >> n;
  }
  for (int i = 0; i < n; i++) {
    s3.push(d.dealCard());
    s1.push(d.dealCard());
  }
  while (true) {
    cout << "keep playing? y or n" << endl;
    cin >> c;
    if (c != 'y') break;
    s1.top(a); s1.pop();
    s3.top(b); s3.pop();
    cout << "computers card "; b.write_card(); cout << endl;
      cout << "users card "; a.write_card(); cout << endl;
    if (a.get_value() > b.get_value()) {
    cout << "user won" << endl;
    s2.push(a); s2.push(b);
    }
    if (a.get_value() < b.get_value()) {
    cout << "user lost" << endl;
    s4.push(b); s4.push(a);
    }
    if (a.get_value() == b.get_value()) {
      cout << "tie" << endl;
      s5.push(a); s5.push(b);
    }
    if (s1.size() + s2.size() == 0 || s3.size() + s4.size() == 0) break;
    if (s1.empty()) {
      cout << "moveing users win pile" << endl;
      while (!s2.empty()) { s2.top(a); s2.pop(); s1.push(a); a.write_card(); cout << endl; }
    }
    if (s3.empty()) {
      cout << "moveing computers win pile" << endl;
      while (!s4.empty()) { s4.top(b); s4.pop(); s3.push(b); b.write_card(); cout << endl; }
    }
  }
  int x = s1.size() + s2.size(), y = s3.size() + s4.size();
  cout << "user has " << x << " computer has " << y << " tie pile has " << s5.size() << endl;
  if (x > y) cout << "user won the game" << endl;
  if (x < y) cout << "computer won the game" << endl;
  if (x == y) cout << "nobody won" << endl;
}
