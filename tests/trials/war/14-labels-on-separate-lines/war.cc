// war.cc
// everything is in main
#include "stack.h"
#include "card.h"
int main()
{
Deck deck1;
Stack s1, s2, s3, s4, s5; //my draw, my win, comp draw, comp win, tie
Card c1, c2, c3;
int x;
char y = 'n';
deck1.shuffle();
cout << "Type how many cards" << endl;
cin >> x;
while (x > 26 or x < 1) { cout << "Error must be 1-26" << endl; cin >> x; }
for (int i = 0; i < x; i++) { c1 = deck1.dealCard(); s3.push(c1); c1 = deck1.dealCard(); s1.push(c1); }
cout << "Start game y/n" << endl;
cin >> y;
while (y == 'y')
{
  s1.top(c1); s1.pop(); s3.top(c2); s3.pop();
  cout << "Players card:" << endl; c1.write_card(); cout << endl << endl;
  cout << "Computers card:" << endl; c2.write_card(); cout << endl << endl;
  if (c1.get_value() > c2.get_value()) { cout << "Round winner:" << endl << "Player" << endl; s2.push(c1); s2.push(c2); }
  if (c1.get_value() < c2.get_value()) { cout << "Round winner:" << endl << "Computer" << endl; s4.push(c2); s4.push(c1); }
  if (c1.get_value() == c2.get_value()) { cout << "Round is tied" << endl; s5.push(c1); s5.push(c2); }
  if (s3.size() == 0 and s4.size() != 0) {
    cout << "Computers cards being moved:" << endl;
    while (s4.size() != 0) { s4.top(c3); s4.pop(); s3.push(c3); c3.write_card(); cout << endl; }
  }
  if (s1.size() == 0 and s2.size() != 0) {
    cout << "Players cards being moved:" << endl;
    while (s2.size() != 0) { s2.top(c3); s2.pop(); s1.push(c3); c3.write_card(); cout << endl; }
  }
  y = 'n';
  if (s1.size() != 0 and s3.size() != 0) { cout << "Go again y/n" << endl; cin >> y; }
}
cout << "Players total:" << endl << s1.size() + s2.size() << endl;
cout << "Computers total:" << endl << s3.size() + s4.size() << endl;
cout << "Tie pile total:" << endl << s5.size() << endl;
if (s1.size() + s2.size() > s3.size() + s4.size()) cout << "Game winner:" << endl << "Player" << endl;
else if (s1.size() + s2.size() < s3.size() + s4.size()) cout << "Game winner:" << endl << "Computer" << endl;
else cout << "Game is tied" << endl;
return 0;
}
