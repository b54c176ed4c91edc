// assignmnet 2 war
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;

int main(){
    Deck theDeck;
  Stack playerdraw; Stack playerwin;
    Stack compdraw; Stack compwin; Stack tiepile;
  Card card1, card2, temp;
    int amount; char awnser;
    cout << "shufling..." << endl;
    theDeck.shuffle();
  cout << "how many cards do you want delt" << endl;
    cin >> amount;
    while (amount > 26 || amount < 1){
    cout << "thats not aloud, try agian" << endl;
    cin >> amount;}
    for (int i = 0; i < amount; i++){
        temp = theDeck.dealCard(); compdraw.push(temp);
      temp = theDeck.dealCard(); playerdraw.push(temp);}
    cout << "ready to strat? y or n" << endl;
    cin >> awnser;
    while (awnser == 'y'){
        playerdraw.top(card1); playerdraw.pop();
        compdraw.top(card2); compdraw.pop();
      cout << "youre card is "; card1.write_card(); cout << endl;
      cout << "computers card is "; card2.write_card(); cout << endl;
        if (card1.get_value() > card2.get_value()){
        cout << "you win the hand" << endl;
        playerwin.push(card1); playerwin.push(card2);}
        else { if (card1.get_value() < card2.get_value()){
        cout << "you loose the hand" << endl;
        compwin.push(card2); compwin.push(card1);}
        else { cout << "its a tie" << endl;
        tiepile.push(card1); tiepile.push(card2);}}
        if (compdraw.empty() == true){
            while (compwin.empty() == false){
            compwin.top(temp); compdraw.push(temp); compwin.pop();
            cout << "moveing "; temp.write_card(); cout << endl;}}
        if (playerdraw.empty() == true){
            while (playerwin.empty() == false){
            playerwin.top(temp); playerdraw.push(temp); playerwin.pop();
            cout << "moveing "; temp.write_card(); cout << endl;}}
        if (playerdraw.empty() || compdraw.empty()) awnser = 'n';
        else { cout << "contiue? y or n" << endl; cin >> awnser; }
    }
    int pt = playerdraw.size() + playerwin.size();
  int ct = compdraw.size() + compwin.size();
    cout << "you have " << pt << " cards and the computer has " << ct << " cards" << endl;
    cout << "their are " << tiepile.size() << " tie cards" << endl;
    if (pt > ct) cout << "you win!!" << endl;
    else if (pt < ct) cout << "you loose!!" << endl;
    else cout << "its a tie!!" << endl;
}
