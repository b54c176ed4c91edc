// war!! hw 2
#include <string>
#include "stack.h"

int main() {
  Deck deck;
  Stack you, youWon, comp, compWon, ties;
  auto pull = [](Stack &s) { Card c; s.top(c); s.pop(); return c; };
  auto say = [](string s, Card c) { cout << s; c.write_card(); cout << '\n'; };
  auto flip = [&](Stack &d, Stack &w, string who) {
    if (!d.empty() || w.empty()) return;
    cout << "moving " + who + " win pile to draw pile...\n";
    while (!w.empty()) { Card c = pull(w); say("moving ", c); d.push(c); }
  };
  cout << "shuffling cards...\n";
  deck.shuffle();
  cout << "how many cards in each hand? (not more than 26)\n> ";
  int n;
  while (cin >> n && (n > 26 || n < 1)) cout << (n > 26 ? "woah thats too many" : "you need atleast one") << ", try again\n> ";
  cout << "dealing cards...\n";
  for (int i = 0; i < n; i++) { comp.push(deck.dealCard()); you.push(deck.dealCard()); }
  string s, verb = "begin playing";
  bool stop = false;
  while (!stop) {
    cout << "do you want to " << verb << "? (y/n)\n> ";
    verb = "keep going";
    stop = !(cin >> s) || s == "n" || s == "no";
    if (stop) continue;
    Card a = pull(you), b = pull(comp);
    say("your card is a ", a);
    say("the computers card is a ", b);
    if (a.get_value() > b.get_value()) { cout << "you win this round :)\n"; youWon.push(a); youWon.push(b); }
    else if (a.get_value() < b.get_value()) { cout << "computer wins this round :(\n"; compWon.push(b); compWon.push(a); }
    else { cout << "this rounds a tie :/\n"; ties.push(a); ties.push(b); }
    flip(you, youWon, "your");
    flip(comp, compWon, "computers");
    stop = you.empty() || comp.empty();
  }
  int y = you.size() + youWon.size(), c = comp.size() + compWon.size();
  cout << "you have " << y << " cards\nthe computer has " << c << " cards\ntheres " << ties.size() << " cards in the tie pile\n";
  if (y > c) cout << "you win!! :D\n";
  else if (y < c) cout << "you lost, computer wins :(\n";
  else cout << "its a tie\n";
}
