// CSCI132 A2 - Student. Output is formatted like a server log.
#include <array>
#include <string>
#include "stack.h"
#include "card.h"

namespace {
struct Seat { std::string id; Stack draw, win; int held() const { return draw.size() + win.size(); } };
std::ostream& note(const char* level) { return std::cout << "[" << level << "] "; }
}

int main() {
    std::array<Seat, 2> seats{{{"computer", {}, {}}, {"player", {}, {}}}};
    auto& [cpu, usr] = seats;
    Stack ties;
    Deck deck;
    deck.shuffle();
    note("INFO") << "deck shuffled\n";
    int n = 0;
    note("INPUT") << "hand_size: ";
    while (std::cin >> n && (n < 1 || n > 26)) {
        note("ERROR") << "hand_size must be in 1..26\n";
        note("INPUT") << "hand_size: ";
    }
    for (int i = 0; i < n; ++i)
        for (auto& s : seats) s.draw.push(deck.dealCard());
    note("INFO") << "dealt " << 2 * n << " cards\n";

    bool stop = false;
    while (!stop && cpu.held() && usr.held()) {
        note("INPUT") << "continue (y/n): ";
        if (char k; !(std::cin >> k) || k != 'y') { stop = true; continue; }
        Card u, c;
        usr.draw.top(u); usr.draw.pop();
        cpu.draw.top(c); cpu.draw.pop();
        note("PLAY") << "player="; u.write_card();
        std::cout << " computer="; c.write_card(); std::cout << '\n';
        if (int gap = u.get_value() - c.get_value(); gap == 0) {
            ties.push(u); ties.push(c);
            note("ROUND") << "winner=none\n";
        } else {
            Seat& w = gap > 0 ? usr : cpu;
            w.win.push(gap > 0 ? u : c);
            w.win.push(gap > 0 ? c : u);
            note("ROUND") << "winner=" << w.id << '\n';
        }
        for (auto& s : seats)
            if (s.draw.empty())
                for (Card m; s.win.top(m) == success; s.win.pop()) {
                    s.draw.push(m);
                    note("MOVE") << s.id << ": "; m.write_card(); std::cout << '\n';
                }
    }
    note("END") << "player_cards=" << usr.held() << " computer_cards=" << cpu.held() << " tie_cards=" << ties.size() << '\n';
    note("END") << "winner=" << (usr.held() == cpu.held() ? "none" : seats[usr.held() > cpu.held()].id) << '\n';
}
