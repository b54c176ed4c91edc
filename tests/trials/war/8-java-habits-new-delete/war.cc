#include <string>
#include "stack.h"
#include "card.h"
/** One participant. @author Student */
class Player {
public:
    string name; Stack *drawPile; Stack *winPile;
    Player(string name) { this->name = name; this->drawPile = new Stack(); this->winPile = new Stack(); }
    ~Player() { delete drawPile; delete winPile; }
    /** @return cards owned */
    int getScore() { return this->drawPile->size() + this->winPile->size(); }
    /** @return the card played */
    Card playCard() {
        Card card; drawPile->top(card); drawPile->pop();
        cout << name + " drew: "; card.write_value(); cout << " ("; card.write_suit(); cout << ")" << endl;
        return card;
    }
    void takeCards(Card a, Card b) { winPile->push(a); winPile->push(b); cout << "Round winner: " + name << endl; }
    void checkPile() {
        if (!drawPile->empty() || winPile->empty()) { return; }
        cout << "Resetting draw pile of " + name + "..." << endl;
        for (int i = 1; !winPile->empty(); i++) {
            Card card; winPile->top(card); winPile->pop(); drawPile->push(card);
            cout << i << ". "; card.write_value(); cout << " ("; card.write_suit(); cout << ")" << endl;
        }
    }
};
int main(int argc, char **args) {
    Player *user = new Player("User"), *ai = new Player("AI");
    Stack *ties = new Stack(); Deck *deck = new Deck();
    deck->shuffle();
    int size = 0; bool isValid = false;
    while (!isValid) {
        try {
            string token; cout << "Please input the hand size: ";
            if (!(cin >> token)) { return 1; }
            size = stoi(token);
            if (size < 1 || size > 26) { throw size; }
            isValid = true;
        } catch (...) { cout << "Illegal hand size!" << endl; }
    }
    for (int i = 0; i < size; i++) { ai->drawPile->push(deck->dealCard()); user->drawPile->push(deck->dealCard()); }
    bool isRunning = true;
    while (isRunning) {
        string input; cout << "Next round? (y/n): "; cin >> input;
        if (input.compare("y") == 0) {
            Card u = user->playCard(); Card a = ai->playCard();
            if (u.get_value() > a.get_value()) { user->takeCards(u, a); }
            else if (u.get_value() < a.get_value()) { ai->takeCards(a, u); }
            else { ties->push(u); ties->push(a); cout << "Round winner: N/A (tie)" << endl; }
            ai->checkPile(); user->checkPile();
            isRunning = user->getScore() > 0 && ai->getScore() > 0;
        } else { isRunning = false; }
    }
    int diff = user->getScore() - ai->getScore();
    cout << "User score: " << user->getScore() << "\nAI score: " << ai->getScore() << "\nTie pile size: " << ties->size() << endl;
    cout << "Game winner: " << (diff > 0 ? "User" : diff < 0 ? "AI" : "N/A (tie)") << endl;
    delete user; delete ai; delete ties; delete deck;
}
