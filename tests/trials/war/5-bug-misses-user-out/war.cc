// war.cc
// Author: Student
// A game of War against the computer, using five stacks.
#include "stack.h"
#include "card.h"

bool outOfCards(const Stack &draw, const Stack &win) { return draw.empty() && win.empty(); }

bool keepGoing() {
    char c = 'n';
    cout << "Shall we play a round? [y/n] ";
    cin >> c;
    return c == 'y';
}
Card faceUp(Stack &pile, const char *words) {
    Card card;
    pile.top(card);
    pile.pop();
    cout << words;
    card.write_card();
    cout << "\n";
    return card;
}
int main() {
    Stack playerDraw, playerWin, compDraw, compWin, ties;
    Deck deck;
    cout << "Giving the deck a good shuffle.\n";
    deck.shuffle();
    int wanted;
    do { cout << "How many cards would you like (1 to 26)? "; cin >> wanted; } while (cin && (wanted < 1 || wanted > 26));
    for (int i = 0; i < wanted; i++) { compDraw.push(deck.dealCard()); playerDraw.push(deck.dealCard()); }
    bool finished = false;
    while (!finished && keepGoing()) {
        Card p = faceUp(playerDraw, "You have drawn the ");
        Card c = faceUp(compDraw, "The computer has drawn the ");
        if (p.get_value() > c.get_value()) { cout << "Well done, this round is yours.\n"; playerWin.push(p); playerWin.push(c); }
        else if (p.get_value() < c.get_value()) { cout << "Bad luck, this round is the computer's.\n"; compWin.push(c); compWin.push(p); }
        else { cout << "This round is a draw.\n"; ties.push(p); ties.push(c); }
        if (compDraw.empty()) while (!compWin.empty()) compDraw.push(faceUp(compWin, "The computer picks back up the "));
        if (playerDraw.empty()) while (!playerWin.empty()) playerDraw.push(faceUp(playerWin, "You pick back up the "));
        finished = outOfCards(compDraw, compWin) || outOfCards(compDraw, compWin);
    }
    int p = playerDraw.size() + playerWin.size(), c = compDraw.size() + compWin.size();
    cout << "\nYou are left with " << p << " cards and the computer with " << c << ". The tie pile has " << ties.size() << ".\n";
    cout << (p > c ? "You've won, well done!" : p < c ? "The computer has won." : "It's a draw.") << " Cheers for playing.\n";
}
