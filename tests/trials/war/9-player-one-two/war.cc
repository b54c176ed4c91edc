// Student
#include "card.h"
#include "stack.h"
class Player {
 public:
  Player(int id) { this->id = id; }
  void give(Card c) { this->draw.push(c); }
  int getCount() { return draw.size() + win.size(); }
  Card show() {
    Card c; draw.top(c); draw.pop();
    std::cout << "Player " << id << " plays "; c.write_card(); std::cout << std::endl;
    return c;
  }
  void collect(Card own, Card other) { win.push(own); win.push(other); std::cout << "Player " << id << " wins the hand" << std::endl; }
  void update() {
    if (!draw.empty()) { return; }
    Card c;
    while (win.top(c) == success) {
      win.pop(); draw.push(c);
      std::cout << "Player " << id << " transfers "; c.write_card(); std::cout << std::endl;
    }
  }
 private:
  int id; Stack draw, win;
};
int main(int argc, char** argv) {
  Player* p1 = new Player(1); Player* p2 = new Player(2);
  Stack ties; Deck deck; deck.shuffle();
  std::cout << "You are Player 1. The computer is Player 2." << std::endl << "Enter number of cards:" << std::endl;
  int n; std::cin >> n;
  while (n < 1 || n > 26) { std::cout << "Invalid input. Enter number of cards:" << std::endl; std::cin >> n; }
  for (int i = 0; i < n; i++) { p2->give(deck.dealCard()); p1->give(deck.dealCard()); }
  bool isRunning = true;
  while (isRunning) {
    char input = 'n';
    std::cout << "Enter y to play or n to quit:" << std::endl; std::cin >> input;
    if (input == 'y') {
      Card a = p1->show(); Card b = p2->show();
      if (a.get_value() > b.get_value()) { p1->collect(a, b); }
      else if (a.get_value() < b.get_value()) { p2->collect(b, a); }
      else { ties.push(a); ties.push(b); std::cout << "The hand is a draw" << std::endl; }
      p2->update(); p1->update();
    }
    isRunning = input == 'y' && p1->getCount() > 0 && p2->getCount() > 0;
  }
  std::cout << "Player 1 total: " << p1->getCount() << "\nPlayer 2 total: " << p2->getCount() << "\nTie total: " << ties.size() << std::endl;
  if (p1->getCount() == p2->getCount()) { std::cout << "The game is a draw" << std::endl; }
  else { std::cout << "Player " << (p1->getCount() > p2->getCount() ? 1 : 2) << " wins the game" << std::endl; }
  delete p1; delete p2;
}
