//////////////////////////////
// WAR.CC        STUDENT    //
//////////////////////////////
#include "card.h"
#include "stack.h"
const int MAX_HAND = 26;
void Banner();
bool Refill(Stack &, Stack &, int);

int main()
{
    Deck TheDeck;
    Stack P1Draw, P1Win, CPUDraw, CPUWin, Ties;
    int Hand, Stage = 1;
    char Key;
    bool GameOver = false;
    Banner();
    TheDeck.shuffle();
    do
    {
        cout << "SELECT HAND SIZE (1-26) >> ";
        cin >> Hand;
    } while (cin && (Hand < 1 || Hand > MAX_HAND));
    for (int I = 0; I < Hand; I++)
    {
        CPUDraw.push(TheDeck.dealCard());
        P1Draw.push(TheDeck.dealCard());
    }
    while (!GameOver)
    {
        cout << "CONTINUE? (Y/N) >> ";
        if (cin >> Key && (Key == 'y' || Key == 'Y'))
        {
            Card A, B;
            P1Draw.top(A); P1Draw.pop();
            CPUDraw.top(B); CPUDraw.pop();
            cout << "\n======== ROUND " << Stage++ << " ========\nPLAYER 1 [";
            A.write_card(); cout << "]  VS  CPU ["; B.write_card(); cout << "]\n";
            if (A.get_value() > B.get_value()) { cout << "PLAYER 1 WINS ROUND\n"; P1Win.push(A); P1Win.push(B); }
            else if (B.get_value() > A.get_value()) { cout << "CPU WINS ROUND\n"; CPUWin.push(B); CPUWin.push(A); }
            else { cout << "DOUBLE K.O. - TIE\n"; Ties.push(A); Ties.push(B); }
            if (!Refill(CPUDraw, CPUWin, 2)) GameOver = true;
            if (!Refill(P1Draw, P1Win, 1)) GameOver = true;
        }
        else GameOver = true;
    }
    int P1 = P1Draw.size() + P1Win.size(), CPU = CPUDraw.size() + CPUWin.size();
    cout << "\n####### GAME OVER #######\nPLAYER 1 ....... " << P1 << "\nCPU ............ " << CPU << "\nTIE PILE ....... " << Ties.size() << "\n";
    if (P1 > CPU) cout << "V I C T O R Y !\n";
    else if (P1 < CPU) cout << "D E F E A T\n";
    else cout << "D R A W\n";
}
void Banner()
{
    cout << "#   #   #   ####\n# # #  ###  ####\n ## ## #   # #  #\n   INSERT COIN\n\n";
}
// RETURNS FALSE WHEN OUT OF CARDS
bool Refill(Stack &D, Stack &W, int Who)
{
    if (!D.empty()) return true;
    if (W.empty()) return false;
    cout << (Who == 1 ? "PLAYER 1" : "CPU") << " RELOADING\n";
    Card C;
    while (W.top(C) == success) { cout << "  + "; C.write_card(); cout << "\n"; D.push(C); W.pop(); }
    return true;
}
