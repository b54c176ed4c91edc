#include "stack.h"
void intro() {
  cout << "Welcome to WAR!\nEach round we turn over one card each. The higher card wins both.\n"
       << "Aces are low. If there is a tie the cards go in the tie pile.\nIf you run out of cards, you lose.\n\n";
}
int getHand() {
  int h;
  cout << "How many cards in each hand (not more than 26)? ";
  while (!(cin >> h) || h < 1 || h > 26) {
    if (cin.eof()) exit(1);
    cin.clear(); cin.ignore(100, '\n');
    cout << "Invalid input. Please enter a number from 1 to 26: ";
  }
  return h;
}
bool reload(Stack &draw, Stack &won, bool user) {
  if (draw.empty() && !won.empty()) {
    cout << (user ? "Your" : "The computer's") << " draw pile is empty. Turning over the win pile.\n";
    for (Card c; won.top(c) != underflow; won.pop()) { draw.push(c); cout << "Moving the "; c.write_card(); cout << " to the draw pile\n"; }
  }
  return !draw.empty();
}
int main() {
  Stack hd, hw, cd, cw, ties; Deck deck; char ch;
  intro(); cout << "Shuffling cards.\n"; deck.shuffle();
  for (int h = getHand(); h > 0; h--) { cd.push(deck.dealCard()); hd.push(deck.dealCard()); }
  cout << "Dealing cards.\nWould you like to begin (y/n)? "; cin >> ch;
  bool playing = ch == 'y';
  while (playing) {
    Card c, h; cd.top(c); cd.pop(); hd.top(h); hd.pop();
    cout << "The computer's card is a "; c.write_card(); cout << "\nYour card is a "; h.write_card(); cout << "\n";
    if (c.get_value() > h.get_value()) { cw.push(c); cw.push(h); cout << "The computer wins this round.\n"; }
    else if (c.get_value() < h.get_value()) { hw.push(h); hw.push(c); cout << "You win this round.\n"; }
    else { ties.push(c); ties.push(h); cout << "No one wins this round.\n"; }
    bool cOk = reload(cd, cw, false), hOk = reload(hd, hw, true);
    if (!cOk) cout << "The computer ran out of cards.\n";
    if (!hOk) cout << "You ran out of cards.\n";
    playing = cOk && hOk;
    if (playing) { cout << "Would you like to continue (y/n)? "; cin >> ch; playing = ch == 'y'; }
  }
  int c = cd.size() + cw.size(), h = hd.size() + hw.size();
  cout << "The computer has " << c << " cards.\nYou have " << h << " cards.\nThere are " << ties.size() << " cards in the tie pile.\n";
  if (h > c) cout << "You win the war!\n"; else if (h < c) cout << "The computer wins the war. Better luck next time!\n"; else cout << "The war ends in a tie.\n";
}
