//*****************************
// WAR          Student
//*****************************
#include "card.h"
#include "stack.h"
Stack PlayerDraw, PlayerWin, ComputerDraw, ComputerWin, TiePile;
void Intro(); void Battle(int); void Flip(Stack&, Stack&, const char[]); void Results();

int main()
{
    Deck TheDeck; int Amount, Round = 0; char Choice = 'y';
    Intro();
    TheDeck.shuffle();
    cout << "ENTER HAND SIZE >> "; cin >> Amount;
    while (Amount < 1 || Amount > 26) { cout << "!!! INVALID !!! ENTER HAND SIZE >> "; cin >> Amount; }
    for (int x = 0; x < Amount; x++) { ComputerDraw.push(TheDeck.dealCard()); PlayerDraw.push(TheDeck.dealCard()); }
    while (Choice == 'y' && !PlayerDraw.empty() && !ComputerDraw.empty())
    {
        cout << "FIGHT? (y/n) >> "; cin >> Choice;
        if (Choice == 'y') Battle(++Round);
    }
    Results();
}
void Intro()
{
    cout << "##############################\n#         W  A  R  !         #\n##############################\n"
         << "RULES: If your card is higher, you win the round.\nIf it is lower, the computer wins the round.\n"
         << "Ace is low, King is high. A tie sends 2 cards to the tie pile.\nRun out of cards and you lose!\n\n";
}
void Battle(int Round)
{
    Card P, C;
    PlayerDraw.top(P); PlayerDraw.pop(); ComputerDraw.top(C); ComputerDraw.pop();
    cout << "\n========= ROUND " << Round << " =========\nYOU ........ "; P.write_card();
    cout << "\nCOMPUTER ... "; C.write_card(); cout << "\n";
    if (P.get_value() > C.get_value()) { cout << "*** ROUND WON ***\n"; PlayerWin.push(P); PlayerWin.push(C); }
    else if (P.get_value() < C.get_value()) { cout << "*** ROUND LOST ***\n"; ComputerWin.push(C); ComputerWin.push(P); }
    else { cout << "*** ROUND TIED ***\n"; TiePile.push(P); TiePile.push(C); }
    Flip(ComputerWin, ComputerDraw, "COMPUTER");
    Flip(PlayerWin, PlayerDraw, "YOUR");
}
void Flip(Stack& W, Stack& D, const char Who[])
{
    if (D.size() > 0 || W.size() == 0) return;
    cout << "--- FLIPPING " << Who << " WIN PILE ---\n";
    while (W.size() > 0) { Card T; W.top(T); W.pop(); D.push(T); cout << ">> "; T.write_card(); cout << "\n"; }
}
void Results()
{
    int P = PlayerDraw.size() + PlayerWin.size(), C = ComputerDraw.size() + ComputerWin.size();
    cout << "\n######### GAME OVER #########\nYOU ........ " << P << "\nCOMPUTER ... " << C << "\nTIE PILE ... " << TiePile.size() << "\n";
    if (P > C) cout << "V I C T O R Y\n"; else if (P < C) cout << "D E F E A T\n"; else cout << "D R A W\n";
}
