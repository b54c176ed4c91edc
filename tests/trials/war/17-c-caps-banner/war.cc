/*********************************
 * WAR.CC  -  ASSIGNMENT #2
 *********************************/
#include <cctype>
#include "stack.h"
void line() { cout << "------------------------------\n"; }
char getChoice(const char msg[]) {
    char c = 'N';
    cout << msg;
    cin >> c;
    cin.ignore(100, '\n');
    return toupper(c);
}
void shift(Stack &src, Stack &dst, Card &moved) { src.top(moved); src.pop(); dst.push(moved); }
int main() {
    Stack P_DRAW, P_WIN, C_DRAW, C_WIN, TIE;
    Deck DECK;
    Card P, C, M;
    int N;
    line(); cout << "        WELCOME TO WAR\n"; line();
    cout << "SHUFFLING CARDS.\n";
    DECK.shuffle();
    cout << "HOW MANY CARDS IN EACH HAND (NOT MORE THAN 26)? ";
    cin >> N;
    while (N < 1 || N > 26) { cout << "INVALID! ENTER 1 THRU 26: "; cin >> N; }
    for (int i = N; i; i--) { C_DRAW.push(DECK.dealCard()); P_DRAW.push(DECK.dealCard()); }
    int flag = getChoice("BEGIN PLAYING (Y/N)? ") == 'Y';
    while (flag == 1) {
        line();
        P_DRAW.top(P); C_DRAW.top(C);
        cout << "YOUR CARD IS A "; P.write_card();
        cout << "\nCOMPUTER'S CARD IS A "; C.write_card();
        if (P.get_value() > C.get_value()) { cout << "\n** YOU WIN THIS ROUND **\n"; shift(P_DRAW, P_WIN, M); shift(C_DRAW, P_WIN, M); }
        else if (C.get_value() > P.get_value()) { cout << "\n** COMPUTER WINS THIS ROUND **\n"; shift(C_DRAW, C_WIN, M); shift(P_DRAW, C_WIN, M); }
        else { cout << "\n** TIE **\n"; shift(P_DRAW, TIE, M); shift(C_DRAW, TIE, M); }
        if (C_DRAW.empty() && C_WIN.size()) {
            cout << "MOVING COMPUTER'S WIN PILE TO DRAW PILE\n";
            while (C_WIN.size()) { shift(C_WIN, C_DRAW, M); cout << "MOVING "; M.write_card(); cout << "\n"; }
        }
        if (P_DRAW.empty() && P_WIN.size()) {
            cout << "MOVING YOUR WIN PILE TO DRAW PILE\n";
            while (P_WIN.size()) { shift(P_WIN, P_DRAW, M); cout << "MOVING "; M.write_card(); cout << "\n"; }
        }
        if (P_DRAW.empty() || C_DRAW.empty()) flag = 0;
        else flag = getChoice("CONTINUE (Y/N)? ") == 'Y';
    }
    int a = P_DRAW.size() + P_WIN.size(), b = C_DRAW.size() + C_WIN.size();
    line();
    cout << "YOU HAVE " << a << " CARDS\nCOMPUTER HAS " << b << " CARDS\nTIE PILE HAS " << TIE.size() << " CARDS\n";
    line();
    cout << (a == b ? "TIE GAME" : a > b ? "YOU WIN!!!" : "COMPUTER WINS!!!") << endl;
}
