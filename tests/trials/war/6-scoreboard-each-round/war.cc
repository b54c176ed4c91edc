/*
 * Name: Student
 * War, with a scoreboard after each battle
 */
#include "stack.h"
#include "card.h"
#include <string>

struct Side {
    Stack draw, won;
    int battles;
    Side() : battles(0) {}
    int cards() const { return draw.size() + won.size(); }
};

void board(const Side &you, const Side &cpu, const Stack &ties) {
    cout << "+---------- SCOREBOARD ----------+\n";
    cout << "| YOU   cards: " << you.cards() << "\trounds won: " << you.battles << "\n";
    cout << "| CPU   cards: " << cpu.cards() << "\trounds won: " << cpu.battles << "\n";
    cout << "| TIED  cards: " << ties.size() << "\n";
    cout << "+--------------------------------+\n";
}

void restock(Side &s, string tag) {
    if (!s.draw.empty()) return;
    for (Card c; s.won.top(c) == success; s.won.pop()) {
        s.draw.push(c);
        cout << tag << " win pile -> draw pile: ";
        c.write_card();
        cout << "\n";
    }
}

void award(Side &s, Card own, Card other) {
    s.won.push(own);
    s.won.push(other);
    s.battles++;
}

int main() {
    Side you, cpu;
    Stack ties;
    Deck deck;
    deck.shuffle();
    int n = -1;
    while (n < 1 || n > 26) {
        cout << "Cards per player (1 to 26): ";
        if (!(cin >> n)) return 1;
    }
    while (you.cards() < n) {
        cpu.draw.push(deck.dealCard());
        you.draw.push(deck.dealCard());
    }
    board(you, cpu, ties);
    bool over = false;
    for (int r = 1; !over; r++) {
        char ch = 'n';
        cout << "Play round " << r << "? (y/n): ";
        cin >> ch;
        if (tolower(ch) == 'y') {
            Card a, b;
            you.draw.top(a); you.draw.pop();
            cpu.draw.top(b); cpu.draw.pop();
            cout << "\nYOU ["; a.write_card(); cout << "]  vs  CPU ["; b.write_card(); cout << "]\n";
            if (a.get_value() > b.get_value()) { award(you, a, b); cout << "Point to YOU\n"; }
            else if (b.get_value() > a.get_value()) { award(cpu, b, a); cout << "Point to CPU\n"; }
            else { ties.push(a); ties.push(b); cout << "No point\n"; }
            restock(cpu, "CPU");
            restock(you, "YOUR");
            board(you, cpu, ties);
            over = you.cards() == 0 || cpu.cards() == 0;
        } else over = true;
    }
    cout << "\nFINAL\n";
    board(you, cpu, ties);
    if (you.cards() == cpu.cards()) cout << "*** DRAW ***\n";
    else cout << "*** CHAMPION: " << (you.cards() > cpu.cards() ? "YOU" : "CPU") << " ***\n";
}
