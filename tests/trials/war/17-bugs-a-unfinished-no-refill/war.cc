#include "card.h"
#include "stack.h"

void turnOver(Stack &win, Stack &draw) {
    // TODO ask in office hours
}

int main() {
    Deck d;
    Stack ud, uw, cd, cw, tp;
    int n;
    char go = 'y';
    d.shuffle();
    do { cout << "How many cards? "; cin >> n; } while (n < 1 || n > 26);
    for (int i = 0; i < n; i++) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
    while (!ud.empty() && go == 'y') {
        cout << "Play (y/n)? "; cin >> go;
        if (go == 'y') {
            Card u, c;
            ud.top(u); ud.pop(); cd.top(c); cd.pop();
            cout << "Yours is "; u.write_card(); cout << endl;
            cout << "Computer's is "; c.write_card(); cout << endl;
            if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "You win the round" << endl; }
            else if (u.get_value() < c.get_value()) { cw.push(c); cw.push(u); cout << "Computer wins the round" << endl; }
            else { tp.push(u); tp.push(c); cout << "Tie" << endl; }
            if (ud.empty()) turnOver(uw, ud);
            if (cd.empty()) turnOver(cw, cd);
        }
    }
    cout << "You have " << ud.size() + uw.size() << endl;
    cout << "Computer has " << cd.size() + cw.size() << endl;
    cout << "Tie pile has " << tp.size() << endl;
    // TODO say who won
}
