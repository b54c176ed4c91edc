/**
 * War.
 * @author Student
 */
#include <string>
#include "card.h"
#include "stack.h"

class WarUtils {
public:
    static void println(string s) { cout << s << endl; }
    static Card removeTop(Stack* s) { Card c; s->top(c); s->pop(); return c; }
    static void resetPile(Stack* draw, Stack* win, int id) {
        if (draw->size() != 0) { return; }
        while (win->size() != 0) {
            Card c = removeTop(win);
            draw->push(c);
            cout << "Player " << id << " gets back: ";
            c.write_card();
            println("");
        }
    }
};

int main(int argc, char** args) {
    Deck* deck = new Deck();
    Stack* p1Draw = new Stack(); Stack* p1Win = new Stack();
    Stack* p2Draw = new Stack(); Stack* p2Win = new Stack();
    Stack* tieStack = new Stack();
    deck->shuffle();
    WarUtils::println("You are Player 1. The computer is Player 2.");
    WarUtils::println("Enter number of cards:");
    int numCards;
    cin >> numCards;
    while (numCards < 1 || numCards > 26) {
        WarUtils::println("Illegal argument. Enter number of cards (1-26):");
        cin >> numCards;
    }
    for (int i = 0; i < numCards; i++) {
        p2Draw->push(deck->dealCard());
        p1Draw->push(deck->dealCard());
    }
    bool isRunning = true;
    while (isRunning == true) {
        WarUtils::println("Take a turn? (y/n)");
        string input;
        cin >> input;
        if (input.compare("y") != 0) {
            isRunning = false;
        } else {
            Card c1 = WarUtils::removeTop(p1Draw);
            Card c2 = WarUtils::removeTop(p2Draw);
            cout << "Player 1: "; c1.write_card(); cout << endl;
            cout << "Player 2: "; c2.write_card(); cout << endl;
            if (c1.get_value() > c2.get_value()) {
                WarUtils::println("Player 1 wins the turn."); p1Win->push(c1); p1Win->push(c2);
            } else if (c1.get_value() < c2.get_value()) {
                WarUtils::println("Player 2 wins the turn."); p2Win->push(c2); p2Win->push(c1);
            } else {
                WarUtils::println("The turn is tied."); tieStack->push(c1); tieStack->push(c2);
            }
            WarUtils::resetPile(p2Draw, p2Win, 2);
            WarUtils::resetPile(p1Draw, p1Win, 1);
            isRunning = p1Draw->size() > 0 && p2Draw->size() > 0;
        }
    }
    int score1 = p1Draw->size() + p1Win->size();
    int score2 = p2Draw->size() + p2Win->size();
    WarUtils::println("Player 1 score: " + to_string(score1));
    WarUtils::println("Player 2 score: " + to_string(score2));
    WarUtils::println("Tie pile size: " + to_string(tieStack->size()));
    WarUtils::println(score1 == score2 ? "The game is tied." : score1 > score2 ? "Player 1 wins the game." : "Player 2 wins the game.");
    return 0;
}
