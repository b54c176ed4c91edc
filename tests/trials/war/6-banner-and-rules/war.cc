//***************************************
//  Student     CSCI 132     HW 2
//***************************************
#include "stack.h"
#include "card.h"

void intro() {
    cout << "*****************************************\n"
            "*          WELCOME  TO  WAR!!!          *\n"
            "*****************************************\n"
            "RULES:\n"
            " 1. If your card is higher, you win the round.\n"
            " 2. If it is lower, the computer wins the round.\n"
            " 3. In a tie both cards go to the tie pile.\n"
            " 4. Ace is low and King is high.\n"
            " 5. Run out of cards and you lose!\n\n";
}

void line() { cout << "=========================================\n"; }

void moveAll(Stack &Source, Stack &Dest) {
    int Total = Source.size();
    for (int j = 0; j < Total; j++) {
        Card Temp;
        Source.top(Temp);
        Source.pop();
        Dest.push(Temp);
        cout << "   " << j + 1 << ") ";
        Temp.write_card();
        cout << endl;
    }
}

int main() {
    Stack UDraw, UWin, CDraw, CWin, Ties;
    Deck TheDeck;
    int Size, Round = 1;
    char Choice;
    intro();
    TheDeck.shuffle();
    do {
        cout << "HOW MANY CARDS (1-26)? ";
        cin >> Size;
        if (Size < 1 || Size > 26) cout << "!!! INVALID !!!\n";
    } while (Size < 1 || Size > 26);
    for (int j = 0; j < Size; j++) {
        CDraw.push(TheDeck.dealCard());
        UDraw.push(TheDeck.dealCard());
    }
    cout << "READY (Y/N)? ";
    cin >> Choice;
    while (toupper(Choice) == 'Y') {
        Card U, C;
        UDraw.top(U); UDraw.pop();
        CDraw.top(C); CDraw.pop();
        line();
        cout << "                ROUND " << Round++ << endl;
        line();
        cout << "YOUR CARD.......: "; U.write_card();
        cout << "\nCOMPUTER CARD...: "; C.write_card();
        cout << "\nROUND WINNER....: ";
        if (U.get_value() < C.get_value()) { cout << "COMPUTER\n"; CWin.push(C); CWin.push(U); }
        else if (U.get_value() > C.get_value()) { cout << "YOU\n"; UWin.push(U); UWin.push(C); }
        else { cout << "NONE (TIE)\n"; Ties.push(C); Ties.push(U); }
        if (CDraw.empty() && CWin.size()) { cout << "FLIPPING COMPUTER WIN PILE\n"; moveAll(CWin, CDraw); }
        if (UDraw.empty() && UWin.size()) { cout << "FLIPPING YOUR WIN PILE\n"; moveAll(UWin, UDraw); }
        if (UDraw.empty() || CDraw.empty()) Choice = 'N';
        else { cout << "KEEP GOING (Y/N)? "; cin >> Choice; }
    }
    int UTotal = UDraw.size() + UWin.size(), CTotal = CDraw.size() + CWin.size();
    line();
    cout << "YOUR TOTAL......: " << UTotal << "\nCOMPUTER TOTAL..: " << CTotal << "\nTIE PILE........: " << Ties.size() << endl;
    cout << "GAME WINNER.....: " << (UTotal > CTotal ? "YOU" : CTotal > UTotal ? "COMPUTER" : "NONE (TIE)") << endl;
    line();
}
