#include <cstdlib>
#include "stack.h"
#include "card.h"

Stack s1, s2, s3, s4, s5; // user draw, user win, comp draw, comp win, tie

void bye()
{
   int a = s1.size() + s2.size();
   int b = s3.size() + s4.size();
   cout << "--- game over ---\n";
   if (a > b) cout << "User is the winner\n";
   else if (b > a) cout << "Computer is the winner\n";
   else cout << "Neither side wins\n";
   cout << a << " cards for user\n" << b << " cards for computer\n" << s5.size() << " cards tied\n";
   exit(0);
}

void fix(Stack *d, Stack *w)
{
   if (!d->empty()) return;
   for (int k = w->size(); k; k--) {
      Card x;
      w->top(x); d->push(x); w->pop();
      cout << "transfer "; x.write_card(); cout << "\n";
   }
}

int main()
{
   Deck deck;
   deck.shuffle();
   int n;
   for (;;) {
      cout << "Number of cards: ";
      cin >> n;
      if (n > 26) cout << "too big\n";
      else if (n < 1) cout << "too small\n";
      else break;
   }
   while (s1.size() < n) { s3.push(deck.dealCard()); s1.push(deck.dealCard()); }
   while (1) {
      char c;
      cout << "Continue (y/n): ";
      if (!(cin >> c) || c == 'n') bye();
      Card u, k;
      s1.top(u); s3.top(k); s1.pop(); s3.pop();
      cout << "User has "; u.write_card(); cout << "\nComputer has "; k.write_card(); cout << "\n";
      if (u.get_value() > k.get_value()) s2.push(u), s2.push(k), cout << "Round to user\n";
      else if (k.get_value() > u.get_value()) s4.push(k), s4.push(u), cout << "Round to computer\n";
      else s5.push(u), s5.push(k), cout << "Round tied\n";
      fix(&s3, &s4);
      fix(&s1, &s2);
      if (s1.empty() || s3.empty()) bye();
   }
}
