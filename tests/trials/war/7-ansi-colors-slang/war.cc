// war but make it colorful - Student
#include "card.h"
#include "stack.h"
#define GRN "\033[32m"
#define RED "\033[31m"
#define YEL "\033[33m"
#define OFF "\033[0m"
#define GRAB(s, c) s.top(c); s.pop()

void pretty(Card c) {
  if (c.get_suit() == Hearts || c.get_suit() == Diamonds) cout << RED;
  c.write_card();
  cout << OFF "\n";
}

int main() {
  Deck dk; dk.shuffle();
  Stack u, uStash, bot, botStash, trash;
  int n;
  cout << YEL "yo welcome to WAR" OFF "\nhow many cards u want? ";
  cin >> n;
  while (n < 1 || n > 26) { cout << "bruh. 1 to 26: "; cin >> n; }
  for (int i = 0; i < n; ++i) { bot.push(dk.dealCard()); u.push(dk.dealCard()); }
  int streak = 0;
  char c;
  while (u.size() * bot.size() > 0) {
    cout << "send it? (y/n) ";
    if (!(cin >> c) || c == 'n') break;
    Card a, b;
    GRAB(u, a); GRAB(bot, b);
    cout << "you got "; pretty(a);
    cout << "bot got "; pretty(b);
    if (a.get_value() > b.get_value()) {
      uStash.push(a); uStash.push(b);
      cout << GRN "W for you" OFF;
      if (++streak > 1) cout << " (" << streak << " in a row!!)";
    } else if (a.get_value() < b.get_value()) {
      botStash.push(b); botStash.push(a); streak = 0;
      cout << RED "oof, bot takes it" OFF;
    } else {
      trash.push(a); trash.push(b); streak = 0;
      cout << YEL "twins lol, tie" OFF;
    }
    cout << "\n";
    if (bot.empty()) while (botStash.size()) { GRAB(botStash, b); bot.push(b); cout << "  bot picks back up "; pretty(b); }
    if (u.empty()) while (uStash.size()) { GRAB(uStash, a); u.push(a); cout << "  you pick back up "; pretty(a); }
  }
  int x = u.size() + uStash.size(), y = bot.size() + botStash.size();
  cout << "final: you " << x << ", bot " << y << ", tie pile " << trash.size() << "\n";
  cout << (x > y ? GRN "gg ez you win" : x < y ? RED "rip, bot wins" : YEL "tie game, awkward") << OFF "\n";
}
