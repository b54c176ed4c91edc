#include "stack.h"
#include "card.h"
const int MAX_HAND = 26;
int compare(Card a, Card b) { return (a.get_value() > b.get_value()) - (a.get_value() < b.get_value()); }
void put2(Stack &s, Card first, Card second) {
  if (s.push(first) != success || s.push(second) != success) cout << "Pile is full." << endl;
}
void say(const char *text, Card c) { cout << text; c.write_card(); cout << endl; }

int main() {
  Stack draw_user, win_user, draw_comp, win_comp, tie_cards;
  Deck deck;
  Card mine, its;
  int count;
  char response;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than " << MAX_HAND << ")? ";
  do {
    cin >> count;
    if (count > MAX_HAND) cout << "That's too many cards.  Please enter a number less than 27: ";
    if (count <= 0) cout << "Please enter a number greater than zero: ";
  } while (count > MAX_HAND || count <= 0);
  cout << "\nDealing cards.\n\n";
  for (int k = 0; k < count; k++) {
    draw_comp.push(deck.dealCard());
    draw_user.push(deck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> response;
  while (response != 'n') {
    cout << endl;
    draw_comp.top(its); draw_user.top(mine);
    draw_comp.pop(); draw_user.pop();
    say("Your card is a ", mine);
    say("The computer's card is a ", its);
    switch (compare(mine, its)) {
      case 1: cout << "You win this round.\n\n"; put2(win_user, mine, its); break;
      case -1: cout << "Computer wins this round\n\n"; put2(win_comp, its, mine); break;
      default: cout << "This round is a tie.\n\n"; put2(tie_cards, its, mine);
    }
    if (draw_comp.size() + win_comp.size() == 0 || draw_user.size() + win_user.size() == 0) {
      cout << "A player has run out of cards." << endl;
      response = 'n';
    } else {
      if (draw_comp.empty()) {
        cout << "Moving computer's win pile to draw pile." << endl;
        while (win_comp.top(its) == success) { say("Moving ", its); draw_comp.push(its); win_comp.pop(); }
      }
      if (draw_user.empty()) {
        cout << "Moving your win pile to draw pile." << endl;
        while (win_user.top(mine) == success) { say("Moving ", mine); draw_user.push(mine); win_user.pop(); }
      }
      cout << "Do you want to continue (y/n)? ";
      cin >> response;
    }
  }
  int lead = draw_user.size() + win_user.size() - draw_comp.size() - win_comp.size();
  cout << "\nYou have " << draw_user.size() + win_user.size() << " cards.\n";
  cout << "The computer has " << draw_comp.size() + win_comp.size() << " cards.\n";
  cout << "There are " << tie_cards.size() << " cards in the tie pile.\n";
  cout << (lead > 0 ? "You win!" : lead < 0 ? "The computer wins." : "It is a tie.") << endl;
}
