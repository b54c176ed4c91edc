#include <string>
#include <cctype>
#include "stack.h"
#include "card.h"

struct Side {
    string label;
    Stack draw, won;
    int total() { return draw.size() + won.size(); }
    Card play() {
        Card c;
        draw.top(c);
        draw.pop();
        cout << label << " plays the ";
        c.write_card();
        cout << ".\n";
        return c;
    }
    void collect(Card own, Card other) {
        won.push(own);
        won.push(other);
        cout << label << " captures both cards.\n";
    }
    void restock() {
        if (!draw.empty() || won.empty()) return;
        cout << label << " flips " << won.size() << " cards from the win pile: ";
        Card c;
        while (won.top(c) != underflow) {
            won.pop();
            draw.push(c);
            c.write_card();
            cout << (won.empty() ? "\n" : ", ");
        }
    }
};

bool wantsMore() {
    char c = 'n';
    cout << "\nPlay a card (y/n)? ";
    cin >> c;
    return tolower(c) == 'y';
}

int main() {
    Side h, m;
    h.label = "Human";
    m.label = "Machine";
    Stack ties;
    Deck deck;
    deck.shuffle();
    int n;
    cout << "Cards per side: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Must be between 1 and 26. Cards per side: ";
    while (h.total() < n) {
        m.draw.push(deck.dealCard());
        h.draw.push(deck.dealCard());
    }
    while (h.total() > 0 && m.total() > 0 && wantsMore()) {
        Card a = h.play();
        Card b = m.play();
        if (a.get_value() > b.get_value()) h.collect(a, b);
        else if (b.get_value() > a.get_value()) m.collect(b, a);
        else { ties.push(a); ties.push(b); cout << "Stalemate. Both cards leave play.\n"; }
        m.restock();
        h.restock();
    }
    cout << "\nHuman holds " << h.total() << ", Machine holds " << m.total() << ", " << ties.size() << " out of play.\n";
    if (h.total() == m.total()) cout << "The war ends in a stalemate.\n";
    else cout << (h.total() > m.total() ? h.label : m.label) << " wins the war.\n";
}
