/* Student -- assignment 2
   I also keep some stats and print them at the end. */
#include "stack.h"
#include "card.h"

int wins = 0, losses = 0, draws = 0;

Card grab(Stack &s) { Card c; s.top(c); s.pop(); return c; }

void refresh(Stack &d, Stack &w, const char *s) {
    if (d.empty() and not w.empty()) {
        cout << "(" << s << " ran out of draw cards, using win pile)" << endl;
        while (not w.empty()) {
            Card c = grab(w);
            cout << "(moved "; c.write_card(); cout << ")" << endl;
            d.push(c);
        }
    }
}

int main() {
    Deck deck;
    Stack d_h, w_h, d_c, w_c, t;
    int start;
    deck.shuffle();
    cout << "Starting hand size? ";
    cin >> start;
    while (start < 1 or start > 26) { cout << "Has to be 1 through 26. Starting hand size? "; cin >> start; }
    for (int i = start; i; --i) { d_c.push(deck.dealCard()); d_h.push(deck.dealCard()); }
    char c = 'y';
    while (c != 'n' and not d_h.empty() and not d_c.empty()) {
        cout << "Record so far " << wins << "-" << losses << "-" << draws << ". Keep playing (y/n)? ";
        if (not (cin >> c)) c = 'n';
        if (c == 'y') {
            Card h = grab(d_h), k = grab(d_c);
            h.write_card(); cout << " (you)" << endl;
            k.write_card(); cout << " (computer)" << endl;
            if (h.get_value() > k.get_value()) { wins++; w_h.push(h); w_h.push(k); cout << "Yours is higher." << endl; }
            else if (h.get_value() < k.get_value()) { losses++; w_c.push(k); w_c.push(h); cout << "Computer's is higher." << endl; }
            else { draws++; t.push(h); t.push(k); cout << "They're equal." << endl; }
            refresh(d_c, w_c, "computer");
            refresh(d_h, w_h, "you");
        }
    }
    int H = d_h.size() + w_h.size(), K = d_c.size() + w_c.size(), rounds = wins + losses + draws;
    cout << endl << (H > K ? "You are the winner." : H < K ? "The computer is the winner." : "No winner, it's a tie.") << endl;
    cout << "--- stats ---\nRounds played: " << rounds << "\nRounds you won: " << wins << "\nRounds computer won: " << losses
         << "\nRounds tied: " << draws << "\nYour cards: " << H << "\nComputer cards: " << K << "\nCards in tie pile: " << t.size() << endl;
    if (rounds > 0) cout << "Win rate: " << 100 * wins / rounds << "%" << endl;
}
