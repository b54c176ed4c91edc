// Name: A. Student
// Date: 2/12/14
// war.cc plays war
#include "stack.h"
#include "card.h"

void moveComputer(Stack &compWin, Stack &compDraw){
    Card card;
    cout << "Moving computer's win pile to draw pile." << endl;
    while (!compWin.empty()){
        compWin.top(card);
        compWin.pop();
        compDraw.push(card);
        cout << "Moving ";
        card.write_card();
        cout << endl;
    }
}
void moveUser(Stack &userWin, Stack &userDraw){
    Card card;
    cout << "Moving your win pile to draw pile." << endl;
    while (!userWin.empty()){
        userWin.top(card);
        userWin.pop();
        userDraw.push(card);
        cout << "Moving ";
        card.write_card();
        cout << endl;
    }
}
int main(){
    Stack compDraw;
    Stack compWin;
    Stack userDraw;
    Stack userWin;
    Stack tie;
    Deck deck;
    Card userCard;
    Card compCard;
    int number;
    char play;
    bool noCards = false;
    cout << "Shuffling cards. " << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> number;
    while ((number > 26) || (number < 1)){
        if (number > 26){
            cout << "That's too many cards. Please enter a number less than 27: ";
            cin >> number;
        } else {
            cout << "Please enter a number greater then zero: ";
            cin >> number;
        }
    }
    cout << "Dealing cards. " << endl;
    for (int i = 0; i < number; i++){
        compCard = deck.dealCard();
        compDraw.push(compCard);
        userCard = deck.dealCard();
        userDraw.push(userCard);
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> play;
    while ((play == 'y') && (noCards == false)){
        userDraw.top(userCard);
        compDraw.top(compCard);
        cout << "Your card is a ";
        userCard.write_card();
        cout << endl;
        cout << "The computer's card is a ";
        compCard.write_card();
        cout << endl;
        userDraw.pop();
        compDraw.pop();
        if (userCard.get_value() == compCard.get_value()){
            cout << "This round is a tie. " << endl;
            tie.push(userCard);
            tie.push(compCard);
        } else if (userCard.get_value() > compCard.get_value()){
            cout << "You win this round. " << endl;
            userWin.push(userCard);
            userWin.push(compCard);
        } else {
            cout << "Computer wins this round. " << endl;
            compWin.push(compCard);
            compWin.push(userCard);
        }
        if (compDraw.empty()) moveComputer(compWin, compDraw);
        if (userDraw.empty()) moveUser(userWin, userDraw);
        //still empty after moving means they are out
        if (compDraw.empty() || userDraw.empty()){
            noCards = true;
            cout << "Somebody ran out of cards." << endl;
        } else {
            cout << "Do you want to continue (y/n)? ";
            cin >> play;
        }
    }
    int userTotal = userDraw.size() + userWin.size();
    int compTotal = compDraw.size() + compWin.size();
    cout << "You have " << userTotal << " cards. " << endl;
    cout << "The computer has " << compTotal << " cards. " << endl;
    cout << "There are " << tie.size() << " cards in the tie pile. " << endl;
    if (userTotal > compTotal) cout << "You win! " << endl;
    else if (compTotal > userTotal) cout << "The computer wins! " << endl;
    else cout << "There is a tie! " << endl;
    return 0;
}
