// WAR. Student.
// no breaks used like the sheet says
#include "stack.h"
#include "card.h"
Stack A, B, C, D, E;
Card X, Y;
Deck K;
int N, P, Q;
char R;
int main()
{
K.shuffle();
ask:
cout << "NO. OF CARDS? ";
if (!(cin >> N)) return 0;
if (N > 26) { cout << "TOO HIGH\n"; goto ask; }
if (N < 1) { cout << "TOO LOW\n"; goto ask; }
for (P = 0; P < N; P++) { C.push(K.dealCard()); A.push(K.dealCard()); }
top:
cout << "PLAY? ";
if (!(cin >> R) || R == 'n' || R == 'N') goto end;
if (R != 'y' && R != 'Y') goto top;
A.top(X); A.pop(); C.top(Y); C.pop();
cout << "PLYR "; X.write_value(); cout << "/"; X.write_suit(); cout << "\n";
cout << "COMP "; Y.write_value(); cout << "/"; Y.write_suit(); cout << "\n";
P = X.get_value(); Q = Y.get_value();
if (P > Q) { cout << "PLYR WINS\n"; B.push(X); B.push(Y); }
if (P < Q) { cout << "COMP WINS\n"; D.push(Y); D.push(X); }
if (P == Q) { cout << "TIE\n"; E.push(X); E.push(Y); }
if (C.empty()) while (!D.empty()) { D.top(Y); D.pop(); C.push(Y); cout << "XFER "; Y.write_value(); cout << "/"; Y.write_suit(); cout << "\n"; }
if (A.empty()) while (!B.empty()) { B.top(X); B.pop(); A.push(X); cout << "XFER "; X.write_value(); cout << "/"; X.write_suit(); cout << "\n"; }
if (!A.empty() && !C.empty()) goto top;
end:
P = A.size() + B.size(); Q = C.size() + D.size();
cout << "GAME OVER\nPLYR " << P << "\nCOMP " << Q << "\nTIES " << E.size() << "\n";
if (P > Q) cout << "PLYR WINS GAME\n";
if (P < Q) cout << "COMP WINS GAME\n";
if (P == Q) cout << "TIE GAME\n";
}
