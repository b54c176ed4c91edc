/**
 * War card game.
 * @author Student
 */
#include <string>
#include "stack.h"
#include "card.h"

class Player {
private:
    std::string name;
    Stack* drawPile;
    Stack* winPile;
public:
    Player(std::string name) { this->name = name; this->drawPile = new Stack(); this->winPile = new Stack(); }
    ~Player() { delete this->drawPile; delete this->winPile; }
    std::string getName() { return this->name; }
    int getCardCount() { return this->drawPile->size() + this->winPile->size(); }
    void receive(Card card) { this->drawPile->push(card); }
    Card play() {
        Card card = Card();
        this->drawPile->top(card);
        this->drawPile->pop();
        std::cout << this->name << " played ";
        card.write_card();
        std::cout << "." << std::endl;
        return card;
    }
    void collect(Card own, Card other) {
        this->winPile->push(own);
        this->winPile->push(other);
        own.write_value();
        std::cout << " beats ";
        other.write_value();
        std::cout << ", so " << this->name << " collects both cards." << std::endl;
    }
    void restockIfNeeded() {
        if (this->drawPile->empty() == false) { return; }
        while (this->winPile->empty() == false) {
            Card card = Card();
            this->winPile->top(card);
            this->winPile->pop();
            this->drawPile->push(card);
            card.write_card();
            std::cout << " was returned to " << this->name << "'s draw pile." << std::endl;
        }
    }
};

int main(int argc, char** argv) {
    Deck* deck = new Deck();
    Player* human = new Player("Player");
    Player* computer = new Player("Computer");
    Stack* tiePile = new Stack();
    deck->shuffle();
    int handSize = -1;
    std::cout << "Please input the hand size:" << std::endl;
    std::cin >> handSize;
    while (handSize < 1 || handSize > 26) {
        std::cout << "Illegal hand size. It must be in the range 1-26:" << std::endl;
        std::cin >> handSize;
    }
    for (int i = 0; i < handSize; i++) {
        computer->receive(deck->dealCard());
        human->receive(deck->dealCard());
    }
    bool isRunning = true;
    while (isRunning) {
        std::string input;
        std::cout << "Type y to play a card or n to stop:" << std::endl;
        std::cin >> input;
        if (input.compare("y") == 0) {
            Card a = human->play();
            Card b = computer->play();
            if (a.get_value() > b.get_value()) { human->collect(a, b); }
            else if (b.get_value() > a.get_value()) { computer->collect(b, a); }
            else {
                tiePile->push(a);
                tiePile->push(b);
                std::cout << "The values match, so both cards go to the tie pile." << std::endl;
            }
            computer->restockIfNeeded();
            human->restockIfNeeded();
            isRunning = human->getCardCount() > 0 && computer->getCardCount() > 0;
        } else {
            isRunning = false;
        }
    }
    std::cout << "Player card count: " << human->getCardCount() << std::endl;
    std::cout << "Computer card count: " << computer->getCardCount() << std::endl;
    std::cout << "Tie pile card count: " << tiePile->size() << std::endl;
    if (human->getCardCount() == computer->getCardCount()) {
        std::cout << "There is no winner." << std::endl;
    } else {
        Player* winner = human->getCardCount() > computer->getCardCount() ? human : computer;
        std::cout << "The winner is " << winner->getName() << "." << std::endl;
    }
    delete deck; delete human; delete computer; delete tiePile;
    return 0;
}
