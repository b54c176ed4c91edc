//Student
//Assignment 2
#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;
int main ()
{
Deck deck1; //the deck
Stack playerdraw, playerwin, computerdraw, computerwin, tiepile; //the piles
Card card1, card2, card3;
int number, x=0;
char letter;
deck1.shuffle(); //shuffle it
cout << "Shuffling cards" << endl << "How many cards in each hand?" << endl;
cin >> number;
while (number > 26 || number < 1) { cout << "You cant have that many cards. Enter a new number" << endl; cin >> number; }
while (x < number) { card3 = deck1.dealCard(); computerdraw.push(card3); card3 = deck1.dealCard(); playerdraw.push(card3); x = x + 1; }
cout << "Do you want to begin playing?" << endl;
cin >> letter;
while (letter == 'y')
{
playerdraw.top(card1); computerdraw.top(card2); playerdraw.pop(); computerdraw.pop(); //get cards
cout << "Your card is" << endl; card1.write_card(); cout << endl;
cout << "The computers card is" << endl; card2.write_card(); cout << endl;
if (card1.get_value() > card2.get_value()) { playerwin.push(card1); playerwin.push(card2); cout << "You win!" << endl; }
if (card1.get_value() < card2.get_value()) { computerwin.push(card2); computerwin.push(card1); cout << "Computer wins!" << endl; }
if (card1.get_value() == card2.get_value()) { tiepile.push(card1); tiepile.push(card2); cout << "Its a tie!" << endl; }
if (computerdraw.empty() == true)
while (computerwin.empty() == false) { computerwin.top(card3); computerwin.pop(); computerdraw.push(card3); cout << "Moving "; card3.write_card(); cout << endl; }
if (playerdraw.empty() == true)
while (playerwin.empty() == false) { playerwin.top(card3); playerwin.pop(); playerdraw.push(card3); cout << "Moving "; card3.write_card(); cout << endl; }
if (playerdraw.size() == 0 || computerdraw.size() == 0) { cout << "Someone ran out of cards" << endl; letter = 'n'; }
else { cout << "Do you want to continue?" << endl; cin >> letter; }
}
number = playerdraw.size() + playerwin.size(); x = computerdraw.size() + computerwin.size(); //add up
cout << "Your number of cards is" << endl << number << endl << "The computers number of cards is" << endl << x << endl << "The tie piles number of cards is" << endl << tiepile.size() << endl;
if (number > x) cout << "You win!" << endl;
if (number < x) cout << "Computer wins!" << endl;
if (number == x) cout << "Its a tie!" << endl;
return 0;
}
