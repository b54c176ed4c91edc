// War, called like a boxing match.  By Student
#include "stack.h"
#include "card.h"

const char* HYPE[3] = {"What a hit! You take the round!", "BOOM! That one goes to you!", "The crowd goes wild, you win it!"};
const char* OUCH[2] = {"Ouch! The computer takes the round!", "Down you go! Point to the computer!"};

Card Punch(Stack& S) { Card C; S.top(C); S.pop(); return C; }

void Corner(Stack& Draw, Stack& Win, const char* Call)
{
    if (Draw.empty() && !Win.empty())
    {
        cout << Call;
        while (!Win.empty())
        {
            Card C = Punch(Win);
            Draw.push(C);
            C.write_card();
            cout << (Win.empty() ? "!\n" : ", ");
        }
    }
}

int main()
{
    Stack YD, YW, CD, CW, T;
    Deck D;
    int N, Bell = 0;
    char Key;
    D.shuffle();
    cout << "LADIES AND GENTLEMEN! In the red corner, YOU! In the blue corner, THE COMPUTER!\nHow many cards a side? ";
    for (cin >> N; N < 1 || N > 26; cin >> N)
        cout << "The ref says no! 1 through 26 only! ";
    for (int I = 0; I < N; I++) { CD.push(D.dealCard()); YD.push(D.dealCard()); }
    cout << "Are you ready to rumble (y/n)? ";
    cin >> Key;
    bool KO = false;
    while (!KO && Key != 'n' && cin)
    {
        Card Y = Punch(YD), C = Punch(CD);
        cout << "\nDING DING! You come out swinging with the "; Y.write_card();
        cout << "!\nThe computer counters with the "; C.write_card(); cout << "!\n";
        if (Y.get_value() > C.get_value()) { cout << HYPE[Bell % 3] << endl; YW.push(Y); YW.push(C); }
        else if (Y.get_value() < C.get_value()) { cout << OUCH[Bell % 2] << endl; CW.push(C); CW.push(Y); }
        else { cout << "Too close to call, folks, it's a tie!" << endl; T.push(Y); T.push(C); }
        Bell++;
        Corner(CD, CW, "The computer reloads with ");
        Corner(YD, YW, "You reload with ");
        KO = YD.empty() || CD.empty();
        if (!KO) { cout << "Stay in the ring (y/n)? "; cin >> Key; }
    }
    int A = YD.size() + YW.size(), B = CD.size() + CW.size();
    cout << (KO ? "\nKNOCKOUT!\n" : "\nWe go to the judges!\n");
    cout << "The scorecard reads " << A << " for you, " << B << " for the computer, " << T.size() << " thrown out in ties.\n";
    if (A == B) cout << "This bout is a DRAW!\n";
    else cout << "And the champion is... " << (A > B ? "YOU" : "THE COMPUTER") << "!\n";
}
