// WAR.CC  STUDENT
#include "stack.h"
#include "card.h"
const char *V[]={"ACE","TWO","THREE","FOUR","FIVE","SIX","SEVEN","EIGHT","NINE","TEN","JACK","QUEEN","KING"};
const char *S[]={"CLUBS","DIAMONDS","HEARTS","SPADES"};
Stack PD,PW,CD,CW,TP;
Card GET(Stack &X,const char *MSG)
   {
   Card C;
   X.top(C); X.pop();
   cout<<MSG<<V[C.get_value()]<<" OF "<<S[C.get_suit()]<<"\n";
   return C;
   }
int main()
   {
   Deck D; int N; char A; int FLAG=1;
   D.shuffle();
   cout<<"SHALL WE PLAY A GAME\n";
again:
   cout<<"INPUT NUMBER OF CARDS? ";
   cin>>N;
   if(N<1||N>26) { cout<<"?REDO FROM START (1-26)\n"; goto again; }
   for(int I=1;I<=N;I++) { CD.push(D.dealCard()); PD.push(D.dealCard()); }
   while(FLAG)
      {
      cout<<"PROCEED (Y/N)? ";
      cin>>A;
      if(A=='y'||A=='Y')
         {
         Card P=GET(PD,"HUMAN HAS ");
         Card C=GET(CD,"COMPUTER HAS ");
         if(P.get_value()>C.get_value()) { cout<<"HUMAN WINS ROUND\n"; PW.push(P); PW.push(C); }
         else if(P.get_value()<C.get_value()) { cout<<"COMPUTER WINS ROUND\n"; CW.push(C); CW.push(P); }
         else { cout<<"STALEMATE\n"; TP.push(P); TP.push(C); }
         if(CD.empty()) while(!CW.empty()) CD.push(GET(CW,"COMPUTER RELOADS "));
         if(PD.empty()) while(!PW.empty()) PD.push(GET(PW,"HUMAN RELOADS "));
         if(CD.empty()||PD.empty()) FLAG=0;
         }
      else FLAG=0;
      }
   int H=PD.size()+PW.size(),M=CD.size()+CW.size();
   cout<<"HUMAN CARDS: "<<H<<"\nCOMPUTER CARDS: "<<M<<"\nTIE CARDS: "<<TP.size()<<"\n";
   if(H>M) cout<<"WINNER: HUMAN\n";
   if(H<M) cout<<"WINNER: COMPUTER\n";
   if(H==M) cout<<"WINNER: NONE\n";
   cout<<"END OF LINE\n";
   }
