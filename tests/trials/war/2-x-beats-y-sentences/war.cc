// hw2, Student
#include "stack.h"

void say(Card a, const char* mid, Card b) { a.write_card(); cout << mid; b.write_card(); cout << ".\n"; }

void invert(Stack& w, Stack& d, const char* who)
{
  int k = w.size();
  if (k == 0 || !d.empty()) return;
  cout << k << " cards return to " << who << " draw pile\n";
  for (int i = 1; i <= k; i++)
    {
      Card c;
      w.top (c); w.pop (); d.push (c);
      cout << "  " << i << ") "; c.write_card (); cout << '\n';
    }
}

int
main ()
{
  Deck deck;
  Stack ud, uw, cd, cw, ties;
  int n;
  deck.shuffle ();
  cout << "Deal how many? ";
  for (cin >> n; n < 1 || n > 26; cin >> n)
    cout << "Can't deal " << n << ". Deal how many? ";
  for (; n; n--)
    {
      cd.push (deck.dealCard ());
      ud.push (deck.dealCard ());
    }
  char r = 'y';
  Card u, c;
  while (r == 'y' && ud.top (u) == success && cd.top (c) == success)
    {
      cout << "Battle? (y/n) ";
      cin >> r;
      if (r != 'y') continue;
      ud.pop (); cd.pop ();
      if (u.get_value () > c.get_value ())
        { cout << "Your "; say (u, " beats the computer's ", c); uw.push (u); uw.push (c); }
      else if (u.get_value () < c.get_value ())
        { cout << "The computer's "; say (c, " beats your ", u); cw.push (c); cw.push (u); }
      else
        { cout << "Your "; say (u, " ties the computer's ", c); ties.push (u); ties.push (c); }
      invert (cw, cd, "the computer's");
      invert (uw, ud, "your");
    }
  int a = ud.size () + uw.size (), b = cd.size () + cw.size ();
  cout << "Your " << a << " cards " << (a > b ? "beat" : a < b ? "lose to" : "tie") << " the computer's " << b << " cards.\n"
       << ties.size () << " cards were tied.\n";
}
