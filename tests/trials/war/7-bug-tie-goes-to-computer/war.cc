//student
//war game yeehaw
#include "stack.h"
#include "card.h"
int main() {
  Stack you, youW, cpu, cpuW, ties;
  Deck deck; deck.shuffle();
  Card a, b;
  int n; char ok;
  cout << "Howdy partner! How many cards ya want? ";
  cin >> n;
  while (n > 26 || n < 1) { cout << "Whoa there. 1 to 26: "; cin >> n; }
  for (int i = 0; i < n; i++) { cpu.push(deck.dealCard()); you.push(deck.dealCard()); }
  bool going = true;
  while (going) {
    cout << "Draw? (y/n) ";
    cin >> ok;
    if (ok != 'y') going = false;
    else {
      you.top(a); you.pop(); cpu.top(b); cpu.pop();
      cout << "You pull a "; a.write_card();
      cout << "\nThe computer pulls a "; b.write_card(); cout << "\n";
      if (a.get_value() > b.get_value()) {
        cout << "Yeehaw, you win the duel!\n";
        youW.push(a); youW.push(b);
      } else if (a.get_value() <= b.get_value()) {
        cout << "Dang, computer wins the duel.\n";
        cpuW.push(b); cpuW.push(a);
      } else {
        cout << "Standoff! It's a tie.\n";
        ties.push(a); ties.push(b);
      }
      if (cpu.empty()) while (!cpuW.empty()) { cpuW.top(b); cpuW.pop(); cpu.push(b); cout << "Computer rounds up "; b.write_card(); cout << "\n"; }
      if (you.empty()) while (!youW.empty()) { youW.top(a); youW.pop(); you.push(a); cout << "You round up "; a.write_card(); cout << "\n"; }
      if (you.empty() || cpu.empty()) going = false;
    }
  }
  int y = you.size() + youW.size(), c = cpu.size() + cpuW.size();
  cout << "You got " << y << " cards, computer's got " << c << ", tie pile's got " << ties.size() << ".\n";
  if (y > c) cout << "You win, sheriff!\n"; else if (y < c) cout << "Computer wins, git outta town.\n"; else cout << "It's a draw.\n";
}
