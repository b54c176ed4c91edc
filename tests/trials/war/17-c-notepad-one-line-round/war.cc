// HW2 War (typed in Notepad)
#include "stack.h"
#include "card.h"

Stack stkTable;   // the two cards in the center of the table

bool MoveTop(Stack& stkFrom, Stack& stkTo, bool bShow)
{
    Card crd;
    if (stkFrom.top(crd) == underflow) return false;
    if (bShow) { cout << "Moving "; crd.write_card(); cout << "\r\n"; }
    stkFrom.pop();
    stkTo.push(crd);
    return true;
}

int main()
{
    Stack stkPD, stkPW, stkCD, stkCW, stkTie;
    Deck dck;
    int iHand;
    char chAns;
    dck.shuffle();
    cout << "Shuffling cards\r\nHow many cards in each hand (not more than 26)? ";
    cin >> iHand;
    while (iHand < 1 || iHand > 26) { cout << "Out of range, please enter a new number: "; cin >> iHand; }
    cout << "Dealing cards\r\n";
    do { stkCD.push(dck.dealCard()); stkPD.push(dck.dealCard()); } while (--iHand);
    cout << "Do you want to begin playing (y/n)? ";
    for (cin >> chAns; chAns == 'y'; )
    {
        Card crdP, crdC;
        stkPD.top(crdP); stkCD.top(crdC);
        cout << "Your card is a "; crdP.write_card();
        cout << " and the computer's card is a "; crdC.write_card(); cout << "\r\n";
        Stack* pTo = &stkTie;
        if (crdP.get_value() > crdC.get_value()) pTo = &stkPW;
        if (crdP.get_value() < crdC.get_value()) pTo = &stkCW;
        // loser goes on the table first so that it comes off last
        MoveTop(pTo == &stkPW ? stkCD : stkPD, stkTable, false);
        MoveTop(pTo == &stkPW ? stkPD : stkCD, stkTable, false);
        while (MoveTop(stkTable, *pTo, false));
        cout << (pTo == &stkPW ? "You win this round" : pTo == &stkCW ? "Computer wins this round" : "This round is a tie") << "\r\n";
        if (stkCD.empty() && !stkCW.empty()) { cout << "Moving computer's win pile to draw pile\r\n"; while (MoveTop(stkCW, stkCD, true)); }
        if (stkPD.empty() && !stkPW.empty()) { cout << "Moving your win pile to draw pile\r\n"; while (MoveTop(stkPW, stkPD, true)); }
        if (stkCD.empty() || stkPD.empty()) chAns = 'n';
        else { cout << "Do you want to continue (y/n)? "; cin >> chAns; }
    }
    int iP = stkPD.size() + stkPW.size(), iC = stkCD.size() + stkCW.size();
    cout << "You have " << iP << " cards, the computer has " << iC << " cards, and there are " << stkTie.size() << " cards in the tie pile\r\n";
    cout << (iP > iC ? "You win!" : iP < iC ? "Computer wins!" : "Tie!") << "\r\n";
    system("PAUSE");
}
