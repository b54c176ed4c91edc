// War, with a running score after every round
#include <ctime>
#include "card.h"
#include "stack.h"

void refill(Stack &draw, Stack &win, const char *whose) {
    if (!draw.empty() || win.empty()) return;
    cout << "Turning over " << whose << " win pile:\n";
    Card c;
    while (win.top(c) == success) {
        win.pop();
        draw.push(c);
        cout << "   -> "; c.write_card(); cout << "\n";
    }
}

int main() {
    srand(time(0));
    Deck deck;
    Stack myDraw, myWin, pcDraw, pcWin, ties;
    deck.shuffle();
    int n = 0;
    cout << "Welcome to WAR!\nCards per player (1-26): ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Out of range, try again: ";
    for (int i = 0; i < n; i++) {
        pcDraw.push(deck.dealCard());
        myDraw.push(deck.dealCard());
    }
    int round = 0, myRounds = 0, pcRounds = 0;
    bool playing = true;
    while (playing) {
        char a = 'n';
        cout << "\nPlay round " << ++round << "? (y/n) ";
        cin >> a;
        if (a != 'y') {
            playing = false;
        } else {
            Card me, pc;
            myDraw.top(me); myDraw.pop();
            pcDraw.top(pc); pcDraw.pop();
            cout << "You play the "; me.write_card();
            cout << "\nComputer plays the "; pc.write_card(); cout << "\n";
            if (me.get_value() > pc.get_value()) {
                cout << "You take the round!\n";
                myWin.push(me); myWin.push(pc); myRounds++;
            } else if (me.get_value() < pc.get_value()) {
                cout << "Computer takes the round!\n";
                pcWin.push(pc); pcWin.push(me); pcRounds++;
            } else {
                cout << "Tie!\n";
                ties.push(me); ties.push(pc);
            }
            cout << "Score so far: you " << myRounds << ", computer " << pcRounds << "\n";
            refill(pcDraw, pcWin, "the computer's");
            refill(myDraw, myWin, "your");
            playing = !myDraw.empty() && !pcDraw.empty();
        }
    }
    int mine = myDraw.size() + myWin.size(), theirs = pcDraw.size() + pcWin.size();
    cout << "\nYour cards: " << mine << "\nComputer's cards: " << theirs << "\nTie pile: " << ties.size() << "\n";
    cout << (mine > theirs ? "You are the winner!" : mine < theirs ? "The computer is the winner!" : "The game is a draw!") << "\n";
    cout << "(Rounds won: you " << myRounds << ", computer " << pcRounds << ")\n";
}
