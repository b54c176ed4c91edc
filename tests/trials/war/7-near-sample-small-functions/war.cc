// Program: war.cc
// Author:  Student
// Purpose: The card game War. Broken into short functions as asked in lab.
#include <string>
#include "stack.h"
#include "card.h"

// Post: the labelled card is printed on its own line
void print_line(string label, Card card)
{  cout << label;  card.write_card();  cout << endl;  }

// Post: true if the user answered yes
bool user_says_yes(string verb)
{  char c;
   do {
      cout << endl << "Would you like to " << verb << " (y/n)? ";
      if (!(cin >> c)) return false;
   } while (c != 'y' && c != 'n');
   return c == 'y';
}

// Post: both piles hold the number of cards requested
void deal(Deck &deck, Stack &first, Stack &second)
{  int n;
   cout << "How many cards per hand (26 max)? ";
   while (cin >> n && (n > 26 || n < 1))
      cout << (n > 26 ? "Too many cards. " : "Too few cards. ") << "Try again: ";
   cout << "Dealing the cards..." << endl;
   for ( ; n > 0; n--) {  first.push(deck.dealCard());  second.push(deck.dealCard());  }
}

// Post: a then b are on pile
void give(Stack &pile, Card a, Card b, string news)
{  pile.push(a);  pile.push(b);  cout << news << endl;  }

// Post: draw is refilled if needed; false if this side has no cards at all
bool can_play(Stack &draw, Stack &win, string whose)
{  if (draw.empty() && !win.empty()) {
      cout << "Moving " << whose << " win pile to the draw pile." << endl;
      for (Card c; win.top(c) == success; win.pop()) {  print_line("Moving the ", c);  draw.push(c);  }
   }
   return !draw.empty();
}

// Post: totals and the winner are printed
void summarize(int user, int computer, int tied)
{  cout << endl << "You have " << user << " cards and the computer has " << computer << " cards." << endl
        << "The tie pile has " << tied << " cards." << endl;
   if (user == computer) cout << "The game ends in a tie." << endl;
   else if (user > computer) cout << "You win the game!" << endl;
   else cout << "Sorry, the computer wins." << endl;
}

int main()
{  Stack u_draw, u_win, c_draw, c_win, tied;
   Deck deck;
   cout << "Shuffling the cards..." << endl;
   deck.shuffle();
   deal(deck, c_draw, u_draw);
   bool more = user_says_yes("begin");
   while (more) {
      Card u, c;
      u_draw.top(u);  u_draw.pop();  c_draw.top(c);  c_draw.pop();
      print_line("Your card is the ", u);
      print_line("The computer's card is the ", c);
      if (u.get_value() > c.get_value()) give(u_win, u, c, "You win this round!");
      else if (u.get_value() < c.get_value()) give(c_win, c, u, "The computer wins this round.");
      else give(tied, u, c, "It's a tie, so no one wins this round.");
      bool c_ok = can_play(c_draw, c_win, "the computer's");
      bool u_ok = can_play(u_draw, u_win, "your");
      more = c_ok && u_ok && user_says_yes("continue");
   }
   summarize(u_draw.size() + u_win.size(), c_draw.size() + c_win.size(), tied.size());
}
