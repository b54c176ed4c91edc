#include "stack.h"
#include "card.h"
#include <iostream>
using std::cout;

void transfer(Stack *from, Stack *to) {
    Card *c = new Card;
    while (from->size() > 0) {
        from->top(*c); to->push(*c); from->pop();
        cout << "Moving the "; c->write_card(); cout << ".\n";
    }
    delete c;
}
int main() {
    Stack *pd = new Stack, *pw = new Stack, *cd = new Stack, *cw = new Stack, *tp = new Stack;
    Deck deck; int hand; char in;
    cout << "Shuffling cards...\n"; deck.shuffle();
    cout << "How many cards in each hand (no more than 26)? "; cin >> hand;
    while (hand > 26 || hand <= 0) {
        if (hand > 26) cout << "Too many cards. Enter a number less than 27: ";
        else cout << "Enter a number greater than 0: ";
        cin >> hand;
    }
    cout << "Dealing cards...\n";
    for (int x = 0; x < hand; x++) { cd->push(deck.dealCard()); pd->push(deck.dealCard()); }
    cout << "Do you want to begin playing? (y/n) "; cin >> in;
    int flag = 1;
    while (flag && (in == 'y' || in == 'Y')) {
        Card p, c;
        pd->top(p); cd->top(c); pd->pop(); cd->pop();
        cout << "Your card is the "; p.write_card(); cout << ".\n";
        cout << "The computer's card is the "; c.write_card(); cout << ".\n";
        if (p.get_value() > c.get_value()) { cout << "You won this round!\n"; pw->push(p); pw->push(c); }
        else if (p.get_value() < c.get_value()) { cout << "The computer won this round!\n"; cw->push(c); cw->push(p); }
        else { cout << "This round was a tie!\n"; tp->push(p); tp->push(c); }
        if (pd->size() + pw->size() == 0 || cd->size() + cw->size() == 0) flag = 0;
        else {
            if (pd->empty()) { cout << "Moving your win pile to your draw pile.\n"; transfer(pw, pd); }
            if (cd->empty()) { cout << "Moving the computer's win pile to its draw pile.\n"; transfer(cw, cd); }
            cout << "Do you want to continue? (y/n) "; cin >> in;
        }
    }
    int P = pd->size() + pw->size(), C = cd->size() + cw->size();
    cout << "You have " << P << " cards.\nThe computer has " << C << " cards.\nThe tie pile has " << tp->size() << " cards.\n";
    if (P > C) cout << "You won the game!\n";
    else if (C > P) cout << "The computer won the game!\n";
    else cout << "The game was a tie!\n";
    delete pd; delete pw; delete cd; delete cw; delete tp;
}
