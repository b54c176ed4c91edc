// A. Student   hw 2
#include "stack.h"

Card draw(Stack &s){ Card c; s.top(c); s.pop(); return c; }

int main(){
  Deck d;
  Stack a, aWin, b, bWin, t; // a is the user
  int n;
  d.shuffle();
  cout << "WAR\nHand size (26 max): ";
  cin >> n;
  while(n > 26 || n < 1){ cout << "Bad size, try again: "; cin >> n; }
  for(int i = 0; i < n; i++){ b.push(d.dealCard()); a.push(d.dealCard()); }
  bool on = true;
  while(on){
    char k;
    cout << "Draw a card? (y/n): ";
    cin >> k;
    if(k != 'y') on = false;
    else{
      Card x = draw(a), y = draw(b);
      cout << "You got the "; x.write_card();
      cout << "\nThe computer got the "; y.write_card();
      if(x.get_value() > y.get_value()){
        cout << "\nYou win the round\n";
        aWin.push(x); aWin.push(y);
      } else if(x.get_value() < y.get_value()){
        cout << "\nThe computer wins the round\n";
        bWin.push(y); bWin.push(x);
      } else {
        cout << "\nTie round\n";
        t.push(x); t.push(y);
      }
      if(b.empty()) while(!bWin.empty()){
        Card m = draw(bWin); b.push(m);
        cout << "Computer moves "; m.write_card(); cout << " to its draw pile\n";
      }
      if(a.empty()) while(!aWin.empty()){
        Card m = draw(aWin); a.push(m);
        cout << "You move "; m.write_card(); cout << " to your draw pile\n";
      }
      if(a.empty() || b.empty()) on = false;
    }
  }
  cout << "You ended with " << a.size() + aWin.size() << " cards\n";
  cout << "The computer ended with " << b.size() + bWin.size() << " cards\n";
  cout << "The tie pile ended with " << t.size() << " cards\n";
  if(aWin.size() > bWin.size()) cout << "You win the game\n";
  else if(aWin.size() < bWin.size()) cout << "The computer wins the game\n";
  else cout << "The game is a tie\n";
}
