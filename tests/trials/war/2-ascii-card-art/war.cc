// war.cc, Student. Draws the cards as little pictures!
#include "stack.h"
#include <string>

string shortName(Card c) {
  string ranks[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
  return ranks[c.get_value()] + "CDHS"[c.get_suit()];
}

void drawTable(Card left, Card right) {
  string l = shortName(left), r = shortName(right);
  l.resize(3, ' ');
  r.resize(3, ' ');
  cout << "\n  YOU        CPU\n";
  cout << ".-----.    .-----.\n";
  cout << "| " << l << " | vs | " << r << " |\n";
  cout << "'-----'    '-----'\n";
}

// recursive! moves one card and then the rest
void moveAll(Stack &a, Stack &b) {
  Card c;
  if (a.top(c) != success) { cout << "\n"; return; }
  cout << " [" << shortName(c) << "]";
  a.pop();
  b.push(c);
  moveAll(a, b);
}

int main() {
  Stack youD, youW, cpuD, cpuW, tie;
  Deck d;
  d.shuffle();
  int n = 0;
  while (cin && (n < 1 || n > 26)) { cout << "Cards each (1-26) > "; cin >> n; }
  for (int i = 0; i < n * 2; i++) {
    if (i % 2 == 0) cpuD.push(d.dealCard());
    else youD.push(d.dealCard());
  }
  bool playing = true;
  while (playing) {
    char k = 0;
    cout << "Flip (y/n) > ";
    cin >> k;
    playing = (k == 'y');
    if (playing) {
      Card y, c;
      youD.top(y); youD.pop();
      cpuD.top(c); cpuD.pop();
      drawTable(y, c);
      if (y.get_value() > c.get_value()) { cout << "You score :)\n"; youW.push(y); youW.push(c); }
      else if (y.get_value() < c.get_value()) { cout << "CPU scores :(\n"; cpuW.push(c); cpuW.push(y); }
      else { cout << "Tie :|\n"; tie.push(y); tie.push(c); }
      if (cpuD.empty() && cpuW.size()) { cout << "CPU restacks"; moveAll(cpuW, cpuD); }
      if (youD.empty() && youW.size()) { cout << "You restack"; moveAll(youW, youD); }
      if (youD.empty() || cpuD.empty()) playing = false;
    }
  }
  int a = youD.size() + youW.size(), b = cpuD.size() + cpuW.size();
  cout << "\nYOU " << string(a, '#') << " " << a << "\nCPU " << string(b, '#') << " " << b
       << "\nTIE " << string(tie.size(), '#') << " " << tie.size() << "\n";
  if (a > b) cout << "\\o/ YOU WIN \\o/\n";
  else if (a < b) cout << "x_x YOU LOSE x_x\n";
  else cout << "-_- DRAW -_-\n";
}
