// war.cc
// Written by A. Student for CSCI 132
#include "stack.h"
#include "card.h"
#include <string>

bool finished(const Stack &d, const Stack &w) { return d.empty() && w.empty(); }

// prints one player's line of the report and gives back the total
int summary(string start, const Stack &d, const Stack &w) {
  int total = d.size() + w.size();
  cout << start << total << " cards (" << d.size() << " in draw pile, " << w.size() << " in win pile)." << endl;
  return total;
}

void replenish(Stack &d, Stack &w, string name) {
  if (d.empty()) {
    cout << "Moving " + name + " win pile to draw pile." << endl;
    Card moving;
    while (!w.empty()) {
      w.top(moving);
      d.push(moving);
      w.pop();
      cout << "Moving ";
      moving.write_card();
      cout << ". ";
    }
    cout << "Done." << endl;
  }
}

int main() {
  Deck pack;
  Stack d_user, w_user, d_comp, w_comp, tie_stack;
  string word;
  int how_many;
  cout << "Shuffling the deck." << endl;
  pack.shuffle();
  cout << "How many cards would you like in each hand (max 26)? ";
  cin >> word;
  how_many = atoi(word.c_str());
  while (how_many < 1 || how_many > 26) {
    cout << "Sorry, that is not allowed. Enter a number between 1 and 26: ";
    cin >> word;
    how_many = atoi(word.c_str());
  }
  cout << "Dealing the cards." << endl;
  for (int i = 0; i < how_many; i++) {
    d_comp.push(pack.dealCard());
    d_user.push(pack.dealCard());
  }
  cout << "Would you like to start (y/n)? ";
  cin >> word;
  bool game_over = word != "y";
  while (!game_over) {
    Card comp, user;
    d_comp.top(comp); d_comp.pop();
    d_user.top(user); d_user.pop();
    cout << "Computer's card: "; comp.write_card(); cout << endl;
    cout << "Your card: "; user.write_card(); cout << endl;
    if (comp.get_value() != user.get_value()) {
      if (comp.get_value() > user.get_value()) {
        w_comp.push(comp); w_comp.push(user);
        cout << "The computer takes this round." << endl;
      } else {
        w_user.push(user); w_user.push(comp);
        cout << "You take this round." << endl;
      }
    } else {
      tie_stack.push(comp); tie_stack.push(user);
      cout << "It's a tie, the cards are removed from play." << endl;
    }
    game_over = finished(d_user, w_user) || finished(d_comp, w_comp);
    if (!game_over) {
      replenish(d_comp, w_comp, "the computer's");
      replenish(d_user, w_user, "your");
      cout << "Would you like to continue (y/n)? ";
      cin >> word;
      game_over = word != "y";
    }
  }
  if (finished(d_user, w_user)) cout << "You ran out of cards." << endl;
  if (finished(d_comp, w_comp)) cout << "The computer ran out of cards." << endl;
  int u = summary("You have ", d_user, w_user);
  int c = summary("The computer has ", d_comp, w_comp);
  cout << "The tie pile has " << tie_stack.size() << " cards." << endl;
  if (u == c) cout << "There is no winner." << endl;
  else cout << "The winner is " << (u > c ? "you" : "the computer") << "!" << endl;
}
