// Homework 2, Student
// Program for play the game of War with stacks
#include <iostream>
#include "card.h"
#include "stack.h"

// pass all the cards of origin to destination
void pass_cards(Stack &origin, Stack &destination)
{
  Card aux;
  for (int i = origin.size(); i > 0; i--)
    {
      origin.top(aux);
      origin.pop();
      destination.push(aux);
      cout << "Is passing the card : ";
      aux.write_card();
      cout << endl;
    }
}

int main()
{
  Deck pack;
  Stack draw_user, gain_user, draw_pc, gain_pc, equals;
  Card card_user, card_pc;
  int quantity, finish = 0;
  char option;

  pack.shuffle();
  cout << "The cards are mixed." << endl;
  do
    {
      cout << "Introduce the quantity of cards (minimum 1, maximum 26) : ";
      cin >> quantity;
    }
  while (!(quantity > 0 && quantity <= 26));

  for (int i = 1; i <= quantity * 2; i++)
    if (i % 2 == 1) draw_pc.push(pack.dealCard());
    else draw_user.push(pack.dealCard());

  while (!finish)
    {
      cout << "You want play one turn ? (y/n) : ";
      cin >> option;
      if (option == 'n' || option == 'N')
        finish = 1;
      else
        {
          draw_user.top(card_user); draw_user.pop();
          draw_pc.top(card_pc); draw_pc.pop();
          cout << "Card of the user : "; card_user.write_card();
          cout << endl << "Card of the PC : "; card_pc.write_card();
          cout << endl;
          if (card_user.get_value() > card_pc.get_value())
            {
              cout << "This turn is for the user." << endl;
              gain_user.push(card_user); gain_user.push(card_pc);
            }
          else if (card_user.get_value() < card_pc.get_value())
            {
              cout << "This turn is for the PC." << endl;
              gain_pc.push(card_pc); gain_pc.push(card_user);
            }
          else
            {
              cout << "The cards are equals." << endl;
              equals.push(card_user); equals.push(card_pc);
            }
          if (draw_pc.empty()) pass_cards(gain_pc, draw_pc);
          if (draw_user.empty()) pass_cards(gain_user, draw_user);
          finish = draw_pc.empty() || draw_user.empty();
        }
    }
  int total_user = draw_user.size() + gain_user.size();
  int total_pc = draw_pc.size() + gain_pc.size();
  cout << "Total of the user : " << total_user << endl << "Total of the PC : " << total_pc << endl;
  cout << "Total of equals : " << equals.size() << endl;
  if (total_user > total_pc) cout << "The user has winned the game !" << endl;
  else if (total_user < total_pc) cout << "The PC has winned the game !" << endl;
  else cout << "The game finish in equality." << endl;
  return 0;
}
