// Student. The computer talks to you like it's a person.
#include "card.h"
#include "stack.h"

void sayCard(const char *before, Card c, const char *after) {
    cout << before;
    c.write_card();
    cout << after;
}

int main() {
    Deck ourDeck;
    Stack myDraw, myWins, yourDraw, yourWins, nobodys;   // "my" = computer
    Card mine, yours, moving;
    int number;
    char answer;

    cout << "Hi there! I'm so glad you came. Give me a second to shuffle...\n";
    ourDeck.shuffle();
    cout << "Okay! How many cards should we each get? ";
    cin >> number;
    while (number < 1 || number > 26) {
        if (number < 1) cout << "Well that wouldn't be much of a game, would it? Pick again: ";
        else cout << "I only have 52 cards, so 26 each is the best I can do. Pick again: ";
        cin >> number;
    }
    cout << "One for me, one for you, one for me...\n";
    for (int i = 0; i < number; i++) {
        myDraw.push(ourDeck.dealCard());
        yourDraw.push(ourDeck.dealCard());
    }
    cout << "Shall we start? (y/n) ";
    cin >> answer;
    bool stillFriends = (answer == 'y');
    while (stillFriends) {
        myDraw.top(mine);      myDraw.pop();
        yourDraw.top(yours);   yourDraw.pop();
        sayCard("\nI've got the ", mine, ", ");
        sayCard("and you've got the ", yours, ".\n");
        if (mine.get_value() > yours.get_value()) {
            cout << "Ha! I win that one. Better luck next time.\n";
            myWins.push(mine); myWins.push(yours);
        } else if (mine.get_value() < yours.get_value()) {
            cout << "Oh no, you got me. Those are yours.\n";
            yourWins.push(yours); yourWins.push(mine);
        } else {
            cout << "Jinx! Neither of us wins that one.\n";
            nobodys.push(mine); nobodys.push(yours);
        }
        if (myDraw.empty())
            while (myWins.top(moving) == success) {
                sayCard("I'm putting the ", moving, " back in my draw pile.\n");
                myDraw.push(moving); myWins.pop();
            }
        if (yourDraw.empty())
            while (yourWins.top(moving) == success) {
                sayCard("Let me put the ", moving, " back in your draw pile for you.\n");
                yourDraw.push(moving); yourWins.pop();
            }
        if (myDraw.empty() || yourDraw.empty()) {
            cout << "Looks like we can't go on.\n";
            stillFriends = false;
        } else {
            cout << "Up for another? (y/n) ";
            cin >> answer;
            stillFriends = (answer == 'y');
        }
    }
    int me = myDraw.size() + myWins.size(), you = yourDraw.size() + yourWins.size();
    cout << "\nLet's count. I have " << me << " and you have " << you << ", with " << nobodys.size() << " set aside from ties.\n";
    if (me > you) cout << "That means I win! Good game though.\n";
    else if (you > me) cout << "That means I lose. Well played!\n";
    else cout << "That means we're even!\n";
}
