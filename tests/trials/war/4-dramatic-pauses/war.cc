// War by Student. Small delays make it more suspenseful
#include <unistd.h>
#include <string>
#include "stack.h"

void dots() { for (int i = 0; i < 3; i++) { cout << '.' << flush; usleep(25000); } cout << ' '; }
string line() { string s; if (!getline(cin, s)) return "n"; return s; }
Card reveal(Stack &s, string intro) {
    Card c;
    s.top(c); s.pop();
    cout << intro; dots(); c.write_card(); cout << "!" << endl;
    return c;
}
void flip(Stack &w, Stack &d) {
    Card c;
    while (w.top(c) == success) { d.push(c); w.pop(); cout << "   ...moving "; c.write_card(); cout << endl; }
}
int main() {
    Deck deck;
    cout << "Shuffling"; dots(); deck.shuffle(); cout << "done" << endl;
    cout << "How many cards each? ";
    int n = atoi(line().c_str());
    while (n < 1 || n > 26) {
        if (!cin) return 0;
        cout << "Hmm... pick from 1 to 26: ";
        n = atoi(line().c_str());
    }
    Stack you, youW, pc, pcW, tied;
    for (int i = 0; i != n; ++i) { pc.push(deck.dealCard()); you.push(deck.dealCard()); }
    bool over = false;
    while (!over) {
        cout << "\nReady (y/n)? ";
        if (line()[0] == 'y') {
            Card y = reveal(you, "You have"), p = reveal(pc, "The computer has");
            cout << "And the round goes to"; dots();
            if (y.get_value() > p.get_value()) { cout << "YOU\n"; youW.push(y); youW.push(p); }
            else if (y.get_value() < p.get_value()) { cout << "THE COMPUTER\n"; pcW.push(p); pcW.push(y); }
            else { cout << "NO ONE (tie)\n"; tied.push(y); tied.push(p); }
            if (pc.empty() && !pcW.empty()) { cout << "Computer flips its win pile\n"; flip(pcW, pc); }
            if (you.empty() && !youW.empty()) { cout << "You flip your win pile\n"; flip(youW, you); }
            over = you.empty() || pc.empty();
        } else over = true;
    }
    int a = you.size() + youW.size(), b = pc.size() + pcW.size();
    cout << "\nCounting"; dots();
    cout << "\n" << a << " cards for you\n" << b << " cards for the computer\n" << tied.size() << " cards in the tie pile\nThe winner is"; dots();
    cout << (a > b ? "YOU!" : b > a ? "THE COMPUTER!" : "nobody, it's a tie!") << "\nPress Enter to exit.";
    cin.get();
}
