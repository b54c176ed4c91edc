// hw2 Student
// TODO take out debug prints before submitting
#include "stack.h"
#include "card.h"

void transfer(Stack *from, Stack *to) {
  cout << "DEBUG entering transfer, size=" << from->size() << endl;
  int k = from->size();
  for (int i = 0; i < k; i++) {
    Card c; from->top(c); from->pop(); to->push(c);
    cout << "Moving "; c.write_card(); cout << endl;
  }
}

int main() {
  Stack pd, pw, cd, cw, tp;
  Deck deck;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  int n;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n < 1 || n > 26) { cout << "Invalid, try again: "; cin >> n; }
  cout << "DEBUG n=" << n << endl;
  for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
  bool over = false;
  while (!over) {
    char c = 'n';
    cout << "Do you want to continue (y/n)? ";
    cin >> c;
    if (c != 'y') over = true;
    else {
      Card p, q;
      pd.top(p); pd.pop(); cd.top(q); cd.pop();
      cout << "Your card is a "; p.write_card(); cout << endl;
      cout << "The computer's card is a "; q.write_card(); cout << endl;
      cout << "DEBUG " << p.get_value() << " vs " << q.get_value() << endl;
      if (p.get_value() > q.get_value()) { pw.push(p); pw.push(q); cout << "You win this round." << endl; }
      else if (p.get_value() < q.get_value()) { cw.push(q); cw.push(p); cout << "Computer wins this round." << endl; }
      else { tp.push(p); tp.push(q); cout << "Tie." << endl; }
      // cout << "got here" << endl;
      if (cd.empty()) transfer(&cw, &cd);
      if (pd.empty()) transfer(&pw, &pd);
      cout << "pd=" << pd.size() << " pw=" << pw.size() << " cd=" << cd.size() << " cw=" << cw.size() << endl;
      over = cd.empty() || pd.empty();
    }
  }
  int a = pd.size() + pw.size(), b = cd.size() + cw.size();
  cout << "You have " << a << " cards.\nThe computer has " << b << " cards.\nThere are " << tp.size() << " cards in the tie pile.\n";
  if (a > b) cout << "You win!\n"; else if (b > a) cout << "Computer wins!\n"; else cout << "Tie game!\n";
  cout << "DEBUG done" << endl;
}
