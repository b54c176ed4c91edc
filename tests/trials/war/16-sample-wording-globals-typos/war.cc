#include "stack.h"
#include "card.h"
Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
Deck deck;
Card user_card, comp_card;
int done = 0;

void deal(){
  int n;
  cout << "How many cards in each hand (not more then 26)? ";
  cin >> n;
  while(n>26 || n<=0){
    while(n>26){ cout << "That's to many cards. Please enter a number less than 27: "; cin >> n; }
    while(n<=0){ cout << "Please enter a number greater then zero: "; cin >> n; }
  }
  cout << "\nDealling cards.\n\n";
  for(;n>0;n--){ comp_draw.push(deck.dealCard()); user_draw.push(deck.dealCard()); }
}
void move_comp(){
  cout << "Moving computers win pile to draw pile.\n";
  do{ comp_win.top(comp_card); comp_win.pop(); comp_draw.push(comp_card);
    cout << "Moving "; comp_card.write_card(); cout << "\n";
  }while(!comp_win.empty());
}
void move_user(){
  cout << "Moving your win pile to draw pile.\n";
  do{ user_win.top(user_card); user_win.pop(); user_draw.push(user_card);
    cout << "Moving "; user_card.write_card(); cout << "\n";
  }while(!user_win.empty());
}
void battle(){
  user_draw.top(user_card); comp_draw.top(comp_card);
  user_draw.pop(); comp_draw.pop();
  cout << "\nYou're card is a "; user_card.write_card();
  cout << "\nThe computers card is a "; comp_card.write_card();
  if(comp_card.get_value() > user_card.get_value()){
    cout << "\nComputer wins this round\n\n"; comp_win.push(comp_card); comp_win.push(user_card);
  }else if(comp_card.get_value() == user_card.get_value()){
    cout << "\nThis round is a tie.\n\n"; tie_pile.push(comp_card); tie_pile.push(user_card);
  }else{
    cout << "\nYou win this roud.\n\n"; user_win.push(user_card); user_win.push(comp_card);
  }
}
int main(){
  char a;
  cout << "Shufling cards.\n";
  deck.shuffle();
  deal();
  cout << "Do you want to begin playing (y/n)? ";
  cin >> a;
  if(a=='n') done=1;
  while(done==0){
    battle();
    if(comp_draw.empty() && !comp_win.empty()) move_comp();
    if(user_draw.empty() && !user_win.empty()) move_user();
    if(user_draw.empty() || comp_draw.empty()) done=1;
    else { cout << "Do you want to contiue (y/n)? "; cin >> a; if(a=='n') done=1; }
  }
  cout << "You have " << user_draw.size()+user_win.size() << " cards.\n";
  cout << "The computer has " << comp_draw.size()+comp_win.size() << " cards.\n";
  cout << "Their are " << tie_pile.size() << " cards in the tie pile.\n";
  if(user_draw.size()+user_win.size() > comp_draw.size()+comp_win.size()) cout << "You win!\n";
  else if(user_draw.size()+user_win.size() < comp_draw.size()+comp_win.size()) cout << "You loose!\n";
  else cout << "Its a tie!\n";
}
