// war.cc - A. Student - Assignment 2
#include "stack.h"
#include "card.h"

// Pre: two cards were drawn. Post: they are in the right pile
void decide(Card user, Card comp, Stack &userWin, Stack &compWin, Stack tiePile) {
    if (user.get_value() > comp.get_value()) {
        cout << "You win this round." << endl;
        userWin.push(user);
        userWin.push(comp);
    } else if (user.get_value() < comp.get_value()) {
        cout << "Computer wins this round" << endl;
        compWin.push(comp);
        compWin.push(user);
    } else {
        cout << "This round is a tie." << endl;
        tiePile.push(user);
        tiePile.push(comp);
    }
    cout << endl;
}

// Pre: draw is empty. Post: win is empty
void swapPile(Stack &win, Stack &draw) {
    Card t;
    while (!win.empty()) {
        win.top(t); win.pop(); draw.push(t);
        cout << "Moving "; t.write_card(); cout << endl;
    }
}

int main() {
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, tiePile;
    int num; char cont;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> num;
    while (num > 26 || num < 1) {
        if (num > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
        cin >> num;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < num; i++) { compDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> cont;
    while (cont == 'y') {
        Card user, comp;
        userDraw.top(user); userDraw.pop();
        compDraw.top(comp); compDraw.pop();
        cout << "Your card is a "; user.write_card(); cout << endl;
        cout << "The computer's card is a "; comp.write_card(); cout << endl;
        decide(user, comp, userWin, compWin, tiePile);
        if (compDraw.empty() && !compWin.empty()) { cout << "Moving computer's win pile to draw pile." << endl; swapPile(compWin, compDraw); }
        if (userDraw.empty() && !userWin.empty()) { cout << "Moving your win pile to draw pile." << endl; swapPile(userWin, userDraw); }
        if (compDraw.empty() || userDraw.empty()) cont = 'n';
        else { cout << "Do you want to continue (y/n)? "; cin >> cont; }
    }
    int a = userDraw.size() + userWin.size(), b = compDraw.size() + compWin.size();
    cout << "You have " << a << " cards." << endl << "The computer has " << b << " cards." << endl;
    cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
    if (a > b) cout << "You win!" << endl;
    else if (b > a) cout << "Computer wins!" << endl;
    else cout << "It's a tie!" << endl;
}
