/* A. Student
 * Homework 2: War. Each player is a struct with two piles.
 */
#include "card.h"
#include "stack.h"
#include <string>

struct Player {
    Stack draw;
    Stack win;
    string owner;
};

// Post: returns how many cards p has
int count(Player &p) { return p.draw.size() + p.win.size(); }

// Pre: draw pile is not empty. Post: top card is removed and returned
Card flip(Player &p) {
    Card c;
    if (p.draw.top(c) == underflow) cout << "Error: no card to flip\n";
    p.draw.pop();
    return c;
}

// Post: win pile is turned over if it needed to be
void reload(Player &p) {
    if (!p.draw.empty() || p.win.empty()) return;
    cout << "Moving " << p.owner << " win pile to draw pile.\n";
    Card c;
    while (p.win.top(c) == success) {
        p.win.pop();
        p.draw.push(c);
        cout << "  Moving ";
        c.write_card();
        cout << "\n";
    }
}

int main() {
    Player me, cpu;
    me.owner = "your";
    cpu.owner = "computer's";
    Stack tiePile;
    Deck d;
    d.shuffle();
    cout << "Shuffling cards.\n";
    int n;
    do {
        cout << "How many cards in each hand (1-26)? ";
        cin >> n;
    } while (n < 1 || n > 26);
    cout << "\nDealing " << n << " cards each.\n\n";
    while (count(me) < n) {
        cpu.draw.push(d.dealCard());
        me.draw.push(d.dealCard());
    }
    int round = 1;
    bool playing = true;
    while (playing) {
        string reply;
        cout << "Play round " << round << " (y/n)? ";
        cin >> reply;
        if (reply == "y" || reply == "Y" || reply == "yes") {
            Card a = flip(me), b = flip(cpu);
            cout << "\n--- Round " << round++ << " ---\nYour card is a ";
            a.write_card();
            cout << "\nThe computer's card is a ";
            b.write_card();
            if (a.get_value() == b.get_value()) {
                tiePile.push(a); tiePile.push(b);
                cout << "\nThis round is a tie.\n";
            } else if (a.get_value() > b.get_value()) {
                me.win.push(a); me.win.push(b);
                cout << "\nYou win this round.\n";
            } else {
                cpu.win.push(b); cpu.win.push(a);
                cout << "\nComputer wins this round.\n";
            }
            reload(me);
            reload(cpu);
            playing = count(me) > 0 && count(cpu) > 0;
        } else
            playing = false;
    }
    cout << "\nRounds played: " << round - 1 << "\n";
    cout << "You have " << count(me) << " cards.\nThe computer has " << count(cpu) << " cards.\n";
    cout << "There are " << tiePile.size() << " cards in the tie pile.\n";
    if (count(me) == count(cpu)) cout << "The game is a draw.\n";
    else if (count(me) > count(cpu)) cout << "You win!\n";
    else cout << "You lose!\n";
}
