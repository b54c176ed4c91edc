// Student, Assignment 2. Simplified War.
#include <string>
#include "stack.h"
#include "card.h"

class Hand {
public:
    Stack draw, win;
    int count() { return draw.size() + win.size(); }
    void swapIn(string whose) {
        if (draw.size() > 0 || win.size() < 1) return;
        cout << "Now moving " << whose << " win pile to the draw pile:" << endl;
        Card c;
        while (win.top(c) == success) { cout << "Now moving "; c.write_card(); cout << endl; win.pop(); draw.push(c); }
    }
};

int main() {
    Hand user, comp;
    Stack tie;
    Deck deck;
    int n;
    char answer;
    cout << "The deck has been shuffled." << endl;
    deck.shuffle();
    cout << "How many cards per hand (26 max)? ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "That won't work. How many cards per hand? "; cin >> n; }
    for (int i = 0; i < n; i++) { comp.draw.push(deck.dealCard()); user.draw.push(deck.dealCard()); }
    cout << "The cards have been dealt. Start the game (y/n)? ";
    cin >> answer;
    bool cardsLeft;
    do {
        Card u, c;
        user.draw.top(u); user.draw.pop();
        comp.draw.top(c); comp.draw.pop();
        cout << "You play the "; u.write_card(); cout << endl;
        cout << "The computer plays the "; c.write_card(); cout << endl;
        if (u.get_value() < c.get_value()) { cout << "This round goes to the computer." << endl; comp.win.push(c); comp.win.push(u); }
        else if (u.get_value() > c.get_value()) { cout << "This round goes to you." << endl; user.win.push(u); user.win.push(c); }
        else { cout << "This round is tied." << endl; tie.push(u); tie.push(c); }
        comp.swapIn("the computer's");
        user.swapIn("your");
        cardsLeft = user.count() != 0 && comp.count() != 0;
        if (cardsLeft) { cout << "Next round (y/n)? "; cin >> answer; }
    } while (cardsLeft && answer == 'y');
    cout << "You hold " << user.count() << " cards.\nThe computer holds " << comp.count() << " cards.\nThe tie pile holds " << tie.size() << " cards.\n";
    if (user.count() > comp.count()) cout << "The game goes to you!" << endl;
    else if (user.count() < comp.count()) cout << "The game goes to the computer!" << endl;
    else cout << "The game is tied!" << endl;
}
