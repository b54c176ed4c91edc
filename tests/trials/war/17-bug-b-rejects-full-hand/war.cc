#include "card.h"
#include "stack.h"
const int MAX_HAND = 26;
Stack draws[2], wins[2], middle;   // 0 is the computer
bool inRange(int n) { return n > 0 && n < MAX_HAND; }
int owned(int i) { return draws[i].size() + wins[i].size(); }
void oneRound(int number) {
    Card c, u;
    draws[0].top(c); draws[0].pop(); draws[1].top(u); draws[1].pop();
    cout << "*** Round " << number << " ***" << endl << "You turn up "; u.write_card();
    cout << endl << "Computer turns up "; c.write_card(); cout << endl;
    if (c.get_value() > u.get_value()) { wins[0].push(c); wins[0].push(u); cout << "Computer wins it." << endl; }
    else if (c.get_value() < u.get_value()) { wins[1].push(u); wins[1].push(c); cout << "You win it." << endl; }
    else { middle.push(c); middle.push(u); cout << "It is a tie." << endl; }
    for (int i = 0; i < 2; i++)
        if (draws[i].empty())
            while (wins[i].top(c) == success) {
                cout << "Back to " << (i ? "your" : "the computer's") << " draw pile: "; c.write_card(); cout << endl;
                draws[i].push(c); wins[i].pop();
            }
}
int main() {
    Deck d; d.shuffle();
    int n = 0, r = 0; char c;
    cout << "Choose how many cards (at most " << MAX_HAND << "): ";
    while (cin >> n && !inRange(n)) cout << "That is not a legal hand. Choose again: ";
    for (int i = 0; i < n * 2; i++) draws[i % 2].push(d.dealCard());
    while (owned(0) && owned(1) && cout << "Shall we play (y/n)? " && cin >> c && c != 'n') oneRound(++r);
    cout << "After " << r << " rounds:" << endl << "You own " << owned(1) << " cards." << endl
         << "Computer owns " << owned(0) << " cards." << endl << "Tie pile has " << middle.size() << " cards." << endl;
    if (owned(1) > owned(0)) cout << "You win the war!" << endl;
    else if (owned(1) < owned(0)) cout << "Computer wins the war!" << endl;
    else cout << "The war is a tie!" << endl;
}
