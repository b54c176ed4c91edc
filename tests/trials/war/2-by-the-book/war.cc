/*******************************************************
 * war.cc
 * Student, CSCI 132 section 01, February 13, 2014
 * Assignment 2: plays the card game War using stacks.
 *******************************************************/
#include "stack.h"
#include "card.h"

int get_hand_size();
void turn_over(Stack &win, Stack &draw);
void add_pair(Stack &pile, Card first, Card second);

int main()
{
  Deck deck;
  Stack user_draw, user_win, comp_draw, comp_win, ties;
  char answer = 'n';
  bool game_over = false;

  cout << "Shuffling cards." << endl;
  deck.shuffle();
  int hand = get_hand_size();
  cout << endl << "Dealing cards." << endl << endl;
  for (int i = 0; i < hand; i++) {
    comp_draw.push(deck.dealCard());
    user_draw.push(deck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> answer;
  cout << endl;
  while (answer == 'y' && !game_over) {
    Card user, comp;
    user_draw.top(user);
    user_draw.pop();
    comp_draw.top(comp);
    comp_draw.pop();
    cout << "Your card is a ";
    user.write_card();
    cout << endl << "The computer's card is a ";
    comp.write_card();
    cout << endl;
    if (user.get_value() > comp.get_value()) {
      cout << "You win this round." << endl << endl;
      add_pair(user_win, user, comp);
    } else if (user.get_value() < comp.get_value()) {
      cout << "Computer wins this round" << endl << endl;
      add_pair(comp_win, comp, user);
    } else {
      cout << "This round is a tie." << endl << endl;
      add_pair(ties, user, comp);
    }
    if (comp_draw.empty() && comp_win.empty()) {
      cout << "Computer has no cards left." << endl;
      game_over = true;
    } else if (comp_draw.empty()) {
      cout << "Moving computer's win pile to draw pile." << endl;
      turn_over(comp_win, comp_draw);
    }
    if (user_draw.empty() && user_win.empty()) {
      cout << "You have no cards left." << endl;
      game_over = true;
    } else if (user_draw.empty()) {
      cout << "Moving your win pile to draw pile." << endl;
      turn_over(user_win, user_draw);
    }
    if (!game_over) {
      cout << "Do you want to continue (y/n)? ";
      cin >> answer;
      cout << endl;
    }
  }
  int mine = user_draw.size() + user_win.size();
  int theirs = comp_draw.size() + comp_win.size();
  cout << "You have " << mine << " cards." << endl;
  cout << "The computer has " << theirs << " cards." << endl;
  cout << "There are " << ties.size() << " cards in the tie pile." << endl;
  if (mine > theirs) cout << "You win!" << endl;
  else if (mine < theirs) cout << "Computer wins!" << endl;
  else cout << "The game is a tie." << endl;
  return 0;
}

// Pre: none.  Post: returns a number from 1 to 26.
int get_hand_size()
{
  int n;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n > 26 || n < 1) {
    if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
    else cout << "Please enter a number greater than zero: ";
    cin >> n;
  }
  return n;
}

// Pre: draw is empty.  Post: win has been turned upside down onto draw.
void turn_over(Stack &win, Stack &draw)
{
  Card c;
  while (win.top(c) == success) {
    cout << "Moving ";
    c.write_card();
    cout << endl;
    draw.push(c);
    win.pop();
  }
}

// Pre: pile has room.  Post: second is on top of first on pile.
void add_pair(Stack &pile, Card first, Card second)
{
  if (pile.push(first) != success || pile.push(second) != success)
    cout << "Error: pile is full." << endl;
}
