// war.cc - Student - section 1
#include "card.h"
#include "stack.h"

const int MAX_HAND = 26;

bool validHand(int n) { return n > 0 && n < MAX_HAND; }

void line() { cout << "----------------------------------------" << endl; }

// moves one card, returns it
Card moveTop(Stack& from, Stack& to) {
    Card c;
    from.top(c);
    from.pop();
    to.push(c);
    return c;
}

void flipIfNeeded(Stack& draw, Stack& win, const char* title) {
    if (draw.empty() && !win.empty()) {
        cout << title << endl;
        while (!win.empty()) { cout << " * "; moveTop(win, draw).write_card(); cout << endl; }
    }
}

int main() {
    Stack pd, pw, cd, cw, tie;
    Deck deck;
    deck.shuffle();
    int hand;
    line();
    cout << "Cards per hand (26 max): ";
    cin >> hand;
    while (!validHand(hand)) { cout << "Not allowed. Cards per hand (26 max): "; cin >> hand; }
    for (int i = 0; i < hand; i++) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
    bool stop = false;
    while (!stop) {
        line();
        cout << "Play on? (y/n): ";
        char c;
        cin >> c;
        stop = c != 'y';
        if (!stop) {
            Card p, k;
            pd.top(p); cd.top(k);
            cout << "Player card   : "; p.write_card();
            cout << "\nComputer card : "; k.write_card();
            cout << "\nRound winner  : ";
            if (p.get_value() > k.get_value()) { cout << "Player\n"; moveTop(pd, pw); moveTop(cd, pw); }
            else if (p.get_value() < k.get_value()) { cout << "Computer\n"; moveTop(cd, cw); moveTop(pd, cw); }
            else { cout << "(tie)\n"; moveTop(pd, tie); moveTop(cd, tie); }
            flipIfNeeded(cd, cw, "Computer's new draw pile:");
            flipIfNeeded(pd, pw, "Player's new draw pile:");
            stop = pd.empty() || cd.empty();
        }
    }
    line();
    int p = pd.size() + pw.size(), k = cd.size() + cw.size();
    cout << "Player total  : " << p << "\nComputer total: " << k << "\nTie pile      : " << tie.size()
         << "\nGame winner   : " << (p > k ? "Player" : k > p ? "Computer" : "(tie)") << endl;
}
