// WAR by Student
#include "stack.h"
#include "card.h"
int main()
{
Deck deck; Stack userD, userW, compD, compW, tieS;
Card uc, cc, mv;
int handsize, round = 1; char cont;
deck.shuffle();
cout << "Enter # of cards: "; cin >> handsize;
while (handsize <= 0 || handsize > 26) { cout << "Error! Enter # of cards (1-26): "; cin >> handsize; }
for (int i = 0; i < handsize; i++) { compD.push(deck.dealCard()); userD.push(deck.dealCard()); }
cout << "Play? (y/n): "; cin >> cont;
while (cont == 'y')
{
  userD.top(uc); userD.pop();
  compD.top(cc); compD.pop();
  cout << "\nRound #" << round++ << "\nUser: "; uc.write_card(); cout << "\nComp: "; cc.write_card(); cout << endl;
  if (uc.get_value() > cc.get_value()) { cout << "User wins round!\n"; userW.push(uc); userW.push(cc); }
  else if (uc.get_value() < cc.get_value()) { cout << "Comp wins round!\n"; compW.push(cc); compW.push(uc); }
  else { cout << "Tie!\n"; tieS.push(uc); tieS.push(cc); }

  // see who needs more cards
  if (compD.empty() && !compW.empty())
  {
    cout << "Switching comp piles\n";
    while (!compW.empty()) { compW.top(mv); compW.pop(); compD.push(mv); mv.write_card(); cout << endl; }
  }
  if (userD.empty() && !userW.empty())
  {
    cout << "Switching user piles\n";
    while (!userW.empty()) { userW.top(mv); userW.pop(); userD.push(mv); mv.write_card(); cout << endl; }
  }
  if (userD.size() + userW.size() == 0 || compD.size() + compW.size() == 0) cont = 'n';
  else { cout << "Play? (y/n): "; cin >> cont; }
}
int ut = userD.size() + userW.size(), ct = compD.size() + compW.size();
cout << "\nUser total: " << ut << "\nComp total: " << ct << "\nTie total: " << tieS.size() << endl;
if (ut > ct) cout << "User wins game!\n"; else if (ct > ut) cout << "Comp wins game!\n"; else cout << "Tie game!\n";
}
