#include "stack.h"
#include "card.h"
int main()
{
  Stack userdraw, userwin, compdraw, compwin, tie;
  Card usercard, compcard, temp;
  Deck deck;
  int n; char yes;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? "; cin >> n;
  while (n > 26 || n < 1) { cout << "Please enter a number between 1 and 26: "; cin >> n; }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < n; i++) { compdraw.push(deck.dealCard()); userdraw.push(deck.dealCard()); }
  cout << "Do you want to begin playing (y/n)? "; cin >> yes;
  while (yes == 'y') {
    userdraw.top(usercard); userdraw.pop(); compdraw.top(compcard); compdraw.pop();
    cout << "Your card is a "; usercard.write_card(); cout << endl;
    cout << "The computer's card is a "; usercard.write_card(); cout << endl;
    if (usercard.get_value() > compcard.get_value()) { cout << "You win this round." << endl; userwin.push(compcard); userwin.push(usercard); }
    else if (usercard.get_value() < compcard.get_value()) { cout << "Computer wins this round" << endl; compwin.push(compcard); compwin.push(usercard); }
    else { cout << "This round is a tie." << endl; tie.push(compcard); tie.push(usercard); }
    if (compdraw.empty()) {
      cout << "Moving computer's win pile to draw pile." << endl;
      while (compwin.top(temp) == success) { compwin.pop(); compdraw.push(temp); cout << "Moving "; temp.write_card(); cout << endl; }
    }
    if (userdraw.empty()) {
      cout << "Moving your win pile to draw pile." << endl;
      while (userwin.top(temp) == success) { userwin.pop(); userdraw.push(temp); cout << "Moving "; temp.write_card(); cout << endl; }
    }
    if (userdraw.empty() || compdraw.empty()) yes = 'n';
    else { cout << "Do you want to continue (y/n)? "; cin >> yes; }
  }
  int u = userdraw.size() + userwin.size();
  int c = compdraw.size() + userwin.size();
  cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
  if (u > c) cout << "You win!\n"; else if (c > u) cout << "Computer wins!\n"; else cout << "Tie.\n";
}
