// A tale of two stacks
#include "card.h"
#include "stack.h"
struct Realm { Stack front, camp; } thine, foe;
Stack graves;
int strength(Realm &r) { return r.front.size() + r.camp.size(); }
void muster(Realm &r, const char *banner) {
  if (r.front.size() > 0) return;
  Card knight;
  while (r.camp.top(knight) == success) {
    r.camp.pop(); r.front.push(knight);
    cout << "From " << banner << " camp marches the "; knight.write_card(); cout << ".\n";
  }
}
void duel() {
  Card hero, villain;
  thine.front.top(hero); thine.front.pop(); foe.front.top(villain); foe.front.pop();
  cout << "\nAt dawn your champion, the "; hero.write_card();
  cout << ", rides out to meet\nthe computer's champion, the "; villain.write_card(); cout << ". ";
  if (hero.get_value() > villain.get_value()) { cout << "You triumph.\n"; thine.camp.push(hero); thine.camp.push(villain); }
  else if (hero.get_value() < villain.get_value()) { cout << "You are vanquished.\n"; foe.camp.push(villain); foe.camp.push(hero); }
  else { cout << "Evenly matched, both fall.\n"; graves.push(hero); graves.push(villain); }
  muster(foe, "the computer's"); muster(thine, "your");
}
int main() {
  Deck fate; fate.shuffle();
  int host = 0; char page;
  cout << "Once upon a time two kingdoms went to war. How many cards had each? ";
  while (cin >> host && (host < 1 || host > 26)) cout << "No, the legend says between 1 and 26. How many? ";
  while (strength(thine) < host) { foe.front.push(fate.dealCard()); thine.front.push(fate.dealCard()); }
  bool theEnd = false;
  while (!theEnd) {
    cout << "Turn the page (y/n)? ";
    if (cin >> page && page == 'y') { duel(); theEnd = !strength(thine) || !strength(foe); }
    else theEnd = true;
  }
  cout << "\nWhen the dust settled you had " << strength(thine) << " cards, the computer had " << strength(foe) << ",\nand " << graves.size() << " lay in the tie pile. ";
  if (strength(thine) > strength(foe)) cout << "And so the crown was yours.";
  else if (strength(thine) < strength(foe)) cout << "And so the crown went to the computer.";
  else cout << "And so neither side won.";
  cout << "\nTHE END\n";
}
