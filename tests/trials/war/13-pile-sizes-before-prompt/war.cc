// war.cc -- A. Student
// Shows how big all the piles are before every turn.
#include <string>
#include "stack.h"

struct Table { Stack draw, win, oppDraw, oppWin, ties; };

void status(const Table &t) {
    cout << "\n(your draw: " << t.draw.size() << ", your win: " << t.win.size()
         << " | computer draw: " << t.oppDraw.size() << ", computer win: " << t.oppWin.size()
         << " | tie: " << t.ties.size() << ")\n";
}

void replenish(Stack &d, Stack &w, const string &which) {
    if (!d.empty()) return;
    for (Card c; w.top(c) == success; w.pop()) {
        d.push(c);
        cout << "Putting ";
        c.write_card();
        cout << " back in " << which << " draw pile\n";
    }
}

void turn(Table &t) {
    Card me, opp;
    t.draw.top(me);
    t.oppDraw.top(opp);
    t.draw.pop();
    t.oppDraw.pop();
    cout << "You have the ";
    me.write_card();
    cout << "\nThe computer has the ";
    opp.write_card();
    cout << "\n";
    if (me.get_value() > opp.get_value()) {
        cout << "Your card is higher!\n";
        t.win.push(me);
        t.win.push(opp);
    } else if (opp.get_value() > me.get_value()) {
        cout << "The computer's card is higher.\n";
        t.oppWin.push(opp);
        t.oppWin.push(me);
    } else {
        cout << "The cards are equal.\n";
        t.ties.push(me);
        t.ties.push(opp);
    }
    replenish(t.oppDraw, t.oppWin, "the computer's");
    replenish(t.draw, t.win, "your");
}

int main() {
    Table t;
    Deck deck;
    deck.shuffle();
    int n;
    cout << "How many cards do you want to play with (up to 26 each)?\n> ";
    cin >> n;
    while (n <= 0 || n > 26) {
        cout << "Sorry, that won't work. Enter another number.\n> ";
        cin >> n;
    }
    for (int i = n; i > 0; --i) {
        t.oppDraw.push(deck.dealCard());
        t.draw.push(deck.dealCard());
    }
    string in = "y";
    while (in == "y" && !t.draw.empty() && !t.oppDraw.empty()) {
        status(t);
        cout << "Continue? y/n\n> ";
        cin >> in;
        if (in == "y") turn(t);
    }
    int me = t.draw.size() + t.win.size(), opp = t.oppDraw.size() + t.oppWin.size();
    cout << "\nYour total is " << me << " (" << t.draw.size() << " draw + " << t.win.size() << " win).\n";
    cout << "The computer's total is " << opp << " (" << t.oppDraw.size() << " draw + " << t.oppWin.size() << " win).\n";
    cout << "The tie pile holds " << t.ties.size() << ".\n";
    if (me > opp) cout << "You won!\n";
    else if (me < opp) cout << "The computer won. Better luck next time!\n";
    else cout << "Neither of you won.\n";
}
