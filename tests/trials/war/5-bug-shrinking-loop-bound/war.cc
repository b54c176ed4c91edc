// Student
// plays war!! :)
#include "card.h"
#include "stack.h"

void moveCards(Stack& winnings, Stack& hand){
  Card c;
  for(int i = 0; i < winnings.size(); i++){
    winnings.top(c);
    hand.push(c);
    winnings.pop();
    cout << "whoosh~ "; c.write_card(); cout << endl;
  }
}

int main(){
  Deck deck; Stack hand, winnings, botHand, botWinnings, trash;
  int cards; char more;
  deck.shuffle();
  cout << "hiii welcome to war!! how many cards? "; cin >> cards;
  while(cards > 26 || cards < 1){ cout << "nooo between 1 and 26 pls: "; cin >> cards; }
  for(int i = 0; i < cards; i++){ botHand.push(deck.dealCard()); hand.push(deck.dealCard()); }
  cout << "ready?? (y/n) "; cin >> more;
  while(more == 'y'){
    Card mine, bots;
    hand.top(mine); hand.pop();
    botHand.top(bots); botHand.pop();
    cout << "you got "; mine.write_card(); cout << endl << "the bot got "; bots.write_card(); cout << endl;
    if(mine.get_value() > bots.get_value()){ cout << "yay you win this one!!" << endl; winnings.push(mine); winnings.push(bots); }
    else if(mine.get_value() < bots.get_value()){ cout << "aw the bot wins this one" << endl; botWinnings.push(bots); botWinnings.push(mine); }
    else { cout << "omg a tie" << endl; trash.push(mine); trash.push(bots); }
    if(botHand.empty() && !botWinnings.empty()){ cout << "flipping the bot's win pile" << endl; moveCards(botWinnings, botHand); }
    if(hand.empty() && !winnings.empty()){ cout << "flipping your win pile" << endl; moveCards(winnings, hand); }
    if(hand.empty() || botHand.empty()) more = 'n';
    else { cout << "again?? (y/n) "; cin >> more; }
  }
  int m = hand.size() + winnings.size(), b = botHand.size() + botWinnings.size();
  cout << "you have " << m << " cards, the bot has " << b << " cards, and " << trash.size() << " are in the tie pile" << endl;
  if(m > b) cout << "YOU WIN!!! <3" << endl; else if(b > m) cout << "the bot wins :(" << endl; else cout << "its a tie lol" << endl;
}
