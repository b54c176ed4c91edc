// war.cc, A. Student, CSCI 132
// Homework 2. All stack calls are error checked.
#include "stack.h"
#include "card.h"

// Pre: none  Post: card is on pile or an error is printed
void safe_push(Stack &pile, const Card &card) {
  if (pile.push(card) == overflow)
    cout << "Error: stack overflow." << endl;
}

// Pre: pile not empty  Post: top card removed and returned
Card safe_pop(Stack &pile) {
  Card card;
  if (pile.top(card) == underflow || pile.pop() == underflow)
    cout << "Error: stack underflow." << endl;
  return card;
}

// Post: prints text followed by the card
void say(const char text[], Card card) {
  cout << text;
  card.write_card();
  cout << "." << endl;
}

// Post: returns y or n
char get_answer() {
  char ans = 'n';
  cin >> ans;
  while (cin && ans != 'y' && ans != 'n') {
    cout << "Invalid input. Please enter y or n: ";
    cin >> ans;
  }
  return ans;
}

void transfer(Stack &win, Stack &draw) {
  while (!win.empty()) {
    Card card = safe_pop(win);
    say("Moving ", card);
    safe_push(draw, card);
  }
}

int main() {
  Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
  Deck deck;
  int num_cards;
  bool valid = false, game_over = false;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  while (!valid) {
    cin >> num_cards;
    if (num_cards > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
    else if (num_cards < 1) cout << "Please enter a number greater than zero: ";
    else valid = true;
  }
  cout << endl << "Dealing cards." << endl << endl;
  while (user_draw.size() < num_cards) {
    safe_push(comp_draw, deck.dealCard());
    safe_push(user_draw, deck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  while (!game_over && get_answer() == 'y') {
    Card user = safe_pop(user_draw);
    Card comp = safe_pop(comp_draw);
    cout << endl;
    say("Your card is a ", user);
    say("The computer's card is a ", comp);
    if (user.get_value() > comp.get_value()) {
      cout << "You win this round." << endl;
      safe_push(user_win, user);
      safe_push(user_win, comp);
    } else if (comp.get_value() > user.get_value()) {
      cout << "Computer wins this round." << endl;
      safe_push(comp_win, comp);
      safe_push(comp_win, user);
    } else {
      cout << "This round is a tie." << endl;
      safe_push(tie_pile, comp);
      safe_push(tie_pile, user);
    }
    cout << endl;
    bool user_out = user_draw.empty() && user_win.empty();
    bool comp_out = comp_draw.empty() && comp_win.empty();
    game_over = user_out || comp_out;
    if (user_out && comp_out) cout << "Both players have no cards left." << endl;
    else if (comp_out) cout << "Computer has no cards left.  You win!" << endl;
    else if (user_out) cout << "You have no cards left.  Computer wins!" << endl;
    if (comp_draw.empty() && !comp_out) {
      cout << "Moving computer's win pile to draw pile." << endl;
      transfer(comp_win, comp_draw);
    }
    if (user_draw.empty() && !user_out) {
      cout << "Moving your win pile to draw pile." << endl;
      transfer(user_win, user_draw);
    }
    if (!game_over) cout << "Do you want to continue (y/n)? ";
  }
  int user_sum = user_draw.size() + user_win.size();
  int comp_sum = comp_draw.size() + comp_win.size();
  cout << "You have " << user_sum << " cards." << endl
       << "The computer has " << comp_sum << " cards." << endl
       << "There are " << tie_pile.size() << " cards in the tie pile." << endl;
  if (user_sum > comp_sum) cout << "You win!" << endl;
  else if (user_sum < comp_sum) cout << "Computer wins!" << endl;
  else cout << "You and the computer tied!" << endl;
  return 0;
}
