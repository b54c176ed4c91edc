//////////////////////////////
// WAR!!!   Student   HW 2  //
//////////////////////////////
#include <unistd.h>
#include "stack.h"
#include "card.h"
void Suspense(const char *s) { cout << s; for (int i = 0; i < 3; i++) { cout << "." << flush; usleep(15000); } cout << " "; }
void Stars() { cout << "****************************************\n"; }
void Flip(Stack &A, Stack &B, const char *Title)
{
    if (B.empty() == false || A.empty() == true) return;
    cout << "*** " << Title << " ***\n";
    do { Card C; A.top(C); B.push(C); A.pop(); cout << " >> "; C.write_card(); cout << "\n"; } while (!A.empty());
}
int main()
{
    Stack UD, UW, CD, CW, T; Deck D; int N; char Go = 'y';
    Stars(); cout << "*   W   W    A    RRR                  *\n*   W W W   A A   RRR                  *\n*    W W   A   A  R  R                 *\n"; Stars();
    Suspense("SHUFFLING"); D.shuffle();
    do { cout << "\nCHOOSE YOUR ARMY SIZE (1-26): "; cin >> N; } while (cin && (N < 1 || N > 26));
    for (int i = 0; i < N; i++) { CD.push(D.dealCard()); UD.push(D.dealCard()); }
    for (int Battle = 1; Go == 'y' && !UD.empty() && !CD.empty(); Battle++)
    {
        cout << "ATTACK?! (y/n) "; cin >> Go;
        if (Go == 'y')
        {
            Card U, C; UD.top(U); CD.top(C); UD.pop(); CD.pop();
            Stars(); cout << "BATTLE #" << Battle << "\n";
            Suspense("YOU SEND"); U.write_card(); cout << "\n";
            Suspense("THE ENEMY SENDS"); C.write_card(); cout << "\n";
            if (U.get_value() > C.get_value()) { cout << "VICTORY!!!\n"; UW.push(U); UW.push(C); }
            else if (U.get_value() < C.get_value()) { cout << "DEFEAT!!!\n"; CW.push(C); CW.push(U); }
            else { cout << "DEADLOCK!!!\n"; T.push(U); T.push(C); }
            Flip(CW, CD, "ENEMY REINFORCEMENTS"); Flip(UW, UD, "YOUR REINFORCEMENTS");
        }
    }
    int Y = UD.size() + UW.size(), E = CD.size() + CW.size();
    Stars(); cout << "YOUR ARMY....." << Y << "\nENEMY ARMY...." << E << "\nFALLEN........" << T.size() << "\n";
    cout << (Y > E ? "YOU HAVE WON THE WAR!!!" : Y < E ? "THE ENEMY HAS WON THE WAR!!!" : "PEACE TREATY!!!") << "\n"; Stars();
}
