/**
 * Class War.
 * @author Student
 */
#include <string>
#include "stack.h"
#include "card.h"

class War {
    private: Stack* userDrawPile = new Stack();
    private: Stack* userWinPile = new Stack();
    private: Stack* dealerDrawPile = new Stack();
    private: Stack* dealerWinPile = new Stack();
    private: Stack* tiePile = new Stack();

    private: static void println(string s) { cout << s << endl; }

    private: Card removeTop(Stack* pile, string caption) {
        Card card = Card();
        pile->top(card);
        pile->pop();
        cout << caption;
        card.write_card();
        println("");
        return card;
    }

    private: void doRound() {
        Card dealer = this->removeTop(dealerDrawPile, "Dealer shows: ");
        Card user = this->removeTop(userDrawPile, "You show: ");
        if (dealer.get_value() > user.get_value()) {
            dealerWinPile->push(dealer); dealerWinPile->push(user);
            println("Dealer has the higher card.");
        } else if (user.get_value() > dealer.get_value()) {
            userWinPile->push(user); userWinPile->push(dealer);
            println("You have the higher card.");
        } else {
            tiePile->push(user); tiePile->push(dealer);
            println("Push (tie).");
        }
        if (dealerDrawPile->empty())
            while (!dealerWinPile->empty()) dealerDrawPile->push(removeTop(dealerWinPile, "Back into dealer's draw pile: "));
        if (userDrawPile->empty())
            while (!userWinPile->empty()) userDrawPile->push(removeTop(userWinPile, "Back into your draw pile: "));
    }

    public: void start() {
        Deck* deck = new Deck();
        deck->shuffle();
        int handSize;
        println("Welcome to the casino. Enter hand size:");
        cin >> handSize;
        while (handSize < 1 || handSize > 26) { println("Illegal hand size! Enter 1-26:"); cin >> handSize; }
        for (int i = 0; i < handSize; i++) { dealerDrawPile->push(deck->dealCard()); userDrawPile->push(deck->dealCard()); }
        bool isRunning = true;
        while (isRunning == true) {
            string input;
            println("Play a hand? (y/n)");
            cin >> input;
            if (input.compare("y") == 0) doRound(); else isRunning = false;
            if (userDrawPile->empty() || dealerDrawPile->empty()) isRunning = false;
        }
        int u = userDrawPile->size() + userWinPile->size();
        int d = dealerDrawPile->size() + dealerWinPile->size();
        println("Dealer finishes with " + to_string(d) + " card(s).");
        println("You finish with " + to_string(u) + " card(s).");
        println(to_string(tiePile->size()) + " card(s) in the tie pile.");
        println(u > d ? "Congratulations, you beat the dealer!" : d > u ? "The house wins." : "You broke even.");
    }
};

int main(int argc, char** args) { (new War())->start(); return 0; }
