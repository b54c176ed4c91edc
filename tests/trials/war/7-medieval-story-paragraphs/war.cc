/*  The Chronicle of War, as set down by Student  */
#include <string>
#include "card.h"
#include "stack.h"

class Army {
 public:
  Stack front, camp;
  Card charge() { Card c; front.top(c); front.pop(); return c; }
  int strength() { return front.size() + camp.size(); }
  void rally(string herald) {
    if (front.size() != 0 || camp.size() == 0) return;
    cout << herald;
    Card c;
    while (camp.top(c) == success) {
      camp.pop();
      front.push(c);
      cout << " The "; c.write_card(); cout << " marches forth.";
    }
    cout << "\n";
  }
};

int main() {
  Army thine, foe;
  Stack graveyard;
  Deck realm;
  realm.shuffle();
  int men;
  cout << "How many soldiers shall each army muster, my liege? ";
  while (cin >> men && !(men > 0 && men <= 26)) cout << "Nay, the realm allows but 1 to 26. Speak again: ";
  for (int m = 0; m < men; m++) { foe.front.push(realm.dealCard()); thine.front.push(realm.dealCard()); }
  bool peace = false;
  while (!peace) {
    string decree;
    cout << "\nShall we ride to battle (y/n)? ";
    cin >> decree;
    if (decree != "y") { peace = true; continue; }
    Card t = thine.charge(), f = foe.charge();
    cout << "Thy "; t.write_card(); cout << " meets the enemy's "; f.write_card(); cout << " upon the field. ";
    if (t.get_value() > f.get_value()) { cout << "Thou art victorious!\n"; thine.camp.push(t); thine.camp.push(f); }
    else if (f.get_value() > t.get_value()) { cout << "Alas, the enemy prevails.\n"; foe.camp.push(f); foe.camp.push(t); }
    else { cout << "Both fall, and are buried.\n"; graveyard.push(t); graveyard.push(f); }
    foe.rally("The enemy calls up reserves.");
    thine.rally("Thou callest up thy reserves.");
    peace = thine.strength() == 0 || foe.strength() == 0;
  }
  cout << "\nThe war is ended. Thine army numbers " << thine.strength() << ", the enemy's numbers " << foe.strength()
       << ", and " << graveyard.size() << " rest in the graveyard. ";
  if (thine.strength() > foe.strength()) cout << "The crown is thine!\n";
  else if (thine.strength() < foe.strength()) cout << "The enemy taketh the crown.\n";
  else cout << "The kingdom is split evenly.\n";
}
