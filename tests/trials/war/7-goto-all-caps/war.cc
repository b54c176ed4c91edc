// WAR. STUDENT.
#include "card.h"
#include "stack.h"
int main()
{
    Deck D; Stack A, AW, B, BW, T; Card X, Y; int N, P, Q; char R;
    D.shuffle();
    cout << "WAR V1.0\n";
ask:
    cout << "NO. OF CARDS? ";
    cin >> N;
    if (N > 26) { cout << "TOO BIG\n"; goto ask; }
    if (N < 1) { cout << "TOO SMALL\n"; goto ask; }
    for (P = 0; P < N; P++) { B.push(D.dealCard()); A.push(D.dealCard()); }
again:
    cout << "PLAY (Y/N)? ";
    cin >> R;
    if (R != 'y' && R != 'Y') goto finish;
    A.top(X); A.pop(); B.top(Y); B.pop();
    cout << "HUMAN..... "; X.write_value(); cout << "/"; X.write_suit();
    cout << "\nMACHINE... "; Y.write_value(); cout << "/"; Y.write_suit();
    if (X.get_value() > Y.get_value()) { cout << "\nHUMAN SCORES\n"; AW.push(X); AW.push(Y); }
    if (X.get_value() < Y.get_value()) { cout << "\nMACHINE SCORES\n"; BW.push(Y); BW.push(X); }
    if (X.get_value() == Y.get_value()) { cout << "\nNO SCORE\n"; T.push(X); T.push(Y); }
    if (B.empty())
        while (BW.top(Y) == success) { BW.pop(); B.push(Y); cout << "XFER MACHINE "; Y.write_value(); cout << "/"; Y.write_suit(); cout << "\n"; }
    if (A.empty())
        while (AW.top(X) == success) { AW.pop(); A.push(X); cout << "XFER HUMAN "; X.write_value(); cout << "/"; X.write_suit(); cout << "\n"; }
    if (!A.empty() && !B.empty()) goto again;
finish:
    P = A.size() + AW.size();
    Q = B.size() + BW.size();
    cout << P << " CARDS HUMAN\n" << Q << " CARDS MACHINE\n" << T.size() << " CARDS TIED\n";
    if (P > Q) cout << "HUMAN WINS\n";
    if (P < Q) cout << "MACHINE WINS\n";
    if (P == Q) cout << "STALEMATE\n";
    return 0;
}
