#include "stack.h"
void back(Stack &w, Stack &d) { Card c; while (!w.empty()) { w.top(c); w.pop(); d.push(c); cout << "Shifting "; c.write_card(); cout << endl; } }
int main()
{
   Stack playerDraw, playerWin, cpuDraw, cpuWin, tie;
   Deck myDeck; int amount; char input;
   myDeck.shuffle();
   cout << "WELCOME TO WAR\nHOW MANY CARDS? "; cin >> amount;
   while (amount < 1 || amount > 26) { cout << "ERROR. HOW MANY CARDS? "; cin >> amount; }
   for (int i = 0; i <= amount; i++) { cpuDraw.push(myDeck.dealCard()); playerDraw.push(myDeck.dealCard()); }
   cout << "PLAY? (y/n) "; cin >> input;
   while (input == 'y')
   {
      Card p, c;
      playerDraw.top(p); playerDraw.pop(); cpuDraw.top(c); cpuDraw.pop();
      cout << "YOUR CARD: "; p.write_card(); cout << "\nCOMPUTER CARD: "; c.write_card(); cout << endl;
      if (p.get_value() > c.get_value()) { cout << "YOU WIN THE ROUND\n"; playerWin.push(c); }
      else if (p.get_value() < c.get_value()) { cout << "COMPUTER WINS THE ROUND\n"; cpuWin.push(p); }
      else { cout << "TIE\n"; tie.push(p); tie.push(c); }
      if (cpuDraw.empty()) back(cpuWin, cpuDraw);
      if (playerDraw.empty()) back(playerWin, playerDraw);
      if (cpuDraw.empty() || playerDraw.empty()) input = 'n';
      else { cout << "AGAIN? (y/n) "; cin >> input; }
   }
   int p = playerDraw.size() + playerWin.size(), c = cpuDraw.size() + cpuWin.size();
   cout << "YOU HAVE " << p << "\nCOMPUTER HAS " << c << "\nTIE PILE HAS " << tie.size() << endl;
   if (p >= c) cout << "YOU WIN\n"; else cout << "COMPUTER WINS\n";
}
