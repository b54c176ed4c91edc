// War! by Student
#include "stack.h"
const int LIMIT = 26;
bool legal(int n) { return n > 0 && n < LIMIT; }
void say(const char *s, Card c) { cout << s; c.write_card(); cout << ".\n"; }
void invert(Stack &src, Stack &dst) { for (Card c; src.top(c) == success; src.pop()) { say("Turning over the ", c); dst.push(c); } }
int main() {
    Deck pack; Stack yourHand, yourPile, dealerHand, dealerPile, dead;
    pack.shuffle();
    int n;
    cout << "Good evening. How many cards would you like (up to 26)? ";
    cin >> n;
    while (!legal(n)) { cout << "I'm afraid that won't do. Another number, please: "; if (!(cin >> n)) return 1; }
    for (int i = 0; i != n; i++) { dealerHand.push(pack.dealCard()); yourHand.push(pack.dealCard()); }
    char r;
    while (!(yourHand.empty() || dealerHand.empty()) && cout << "Care to play a hand (y/n)? " && cin >> r && r == 'y') {
        Card y, d;
        yourHand.top(y); yourHand.pop(); dealerHand.top(d); dealerHand.pop();
        say("You show the ", y); say("The dealer shows the ", d);
        if (y.get_value() > d.get_value()) { cout << "The hand is yours.\n"; yourPile.push(y); yourPile.push(d); }
        else if (d.get_value() > y.get_value()) { cout << "The hand goes to the dealer.\n"; dealerPile.push(d); dealerPile.push(y); }
        else { cout << "Push.\n"; dead.push(y); dead.push(d); }
        if (dealerHand.empty()) invert(dealerPile, dealerHand);
        if (yourHand.empty()) invert(yourPile, yourHand);
    }
    int y = yourHand.size() + yourPile.size(), d = dealerHand.size() + dealerPile.size();
    cout << "You leave with " << y << " cards; the dealer keeps " << d << "; " << dead.size() << " were tied.\n";
    cout << (y > d ? "Congratulations, you have won." : d > y ? "The dealer has won." : "Honours are even.") << endl;
}
