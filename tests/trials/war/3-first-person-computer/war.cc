// Student. In my version the computer talks to you like a person.
#include <string>
#include "card.h"
#include "stack.h"

class Opponent {
 public:
  void receive(Card c) { draw_.push(c); }
  Card play() { Card c; draw_.top(c); draw_.pop(); return c; }
  void keep(Card own, Card other) { win_.push(own); win_.push(other); }
  int cards() const { return draw_.size() + win_.size(); }
  void tidy(const std::string& remark) {
    if (!draw_.empty() || win_.empty()) return;
    std::cout << remark << "\n";
    for (Card c; win_.top(c) == success; win_.pop()) {
      draw_.push(c);
      std::cout << "  ...there goes the ";
      c.write_card();
      std::cout << "\n";
    }
  }
 private:
  Stack draw_, win_;
};

int main() {
  Opponent me, you;  // "me" is the computer
  Stack aside;
  Deck deck;
  deck.shuffle();
  std::cout << "Hi there! I've shuffled. How many cards shall I deal us each? ";
  int n = 0;
  while (std::cin >> n && !(1 <= n && n <= 26))
    std::cout << "Hmm, I can't deal " << n << ". Anything from 1 to 26 is fine: ";
  for (int i = 0; i < n; ++i) {
    me.receive(deck.dealCard());
    you.receive(deck.dealCard());
  }
  std::string word;
  std::cout << "Shall we start? (y/n) ";
  bool on = std::cin >> word && word[0] == 'y';
  while (on) {
    Card mine = me.play(), yours = you.play();
    std::cout << "I have the ";
    mine.write_card();
    std::cout << ", and you have the ";
    yours.write_card();
    if (mine.get_value() > yours.get_value()) {
      std::cout << ".\nHa, I win that one!\n";
      me.keep(mine, yours);
    } else if (mine.get_value() < yours.get_value()) {
      std::cout << ".\nDrat, I lose that one.\n";
      you.keep(yours, mine);
    } else {
      std::cout << ".\nSnap! Neither of us gets those.\n";
      aside.push(mine);
      aside.push(yours);
    }
    me.tidy("Hang on, I need to turn my winnings over.");
    you.tidy("Let me turn your winnings over for you.");
    on = me.cards() > 0 && you.cards() > 0;
    if (on) {
      std::cout << "Another? (y/n) ";
      on = std::cin >> word && word[0] == 'y';
    }
  }
  std::cout << "Let's count. I've got " << me.cards() << " and you've got " << you.cards()
            << ", with " << aside.size() << " set aside from ties.\n";
  if (me.cards() > you.cards()) std::cout << "So I win. Better luck next time!\n";
  else if (me.cards() < you.cards()) std::cout << "So you beat me. Well played!\n";
  else std::cout << "So we're even.\n";
}
