//war.cc
//A. Student
#include "stack.h"
#include "card.h"

int main(){
    Stack userD, userW, compD, compW, tieP;
    Card userC, compC, moved;
    Deck myDeck;
    int howMany;
    char choice;
    cout<<"Shuffling cards."<<endl;
    myDeck.shuffle();
    cout<<"How many cards in each hand (not more than 26)? ";
    cin>>howMany;
    while(howMany>26 || howMany<0){
        if(howMany>26)
            cout<<"That's too many cards.  Please enter a number less than 27: ";
        else
            cout<<"Please enter a number greater than zero: ";
        cin>>howMany;
    }
    cout<<"Dealing cards."<<endl;
    for(int i=0;i<howMany;i++){
        compD.push(myDeck.dealCard());
        userD.push(myDeck.dealCard());
    }
    cout<<"Do you want to begin playing (y/n)? ";
    cin>>choice;
    while(choice=='y' && userD.size()>0 && compD.size()>0){
        userD.top(userC);
        compD.top(compC);
        cout<<"Your card is a ";
        userC.write_value(); cout<<" of "; userC.write_suit();
        cout<<endl<<"The computer's card is a ";
        compC.write_value(); cout<<" of "; userC.write_suit();
        cout<<endl;
        userD.pop();
        compD.pop();
        if(userC.get_value()>compC.get_value()){
            userW.push(userC); userW.push(compC);
            cout<<"You win this round."<<endl;
        }
        else if(userC.get_value()<compC.get_value()){
            compW.push(compC); compW.push(userC);
            cout<<"Computer wins this round"<<endl;
        }
        else{
            tieP.push(userC); tieP.push(compC);
            cout<<"This round is a tie."<<endl;
        }
        if(compD.size()==0 && compW.size()>0){
            cout<<"Moving computer's win pile to draw pile."<<endl;
            while(compW.size()>0){
                compW.top(moved); compD.push(moved); compW.pop();
                cout<<"Moving "; moved.write_card(); cout<<endl;
            }
        }
        if(userD.size()==0 && userW.size()>0){
            cout<<"Moving your win pile to draw pile."<<endl;
            while(userW.size()>0){
                userW.top(moved); userD.push(moved); userW.pop();
                cout<<"Moving "; moved.write_card(); cout<<endl;
            }
        }
        if(userD.size()>0 && compD.size()>0){
            cout<<"Do you want to continue (y/n)? ";
            cin>>choice;
        }
    }
    int a=userD.size()+userW.size();
    int b=compD.size()+compW.size();
    cout<<"You have "<<a<<" cards."<<endl;
    cout<<"The computer has "<<b<<" cards."<<endl;
    cout<<"There are "<<tieP.size()<<" cards in the tie pile."<<endl;
    if(a>b) cout<<"You win!"<<endl;
    else if(a<b) cout<<"Computer wins!"<<endl;
    else cout<<"Tie game!"<<endl;
}
