//Student
//war game assignmnet 2
#include "stack.h"
#include "card.h"
Stack userD, userW, compD, compW, tieP;
bool gameover = false;
void switchpiles(Stack &w, Stack &d){
  Card c;
  while(!w.empty()){
    w.top(c); w.pop(); d.push(c);
    cout << "Moving "; c.write_card(); cout << endl;
  }
}
void playround(){
  Card u, c;
  userD.top(u); userD.pop();
  compD.top(c); compD.pop();
  cout << "Your card is a "; u.write_card(); cout << endl;
  cout << "The computers card is a "; c.write_card(); cout << endl;
  if(u.get_value() > c.get_value()){ cout << "You win this round" << endl; userW.push(u); userW.push(c); }
  else if(u.get_value() < c.get_value()){ cout << "The computer wins this round" << endl; compW.push(c); compW.push(u); }
  else { cout << "Its a tie" << endl; tieP.push(u); tieP.push(c); }
  if(compD.empty() && !compW.empty()){ cout << "Moving computers win pile to draw pile" << endl; switchpiles(compW, compD); }
  if(userD.empty() && !userW.empty()){ cout << "Moving your win pile to draw pile" << endl; switchpiles(userW, userD); }
  if(compD.empty() && compW.empty()){ cout << "Computer ran out of cards" << endl; gameover = true; }
  if(userD.empty() && userW.empty()){ cout << "You ran out of cards" << endl; }
}
int main(){
  Deck deck; deck.shuffle();
  int cards;
  cout << "How many cards in each hand? "; cin >> cards;
  while(cards > 26 || cards < 1){ cout << "Has to be 1-26: "; cin >> cards; }
  for(int i = 0; i < cards; i++){ compD.push(deck.dealCard()); userD.push(deck.dealCard()); }
  while(!gameover){
    char yn = 'n';
    cout << endl << "Do you want to countinue (y/n)? "; cin >> yn;
    if(yn == 'y') playround(); else gameover = true;
  }
  int u = userD.size() + userW.size(), c = compD.size() + compW.size();
  cout << "You have " << u << " cards" << endl << "The computer has " << c << " cards" << endl << "Theres " << tieP.size() << " cards in the tie pile" << endl;
  if(u > c) cout << "You win" << endl; else if(u < c) cout << "You lose" << endl; else cout << "Tie" << endl;
}
