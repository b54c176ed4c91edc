// Homework 2, A. Student
#include "stack.h"
#include "card.h"

Stack draw_user, win_user, draw_comp, win_comp, tie_stack;

Card next_card(Stack &s) { Card c; s.top(c); s.pop(); return c; }

void turn_over(Stack &w, Stack &d) {
  while (!w.empty()) {
    Card c = next_card(w);
    cout << "Moving "; c.write_card(); cout << endl;
    d.push(c);
  }
}

void end_game() {
  int user_score = draw_user.size() + win_user.size();
  int comp_score = draw_comp.size() + win_user.size();
  cout << endl << "You have " << user_score << " cards." << endl;
  cout << "The computer has " << comp_score << " cards." << endl;
  cout << "There are " << tie_stack.size() << " cards in the tie pile." << endl;
  if (user_score > comp_score) cout << "You win!" << endl;
  else if (user_score < comp_score) cout << "You lose." << endl;
  else cout << "You tied." << endl;
}

int main() {
  Deck cards;
  int how_many;
  char reply;
  cout << "Shuffling cards." << endl;
  cards.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> how_many;
  while (how_many <= 0 || how_many > 26) {
    if (how_many <= 0) cout << "Please enter a number greater than zero: ";
    else cout << "That's too many cards. Please enter a number less than 27: ";
    cin >> how_many;
  }
  cout << "Dealing cards." << endl;
  while (how_many--) { draw_comp.push(cards.dealCard()); draw_user.push(cards.dealCard()); }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> reply;
  bool flag = reply == 'y';
  while (flag) {
    Card u = next_card(draw_user), c = next_card(draw_comp);
    cout << "Your card is a "; u.write_card(); cout << endl;
    cout << "The computer's card is a "; c.write_card(); cout << endl;
    if (u.get_value() == c.get_value()) {
      cout << "This round is a tie." << endl; tie_stack.push(u); tie_stack.push(c);
    } else if (u.get_value() < c.get_value()) {
      cout << "Computer wins this round." << endl; win_comp.push(c); win_comp.push(u);
    } else {
      cout << "You win this round." << endl; win_user.push(u); win_user.push(c);
    }
    if (draw_comp.empty() && win_comp.size()) { cout << "Moving computer's win pile to draw pile." << endl; turn_over(win_comp, draw_comp); }
    if (draw_user.empty() && win_user.size()) { cout << "Moving your win pile to draw pile." << endl; turn_over(win_user, draw_user); }
    flag = !draw_user.empty() && !draw_comp.empty();
    if (flag) {
      cout << "Do you want to continue (y/n)? ";
      cin >> reply;
      flag = reply == 'y';
    }
  }
  end_game();
  return 0;
}
