/**
 * WarGame
 * @author Student
 */
#include "stack.h"
class WarGame {
    private: Stack *userDraw, *userWin, *aiDraw, *aiWin, *tiePile;
    private: int wins, losses, ties;
    public: WarGame(int handSize) {
        this->userDraw = new Stack(); this->userWin = new Stack();
        this->aiDraw = new Stack(); this->aiWin = new Stack(); this->tiePile = new Stack();
        wins = losses = ties = 0;
        Deck *deck = new Deck();
        deck->shuffle();
        for (int i = 0; i < handSize; i++) { aiDraw->push(deck->dealCard()); userDraw->push(deck->dealCard()); }
    }
    public: bool isOver() { return userDraw->empty() || aiDraw->empty(); }
    private: void println(string s, Card c) { cout << s; c.write_card(); cout << endl; }
    private: void transfer(Stack *from, Stack *to, string name) {
        Card c;
        while (from->top(c) == success) { println("Transferring to " + name + " draw pile: ", c); to->push(c); from->pop(); }
    }
    public: void doRound() {
        Card u, a;
        userDraw->top(u); userDraw->pop(); aiDraw->top(a); aiDraw->pop();
        println("User card: ", u); println("AI card: ", a);
        if (u.get_value() > a.get_value()) { wins++; userWin->push(u); userWin->push(a); cout << "Round winner: User" << endl; }
        else if (u.get_value() < a.get_value()) { losses++; aiWin->push(a); aiWin->push(u); cout << "Round winner: AI" << endl; }
        else { ties++; tiePile->push(u); tiePile->push(a); cout << "Round winner: None" << endl; }
        if (aiDraw->empty()) transfer(aiWin, aiDraw, "AI");
        if (userDraw->empty()) transfer(userWin, userDraw, "User");
    }
    public: void printResults() {
        int u = userDraw->size() + userWin->size(), a = aiDraw->size() + aiWin->size();
        cout << "--- Results ---\nGame winner: " << (u > a ? "User" : a > u ? "AI" : "None") << endl;
        cout << "User total: " << u << "\nAI total: " << a << "\nTie pile: " << tiePile->size() << endl;
        cout << "--- Statistics ---\nRounds played: " << wins + losses + ties << "\nRounds won by User: " << wins
             << "\nRounds won by AI: " << losses << "\nRounds tied: " << ties << endl;
    }
};
int main(int argc, char **args) {
    int size = 0;
    cout << "Input hand size:" << endl;
    while (cin >> size && (size < 1 || size > 26)) cout << "Illegal argument. Input hand size:" << endl;
    WarGame *game = new WarGame(size);
    bool running = true;
    while (running && !game->isOver()) {
        string input;
        cout << "Continue? (y/n)" << endl;
        cin >> input;
        running = input.compare("y") == 0;
        if (running) game->doRound();
    }
    game->printResults();
}
