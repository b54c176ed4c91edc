//Student
//Homework 2
//This program plays war
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int main()
{
    //declare variables
    Stack player1Draw;
    Stack player1Win;
    Stack player2Draw;
    Stack player2Win;
    Stack tieStack;
    Deck myDeck;
    Card card1;
    Card card2;
    Card temp;
    int number;
    int total1;
    int total2;
    char letter;
    bool flag = true;

    cout << "You are Player 1. The computer is Player 2." << endl;
    myDeck.shuffle(); //shuffle
    cout << "Please enter the number of cards." << endl;
    cin >> number; //get number
    while (number > 26 || number < 1)
    {
        cout << "Error. Please enter the number of cards." << endl;
        cin >> number;
    }
    int counter = 0;
    while (counter < number)
    {
        temp = myDeck.dealCard();
        player2Draw.push(temp);
        temp = myDeck.dealCard();
        player1Draw.push(temp);
        counter = counter + 1; //add one
    }
    while (flag == true)
    {
        cout << "Enter y to play or n to stop." << endl;
        cin >> letter;
        if (letter == 'n')
        {
            flag = false;
        }
        else if (letter == 'y')
        {
            player1Draw.top(card1);
            player1Draw.pop();
            player2Draw.top(card2);
            player2Draw.pop();
            cout << "Player 1 card:" << endl;
            card1.write_card();
            cout << endl << "Player 2 card:" << endl;
            card2.write_card();
            cout << endl;
            if (card1.get_value() > card2.get_value())
            {
                cout << "Player 1 wins." << endl;
                player1Win.push(card1);
                player1Win.push(card2);
            }
            else if (card2.get_value() > card1.get_value())
            {
                cout << "Player 2 wins." << endl;
                player2Win.push(card2);
                player2Win.push(card1);
            }
            else
            {
                cout << "Tie." << endl;
                tieStack.push(card1);
                tieStack.push(card2);
            }
            if (player2Draw.empty() == true)
            {
                while (player2Win.empty() == false)
                {
                    player2Win.top(temp);
                    player2Win.pop();
                    player2Draw.push(temp);
                    temp.write_card();
                    cout << " was moved for Player 2." << endl;
                }
            }
            if (player1Draw.empty() == true)
            {
                while (player1Win.empty() == false)
                {
                    player1Win.top(temp);
                    player1Win.pop();
                    player1Draw.push(temp);
                    temp.write_card();
                    cout << " was moved for Player 1." << endl;
                }
            }
            if (player1Draw.empty() == true || player2Draw.empty() == true)
            {
                flag = false; //game is over
            }
        }
    }
    total1 = player1Draw.size() + player1Win.size();
    total2 = player2Draw.size() + player2Win.size();
    cout << "Player 1 total:" << endl << total1 << endl;
    cout << "Player 2 total:" << endl << total2 << endl;
    cout << "Tie total:" << endl << tieStack.size() << endl;
    if (total1 > total2)
        cout << "Player 1 wins the whole game." << endl;
    else if (total2 > total1)
        cout << "Player 2 wins the whole game." << endl;
    else
        cout << "The whole game is a tie." << endl;
    return 0;
}
