/*************************************
 * war.cc
 * A. Student
 * Simple War game with instructions
 *************************************/
#include <ctime>
#include <cstdlib>
#include "stack.h"

void intro() {
    cout << "==============================\n"
         << "        Welcome to WAR\n"
         << "==============================\n"
         << "Each turn you and the computer flip a card.\n"
         << "The higher card wins both. Aces are low.\n"
         << "If it is a tie, both cards go to the tie pile.\n"
         << "Run out of cards and you lose!\n\n";
}

void reload(Stack &draw, Stack &won) {
    Card card;
    while (won.top(card) != underflow) {
        won.pop();
        draw.push(card);
        cout << "\t";
        card.write_card();
        cout << " goes to the draw pile\n";
    }
}

int main() {
    srand(time(NULL));
    intro();
    Deck deck;
    deck.shuffle();
    Stack youDraw, youWon, pcDraw, pcWon, tiePile;
    int count;
    cout << "How many cards would you like (1-26)? ";
    while (!(cin >> count) || count < 1 || count > 26) {
        if (cin.eof()) return 1;
        cin.clear();
        cin.ignore(1000, '\n');
        cout << "That is not allowed, try again: ";
    }
    for (int i = 0; i < count; i++) {
        pcDraw.push(deck.dealCard());
        youDraw.push(deck.dealCard());
    }
    cout << "Each player was dealt " << count << " cards.\n";
    bool quit = false, out = false;
    while (!quit && !out) {
        char c = 'n';
        cout << "\nFlip the next card (y/n)? ";
        cin >> c;
        quit = !(c == 'y' || c == 'Y');
        if (!quit) {
            Card you, pc;
            youDraw.top(you);
            pcDraw.top(pc);
            youDraw.pop();
            pcDraw.pop();
            cout << "You flipped: ";
            you.write_card();
            cout << "\nComputer flipped: ";
            pc.write_card();
            cout << "\n";
            if (you.get_value() < pc.get_value()) {
                cout << "You lost this battle.\n";
                pcWon.push(pc);
                pcWon.push(you);
            } else if (you.get_value() > pc.get_value()) {
                cout << "You won this battle.\n";
                youWon.push(you);
                youWon.push(pc);
            } else {
                cout << "This battle is a draw.\n";
                tiePile.push(you);
                tiePile.push(pc);
            }
            if (pcDraw.empty()) {
                cout << "The computer's draw pile is empty.\n";
                reload(pcDraw, pcWon);
            }
            if (youDraw.empty()) {
                cout << "Your draw pile is empty.\n";
                reload(youDraw, youWon);
            }
            out = pcDraw.empty() || youDraw.empty();
        }
    }
    int a = youDraw.size() + youWon.size();
    int b = pcDraw.size() + pcWon.size();
    cout << "\nYour cards: " << a << "\nComputer's cards: " << b << "\nTied cards: " << tiePile.size() << "\n";
    if (a == b) cout << "There is no winner.\n";
    else if (a > b) cout << "YOU ARE THE WINNER!\n";
    else cout << "THE COMPUTER IS THE WINNER!\n";
    cout << "Thanks for playing.\n";
}
