// Student, CSCI 132. War, as a class, with a running scoreboard.
#include "stack.h"
#include "card.h"

class WarGame {
public:
    explicit WarGame(int hand) {
        deck_.shuffle();
        for (int i = 0; i < hand; ++i) { cpuDraw_.push(deck_.dealCard()); youDraw_.push(deck_.dealCard()); }
    }
    int you() const { return youDraw_.size() + youWin_.size(); }
    int cpu() const { return cpuDraw_.size() + cpuWin_.size(); }
    void board() const {
        cout << "+---------- SCOREBOARD ----------+\n  YOU " << you() << "  |  CPU " << cpu()
             << "  |  TIED " << tied_.size() << "\n+--------------------------------+\n";
    }
    void step() {
        Card y = take(youDraw_), c = take(cpuDraw_);
        cout << "\nYOU  "; y.write_card(); cout << "   vs   "; c.write_card(); cout << "  CPU\n";
        if (y.get_value() > c.get_value()) give(youWin_, y, c, "Point: YOU");
        else if (y.get_value() < c.get_value()) give(cpuWin_, c, y, "Point: CPU");
        else give(tied_, c, y, "No point (tie)");
        flip(cpuWin_, cpuDraw_, "CPU");
        flip(youWin_, youDraw_, "YOU");
    }
private:
    static Card take(Stack &s) { Card c; s.top(c); s.pop(); return c; }
    static void give(Stack &s, Card a, Card b, const char *m) { s.push(a); s.push(b); cout << m << '\n'; }
    static void flip(Stack &w, Stack &d, const char *tag) {
        if (!d.empty()) return;
        while (!w.empty()) { Card c = take(w); d.push(c); cout << '[' << tag << " restock] "; c.write_card(); cout << '\n'; }
    }
    Deck deck_;
    Stack youDraw_, youWin_, cpuDraw_, cpuWin_, tied_;
};

int main() {
    int hand = 0;
    while (hand < 1 || hand > 26) {
        cout << "Cards per side (1-26) > ";
        if (!(cin >> hand)) return 1;
    }
    WarGame g(hand);
    bool on = true;
    while (on && g.you() && g.cpu()) {
        g.board();
        char c = 'n';
        cout << "Play a round? (y/n) > ";
        cin >> c;
        on = c == 'y' || c == 'Y';
        if (on) g.step();
    }
    cout << "\nFINAL\n";
    g.board();
    cout << "CHAMPION: " << (g.you() > g.cpu() ? "YOU" : g.you() < g.cpu() ? "CPU" : "shared") << '\n';
}
