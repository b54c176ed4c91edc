#include "stack.h"
#include "card.h"

// gets next card, turns the win pile over first if it has to
Card draw(Stack &d, Stack &w, const char *whose) {
    Card c;
    if (d.empty()) {
        cout << whose << " draw pile is empty, using win pile" << endl;
        while (!w.empty()) {
            w.top(c);
            w.pop();
            d.push(c);
            cout << "moved "; c.write_card(); cout << endl;
        }
    }
    d.top(c);
    d.pop();
    return c;
}

int main() {
    Stack ud, uw, cd, cw, tp;
    Deck deck;
    int n = 99;
    deck.shuffle();
    while (n > 26 || n <= 0) { cout << "cards each, max 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    int u = n, c = n;
    char go = 'y';
    while (u > 0 && c > 0 && go == 'y') {
        cout << "keep going y/n: "; cin >> go;
        if (go == 'y') {
            Card cc = draw(cd, cw, "computer's");
            Card uc = draw(ud, uw, "your");
            cout << "your card "; uc.write_card(); cout << endl;
            cout << "computer card "; cc.write_card(); cout << endl;
            if (uc.get_value() > cc.get_value()) { uw.push(uc); uw.push(cc); u++; c--; cout << "you get both" << endl; }
            else if (uc.get_value() < cc.get_value()) { cw.push(cc); cw.push(uc); c++; u--; cout << "computer gets both" << endl; }
            else { tp.push(uc); tp.push(cc); u--; c--; cout << "both go to tie pile" << endl; }
        }
    }
    cout << "you=" << u << " computer=" << c << " ties=" << tp.size() << endl;
    if (u > c) cout << "winner=you" << endl;
    else if (c > u) cout << "winner=computer" << endl;
    else cout << "winner=nobody" << endl;
}
