// Student, CSCI 132
#include <string>
#include "card.h"
#include "stack.h"

class WarGame {
    private: Stack* drawPiles;
    private: Stack* winPiles;
    private: Stack* tiePile;

    public: WarGame(int handSize, Deck* deck) {
        this->drawPiles = new Stack[2];
        this->winPiles = new Stack[2];
        this->tiePile = new Stack();
        for (int i = 0; i < handSize; i++) {
            this->drawPiles[1].push(deck->dealCard());
            this->drawPiles[0].push(deck->dealCard());
        }
    }
    public: ~WarGame() { delete[] drawPiles; delete[] winPiles; delete tiePile; }
    public: static void println(string s) { cout << s << endl; }
    public: string getName(int i) { return i == 0 ? "Player 1 (you)" : "Player 2 (computer)"; }
    public: int getTotal(int i) { return this->drawPiles[i].size() + this->winPiles[i].size(); }
    public: bool isOver() { return getTotal(0) == 0 || getTotal(1) == 0; }

    public: void playRound() {
        Card shown[2];
        for (int i = 0; i < 2; i++) {
            drawPiles[i].top(shown[i]);
            drawPiles[i].pop();
            cout << getName(i) + " shows ";
            shown[i].write_card();
            println("");
        }
        int compare = shown[0].get_value() - shown[1].get_value();
        int first = compare > 0 ? 0 : 1;
        Stack* target = compare == 0 ? tiePile : &winPiles[first];
        target->push(shown[first]);
        target->push(shown[1 - first]);
        println(compare == 0 ? "Neither player wins the round." : getName(first) + " wins the round.");
        for (int i = 1; i >= 0; i--) {
            if (drawPiles[i].empty() && !winPiles[i].empty()) {
                println("Resetting draw pile of " + getName(i) + ".");
                Card card;
                while (winPiles[i].top(card) == success) {
                    winPiles[i].pop();
                    drawPiles[i].push(card);
                    cout << "Added "; card.write_card(); println(".");
                }
            }
        }
    }
    public: void printSummary() {
        for (int i = 0; i < 2; i++) println(getName(i) + " has " + to_string(getTotal(i)) + " cards.");
        println("Tie pile has " + to_string(tiePile->size()) + " cards.");
        if (getTotal(0) == getTotal(1)) println("The game is tied.");
        else println(getName(getTotal(0) > getTotal(1) ? 0 : 1) + " wins the game.");
    }
};

int main(int argc, char** argv) {
    Deck deck;
    deck.shuffle();
    int handSize = -1;
    WarGame::println("Enter the hand size:");
    cin >> handSize;
    while (handSize < 1 || handSize > 26) { WarGame::println("Illegal hand size. Enter 1 to 26:"); cin >> handSize; }
    WarGame game(handSize, &deck);
    string response = "y";
    while (response == "y" && !game.isOver()) {
        WarGame::println("Enter y to play a round or n to quit:");
        cin >> response;
        if (response == "y") game.playRound();
    }
    game.printSummary();
}
