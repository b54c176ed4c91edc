// A. Student, section 02
// HW 2 - the game of war
#include "stack.h"
#include "card.h"

void Deal(Deck &D, Stack &First, Stack &Second, int N) {
    cout << "Dealing cards." << endl;
    while (N-- > 0) {
        First.push(D.dealCard());
        Second.push(D.dealCard());
    }
}

void Flip(Stack &Win, Stack &Draw) {
    Card Top;
    while (Win.size()) {
        Win.top(Top);
        Draw.push(Top);
        Win.pop();
        cout << "\tMoving ";
        Top.write_card();
        cout << endl;
    }
}

void Finish(int User, int Comp, int Tie) {
    cout << endl << "GAME OVER" << endl;
    if (User > Comp) cout << "You win by " << User - Comp << " cards!" << endl;
    else if (Comp > User) cout << "The computer wins by " << Comp - User << " cards!" << endl;
    else cout << "No winner, the game is tied." << endl;
    cout << "Your cards: " << User << endl;
    cout << "Computer's cards: " << Comp << endl;
    cout << "Cards in tie pile: " << Tie << endl;
}

int main() {
    Deck D;
    Stack UserDraw, UserWin, CompDraw, CompWin, TiePile;
    int N;
    char Ans;
    cout << "Shuffling cards." << endl;
    D.shuffle();
    cout << "How many cards in each hand (max 26)? ";
    cin >> N;
    while (N > 26 || N <= 0) {
        cout << "Error: must be at least 1 and at most 26. Try again: ";
        cin >> N;
    }
    Deal(D, CompDraw, UserDraw, N);
    cout << "Start the game (y/n)? ";
    cin >> Ans;
    bool Flag = Ans == 'y' || Ans == 'Y';
    while (Flag) {
        Card U, C;
        UserDraw.top(U); UserDraw.pop();
        CompDraw.top(C); CompDraw.pop();
        cout << "You play the "; U.write_card(); cout << endl;
        cout << "The computer plays the "; C.write_card(); cout << endl;
        if (U.get_value() > C.get_value()) {
            U.write_value(); cout << " beats "; C.write_value(); cout << ". You win this round." << endl;
            UserWin.push(U); UserWin.push(C);
        } else if (U.get_value() < C.get_value()) {
            C.write_value(); cout << " beats "; U.write_value(); cout << ". Computer wins this round." << endl;
            CompWin.push(C); CompWin.push(U);
        } else {
            cout << "Nobody wins this round." << endl;
            TiePile.push(U); TiePile.push(C);
        }
        if (UserDraw.size() + UserWin.size() == 0 || CompDraw.size() + CompWin.size() == 0) {
            Flag = false;
        } else {
            if (CompDraw.empty()) { cout << "Turning over the computer's win pile." << endl; Flip(CompWin, CompDraw); }
            if (UserDraw.empty()) { cout << "Turning over your win pile." << endl; Flip(UserWin, UserDraw); }
            cout << endl << "Keep playing (y/n)? ";
            cin >> Ans;
            Flag = Ans == 'y' || Ans == 'Y';
        }
    }
    Finish(UserDraw.size() + UserWin.size(), CompDraw.size() + CompWin.size(), TiePile.size());
}
