#include "stack.h"
#include "card.h"
// counts a pile (it is a copy so popping is ok)
int howMany(Stack s) {
    int k = 0;
    while (s.pop() == success) k++;
    return k;
}
// gives back the pile upside down
Stack upsideDown(Stack s) {
    Stack r;
    Card c;
    while (!s.empty()) {
        s.top(c);
        c.write_card();
        cout << " goes back into the draw pile" << endl;
        r.push(c);
        s.pop();
    }
    return r;
}
int main() {
    Stack a, aw, b, bw, even, blank;
    Deck dk;
    dk.shuffle();
    cout << "The deck has been shuffled. How big of a hand do you want? (26 max)" << endl;
    int h;
    cin >> h;
    while (h > 26 || h < 1) {
        cout << h << " will not work. Try a diffrent number." << endl;
        cin >> h;
    }
    for (int j = 0; j < h; j++) {
        Card first = dk.dealCard();
        Card second = dk.dealCard();
        b.push(first);
        a.push(second);
    }
    bool stop = false;
    while (stop == false) {
        cout << "Type y to draw or n to quit." << endl;
        char in;
        cin >> in;
        if (in == 'n') {
            stop = true;
        } else if (in == 'y') {
            Card x, y;
            a.top(x); b.top(y);
            cout << "You flipped over "; x.write_card(); cout << endl;
            cout << "Your opponent flipped over "; y.write_card(); cout << endl;
            if (x.get_value() < y.get_value()) { bw.push(y); bw.push(x); cout << "You lost this hand." << endl; }
            else if (x.get_value() > y.get_value()) { aw.push(x); aw.push(y); cout << "You won this hand." << endl; }
            else { even.push(x); even.push(y); cout << "Nobody won this hand." << endl; }
            a.pop(); b.pop();
            if (howMany(b) == 0 && howMany(bw) > 0) { cout << "Opponent needs cards:" << endl; b = upsideDown(bw); bw = blank; }
            if (howMany(a) == 0 && howMany(aw) > 0) { cout << "You need cards:" << endl; a = upsideDown(aw); aw = blank; }
            stop = a.empty() || b.empty();
        }
    }
    int mine = howMany(a) + howMany(aw);
    int theirs = howMany(b) + howMany(bw);
    cout << "Your total: " << mine << endl << "Opponent's total: " << theirs << endl << "Tie pile: " << howMany(even) << endl;
    if (mine > theirs) cout << "Congratulations, you won the game!" << endl;
    else if (mine < theirs) cout << "Sorry, you lost the game." << endl;
    else cout << "You tied the game." << endl;
}
