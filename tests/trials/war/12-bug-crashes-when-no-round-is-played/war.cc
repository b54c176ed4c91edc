// War with statistics (extra credit?)
// A. Student
#include <vector>
#include "stack.h"
#include "card.h"

void newDrawPile(Stack &draw, Stack &win, bool human) {
    if (draw.empty() && !win.empty()) {
        cout << "Moving " << (human ? "your" : "computer's") << " win pile to draw pile." << endl;
        Card k;
        do {
            win.top(k); win.pop(); draw.push(k);
            cout << "Moving "; k.write_card(); cout << endl;
        } while (win.size() > 0);
    }
}

int main() {
    Deck deck;
    Stack hDraw, hWin, cDraw, cWin, tStack;
    int n;
    vector<int> history;  // how many cards I had after each round
    char resp;
    deck.shuffle();
    cout << "Shuffling cards." << endl << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n > 26 || n < 1) {
        cout << "Invalid. How many cards in each hand (not more than 26)? ";
        cin >> n;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < n * 2; i += 2) {
        cDraw.push(deck.dealCard());
        hDraw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> resp;
    while (resp == 'y' || resp == 'Y') {
        Card h, c;
        hDraw.top(h); hDraw.pop();
        cDraw.top(c); cDraw.pop();
        cout << "Your card is a "; h.write_card(); cout << endl;
        cout << "The computer's card is a "; c.write_card(); cout << endl;
        if (h.get_value() > c.get_value()) {
            hWin.push(h); hWin.push(c);
            cout << "You win this round." << endl;
        } else if (h.get_value() < c.get_value()) {
            cWin.push(c); cWin.push(h);
            cout << "Computer wins this round." << endl;
        } else {
            tStack.push(h); tStack.push(c);
            cout << "This round is a tie." << endl;
        }
        newDrawPile(cDraw, cWin, false);
        newDrawPile(hDraw, hWin, true);
        history.push_back(hDraw.size() + hWin.size());
        resp = 'n';
        if (hDraw.size() > 0 && cDraw.size() > 0) {
            cout << "Do you want to continue (y/n)? ";
            cin >> resp;
        }
    }
    int best = history.at(0);
    for (unsigned i = 1; i < history.size(); i++)
        if (history.at(i) > best) best = history.at(i);
    cout << "High score after a round: " << best << endl;
    int h = hDraw.size() + hWin.size(), c = cDraw.size() + cWin.size();
    cout << "You have " << h << " cards." << endl;
    cout << "The computer has " << c << " cards." << endl;
    cout << "There are " << tStack.size() << " cards in the tie pile." << endl;
    cout << (h > c ? "You win!" : (h < c ? "Computer wins!" : "Tie game.")) << endl;
}
