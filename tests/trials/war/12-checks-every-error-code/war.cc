/* Name: A. Student
   Class: CSCI 132 section 1
   Assignment 2
   Purpose: play War against the computer, with error checking */
#include "stack.h"
#include "card.h"

void check(Error_code e)
/* Post: program stops if e is not success */
{
  if (e != success) {
    cout << "Stack error!" << endl;
    exit(1);
  }
}

void move_top(Stack &from, Stack &to)
/* Pre: from is not empty   Post: its top card is on to */
{
  Card item;
  check(from.top(item));
  check(to.push(item));
  check(from.pop());
}

void print_top(const char text[], const Stack &s)
{
  Card item;
  check(s.top(item));
  cout << text;
  item.write_card();
  cout << endl;
}

bool user_says_yes()
{
  char c = 'n';
  cin >> c;
  while (cin && c != 'y' && c != 'n') {
    cout << "Please type y or n: ";
    cin >> c;
  }
  cout << endl;
  return cin && c == 'y';
}

int main()
{
  Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
  Deck deck;
  int hand;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  while (!(cin >> hand) || hand < 1 || hand > 26) {
    if (cin.eof()) return 1;
    if (cin.fail()) {
      cin.clear();
      cin.ignore(1000, '\n');
      cout << "Numbers only please: ";
    } else if (hand < 1) cout << "Please enter a number greater than zero: ";
    else cout << "That's too many cards.  Please enter a number less than 27: ";
  }
  cout << endl << "Dealing cards." << endl << endl;
  for (int i = 0; i < hand; i++) {
    check(comp_draw.push(deck.dealCard()));
    check(user_draw.push(deck.dealCard()));
  }
  cout << "Do you want to begin playing (y/n)? ";
  bool more = user_says_yes();
  while (more) {
    Card u, c;
    check(user_draw.top(u));
    check(comp_draw.top(c));
    print_top("Your card is a ", user_draw);
    print_top("The computer's card is a ", comp_draw);
    if (u.get_value() > c.get_value()) {
      move_top(user_draw, user_win);
      move_top(comp_draw, user_win);
      cout << "You win this round." << endl << endl;
    } else if (u.get_value() < c.get_value()) {
      move_top(comp_draw, comp_win);
      move_top(user_draw, comp_win);
      cout << "Computer wins this round" << endl << endl;
    } else {
      move_top(comp_draw, tie_pile);
      move_top(user_draw, tie_pile);
      cout << "This round is a tie." << endl << endl;
    }
    if (comp_draw.empty() && comp_win.empty()) {
      cout << "Computer has no cards left." << endl;
      more = false;
    } else if (comp_draw.empty()) {
      cout << "Moving computer's win pile to draw pile." << endl;
      while (!comp_win.empty()) { print_top("Moving ", comp_win); move_top(comp_win, comp_draw); }
    }
    if (user_draw.empty() && user_win.empty()) {
      cout << "You have no cards left." << endl;
      more = false;
    } else if (user_draw.empty()) {
      cout << "Moving your win pile to draw pile." << endl;
      while (!user_win.empty()) { print_top("Moving ", user_win); move_top(user_win, user_draw); }
    }
    if (more) {
      cout << "Do you want to continue (y/n)? ";
      more = user_says_yes();
    }
  }
  int yours = user_draw.size() + user_win.size();
  int its = comp_draw.size() + comp_win.size();
  cout << "You have " << yours << " cards." << endl
       << "The computer has " << its << " cards." << endl
       << "There are " << tie_pile.size() << " cards in the tie pile." << endl;
  if (yours == its) cout << "No one wins, it is a tie." << endl;
  else cout << (yours > its ? "You win!" : "Computer wins!") << endl;
  return 0;
}
