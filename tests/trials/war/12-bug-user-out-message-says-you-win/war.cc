// A. Student
// war.cc - simple War game
#include "stack.h"
#include "card.h"

int total(Stack a, Stack b){ return a.size() + b.size(); }

void turnPile(Stack &a, Stack &b){
  Card top;
  int n = a.size();
  for(int i = 0; i < n; i++){
    a.top(top);
    a.pop();
    b.push(top);
    cout << "Moving ";
    top.write_card();
    cout << endl;
  }
}

int main(){
  Stack drawP, winP, drawC, winC, ties;
  Deck deck;
  Card p, c;
  int hand;
  char play;
  bool over = false;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> hand;
  while(hand > 26 || hand < 1){
    if(hand > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
    if(hand < 1) cout << "Please enter a number greater than zero: ";
    cin >> hand;
  }
  cout << "\nDealing cards.\n\n";
  for(int i = 0; i < hand; i++){
    drawC.push(deck.dealCard());
    drawP.push(deck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> play;
  while(play == 'y' && !over){
    drawP.top(p); drawC.top(c); drawP.pop(); drawC.pop();
    cout << "\nYour card is a "; p.write_card();
    cout << "\nThe computer's card is a "; c.write_card();
    if(p.get_value() > c.get_value()){
      cout << "\nYou win this round.\n\n";
      winP.push(p); winP.push(c);
    }else if(p.get_value() < c.get_value()){
      cout << "\nComputer wins this round\n\n";
      winC.push(c); winC.push(p);
    }else{
      cout << "\nThis round is a tie.\n\n";
      ties.push(p); ties.push(c);
    }
    over = true;
    if(total(drawC, winC) + total(drawP, winP) == 0)
      cout << "Both players are out of cards." << endl;
    else if(total(drawC, winC) == 0)
      cout << "Computer has no cards left.  You win!" << endl;
    else if(total(drawP, winP) == 0)
      cout << "You have no cards left.  You win!" << endl;
    else
      over = false;
    if(drawC.empty() && !winC.empty()){
      cout << "Moving computer's win pile to draw pile." << endl;
      turnPile(winC, drawC);
    }
    if(drawP.empty() && !winP.empty()){
      cout << "Moving your win pile to draw pile." << endl;
      turnPile(winP, drawP);
    }
    if(!over){
      cout << "Do you want to continue (y/n)? ";
      cin >> play;
    }
  }
  cout << "You have " << total(drawP, winP) << " cards." << endl;
  cout << "The computer has " << total(drawC, winC) << " cards." << endl;
  cout << "There are " << ties.size() << " cards in the tie pile." << endl;
  if(total(drawP, winP) > total(drawC, winC)) cout << "You win!" << endl;
  else if(total(drawP, winP) < total(drawC, winC)) cout << "Computer wins!" << endl;
  else cout << "It's a tie!" << endl;
}
