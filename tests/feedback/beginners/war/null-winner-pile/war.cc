#include "stack.h"

void say(const char *words, Card card) {
    cout << words;
    card.write_card();
    cout << '\n';
}

int main() {
    Stack pd, pw, cd, cw, tp;
    Deck theDeck;
    theDeck.shuffle();
    cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
    int k;
    for (cin >> k; k < 1 || k > 26; cin >> k)
        cout << "Enter 1 to 26: ";
    cout << "Dealing cards.\n";
    for (int j = 1; j <= k; j++) {
        cd.push(theDeck.dealCard());
        pd.push(theDeck.dealCard());
    }
    char yn;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> yn;
    while (yn == 'y' || yn == 'Y') {
        Card p, c, m;
        pd.top(p); pd.pop(); say("Your card is a ", p);
        cd.top(c); cd.pop(); say("The computer's card is a ", c);
        Stack *winner = NULL;
        if (p.get_value() == c.get_value()) {
            cout << "This round is a tie." << endl;
            winner = &tp;
        } else if (p.get_value() > c.get_value()) {
            cout << "You win this round." << endl;
            winner = &pw;
        } else {
            cout << "Computer wins this round" << endl;
            swap(p, c);
        }
        winner->push(p);
        winner->push(c);
        if (cd.empty())
            for (; cw.top(m) == success; cw.pop()) { say("Moving ", m); cd.push(m); }
        if (pd.empty())
            for (; pw.top(m) == success; pw.pop()) { say("Moving ", m); pd.push(m); }
        yn = 'n';
        if (!cd.empty() && !pd.empty()) {
            cout << "Do you want to continue (y/n)? ";
            cin >> yn;
        }
    }
    int mine = pd.size() + pw.size(), its = cd.size() + cw.size();
    cout << "You have " << mine << " cards.\nThe computer has " << its << " cards.\n"
         << "There are " << tp.size() << " cards in the tie pile.\n"
         << (mine > its ? "You win!\n" : mine < its ? "Computer wins!\n" : "Tie!\n");
}
