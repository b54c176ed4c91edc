/**
 * @file war.cc
 * @author Student
 * Object oriented War with a running scoreboard.
 */
#include <string>
#include "card.h"
#include "stack.h"

class Player {
public:
    explicit Player(const string &n) : name(n) {}
    int total() const { return draw_.size() + won_.size(); }
    void receive(Card c) { draw_.push(c); }
    Card play() {
        Card c;
        draw_.top(c);
        draw_.pop();
        cout << name << " plays ";
        c.write_card();
        cout << ".\n";
        return c;
    }
    void collect(Card own, Card other) {
        won_.push(own);
        won_.push(other);
        cout << name << " takes the trick.\n";
    }
    void restock() {
        if (!draw_.empty() || won_.empty()) return;
        cout << name << " turns over the win pile:\n";
        for (Card c; won_.top(c) == success; won_.pop()) {
            draw_.push(c);
            cout << "  - ";
            c.write_card();
            cout << '\n';
        }
    }
    const string name;
private:
    Stack draw_, won_;
};

class Game {
    Player human{"Player"}, cpu{"Computer"};
    Stack ties;
    void board() const {
        cout << "[ Player " << human.total() << " | Computer " << cpu.total() << " | Ties " << ties.size() << " ]\n";
    }
    void trick() {
        Card h = human.play();
        Card c = cpu.play();
        if (h.get_value() > c.get_value()) human.collect(h, c);
        else if (h.get_value() < c.get_value()) cpu.collect(c, h);
        else { ties.push(h); ties.push(c); cout << "Tied trick, cards discarded.\n"; }
        cpu.restock();
        human.restock();
    }
    static bool confirm() {
        string s;
        cout << "Next trick (y/n)? ";
        return cin >> s && tolower(s[0]) == 'y';
    }
public:
    void run() {
        Deck deck;
        deck.shuffle();
        int n = 0;
        cout << "Cards per player: ";
        while (cin >> n && (n < 1 || n > 26)) cout << "Must be 1..26. Cards per player: ";
        for (; n > 0; --n) { cpu.receive(deck.dealCard()); human.receive(deck.dealCard()); }
        board();
        while (human.total() && cpu.total() && confirm()) { trick(); board(); }
        cout << "\nGame over.\n";
        board();
        if (human.total() == cpu.total()) cout << "The game is drawn.\n";
        else cout << (human.total() > cpu.total() ? human : cpu).name << " wins the game.\n";
    }
};

int main() { Game().run(); }
