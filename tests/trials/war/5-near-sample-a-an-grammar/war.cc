// war.cc - Student - CSCI 132 - Feb 2014
// Follows the sample runs, but fixes "a Eight" and "1 cards".
#include <string>
#include "stack.h"
#include "card.h"

struct Piles { Stack draw; Stack win; };

string cardCount(int n) { return n == 0 ? "no cards" : to_string(n) + (n == 1 ? " card" : " cards"); }
int total(const Piles &p) { return p.draw.size() + p.win.size(); }

Card announce(Piles &p, string owner) {
  Card card;
  if (p.draw.top(card) != success || p.draw.pop() != success) cout << "Error: no card to draw.\n";
  bool vowel = card.get_value() == Ace || card.get_value() == Eight;
  cout << owner << " card is " << (vowel ? "an " : "a ");
  card.write_card();
  cout << ".\n";
  return card;
}

void flipIfNeeded(Piles &p, string owner) {
  if (p.draw.empty() && total(p) > 0) {
    cout << "Moving " << owner << " win pile to the draw pile.\n";
    for (int i = p.win.size(); i > 0; i--) {
      Card card;
      p.win.top(card); p.win.pop(); p.draw.push(card);
      cout << "Moving the "; card.write_card(); cout << ".\n";
    }
  }
}

int main() {
  Piles user, comp;
  Stack ties;
  Deck deck;
  int hand;
  cout << "Shuffling cards...\nHow many cards in each hand (no more than 26)? ";
  deck.shuffle();
  bool valid = false;
  while (!valid) {
    cin >> hand;
    if (hand > 26) cout << "That's too many cards. Please enter a number less than 27: ";
    else if (hand < 1) cout << "That's too few cards. Please enter a number greater than zero: ";
    else valid = true;
  }
  cout << "\nDealing " << cardCount(hand) << " each...\n";
  while (total(user) < hand) { comp.draw.push(deck.dealCard()); user.draw.push(deck.dealCard()); }
  string question = "begin playing", answer = "y";
  while (answer[0] == 'y' && total(user) && total(comp)) {
    cout << "\nDo you want to " << question << " (y/n)? ";
    question = "continue";
    cin >> answer;
    if (answer[0] == 'y') {
      Card u = announce(user, "\nYour");
      Card c = announce(comp, "The computer's");
      if (u.get_value() > c.get_value()) { user.win.push(u); user.win.push(c); cout << "You win this round.\n"; }
      else if (u.get_value() < c.get_value()) { comp.win.push(c); comp.win.push(u); cout << "The computer wins this round.\n"; }
      else { ties.push(c); ties.push(u); cout << "This round is a tie.\n"; }
      flipIfNeeded(comp, "the computer's");
      flipIfNeeded(user, "your");
    }
  }
  cout << "\nYou have " << cardCount(total(user)) << ".\nThe computer has " << cardCount(total(comp))
       << ".\nThere are " << cardCount(ties.size()) << " in the tie pile.\n";
  if (total(user) != total(comp)) cout << (total(user) > total(comp) ? "You win!\n" : "The computer wins!\n");
  else cout << "It's a tie!\n";
}
