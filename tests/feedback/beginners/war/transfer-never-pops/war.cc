#include "card.h"
#include "stack.h"

void turnOver(Stack &win, Stack &draw, const char *whose) {
    if (!draw.empty() || win.empty()) return;
    cout << "Moving " << whose << " win pile to draw pile." << endl;
    Card c;
    while (!win.empty()) {
        win.top(c);
        draw.push(c);
        cout << "Moving ";
        c.write_card();
        cout << endl;
    }
}

int main() {
    Deck deck;
    Stack myDraw, myWin, pcDraw, pcWin, ties;
    int n;
    char go;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || n > 26) {
        if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
        cin >> n;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < n; i++) {
        pcDraw.push(deck.dealCard());
        myDraw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> go;
    while (go == 'y') {
        Card me, pc;
        myDraw.top(me); myDraw.pop();
        pcDraw.top(pc); pcDraw.pop();
        cout << "Your card is a "; me.write_card();
        cout << "\nThe computer's card is a "; pc.write_card();
        if (me.get_value() > pc.get_value()) {
            cout << "\nYou win this round.\n";
            myWin.push(me); myWin.push(pc);
        } else if (me.get_value() < pc.get_value()) {
            cout << "\nComputer wins this round\n";
            pcWin.push(pc); pcWin.push(me);
        } else {
            cout << "\nThis round is a tie.\n";
            ties.push(me); ties.push(pc);
        }
        turnOver(pcWin, pcDraw, "computer's");
        turnOver(myWin, myDraw, "your");
        if (myDraw.empty() || pcDraw.empty()) go = 'n';
        else { cout << "Do you want to continue (y/n)? "; cin >> go; }
    }
    int a = myDraw.size() + myWin.size(), b = pcDraw.size() + pcWin.size();
    cout << "You have " << a << " cards.\nThe computer has " << b << " cards.\n";
    cout << "There are " << ties.size() << " cards in the tie pile.\n";
    cout << (a > b ? "You win!" : a < b ? "Computer wins!" : "It's a tie!") << endl;
}
