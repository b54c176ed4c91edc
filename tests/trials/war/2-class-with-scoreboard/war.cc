/**
 * @file war.cc
 * @author Student
 * Object-oriented War, with a scoreboard after every round.
 */
#include <limits>
#include <string>
#include "stack.h"

class Player {
public:
    explicit Player(const std::string& name) : name_(name) {}
    void receive(const Card& c) { draw_.push(c); }
    int total() const { return draw_.size() + won_.size(); }
    /** @pre the draw pile is not empty */
    Card play() {
        Card c;
        if (draw_.top(c) == success) draw_.pop();
        std::cout << name_ << " plays ";
        c.write_card();
        std::cout << ".\n";
        return c;
    }
    void capture(const Card& own, const Card& other) {
        won_.push(own);
        won_.push(other);
        std::cout << name_ << " takes the trick.\n";
    }
    void replenish() {
        if (!draw_.empty() || won_.empty()) return;
        std::cout << name_ << " turns the win pile over:\n";
        Card c;
        while (won_.top(c) != underflow) {
            won_.pop();
            draw_.push(c);
            std::cout << "  - ";
            c.write_card();
            std::cout << '\n';
        }
    }
    void report() const {
        std::cout << "| " << name_ << ": draw " << draw_.size() << ", win " << won_.size() << ", total " << total() << '\n';
    }
private:
    std::string name_;
    Stack draw_, won_;
};

class Game {
public:
    explicit Game(int n) {
        Deck deck;
        deck.shuffle();
        for (int i = 0; i < n; ++i) { cpu.receive(deck.dealCard()); human.receive(deck.dealCard()); }
    }
    bool over() const { return human.total() == 0 || cpu.total() == 0; }
    void round() {
        const Card h = human.play();
        const Card c = cpu.play();
        if (h.get_value() > c.get_value()) human.capture(h, c);
        else if (c.get_value() > h.get_value()) cpu.capture(c, h);
        else { ties.push(h); ties.push(c); std::cout << "Stalemate; both cards are discarded.\n"; }
        cpu.replenish();
        human.replenish();
        board("SCOREBOARD");
    }
    void finish() const {
        board("FINAL");
        if (human.total() == cpu.total()) std::cout << "The match is drawn.\n";
        else std::cout << (human.total() > cpu.total() ? "Human" : "CPU") << " wins the match.\n";
    }
private:
    void board(const char* title) const {
        std::cout << "+---- " << title << " ----\n";
        human.report();
        cpu.report();
        std::cout << "| Discarded: " << ties.size() << "\n+--------------------\n";
    }
    Player human{"Human"}, cpu{"CPU"};
    Stack ties;
};

int main() {
    int n = 0;
    std::cout << "Cards per player: ";
    while (!(std::cin >> n) || n < 1 || n > 26) {
        if (std::cin.eof()) return 1;
        std::cin.clear();
        std::cin.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        std::cout << "Expected an integer from 1 to 26: ";
    }
    Game game(n);
    std::string reply;
    while (!game.over() && std::cout << "Play a trick? (y/n) " && std::cin >> reply && reply[0] == 'y') game.round();
    game.finish();
}
