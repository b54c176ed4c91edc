// war lol
// - Student
#include "stack.h"
#include "card.h"
#include <string>
#define say(x) cout << x << endl

void yeet(Stack& a, Stack& b) {
  Card c;
  while (!a.empty()) {
    a.top(c); a.pop(); b.push(c);
    cout << "  yoink "; c.write_card(); say("");
  }
}

int main() {
  Stack u, uw, bot, botw, trash;
  Deck d; d.shuffle();
  int n;
  say("yo welcome to war. how many cards we doin");
  cin >> n;
  while (n < 1 || n > 26) {
    if (n > 26) say("bruh theres only 52 in the deck. 26 max");
    else say("gotta be at least 1 my dude");
    cin >> n;
  }
  for (int i = 0; i < n; i++) { bot.push(d.dealCard()); u.push(d.dealCard()); }
  string s;
  while (true) {
    say("u down? y/n");
    if (!(cin >> s) || s == "n") break;
    Card x, y;
    u.top(x); u.pop(); bot.top(y); bot.pop();
    cout << "u got "; x.write_card(); cout << " | bot got "; y.write_card(); say("");
    if (x.get_value() > y.get_value()) { say("ez, ur cards now :)"); uw.push(x); uw.push(y); }
    else if (x.get_value() < y.get_value()) { say("oof, bot takes em :("); botw.push(y); botw.push(x); }
    else { say("jinx! same value, trashing both"); trash.push(x); trash.push(y); }
    if (bot.empty() && botw.size()) { say("bot is reloading"); yeet(botw, bot); }
    if (u.empty() && uw.size()) { say("ur reloading"); yeet(uw, u); }
    if (u.empty() || bot.empty()) break;
  }
  int a = u.size() + uw.size(), b = bot.size() + botw.size();
  say("u: " << a << " bot: " << b << " trash: " << trash.size());
  if (a > b) say("gg u win");
  else if (b > a) say("rip, bot wins");
  else say("tie game lol");
}
