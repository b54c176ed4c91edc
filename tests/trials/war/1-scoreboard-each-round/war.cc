/**
 * @file war.cc
 * @author Student
 * @brief War with a running scoreboard.
 */
#include <iomanip>
#include <iostream>
#include <limits>
#include "card.h"
#include "stack.h"

class WarGame {
  public:
    explicit WarGame(int n) : round_(0) {
        deck_.shuffle();
        for (int i = 0; i < n; i++) {
            cDraw_.push(deck_.dealCard());
            pDraw_.push(deck_.dealCard());
        }
    }
    int player() const { return pDraw_.size() + pWin_.size(); }
    int computer() const { return cDraw_.size() + cWin_.size(); }

    /** Plays one round. Both players must have cards. */
    void step() {
        Card p, c;
        pDraw_.top(p); pDraw_.pop();
        cDraw_.top(c); cDraw_.pop();
        cout << "\n===== Round " << ++round_ << " =====\nPlayer card   : ";
        p.write_card();
        cout << "\nComputer card : ";
        c.write_card();
        cout << "\nRound winner  : ";
        if (p.get_value() > c.get_value()) { cout << "Player\n"; pWin_.push(p); pWin_.push(c); }
        else if (c.get_value() > p.get_value()) { cout << "Computer\n"; cWin_.push(c); cWin_.push(p); }
        else { cout << "None (tie)\n"; tie_.push(p); tie_.push(c); }
        if (cDraw_.empty()) refill(cWin_, cDraw_, "Computer");
        if (pDraw_.empty()) refill(pWin_, pDraw_, "Player");
    }

    /** Prints the size of every pile. */
    void board() const {
        cout << "+----------+------+-----+-------+\n|          | Draw | Win | Total |\n";
        row("Player  ", pDraw_, pWin_);
        row("Computer", cDraw_, cWin_);
        cout << "+----------+------+-----+-------+\nTie pile: " << tie_.size() << "\n";
    }

  private:
    static void row(const char *who, const Stack &d, const Stack &w) {
        cout << "| " << who << " |" << setw(5) << d.size() << " |" << setw(4) << w.size() << " |"
             << setw(6) << d.size() + w.size() << " |\n";
    }
    static void refill(Stack &w, Stack &d, const char *who) {
        Card c;
        while (w.top(c) == success) {
            cout << "[" << who << " win -> draw] ";
            c.write_card();
            cout << "\n";
            d.push(c);
            w.pop();
        }
    }
    Deck deck_;
    Stack pDraw_, pWin_, cDraw_, cWin_, tie_;
    int round_;
};

int main() {
    int n;
    cout << "Hand size (1-26): ";
    while (!(cin >> n) || n < 1 || n > 26) {
        if (cin.eof()) return 1;
        cin.clear();
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        cout << "Invalid hand size. Hand size (1-26): ";
    }
    WarGame game(n);
    bool quit = false;
    while (!quit && game.player() > 0 && game.computer() > 0) {
        char reply = 'n';
        cout << "Play a round? (y/n): ";
        cin >> reply;
        quit = tolower(reply) != 'y';
        if (!quit) {
            game.step();
            game.board();
        }
    }
    cout << "\n===== FINAL SCORE =====\n";
    game.board();
    if (game.player() == game.computer()) cout << "Result: tie game\n";
    else cout << "Winner: " << (game.player() > game.computer() ? "Player" : "Computer") << "\n";
}
