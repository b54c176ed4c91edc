/** @file war.cc  @author Student  @brief War as a class, reading whole lines. */
#include <sstream>
#include <stdexcept>
#include <string>
#include "card.h"
#include "stack.h"

class WarGame {
    Stack m_user, m_userWon, m_comp, m_compWon, m_tied;

    static Card pull(Stack& s) {
        Card c;
        if (s.top(c) != success) throw runtime_error("pile underflow");
        s.pop();
        return c;
    }
    static void put(Stack& s, Card a) {
        if (s.push(a) != success) throw runtime_error("pile overflow");
    }
    static void transfer(Stack& won, Stack& draw, const string& whose) {
        if (!draw.empty() || won.empty()) return;
        cout << "Transferring " << won.size() << " cards from " << whose << " win pile:\n";
        for (int i = 1; !won.empty(); ++i) {
            Card c = pull(won);
            put(draw, c);
            cout << "  " << i << ". "; c.write_card(); cout << "\n";
        }
    }
public:
    /** Deals n cards each, computer first. */
    WarGame(Deck& d, int n) {
        while (n-- > 0) { put(m_comp, d.dealCard()); put(m_user, d.dealCard()); }
    }
    bool over() const { return m_user.empty() || m_comp.empty(); }
    /** Plays one round. */
    void step() {
        const Card u = pull(m_user), c = pull(m_comp);
        cout << "Computer's card: "; c.write_card();
        cout << "\nYour card: "; u.write_card();
        cout << "\nOutcome: ";
        if (u.get_value() > c.get_value()) { put(m_userWon, u); put(m_userWon, c); cout << "you have won the round.\n"; }
        else if (c.get_value() > u.get_value()) { put(m_compWon, c); put(m_compWon, u); cout << "you have lost the round.\n"; }
        else { put(m_tied, u); put(m_tied, c); cout << "the round is tied.\n"; }
        transfer(m_compWon, m_comp, "the computer's");
        transfer(m_userWon, m_user, "your");
    }
    void report() const {
        const int u = m_user.size() + m_userWon.size(), c = m_comp.size() + m_compWon.size();
        cout << "\nSummary\n-------\nComputer's total: " << c << "\nYour total: " << u << "\nTie pile: " << m_tied.size()
             << "\nYou have " << (u > c ? "won" : u < c ? "lost" : "tied") << " the game.\n";
    }
};

bool confirm() {
    string line;
    cout << "Proceed with the next round? (y/n): ";
    while (getline(cin, line)) {
        if (line == "y" || line == "Y" || line == "yes") return true;
        if (line == "n" || line == "N" || line == "no") return false;
        cout << "Kindly answer y or n: ";
    }
    return false;
}

int main() try {
    Deck deck;
    deck.shuffle();
    int n = 0;
    string line;
    while (n < 1 || n > 26) {
        cout << "Enter the hand size (an integer from 1 to 26): ";
        if (!getline(cin, line)) throw runtime_error("no input");
        istringstream(line) >> n;
    }
    WarGame game(deck, n);
    while (!game.over() && confirm()) game.step();
    game.report();
} catch (const exception& e) {
    cerr << "Error: " << e.what() << endl;
    return 1;
}
