#include "stack.h"
#include "card.h"
void deal(Deck &d, Stack &first, Stack &second, int n) {
    for (int i = 0; i < n; i++) { first.push(d.dealCard()); second.push(d.dealCard()); }
}
void swapPiles(Stack &draw, Stack &win) {
    Card c;
    while (!win.empty()) { win.top(c); cout << "Moving "; c.write_card(); cout << endl; draw.push(c); win.pop(); }
}
int main() {
    Deck d; Stack user, userW, comp, compW, tie;
    int n; char a;
    cout << "Shuffling cards.\n"; d.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Please enter a number from 1 to 26: "; cin >> n; }
    cout << "Dealing cards.\n";
    deal(d, user, comp, n);
    cout << "Do you want to begin playing (y/n)? "; cin >> a;
    while (a == 'y') {
        Card u, c;
        user.top(u); comp.top(c); user.pop(); comp.pop();
        cout << "Your card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { userW.push(u); userW.push(c); cout << "You win this round.\n"; }
        else if (u.get_value() < c.get_value()) { compW.push(c); compW.push(u); cout << "Computer wins this round\n"; }
        else { tie.push(u); tie.push(c); cout << "This round is a tie.\n"; }
        if (comp.empty() && !compW.empty()) { cout << "Moving computer's win pile to draw pile.\n"; swapPiles(comp, compW); }
        if (user.empty() && !userW.empty()) { cout << "Moving your win pile to draw pile.\n"; swapPiles(user, userW); }
        if (user.empty() || comp.empty()) a = 'n';
        else { cout << "Do you want to continue (y/n)? "; cin >> a; }
    }
    int x = user.size() + userW.size(), y = comp.size() + compW.size();
    cout << "You have " << x << " cards.\nThe computer has " << y << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
    cout << (x > y ? "You win!" : x < y ? "Computer wins!" : "Tie game.") << endl;
}
