#include "stack.h"
void turn(Stack &d, Stack &w, const char *m){
    if(d.empty() && !w.empty()){
        cout << m << endl;
        while(!w.empty()){ Card z; w.top(z); d.push(z); w.pop(); cout << "Moving "; z.write_card(); cout << endl; }
    }
}
int main(){
    Deck D; Stack A, AW, B, BW, T; Card a, b; int k; char in;
    cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? "; D.shuffle(); cin >> k;
    while(!(k > 0 && k < 27)){ cout << "Not allowed. Pick 1 through 26: "; cin >> k; }
    do { B.push(D.dealCard()); A.push(D.dealCard()); } while(--k);
    cout << "Dealing cards.\nStart the game (y/n)? "; cin >> in;
    while(in == 'y'){
        A.top(a); A.pop(); B.top(b); B.pop();
        cout << "Your card is a "; a.write_card(); cout << "\nThe computer's card is a "; b.write_card(); cout << endl;
        if(a.get_value() > b.get_value()){ AW.push(a); AW.push(b); cout << "You win this round.\n"; }
        else if(a.get_value() <= b.get_value()){ BW.push(b); BW.push(a); cout << "Computer wins this round.\n"; }
        else { T.push(a); T.push(b); cout << "This round is a tie.\n"; }
        turn(B, BW, "Moving computer's win pile to draw pile."); turn(A, AW, "Moving your win pile to draw pile.");
        if(A.empty() || B.empty()) in = 'n'; else { cout << "Continue (y/n)? "; cin >> in; }
    }
    int p = A.size() + AW.size(), q = B.size() + BW.size();
    cout << "Your total: " << p << "\nComputer total: " << q << "\nTie pile: " << T.size() << endl;
    if(p > q) cout << "You win!\n"; if(q > p) cout << "Computer wins!\n"; if(p == q) cout << "Tie game!\n";
}
