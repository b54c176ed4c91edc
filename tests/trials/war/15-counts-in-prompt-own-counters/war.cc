#include "stack.h"
// I keep my own counts so I don't have to add sizes all the time
int main()
{
Deck deck;
Stack A, Awin, B, Bwin, T;
Card a, b;
int yours, comps, tied = 0;
char x = 'y';
deck.shuffle();
cout << "how many cards do u want? ";
cin >> yours;
while (yours < 1 || yours > 26) {
cout << "nope. 1-26: ";
cin >> yours;
}
comps = yours;
for (int i = 0; i < yours; i++) {
b = deck.dealCard(); B.push(b);
a = deck.dealCard(); A.push(a);
}
while (x != 'n' && yours != 0 && comps != 0) {
if (B.empty()) {
cout << "comp is out of draw cards so its win pile flips\n";
while (!Bwin.empty()) { Bwin.top(b); B.push(b); Bwin.pop(); b.write_card(); cout << "\n"; }
}
if (A.empty()) {
cout << "you are out of draw cards so your win pile flips\n";
while (!Awin.empty()) { Awin.top(a); A.push(a); Awin.pop(); a.write_card(); cout << "\n"; }
}
cout << "[you " << yours << " | comp " << comps << "] keep playing? y/n ";
cin >> x;
if (x != 'n') {
A.top(a); A.pop(); B.top(b); B.pop();
a.write_card(); cout << " (you) vs "; b.write_card(); cout << " (comp)\n";
if (a.get_value() > b.get_value()) { Awin.push(a); Awin.push(b); yours++; comps--; cout << "nice, you won that one\n"; }
else if (a.get_value() < b.get_value()) { Bwin.push(b); Bwin.push(a); yours--; comps++; cout << "ouch, comp won that one\n"; }
else { T.push(a); T.push(b); yours--; comps--; tied += 2; cout << "tie lol\n"; }
}
}
cout << "game over. you " << yours << " | comp " << comps << " | tied " << tied << "\n";
if (yours > comps) cout << "you won :)\n";
if (yours < comps) cout << "you lost :(\n";
if (yours == comps) cout << "tie game :|\n";
}
