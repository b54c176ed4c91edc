// war.cc
// A. Student
// I fixed the grammar ("an Eight", "1 card") because it was bugging me.
#include <string>
#include "card.h"
#include "stack.h"

void announce(const string &who, const Card &c) {
  bool vowel = c.get_value() == Ace || c.get_value() == Eight;
  cout << who << " card is " << (vowel ? "an " : "a ");
  c.write_card();
  cout << endl;
}

string cardsText(int n) {
  if (n == 0) return "no cards";
  if (n == 1) return "1 card";
  return to_string(n) + " cards";
}

// recursive! moves the top card, then the rest
void moveAll(Stack &src, Stack &dst) {
  Card c;
  if (src.top(c) == underflow) return;
  src.pop();
  dst.push(c);
  cout << "Moving the ";
  c.write_card();
  cout << endl;
  moveAll(src, dst);
}

int handSize() {
  int n = 0;
  cin >> n;
  if (n >= 1 && n <= 26) return n;
  if (!cin) exit(EXIT_FAILURE);
  if (n > 26) cout << "That's too many cards. Please enter a number less than 27: ";
  else cout << "Please enter a number greater than zero: ";
  return handSize();
}

int main() {
  Deck deck;
  Stack humanDraw, humanWin, botDraw, botWin, discard;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  const int n = handSize();
  cout << "\nDealing cards.\n\n";
  for (int i = 0; i < n; ++i) {
    botDraw.push(deck.dealCard());
    humanDraw.push(deck.dealCard());
  }
  cout << "Would you like to begin playing (y/n)? ";
  string s;
  bool bothHaveCards = true;
  while (bothHaveCards && cin >> s && tolower(s[0]) == 'y') {
    Card h, b;
    humanDraw.top(h), humanDraw.pop();
    botDraw.top(b), botDraw.pop();
    announce("\nYour", h);
    announce("The computer's", b);
    if (h.get_value() > b.get_value()) {
      humanWin.push(h), humanWin.push(b);
      cout << "You win this round.\n\n";
    } else if (b.get_value() > h.get_value()) {
      botWin.push(b), botWin.push(h);
      cout << "The computer wins this round.\n\n";
    } else {
      discard.push(h), discard.push(b);
      cout << "This round is a tie.\n\n";
    }
    if (botDraw.empty() && !botWin.empty()) {
      cout << "Moving the computer's win pile to its draw pile.\n";
      moveAll(botWin, botDraw);
    }
    if (humanDraw.empty() && !humanWin.empty()) {
      cout << "Moving your win pile to your draw pile.\n";
      moveAll(humanWin, humanDraw);
    }
    bothHaveCards = !botDraw.empty() && !humanDraw.empty();
    if (bothHaveCards) cout << "Would you like to continue (y/n)? ";
  }
  int h = humanDraw.size() + humanWin.size(), b = botDraw.size() + botWin.size();
  cout << "You have " << cardsText(h) << ".\nThe computer has " << cardsText(b) << ".\n";
  cout << "There are " << cardsText(discard.size()) << " in the tie pile.\n";
  cout << (h > b ? "You win!" : h < b ? "The computer wins!" : "The game is a draw.") << endl;
}
