// A. Student, war.cc
// Simplified game of War
#include "stack.h"

bool isOut(const Stack &d, const Stack &w) { return d.empty() && w.empty(); }

void flipOver(Stack &d, Stack &w, const char *owner) {
    if (d.empty() && !w.empty()) {
        cout << "Flipping " << owner << " win pile\n";
        for (Card c; w.top(c) == success; w.pop()) {
            d.push(c);
            cout << "Moving ";
            c.write_card();
            cout << '\n';
        }
    }
}

int main() {
    Deck deck;
    deck.shuffle();
    Stack hD, hW, cD, cW, tied;
    int n;
    do {
        cout << "Cards in each hand (at most 26): ";
        cin >> n;
    } while (n <= 0 || n > 26);
    for (int i = 0; i < n; i++) {
        cD.push(deck.dealCard());
        hD.push(deck.dealCard());
    }
    bool quit = false;
    while (!quit && (!isOut(hD, hW) || !isOut(cD, cW))) {
        char c = 'n';
        cout << "\nPlay next round (y/n)? ";
        cin >> c;
        if (c == 'n') {
            quit = true;
        } else {
            Card h, k;
            hD.top(h);
            cD.top(k);
            hD.pop();
            cD.pop();
            cout << "Your card is the ";
            h.write_card();
            cout << "\nThe computer's card is the ";
            k.write_card();
            if (h.get_value() > k.get_value()) {
                hW.push(h);
                hW.push(k);
                cout << "\nYou won that round.\n";
            } else if (h.get_value() < k.get_value()) {
                cW.push(k);
                cW.push(h);
                cout << "\nThe computer won that round.\n";
            } else {
                tied.push(h);
                tied.push(k);
                cout << "\nThat round was a tie.\n";
            }
            flipOver(cD, cW, "the computer's");
            flipOver(hD, hW, "your");
        }
    }
    int h = hD.size() + hW.size(), c = cD.size() + cW.size();
    cout << "You have " << h << " cards\nThe computer has " << c << " cards\nThe tie pile has " << tied.size() << " cards\n";
    if (h > c) cout << "You win\n";
    else if (h < c) cout << "The computer wins\n";
    else cout << "Tie\n";
    return 0;
}
