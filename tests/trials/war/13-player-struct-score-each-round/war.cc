// File: war.cc   Author: A. Student
// Purpose: War using a struct for each player
#include <iostream>
#include <string>
#include "stack.h"
#include "card.h"

struct Player {
    string name;
    Stack draw;
    Stack win;
};

int total(const Player &p) { return p.draw.size() + p.win.size(); }

Card play(Player &p) {
    Card c;
    if (p.draw.top(c) != success) cout << "Error: no card to play" << endl;
    p.draw.pop();
    cout << p.name << " plays ";
    c.write_card();
    cout << endl;
    return c;
}

void award(Player &p, Card own, Card other) {
    p.win.push(own);
    p.win.push(other);
    cout << p.name << " takes the round." << endl;
}

void restock(Player &p) {
    if (p.draw.empty() && !p.win.empty()) {
        cout << p.name << " turns over the win pile." << endl;
        Card c;
        while (!p.win.empty()) {
            p.win.top(c);
            p.draw.push(c);
            p.win.pop();
            cout << "  transferring ";
            c.write_card();
            cout << endl;
        }
    }
}

int main() {
    Player human, cpu;
    human.name = "Player";
    cpu.name = "Computer";
    Stack tiePile;
    Deck deck;
    deck.shuffle();

    int size;
    do {
        cout << "Enter hand size (1-26): ";
        cin >> size;
        if (size < 1 || size > 26) cout << "Invalid hand size." << endl;
    } while (size < 1 || size > 26);

    for (int i = 0; i < size; ++i) {
        cpu.draw.push(deck.dealCard());
        human.draw.push(deck.dealCard());
    }

    bool playing = true;
    while (playing) {
        char ch;
        cout << "\nPlay a round? [y/n]: ";
        cin >> ch;
        if (tolower(ch) == 'y') {
            Card h = play(human);
            Card c = play(cpu);
            if (h.get_value() > c.get_value()) award(human, h, c);
            else if (c.get_value() > h.get_value()) award(cpu, c, h);
            else {
                tiePile.push(h);
                tiePile.push(c);
                cout << "Tie! Both cards are discarded." << endl;
            }
            cout << "Score: Player " << total(human) << ", Computer " << total(cpu) << endl;
            restock(human);
            restock(cpu);
            playing = total(human) > 0 && total(cpu) > 0;
        } else
            playing = false;
    }
    cout << "\n=== GAME OVER ===" << endl;
    cout << "Player: " << total(human) << " cards" << endl;
    cout << "Computer: " << total(cpu) << " cards" << endl;
    cout << "Tie pile: " << tiePile.size() << " cards" << endl;
    if (total(human) == total(cpu)) cout << "Result: draw" << endl;
    else cout << "Winner: " << (total(human) > total(cpu) ? human.name : cpu.name) << endl;
}
