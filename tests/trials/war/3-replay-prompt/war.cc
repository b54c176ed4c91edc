/*
  War card game, by Student.
  Extra: you can play again without restarting the program.
*/
#include "stack.h"
#include "card.h"
#include <cctype>

bool yes(const char question[]) {
    char letter = 'n';
    cout << question << " [y/n] ";
    cin >> letter;
    return tolower(letter) == 'y';
}

void reload(Stack& winnings, Stack& hand, const char who[]) {
    if (hand.empty() && !winnings.empty()) {
        cout << "Reloading " << who << " hand from winnings..." << endl;
        while (!winnings.empty()) {
            Card next;
            winnings.top(next);
            winnings.pop();
            hand.push(next);
            next.write_card();
            cout << " moved" << endl;
        }
    }
}

void oneGame() {
    Deck deck;
    Stack hand, winnings, botHand, botWinnings, discard;
    deck.shuffle();
    int cards = 0;
    while (cin && (cards < 1 || cards > 26)) {
        cout << "Pick a hand size from 1 to 26: ";
        cin >> cards;
    }
    for (int k = 0; k < cards; k++) {
        botHand.push(deck.dealCard());
        hand.push(deck.dealCard());
    }
    while (!hand.empty() && !botHand.empty() && yes("Flip a card?")) {
        Card yours, bots;
        hand.top(yours);
        hand.pop();
        botHand.top(bots);
        botHand.pop();
        cout << "You flipped ";
        yours.write_card();
        cout << " and the bot flipped ";
        bots.write_card();
        cout << "." << endl;
        if (yours.get_value() < bots.get_value()) {
            cout << "The bot takes both." << endl;
            botWinnings.push(bots);
            botWinnings.push(yours);
        } else if (yours.get_value() > bots.get_value()) {
            cout << "You take both." << endl;
            winnings.push(yours);
            winnings.push(bots);
        } else {
            cout << "Same value, both are discarded." << endl;
            discard.push(yours);
            discard.push(bots);
        }
        reload(botWinnings, botHand, "the bot's");
        reload(winnings, hand, "your");
    }
    int a = hand.size() + winnings.size();
    int b = botHand.size() + botWinnings.size();
    cout << "You finished with " << a << ", the bot finished with " << b << " (" << discard.size() << " discarded)." << endl;
    cout << (a > b ? "You beat the bot!" : a < b ? "The bot beat you!" : "It's a draw!") << endl;
}

int main() {
    do {
        oneGame();
    } while (yes("Would you like to play another game?"));
    cout << "Thanks for playing." << endl;
}
