/* War on the high seas. The computer is the Captain. */
#include "card.h"
#include "stack.h"
Stack yerHand, yerLoot, capHand, capLoot, locker;
Deck deck;

void haul(Stack &from, Stack &to) {
    if (from.empty()) return;
    Card c;
    from.top(c); from.pop(); to.push(c);
    cout << "  Haulin' up the "; c.write_card(); cout << endl;
    haul(from, to);
}
void broadside() {
    Card a, b;
    yerHand.top(a); capHand.top(b);
    yerHand.pop(); capHand.pop();
    cout << "Ye fire the "; a.write_card(); cout << "!" << endl;
    cout << "The Captain fires the "; b.write_card(); cout << "!" << endl;
    int d = a.get_value() - b.get_value();
    if (d > 0) { cout << "The plunder be yours!" << endl; yerLoot.push(a); yerLoot.push(b); }
    if (d < 0) { cout << "The Captain takes the plunder!" << endl; capLoot.push(b); capLoot.push(a); }
    if (d == 0) { cout << "A tie! Both sink to the locker." << endl; locker.push(a); locker.push(b); }
    if (capHand.empty() && !capLoot.empty()) { cout << "The Captain opens his chest." << endl; haul(capLoot, capHand); }
    if (yerHand.empty() && !yerLoot.empty()) { cout << "Ye open yer chest." << endl; haul(yerLoot, yerHand); }
}
int main() {
    cout << "Ahoy! Ye be playin' against the Captain (that be the computer)." << endl;
    deck.shuffle();
    int n = 0;
    cout << "How many cards apiece, matey? ";
    cin >> n;
    while (cin && (n <= 0 || n >= 27)) {
        cout << "Blimey! Between 1 and 26, or walk the plank: ";
        cin >> n;
    }
    for (int i = 1; i <= n; i++) { capHand.push(deck.dealCard()); yerHand.push(deck.dealCard()); }
    char aye = 'y';
    while (aye == 'y' && !yerHand.empty() && !capHand.empty()) {
        cout << endl << "Fire the cannons (y/n)? ";
        if (!(cin >> aye)) aye = 'n';
        if (aye == 'y') broadside();
    }
    int ye = yerHand.size() + yerLoot.size(), cap = capHand.size() + capLoot.size();
    cout << "Ye have " << ye << " cards." << endl << "The Captain has " << cap << " cards." << endl;
    cout << locker.size() << " cards lie in the locker (tie pile)." << endl;
    if (ye > cap) cout << "Ye win! The ship be yours!" << endl;
    else if (cap > ye) cout << "The Captain wins! Swab the deck!" << endl;
    else cout << "It be a draw. Grog all round!" << endl;
}
