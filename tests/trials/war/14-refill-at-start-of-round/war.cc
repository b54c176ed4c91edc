#include "stack.h"
#include "card.h"
void check(Stack &d, Stack &w, const char who[])
{
  Card temp;
  if (d.empty())
    {
      cout << "Moving " << who << " win pile (" << w.size() << " cards) to draw pile." << endl;
      while (w.size() > 0) { w.top(temp); w.pop(); d.push(temp); cout << "Moving "; temp.write_value(); cout << " of "; temp.write_suit(); cout << endl; }
    }
}
int main()
{
  Stack u_draw, u_win, c_draw, c_win, t_pile; Deck my_deck; Card u, c;
  int cards, u_total, c_total; char choice = 'y'; bool first = true;
  cout << "Shuffling cards." << endl; my_deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? "; cin >> cards;
  while (cards > 26 || cards < 1) { cout << "Please enter a number greater than zero and less than 27: "; cin >> cards; }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < cards; i++) { c_draw.push(my_deck.dealCard()); u_draw.push(my_deck.dealCard()); }
  u_total = c_total = cards;
  while (choice == 'y' && u_total != 0 && c_total != 0)
    {
      check(c_draw, c_win, "computer's"); check(u_draw, u_win, "your");
      cout << "Do you want to " << (first ? "begin playing" : "keep playing") << " (y or n)? "; first = false;
      cin.ignore(80, '\n'); choice = cin.get();
      if (choice == 'y')
        {
          u_draw.top(u); u_draw.pop(); c_draw.top(c); c_draw.pop();
          cout << "You have a "; u.write_card(); cout << "\nThe computer has a "; c.write_card(); cout << endl;
          if (u.get_value() > c.get_value()) { u_win.push(u); u_win.push(c); u_total++; c_total--; cout << "You win this round.\n"; }
          else if (u.get_value() < c.get_value()) { c_win.push(c); c_win.push(u); c_total++; u_total--; cout << "Computer wins this round.\n"; }
          else { t_pile.push(u); t_pile.push(c); u_total--; c_total--; cout << "This round is a draw.\n"; }
        }
    }
  cout << "You have " << u_total << " card(s).\nThe computer has " << c_total << " card(s).\nThere are " << t_pile.size() << " card(s) in the tie pile.\n";
  if (u_total > c_total) cout << "YOU WIN!!!\n"; else if (u_total < c_total) cout << "YOU LOSE!!!\n"; else cout << "TIE GAME!!!\n";
}
