#include "stack.h"
#include "card.h"
void turnOver(Stack win, Stack draw) {
    Card c;
    while (!win.empty()) { win.top(c); win.pop(); draw.push(c); cout << "Moving "; c.write_card(); cout << endl; }
}
int main() {
    Deck d; Stack ud, uw, cd, cw, t; int n; char a; Card u, c;
    cout << "Shuffling cards." << endl; d.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> n;
    while (n > 26) { cout << "That's too many cards. Please enter a number less than 27: "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
    cout << "Do you want to begin playing (y/n)? "; cin >> a;
    while (a == 'y' && ud.size() + uw.size() > 0 && cd.size() + cw.size() > 0) {
        ud.top(u); cd.top(c); ud.pop(); cd.pop();
        cout << "Your card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { cout << "You win this round.\n"; uw.push(u); uw.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "Computer wins this round\n"; cw.push(c); cw.push(u); }
        else { cout << "This round is a tie.\n"; t.push(u); t.push(c); }
        if (cd.empty()) { cout << "Moving computer's win pile to draw pile.\n"; turnOver(cw, cd); }
        if (ud.empty()) { cout << "Moving your win pile to draw pile.\n"; turnOver(uw, ud); }
        cout << "Do you want to continue (y/n)? "; cin >> a;
    }
    int x = ud.size() + uw.size(), y = cd.size() + cw.size();
    cout << "You have " << x << " cards.\nThe computer has " << y << " cards.\nThere are " << t.size() << " cards in the tie pile.\n";
    cout << (x > y ? "You win!" : x < y ? "Computer wins!" : "Tie!") << endl;
}
