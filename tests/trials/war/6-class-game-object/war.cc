/**
 * @file war.cc
 * @author Student
 * @brief Object oriented War.
 */
#include <limits>
#include <string>
#include "card.h"
#include "stack.h"

class Player {
 public:
  explicit Player(const std::string& name) : name_(name) {}
  void Receive(const Card& c) { draw_.push(c); }
  void Capture(const Card& own, const Card& theirs) {
    win_.push(own);
    win_.push(theirs);
    std::cout << "Round goes to " << name_ << ".\n";
  }
  /** @pre Total() > 0 */
  Card Play() {
    Card c;
    draw_.top(c);
    draw_.pop();
    std::cout << name_ << " plays ";
    c.write_card();
    std::cout << ".\n";
    return c;
  }
  /** @post The draw pile is empty only if the player is out. */
  void Replenish() {
    if (!draw_.empty() || win_.empty()) return;
    std::cout << name_ << " turns over " << win_.size() << " won cards:\n";
    Card c;
    while (win_.top(c) == success) {
      win_.pop();
      draw_.push(c);
      std::cout << " - ";
      c.write_card();
      std::cout << "\n";
    }
  }
  int Total() const { return draw_.size() + win_.size(); }

 private:
  std::string name_;
  Stack draw_, win_;
};

class Game {
 public:
  void Run() {
    deck_.shuffle();
    for (int n = ReadSize(); n > 0; --n) {
      cpu_.Receive(deck_.dealCard());
      human_.Receive(deck_.dealCard());
    }
    while (human_.Total() && cpu_.Total() && Proceed()) Round();
    std::cout << "\nHuman finishes with " << human_.Total() << " card(s).\nComputer finishes with "
              << cpu_.Total() << " card(s).\n" << ties_.size() << " card(s) were tied.\n";
    if (human_.Total() == cpu_.Total()) std::cout << "The match is drawn.\n";
    else std::cout << "Match goes to " << (human_.Total() > cpu_.Total() ? "Human" : "Computer") << ".\n";
  }

 private:
  static int ReadSize() {
    for (;;) {
      std::cout << "Enter hand size (1-26): ";
      int n;
      if (std::cin >> n && n >= 1 && n <= 26) return n;
      if (std::cin.eof()) std::exit(1);
      std::cin.clear();
      std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
      std::cout << "Invalid hand size.\n";
    }
  }
  static bool Proceed() {
    std::string s;
    do std::cout << "\nProceed? [y/n] "; while (std::cin >> s && s != "y" && s != "n");
    return s == "y";
  }
  void Round() {
    const Card h = human_.Play();
    const Card c = cpu_.Play();
    if (h.get_value() > c.get_value()) human_.Capture(h, c);
    else if (c.get_value() > h.get_value()) cpu_.Capture(c, h);
    else { ties_.push(h); ties_.push(c); std::cout << "Round is drawn.\n"; }
    cpu_.Replenish();
    human_.Replenish();
  }
  Deck deck_;
  Player human_{"Human"}, cpu_{"Computer"};
  Stack ties_;
};

int main() { Game().Run(); }
