// Student, CSCI 132. In my version the computer talks to you.
#include "stack.h"
#include "card.h"

void say(const char *before, Card c, const char *after)
{ cout << before; c.write_card(); cout << after; }

// recursive: moves one card, then the rest
void pour(Stack &from, Stack &to)
{
    Card c;
    if (from.top(c) != success) return;
    from.pop();
    to.push(c);
    say("...there goes the ", c, "\n");
    pour(from, to);
}

int main()
{
    Deck pack;
    Stack myDraw, myWins, yourDraw, yourWins, nobody;   // "my" = the computer
    cout << "Hi there! I'm your computer, and I love War. Give me a second to shuffle...\n";
    pack.shuffle();
    cout << "Okay! How many cards should I give each of us? ";
    int each;
    cin >> each;
    while (each < 1 or each > 26) {
        cout << (each < 1 ? "That wouldn't be much of a game! " : "Whoa, I only have 52 cards! ") << "Pick again: ";
        cin >> each;
    }
    cout << "One for me, one for you...\n";
    for (int k = 0; k != each; k++) { myDraw.push(pack.dealCard()); yourDraw.push(pack.dealCard()); }
    char reply;
    cout << "Ready when you are (y/n): ";
    cin >> reply;
    bool on = reply == 'y';
    while (on) {
        Card mine, yours;
        myDraw.top(mine); myDraw.pop();
        yourDraw.top(yours); yourDraw.pop();
        say("\nYou've got the ", yours, ", ");
        say("and I've got the ", mine, ".\n");
        if (mine.get_value() > yours.get_value()) {
            cout << "Ha! I win that one.\n";
            myWins.push(mine); myWins.push(yours);
        } else if (mine.get_value() < yours.get_value()) {
            cout << "Rats, you beat me.\n";
            yourWins.push(yours); yourWins.push(mine);
        } else {
            cout << "Jinx! We tied.\n";
            nobody.push(mine); nobody.push(yours);
        }
        if (myDraw.empty() and not myWins.empty()) { cout << "Hang on, I need to turn my win pile over.\n"; pour(myWins, myDraw); }
        if (yourDraw.empty() and not yourWins.empty()) { cout << "Let me turn your win pile over for you.\n"; pour(yourWins, yourDraw); }
        on = not myDraw.empty() and not yourDraw.empty();
        if (on) { cout << "Shall we keep going (y/n)? "; cin >> reply; on = reply == 'y'; }
    }
    int me = myDraw.size() + myWins.size(), you = yourDraw.size() + yourWins.size();
    cout << "\nLet's count up. I have " << me << " cards and you have " << you << ". We set aside " << nobody.size() << " in ties.\n";
    if (me > you) cout << "I win! Better luck next time.\n";
    else if (me < you) cout << "I lose. Well played, human!\n";
    else cout << "Looks like we're even.\n";
}
