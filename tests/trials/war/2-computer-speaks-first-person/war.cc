// Student
// The computer talks to you like a friend would.
#include <string>
#include "card.h"
#include "stack.h"
using std::string;

int main()
{
    Deck deck;
    Stack yourDraw, yourWin, myDraw, myWin, ties;

    auto take = [](Stack &s) { Card c; s.top(c); s.pop(); return c; };
    auto pickUp = [&](Stack &draw, Stack &win, const string &line) {
        if (draw.empty() && !win.empty()) {
            cout << line << endl;
            while (!win.empty()) {
                auto c = take(win);
                cout << "  there goes the "; c.write_card(); cout << endl;
                draw.push(c);
            }
        }
    };

    cout << "Hi there! I'm so glad you came to play. Let me just shuffle these real quick." << endl;
    deck.shuffle();
    int count{};
    cout << "So, how many cards should we each get? ";
    while (cin >> count && (count < 1 || count > 26))
        cout << (count < 1 ? "Well that wouldn't be much of a game! How about at least 1? "
                           : "Whoa, I only have 52 cards here! 26 each at most, okay? ");
    cout << "One for me, one for you..." << endl;
    for (auto i = 0; i < count; ++i) {
        myDraw.push(deck.dealCard());
        yourDraw.push(deck.dealCard());
    }

    string answer;
    cout << "Shall we? (y/n) ";
    cin >> answer;
    while (answer == "y") {
        auto mine = take(myDraw);
        auto yours = take(yourDraw);
        cout << "I've got the "; mine.write_card();
        cout << ". Let's see, you've got the "; yours.write_card(); cout << "." << endl;
        if (mine.get_value() > yours.get_value()) {
            cout << "Ha! I win that one. Don't worry, you can still win!" << endl;
            myWin.push(mine); myWin.push(yours);
        } else if (mine.get_value() < yours.get_value()) {
            cout << "Aw shucks, you got me." << endl;
            yourWin.push(yours); yourWin.push(mine);
        } else {
            cout << "Jinx! We matched, so I'll put those aside." << endl;
            ties.push(mine); ties.push(yours);
        }
        pickUp(myDraw, myWin, "Hang on, I need to turn my pile over.");
        pickUp(yourDraw, yourWin, "Looks like you need to turn your pile over.");
        answer = "";
        if (!myDraw.empty() && !yourDraw.empty()) {
            cout << "Up for another? (y/n) ";
            cin >> answer;
        }
    }
    const int me = myDraw.size() + myWin.size(), you = yourDraw.size() + yourWin.size();
    cout << "Okay, let's count. I ended up with " << me << " and you ended up with " << you
         << ". We put " << ties.size() << " aside." << endl;
    if (me > you) cout << "That means I win! Better luck next time." << endl;
    else if (you > me) cout << "That means I lose. Well played, friend!" << endl;
    else cout << "That means we're even!" << endl;
}
