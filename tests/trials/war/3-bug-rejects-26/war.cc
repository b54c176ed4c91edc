// Assignment 2 (Student)
#include "card.h"
#include "stack.h"

constexpr int kDeckSize = 52;

static bool ValidSize(int n) { return n > 0 && n * 2 < kDeckSize; }

static Card Show(const char* prefix, Stack* s) {
  Card c;
  s->top(c);
  s->pop();
  cout << prefix;
  c.write_card();
  cout << '\n';
  return c;
}

static void Renew(const char* prefix, Stack* won, Stack* draw) {
  if (draw->empty())
    while (!won->empty()) draw->push(Show(prefix, won));
}

int main() {
  Deck deck;
  deck.shuffle();
  int n;
  cout << "> Cards per hand (up to 26): ";
  while (cin >> n && !ValidSize(n)) cout << "> Can't deal that. Try again: ";
  Stack you, you_won, ai, ai_won, tied;
  for (int i = 0; i < n; ++i) {
    ai.push(deck.dealCard());
    you.push(deck.dealCard());
  }
  for (bool more = true; more && !you.empty() && !ai.empty();) {
    char c = 0;
    cout << "> Next battle? (y/n) ";
    cin >> c;
    if ((more = c == 'y')) {
      Card y = Show("  You: ", &you);
      Card a = Show("  AI:  ", &ai);
      if (y.get_value() > a.get_value()) { you_won.push(y); you_won.push(a); cout << "  +2 cards for you\n"; }
      else if (y.get_value() < a.get_value()) { ai_won.push(a); ai_won.push(y); cout << "  +2 cards for the AI\n"; }
      else { tied.push(y); tied.push(a); cout << "  +2 cards for the tie pile\n"; }
      Renew("  AI reuses ", &ai_won, &ai);
      Renew("  You reuse ", &you_won, &you);
    }
  }
  int ys = you.size() + you_won.size(), as = ai.size() + ai_won.size();
  cout << "Score (you/AI/tied): " << ys << "/" << as << "/" << tied.size() << '\n'
       << (ys > as ? "You win." : ys < as ? "The AI wins." : "Draw.") << '\n';
}
