// war.cc (Student): the game as a state machine
#include "stack.h"
#include "card.h"

enum State { SETUP, ASK, ROUND, REFILL, REPORT, DONE };

int main()
{
  Deck deck;
  Stack draw_u, win_u, draw_c, win_c, pile_t;
  Card u, c;
  State state = SETUP;
  cout << "[init] shuffling deck\n";
  deck.shuffle();
  while (state != DONE) {
    switch (state) {
    case SETUP: {
      int n;
      cout << "[input] cards per hand: ";
      if (!(cin >> n)) return 1;
      if (n < 1 || n > 26) { cout << "[error] expected 1..26, got " << n << "\n"; break; }
      for (int i = 0; i < n; i++) { draw_c.push(deck.dealCard()); draw_u.push(deck.dealCard()); }
      cout << "[init] dealt " << n << " cards each\n";
      state = ASK;
      break; }
    case ASK: {
      char a = 0;
      cout << "[input] continue (y/n): ";
      cin >> a;
      state = a == 'y' ? ROUND : REPORT;
      break; }
    case ROUND:
      draw_u.top(u); draw_u.pop(); draw_c.top(c); draw_c.pop();
      cout << "[round] user_card="; u.write_card();
      cout << "; computer_card="; c.write_card();
      if (u.get_value() > c.get_value()) { win_u.push(u); win_u.push(c); cout << "; winner=user\n"; }
      else if (u.get_value() < c.get_value()) { win_c.push(c); win_c.push(u); cout << "; winner=computer\n"; }
      else { pile_t.push(u); pile_t.push(c); cout << "; winner=none\n"; }
      state = REFILL;
      break;
    case REFILL:
      if (draw_c.empty())
        for (; win_c.top(c) == success; win_c.pop()) { draw_c.push(c); cout << "[move] computer: "; c.write_card(); cout << "\n"; }
      if (draw_u.empty())
        for (; win_u.top(u) == success; win_u.pop()) { draw_u.push(u); cout << "[move] user: "; u.write_card(); cout << "\n"; }
      state = draw_u.empty() || draw_c.empty() ? REPORT : ASK;
      break;
    default: {
      int nu = draw_u.size() + win_u.size(), nc = draw_c.size() + win_c.size();
      cout << "[end] user_total=" << nu << "; computer_total=" << nc << "; tie_pile=" << pile_t.size() << "\n";
      cout << "[end] game_winner=" << (nu > nc ? "user" : nc > nu ? "computer" : "none") << "\n";
      state = DONE; }
    }
  }
}
