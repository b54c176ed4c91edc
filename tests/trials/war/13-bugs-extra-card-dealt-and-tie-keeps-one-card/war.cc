// A. Student - assignment two
#include "stack.h"
#include "card.h"

void turnover(Stack &w, Stack &d) {
    Card c;
    while (!w.empty()) {
        w.top(c);
        d.push(c);
        w.pop();
        cout << "Moving ";
        c.write_card();
        cout << endl;
    }
}

int main() {
    Deck D;
    Stack UD, UW, CD, CW, T;
    Card U, C;
    int N;
    char A;
    D.shuffle();
    cout << "Cards are shuffled. How many cards in each hand? ";
    cin >> N;
    while (N < 1 || N > 26) {
        cout << "Please pick from 1 to 26. ";
        cin >> N;
    }
    for (int i = 0; i <= N; i++) {
        CD.push(D.dealCard());
        UD.push(D.dealCard());
    }
    cout << "Do you want to play (y/n)? ";
    cin >> A;
    while (A == 'y') {
        UD.top(U);
        CD.top(C);
        UD.pop();
        CD.pop();
        cout << "Your card is ";
        U.write_card();
        cout << endl << "Computer's card is ";
        C.write_card();
        cout << endl;
        if (U.get_value() > C.get_value()) {
            UW.push(U);
            UW.push(C);
            cout << "You win this round." << endl;
        } else if (C.get_value() > U.get_value()) {
            CW.push(C);
            CW.push(U);
            cout << "Computer wins this round." << endl;
        } else {
            T.push(U);
            cout << "This round is a tie." << endl;
        }
        if (CD.empty()) {
            cout << "Moving computer's win pile to draw pile." << endl;
            turnover(CW, CD);
        }
        if (UD.empty()) {
            cout << "Moving your win pile to draw pile." << endl;
            turnover(UW, UD);
        }
        if (UD.empty() || CD.empty()) break;
        cout << "Do you want to continue (y/n)? ";
        cin >> A;
    }
    int you = UD.size() + UW.size(), comp = CD.size() + CW.size();
    cout << "You have " << you << " cards." << endl;
    cout << "The computer has " << comp << " cards." << endl;
    cout << "There are " << T.size() << " cards in the tie pile." << endl;
    if (you > comp) cout << "You win!" << endl;
    else if (you < comp) cout << "Computer wins!" << endl;
    else cout << "Tie game." << endl;
    return 0;
}
