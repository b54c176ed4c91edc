// Student - Assignment 2
// Extra: keeps a list of results and prints a recap at the end.
#include <vector>
#include <string>
#include <algorithm>
#include "stack.h"

struct Table { Stack you, youWon, pc, pcWon, tied; };

static void shift(Stack &src, Stack &dst, const string &owner) {
    if (!dst.empty() || src.empty()) return;
    cout << "(" << owner << " draw pile is empty, so the win pile gets flipped)\n";
    Card c;
    while (src.top(c) == success) {
        cout << "(moved "; c.write_card(); cout << ")\n";
        src.pop();
        dst.push(c);
    }
}

static string playRound(Table &t) {
    Card a, b;
    t.you.top(a); t.you.pop();
    t.pc.top(b); t.pc.pop();
    cout << "You ....... "; a.write_card(); cout << " (worth " << a.get_value() + 1 << ")\n";
    cout << "Computer .. "; b.write_card(); cout << " (worth " << b.get_value() + 1 << ")\n";
    if (a.get_value() > b.get_value()) { t.youWon.push(a); t.youWon.push(b); return "you win"; }
    if (a.get_value() < b.get_value()) { t.pcWon.push(b); t.pcWon.push(a); return "computer wins"; }
    t.tied.push(a); t.tied.push(b);
    return "tie";
}

int main() {
    Table t;
    Deck deck;
    vector<string> history;
    deck.shuffle();
    int n = 0;
    cout << "Starting cards per player? ";
    while (cin >> n && n != max(1, min(n, 26))) cout << "Needs to be at least 1 and at most 26. Starting cards per player? ";
    for (int i = 0; i < n; ++i) { t.pc.push(deck.dealCard()); t.you.push(deck.dealCard()); }

    bool more = true;
    while (more) {
        char c = 'n';
        cout << "Go on to round " << history.size() + 1 << "? (y/n) ";
        cin >> c;
        if (c == 'y') {
            cout << "\n===== ROUND " << history.size() + 1 << " =====\n";
            history.push_back(playRound(t));
            cout << "Outcome: " << history.back() << "\n";
            shift(t.pcWon, t.pc, "Computer's");
            shift(t.youWon, t.you, "Your");
        }
        more = c == 'y' && !t.you.empty() && !t.pc.empty();
    }
    int y = t.you.size() + t.youWon.size(), p = t.pc.size() + t.pcWon.size();
    cout << "\nOverall: " << (y > p ? "you win" : y < p ? "computer wins" : "tie") << "\n";
    cout << "Cards (you/computer/tied): " << y << "/" << p << "/" << t.tied.size() << "\n\nRecap of " << history.size() << " rounds\n";
    for (size_t i = 0; i < history.size(); ++i) cout << "  #" << i + 1 << " " << history[i] << "\n";
}
