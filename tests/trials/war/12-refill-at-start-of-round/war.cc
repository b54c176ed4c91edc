// A. Student
// hw2
// war card game. piles get turned over right before a card is needed
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;

Card nextCard(Stack &draw, Stack &win, bool isUser){
    Card card;
    if (draw.empty()){
        if (isUser)
            cout << "Moving your win pile to draw pile." << endl;
        else
            cout << "Moving computer's win pile to draw pile." << endl;
        while (!win.empty()){
            win.top(card);
            win.pop();
            draw.push(card);
            cout << "Moving ";
            card.write_card();
            cout << endl;
        }
    }
    draw.top(card);
    draw.pop();
    return card;
}

int main(){
    Stack draw1, win1, draw2, win2, tiePile; // 1 = user 2 = computer
    Deck deck1;
    int cards;
    char choice;
    cout << "Shuffling cards" << endl;
    deck1.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> cards;
    while (cards > 26 or cards <= 0){
        cout << "Please enter a number greater than zero and less than 27: ";
        cin >> cards;
    }
    cout << "Dealing cards" << endl;
    for (int i = 0; i != cards; ++i){
        draw2.push(deck1.dealCard());
        draw1.push(deck1.dealCard());
    }
    int total1 = cards, total2 = cards;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> choice;
    bool flag = (choice == 'y');
    while (flag){
        Card card2 = nextCard(draw2, win2, false);
        Card card1 = nextCard(draw1, win1, true);
        cout << "Your card is a ";
        card1.write_card();
        cout << endl << "The computers card is a ";
        card2.write_card();
        cout << endl;
        if (card1.get_value() > card2.get_value()){
            cout << "You win this round" << endl;
            win1.push(card1);
            win1.push(card2);
        }
        else if (card2.get_value() > card1.get_value()){
            cout << "Computer wins this round" << endl;
            win2.push(card2);
            win2.push(card1);
        }
        else{
            cout << "This round is a tie" << endl;
            tiePile.push(card1);
            tiePile.push(card2);
        }
        total1 = draw1.size() + win1.size();
        total2 = draw2.size() + win2.size();
        if (total1 == 0 or total2 == 0)
            flag = false;
        else{
            cout << "Do you want to continue (y/n)? ";
            cin >> choice;
            flag = (choice == 'y');
        }
    }
    cout << "You have " << total1 << " cards" << endl;
    cout << "The computer has " << total2 << " cards" << endl;
    cout << "There are " << tiePile.size() << " cards in the tie pile" << endl;
    if (total1 > total2)
        cout << "You win!" << endl;
    else if (total2 > total1)
        cout << "Computer wins!" << endl;
    else
        cout << "You tied!" << endl;
    return 0;
}
