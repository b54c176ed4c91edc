// war.cc  Student
// TODO take out the prints before submitting
#include "stack.h"
#define DEBUG 1

Stack ud, uw, cd, cw, tp;

void dump(){
  if (DEBUG) cout << "[debug] ud=" << ud.size() << " uw=" << uw.size() << " cd=" << cd.size() << " cw=" << cw.size() << " tp=" << tp.size() << endl;
}

void flip(Stack *a, Stack *b){
  cout << "in flip, size " << a->size() << endl;
  Card t;
  while (!a->empty()){
    a->top(t);
    Error_code e = b->push(t);
    if (e != success) cout << "PUSH FAILED" << endl;
    a->pop();
    cout << "Moving "; t.write_card(); cout << endl;
  }
}

int main(){
  Deck dk;
  //srand(time(0));
  dk.shuffle();
  int n = -1;
  while (n < 1 || n > 26){
    cout << "How many cards? (1 to 26) ";
    cin >> n;
    cout << "n is " << n << endl;
  }
  for (int i = 0; i < n; i++){
    cd.push(dk.dealCard());
    ud.push(dk.dealCard());
    // cout << i << endl;
  }
  dump();
  bool done = false;
  do {
    char ch;
    cout << "Continue? ";
    cin >> ch;
    if (ch != 'y') { done = true; continue; }
    Card u, c;
    ud.top(u); cd.top(c); ud.pop(); cd.pop();
    cout << "Your card: "; u.write_card(); cout << endl;
    cout << "Computer card: "; c.write_card(); cout << endl;
    cout << "[debug] comparing " << u.get_value() << " and " << c.get_value() << endl;
    if (u.get_value() == c.get_value()){ tp.push(u); tp.push(c); cout << "Tie round" << endl; }
    else if (u.get_value() > c.get_value()){ uw.push(u); uw.push(c); cout << "You won the round" << endl; }
    else { cw.push(c); cw.push(u); cout << "Computer won the round" << endl; }
    if (cd.empty()) flip(&cw, &cd);
    if (ud.empty()) flip(&uw, &ud);
    dump();
    if (cd.empty() || ud.empty()) done = true;
  } while (!done);
  cout << "HERE" << endl;
  int diff = ud.size() + uw.size() - cd.size() - cw.size();
  cout << "You: " << ud.size() + uw.size() << " Computer: " << cd.size() + cw.size() << " Ties: " << tp.size() << endl;
  if (diff > 0) cout << "You won the game" << endl;
  if (diff < 0) cout << "Computer won the game" << endl;
  if (diff == 0) cout << "Tie game" << endl;
}
