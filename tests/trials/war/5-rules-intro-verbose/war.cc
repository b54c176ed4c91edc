/*****************************************
 * Program: War       Written by: Student
 *****************************************/
#include "stack.h"
#include "card.h"

void Instructions();
void Turn(Stack&, Stack&, Stack&, Stack&, Stack&);
void Transfer(Stack&, Stack&);

int main()
{
    Stack YourDraw, YourWin, CompDraw, CompWin, Tie;
    Deck Cards;
    int Count;
    char Choice = 'y';
    Instructions();
    Cards.shuffle();
    cout << "To get started, type how many cards each side gets: ";
    cin >> Count;
    while ((Count < 1) || (Count > 26))
    {
        cout << "Oops! Each side needs at least 1 card and can have 26 at the most. Type it again: ";
        cin >> Count;
    }
    for (int i = 0; i < Count; i++) { CompDraw.push(Cards.dealCard()); YourDraw.push(Cards.dealCard()); }
    while (Choice == 'y' && !YourDraw.empty() && !CompDraw.empty())
    {
        cout << "\nYou have " << YourDraw.size() << " cards to draw and " << YourWin.size() << " in your win pile.\n";
        cout << "Type y to play a card or n to stop and see who wins: ";
        cin >> Choice;
        if (Choice == 'y') Turn(YourDraw, YourWin, CompDraw, CompWin, Tie);
    }
    int Y = YourDraw.size() + YourWin.size(), C = CompDraw.size() + CompWin.size();
    cout << "\nThe game is over. Your total is " << Y << " (" << YourDraw.size() << " draw + " << YourWin.size() << " win).\n"
         << "The computer's total is " << C << " (" << CompDraw.size() << " draw + " << CompWin.size() << " win).\n"
         << "The tie pile holds " << Tie.size() << ".\n";
    if (Y > C) cout << "Since you have more cards than the computer, you win!\n";
    else if (C > Y) cout << "Since the computer has more cards than you, the computer wins.\n";
    else cout << "Since the totals are the same, it is a tie.\n";
    return 0;
}

void Instructions()
{
    cout << "HOW TO PLAY\nYou and the computer each turn over a card. If yours is higher, you win the round.\n"
         << "If it is lower, the computer wins the round. If it is a tie, both go to the tie pile.\n"
         << "Aces are low, so even a Two of Clubs beats an Ace of Spades.\nIf you run out of cards, you lose!\n\n";
}

void Turn(Stack& YD, Stack& YW, Stack& CD, Stack& CW, Stack& T)
{
    Card Y, C;
    YD.top(Y); YD.pop(); CD.top(C); CD.pop();
    cout << "You put down the "; Y.write_card();
    cout << ".\nThe computer puts down the "; C.write_card(); cout << ".\n";
    if (Y.get_value() > C.get_value())
    { Y.write_value(); cout << " beats "; C.write_value(); cout << ", so the cards go to your win pile.\n"; YW.push(Y); YW.push(C); }
    else if (C.get_value() > Y.get_value())
    { C.write_value(); cout << " beats "; Y.write_value(); cout << ", so the cards go to the computer's win pile.\n"; CW.push(C); CW.push(Y); }
    else
    { cout << "They match, so the cards go to the tie pile.\n"; T.push(Y); T.push(C); }
    if (CD.empty() && !CW.empty()) { cout << "The computer has nothing left to draw, so its win pile is flipped.\n"; Transfer(CW, CD); }
    if (YD.empty() && !YW.empty()) { cout << "You have nothing left to draw, so your win pile is flipped.\n"; Transfer(YW, YD); }
}

void Transfer(Stack& From, Stack& To)
{
    for (Card X; From.top(X) == success; From.pop()) { To.push(X); cout << "Now moving the "; X.write_card(); cout << ".\n"; }
}
