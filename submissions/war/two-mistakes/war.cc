// Two Mistakes - CSCI 132 - Assignment 2
// This program plays war with a struct for each player.
#include <string>
#include "stack.h"

struct Player {
    Stack draw, win;
    int total() { return draw.size() + win.size(); }
};

// Post: returns the top card, which is printed after text
Card next(Stack &pile, string text) {
    Card card;
    pile.top(card);
    pile.pop();
    cout << text;
    card.write_card();
    cout << endl;
    return card;
}

// Post: the player can draw again
void check(Player &player, string whose) {
    if (player.draw.size() == 0 && player.win.size() > 0) {
        cout << "Transferring " << whose << " win pile" << endl;
        while (player.win.size() > 0) player.draw.push(next(player.win, "Transferred "));
    }
}

int main() {
    Player user, computer;
    Stack ties;
    Deck deck;
    deck.shuffle();
    int amount = 0;
    do {
        cout << "Number of cards per hand (max 26): ";
    } while (cin >> amount && (amount <= 0 || amount >= 26));
    for (int i = 1; i <= amount; i++) {
        computer.draw.push(deck.dealCard());
        user.draw.push(deck.dealCard());
    }

    bool done = false;
    while (!done) {
        string answer = "n";
        cout << "Turn over a card? (y/n) ";
        cin >> answer;
        if (answer == "y") {
            Card first = next(user.draw, "You have the ");
            Card second = next(computer.draw, "The computer has the ");
            int gap = first.get_value() - second.get_value();
            cout << (gap > 0 ? "You win" : gap < 0 ? "The computer wins" : "Nobody wins") << " this hand." << endl;
            Stack &pile = gap > 0 ? user.win : gap < 0 ? computer.win : ties;
            pile.push(first);
            pile.push(second);
            check(computer, "the computer's");
            check(user, "your");
        }
        done = answer != "y" || user.total() == 0 || computer.total() == 0;
    }

    cout << "Your total: " << user.total() << endl << "Computer's total: " << computer.total() << endl;
    cout << "Tied cards: " << ties.size() << endl;
    if (user.total() > computer.total()) cout << "Congratulations, you are the winner!" << endl;
    else if (user.total() < computer.total()) cout << "The computer is the winner." << endl;
    else cout << "Tie game." << endl;
}
