/*
  Student
  Wild West War
*/
#include <string>
#include "stack.h"

int setUp(Stack &sheriff, Stack &you) {
    cout << "Howdy partner! The Sheriff (computer) is shufflin' the deck..." << endl;
    Deck deck;
    int n;
    cout << "How many cards ya want? ";
    cin >> n;
    if (n < 1 || n > 26) {
        do {
            cout << "Whoa there, keep it 1 to 26: ";
            cin >> n;
        } while (n < 1 || n > 26);
    }
    for (int i = 0; i < n; i++) {
        sheriff.push(deck.dealCard());
        you.push(deck.dealCard());
    }
    return n;
}

void roundUp(Stack &corral, Stack &holster, string who) {
    Card steer;
    if (holster.empty())
        while (!corral.empty()) {
            corral.top(steer); corral.pop(); holster.push(steer);
            cout << "  roundin' up the "; steer.write_card(); cout << " for " << who << endl;
        }
}

int main() {
    Stack sheriff, sheriffWin, you, youWin, bootHill;
    cout << setUp(sheriff, you) << " cards apiece it is." << endl;
    bool duel = true;
    while (duel) {
        string a;
        cout << "Draw? (y/n) ";
        cin >> a;
        if (a != "y") duel = false;
        else {
            Card y, s;
            you.top(y); you.pop(); sheriff.top(s); sheriff.pop();
            cout << "You draw: "; y.write_card(); cout << "   Sheriff draws: "; s.write_card(); cout << endl;
            if (y.get_value() > s.get_value()) { cout << "Bang! You win the duel." << endl; youWin.push(y); youWin.push(s); }
            else if (y.get_value() < s.get_value()) { cout << "Bang! Sheriff wins the duel." << endl; sheriffWin.push(s); sheriffWin.push(y); }
            else { cout << "Tie, off to Boot Hill." << endl; bootHill.push(y); bootHill.push(s); }
            roundUp(sheriffWin, sheriff, "the Sheriff");
            roundUp(youWin, you, "you");
            if (you.empty() || sheriff.empty()) duel = false;
        }
    }
    int y = you.size() + youWin.size(), s = sheriff.size() + sheriffWin.size();
    cout << "You got " << y << ", Sheriff's got " << s << ", Boot Hill's got " << bootHill.size() << "." << endl;
    if (y > s) cout << "You win, this town's yours." << endl;
    else if (s > y) cout << "Sheriff wins. Git outta town." << endl;
    else cout << "It's a tie, partner." << endl;
}
