#include "card.h"
#include "stack.h"
Stack yd, yw, cd, cw, td;
void over(Stack &w, Stack &d) {
    int total = w.size();
    for (int i = 1; i <= total; i++) {
        Card c; w.top(c); w.pop(); d.push(c);
        cout << "Moving card " << i << "/" << total << ": "; c.write_card(); cout << endl;
    }
}
int main() {
    Deck deck; deck.shuffle();
    int n = 0; char answer;
    cout << "How many cards do you want? "; cin >> n;
    while (cin && (n < 1 || n > 26)) { cout << "No good (1-26). How many? "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); yd.push(deck.dealCard()); }
    cout << "Begin the game (y/n)? "; cin >> answer;
    do {
        Card y, c;
        yd.top(y); yd.pop(); cd.top(c); cd.pop();
        cout << "3... 2... 1... flip!" << endl << "You flipped "; y.write_card();
        cout << endl << "The computer flipped "; c.write_card(); cout << endl;
        if (y.get_value() > c.get_value()) { cout << "You win this flip." << endl; yw.push(y); yw.push(c); }
        else if (y.get_value() < c.get_value()) { cout << "The computer wins this flip." << endl; cw.push(c); cw.push(y); }
        else { cout << "Snap! A tie." << endl; td.push(y); td.push(c); }
        if (cd.empty()) over(cw, cd);
        if (yd.empty()) over(yw, yd);
        answer = 'n';
        if (!yd.empty() && !cd.empty()) { cout << "Flip again (y/n)? "; cin >> answer; }
    } while (answer == 'y');
    int a = yd.size() + yw.size(), b = cd.size() + cw.size();
    cout << "You are left with " << a << " cards." << endl << "The computer is left with " << b << " cards." << endl;
    cout << "The tie pile got " << td.size() << " cards." << endl;
    if (a > b) cout << "You win, well played!" << endl;
    else if (b > a) cout << "The computer wins, bad luck!" << endl;
    else cout << "It ends in a tie!" << endl;
}
