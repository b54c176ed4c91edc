/** @file war.cc  @author Student  @brief War with a running scoreboard. */
#include <iomanip>
#include <limits>
#include <string>
#include "stack.h"

class Player {
public:
    explicit Player(std::string n) : name_(n) {}
    void deal(Card c) { draw_.push(c); }
    int total() const { return draw_.size() + won_.size(); }
    Card play() {
        Card c;
        draw_.top(c);
        draw_.pop();
        cout << name_ << " plays ";
        c.write_card();
        cout << '\n';
        return c;
    }
    void collect(Card own, Card other) {
        won_.push(own);
        won_.push(other);
        cout << ">> " << name_ << " takes the trick\n";
    }
    void restock() {
        if (!draw_.empty()) return;
        Card c;
        while (won_.top(c) == success) {
            won_.pop();
            draw_.push(c);
            cout << name_ << " restocks ";
            c.write_card();
            cout << '\n';
        }
    }
private:
    std::string name_;
    Stack draw_, won_;
};

/** Prints the card counts in a box. */
void board(const Player &h, const Player &c, const Stack &t) {
    cout << "+----------+----+\n| Human    | " << setw(2) << h.total() << " |\n| Computer | " << setw(2) << c.total()
         << " |\n| Ties     | " << setw(2) << t.size() << " |\n+----------+----+\n";
}

int main() {
    Player human{"Human"}, cpu{"Computer"};
    Stack ties;
    Deck deck;
    deck.shuffle();
    int n{};
    cout << "Enter hand size: ";
    while (!(cin >> n) || n < 1 || n > 26) {
        if (cin.eof()) return 1;
        cin.clear();
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        cout << "Invalid. Enter hand size (1-26): ";
    }
    for (int i = 0; i < n; ++i) { cpu.deal(deck.dealCard()); human.deal(deck.dealCard()); }
    auto ask = [] { char a{}; cout << "Play a trick? [y/n] "; cin >> a; cout << '\n'; return a == 'y'; };
    while (human.total() && cpu.total() && ask()) {
        auto h = human.play();
        auto c = cpu.play();
        if (h.get_value() > c.get_value()) human.collect(h, c);
        else if (c.get_value() > h.get_value()) cpu.collect(c, h);
        else { ties.push(h); ties.push(c); cout << ">> Tie\n"; }
        cpu.restock();
        human.restock();
        board(human, cpu, ties);
    }
    cout << "\n  FINAL SCORE\n";
    board(human, cpu, ties);
    if (human.total() == cpu.total()) cout << "*** DRAW ***\n";
    else cout << "*** " << (human.total() > cpu.total() ? "HUMAN" : "COMPUTER") << " WINS ***\n";
}
