// Homework 2. Sorry for my english. The computer speaks with the user.
#include <string>
#include "stack.h"

void give(Stack *pile, const Card &under, const Card &over) { pile->push(under); pile->push(over); }

void rotatePile(Stack *draw, Stack *win, string text) {
    bool needed = draw->empty() && !win->empty();
    if (needed) cout << text << endl;
    while (needed && !win->empty()) {
        Card *c = new Card;
        win->top(*c); win->pop(); draw->push(*c);
        cout << "I move "; c->write_card(); cout << endl;
        delete c;
    }
}

int main() {
    Stack *myDraw = new Stack, *myWin = new Stack, *yourDraw = new Stack, *yourWin = new Stack, *tie = new Stack;
    Deck deck;
    int amount;
    string answer;
    cout << "Hello, I am the computer. I shuffle cards." << endl;
    deck.shuffle();
    cout << "How much cards in each hand (not more as 26)? ";
    cin >> amount;
    while (amount < 1 || 26 < amount) { cout << "This goes not. Please give a number from 1 until 26: "; cin >> amount; }
    for (int i = 0; i < amount; ++i) { myDraw->push(deck.dealCard()); yourDraw->push(deck.dealCard()); }
    cout << "Do you want to start (y/n)? ";
    cin >> answer;
    bool finish = answer == "n";
    while (!finish) {
        Card my, your;
        myDraw->top(my); myDraw->pop();
        yourDraw->top(your); yourDraw->pop();
        cout << "Your card is "; your.write_card(); cout << endl;
        cout << "My card is "; my.write_card(); cout << endl;
        if (my.get_value() > your.get_value()) { cout << "I win this round." << endl; give(myWin, my, your); }
        else if (my.get_value() < your.get_value()) { cout << "You win this round." << endl; give(yourWin, your, my); }
        else { cout << "This round is a tie." << endl; give(tie, my, your); }
        rotatePile(myDraw, myWin, "I turn my win pile around.");
        rotatePile(yourDraw, yourWin, "I turn your win pile around.");
        finish = myDraw->empty() || yourDraw->empty();
        if (!finish) { cout << "Do you want to play further (y/n)? "; finish = !(cin >> answer) || answer == "n"; }
    }
    int i = myDraw->size() + myWin->size(), you = yourDraw->size() + yourWin->size();
    cout << "You have " << you << " cards." << endl << "I have " << i << " cards." << endl;
    cout << "In the tie pile are " << tie->size() << " cards." << endl;
    if (you > i) cout << "You win!" << endl;
    else if (i > you) cout << "I win!" << endl;
    else cout << "It is a tie!" << endl;
    delete myDraw; delete myWin; delete yourDraw; delete yourWin; delete tie;
}
