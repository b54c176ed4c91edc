// homework 2
// A. Student
#include "stack.h"

void print(Card c){
    cout << "    [ ";
    c.write_card();
    cout << " ]" << endl;
}

void fill(Stack &a, Stack &b){
    Card c;
    while(b.top(c) == success){
        print(c);
        a.push(c);
        b.pop();
    }
}

int main(){
    Stack draw1, draw2, win1, win2, tie;
    Deck deck;
    int amt = 0;
    char ok;
    deck.shuffle();
    cout << "Please type the number of cards for each hand." << endl;
    cin >> amt;
    while(amt < 1 || amt > 26){
        cout << "The number needs to be 1-26. Please type it again." << endl;
        cin >> amt;
    }
    for(int i = 0; i < amt; i++){
        draw2.push(deck.dealCard()); //computer first
        draw1.push(deck.dealCard());
    }
    cout << "The cards are dealt. Type y to play or n to quit." << endl;
    cin >> ok;
    while(ok != 'n' && draw1.size() > 0 && draw2.size() > 0){
        Card card1, card2;
        draw1.top(card1);
        draw2.top(card2);
        cout << "Your card:" << endl;
        print(card1);
        cout << "Computer's card:" << endl;
        print(card2);
        if(card1.get_value() > card2.get_value()){
            win1.push(card1);
            win1.push(card2);
            cout << "Nice, you won the round!" << endl;
        }
        else if(card2.get_value() > card1.get_value()){
            win2.push(card2);
            win2.push(card1);
            cout << "Too bad, the computer won the round." << endl;
        }
        else{
            tie.push(card1);
            tie.push(card2);
            cout << "Wow, a tie!" << endl;
        }
        draw1.pop();
        draw2.pop();
        if(draw1.empty() && win1.size() > 0){
            cout << "These cards go from your win pile to your draw pile:" << endl;
            fill(draw1, win1);
        }
        if(draw2.empty() && win2.size() > 0){
            cout << "These cards go from the computer's win pile to its draw pile:" << endl;
            fill(draw2, win2);
        }
        if(draw1.size() > 0 && draw2.size() > 0){
            cout << endl << "Type y to keep going or n to quit." << endl;
            cin >> ok;
        }
    }
    int score1 = draw1.size() + win1.size();
    int score2 = draw2.size() + win2.size();
    cout << "Computer's score: " << score2 << endl;
    cout << "Your score: " << score1 << endl;
    cout << "Number of cards in tie pile: " << tie.size() << endl;
    if(score1 > score2) cout << "You beat the computer!" << endl;
    else if(score2 > score1) cout << "The computer beat you!" << endl;
    else cout << "It was a tie game." << endl;
    cout << "Goodbye!" << endl;
    return 0;
}
