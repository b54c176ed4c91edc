/*****************************************
 *  WAR.CC            Student            *
 *  CSCI 132          Homework 2         *
 *****************************************/
#include <iostream>
#include <string>
#include "card.h"
#include "stack.h"
using namespace std;

void Line() { cout << string(44, '*') << endl; }

void Banner()
{
   Line();
   cout << "   W     W    AAA    RRRR\n   W  W  W   AAAAA   RRRR\n    WW WW    A   A   R   R\n";
   Line();
   cout << "RULES: If your card is higher, you win the round.\n"
        << "If the computer's is higher, the computer wins it.\n"
        << "In a tie both cards are removed. Ace is low, King is high.\n"
        << "Run out of cards and you lose!\n";
   Line();
}

void Transfer(Stack& From, Stack& To, string Name)
{
   Card Temp;
   if (To.empty() && !From.empty())
   {
      cout << ">>> " << Name << " DRAW PILE IS EMPTY, TURNING OVER WIN PILE" << endl;
      while (From.top(Temp) == success)
      {
         cout << ">>> TRANSFERRED: ";
         Temp.write_card();
         cout << endl;
         To.push(Temp);
         From.pop();
      }
   }
}

int main()
{
   Deck TheDeck;
   Stack PDraw, PWin, CDraw, CWin, Ties;
   Card PCard, CCard;
   int Num;
   char Again;

   Banner();
   TheDeck.shuffle();
   do
   {
      cout << "ENTER NUMBER OF CARDS (1 TO 26): ";
      cin >> Num;
      if (Num < 1 || Num > 26) cout << "!!! INVALID NUMBER !!!" << endl;
   } while (Num < 1 || Num > 26);
   for (int i = 0; i < Num; i++)
   {
      CDraw.push(TheDeck.dealCard());
      PDraw.push(TheDeck.dealCard());
   }
   cout << "START THE WAR? (Y/N): ";
   cin >> Again;
   while (toupper(Again) == 'Y')
   {
      PDraw.top(PCard);  PDraw.pop();
      CDraw.top(CCard);  CDraw.pop();
      Line();
      cout << "  COMPUTER PLAYS: "; CCard.write_card(); cout << endl;
      cout << "  PLAYER PLAYS:   "; PCard.write_card(); cout << endl;
      if (PCard.get_value() > CCard.get_value())
      {
         cout << "  *** PLAYER WINS THE BATTLE ***" << endl;
         PWin.push(PCard);  PWin.push(CCard);
      }
      else if (PCard.get_value() < CCard.get_value())
      {
         cout << "  *** COMPUTER WINS THE BATTLE ***" << endl;
         CWin.push(CCard);  CWin.push(PCard);
      }
      else
      {
         cout << "  *** STALEMATE ***" << endl;
         Ties.push(PCard);  Ties.push(CCard);
      }
      Line();
      Transfer(CWin, CDraw, "COMPUTER");
      Transfer(PWin, PDraw, "PLAYER");
      Again = 'N';
      if (!PDraw.empty() && !CDraw.empty())
      {
         cout << "KEEP FIGHTING? (Y/N): ";
         cin >> Again;
      }
   }
   int P = PDraw.size() + PWin.size();
   int C = CDraw.size() + CWin.size();
   cout << "\nGAME OVER\nPLAYER CARDS....." << P << "\nCOMPUTER CARDS..." << C << "\nTIE PILE........." << Ties.size() << endl;
   if (P > C) cout << "PLAYER WINS THE WAR!" << endl;
   else if (C > P) cout << "COMPUTER WINS THE WAR!" << endl;
   else cout << "THE WAR ENDS IN A DRAW!" << endl;
   cout << "THANKS FOR PLAYING" << endl;
   return 0;
}
