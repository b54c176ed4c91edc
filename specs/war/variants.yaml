# Correct programs, as model-written edits to the model solution. Each must earn full marks.

# Wording

past-tense:
  edits:
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "You won that round!" << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "The computer won that round." << endl;'
    - find: 'cout << "This round is a tie. " << endl;'
      replace: 'cout << "That round was a draw." << endl;'
    - find: 'cout << "You win!" << endl;'
      replace: 'cout << "You won the game." << endl;'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "The computer won the game." << endl;'
    - find: '"Your card is a "'
      replace: '"You drew the "'
    - find: '"The computer''s card is a "'
      replace: '"The computer drew the "'

only-the-user-is-the-subject:
  edits:
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "You lose this round." << endl;'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "Sorry, you lost." << endl;'
    - find: 'You have no cards left.  Computer wins!'
      replace: 'You are out of cards, so you lose.'

only-the-computer-is-the-subject:
  edits:
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "The computer loses this round." << endl;'
    - find: 'cout << "You win!" << endl;'
      replace: 'cout << "The computer has lost the game." << endl;'
    - find: 'Computer has no cards left.  You win!'
      replace: 'The computer ran out of cards and loses.'

player-and-cpu:
  edits:
    - find: '"Your card is a "'
      replace: '"Player plays "'
    - find: '"The computer''s card is a "'
      replace: '"CPU plays "'
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "Player takes the round." << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "CPU takes the round." << endl;'
    - find: 'cout << "This round is a tie. " << endl;'
      replace: 'cout << "Nobody wins this round." << endl;'
    - find: '(user, "your")'
      replace: '(user, "Player''s")'
    - find: '(computer, "computer''s")'
      replace: '(computer, "CPU''s")'
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: 'cout << "Player has " << user_total << " cards." << endl;'
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: 'cout << "CPU has " << computer_total << " cards." << endl;'
    - find: 'cout << "There are " << ties.size() << " cards in the tie pile." << endl;'
      replace: 'cout << ties.size() << " cards were tied." << endl;'
    - find: 'cout << "You win!" << endl;'
      replace: 'cout << "Player wins the game!" << endl;'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "CPU wins the game!" << endl;'
    - find: 'Computer has no cards left.  You win!'
      replace: 'CPU is out of cards.'
    - find: 'You have no cards left.  Computer wins!'
      replace: 'Player is out of cards.'

human-and-dealer:
  edits:
    - find: '"Your card is a "'
      replace: '"Human shows "'
    - find: '"The computer''s card is a "'
      replace: '"Dealer shows "'
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "Round goes to the human." << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "Round goes to the dealer." << endl;'
    - find: '(user, "your")'
      replace: '(user, "the human''s")'
    - find: '(computer, "computer''s")'
      replace: '(computer, "the dealer''s")'
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: 'cout << "Human holds " << user_total << " cards." << endl;'
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: 'cout << "Dealer holds " << computer_total << " cards." << endl;'
    - find: 'cout << "There are " << ties.size() << " cards in the tie pile." << endl;'
      replace: 'cout << "The discard pile holds " << ties.size() << " cards." << endl;'
    - find: 'cout << "You win!" << endl;'
      replace: 'cout << "The human is the winner." << endl;'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "The dealer is the winner." << endl;'
    - find: 'Computer has no cards left.  You win!'
      replace: 'Dealer has run out.'
    - find: 'You have no cards left.  Computer wins!'
      replace: 'Human has run out.'

computer-says-i:
  edits:
    - find: '"Your card is a "'
      replace: '"Your card is the "'
    - find: '"The computer''s card is a "'
      replace: '"My card is the "'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "I win this round." << endl;'
    - find: '(computer, "computer''s")'
      replace: '(computer, "my")'
    - find: '"The computer has "'
      replace: '"I have "'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "I win!" << endl;'
    - find: 'Computer has no cards left.  You win!'
      replace: 'I have no cards left.  You win!'
    - find: 'You have no cards left.  Computer wins!'
      replace: 'You have no cards left.  I win!'

one-side-beats-the-other:
  edits:
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "You beat the computer this round." << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "The computer beats you this round." << endl;'
    - find: 'cout << "You win!" << endl;'
      replace: 'cout << "You defeated the computer!" << endl;'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "You were beaten by the computer." << endl;'

labels-for-sentences:
  edits:
    - find: '"Your card is a "'
      replace: '"You: "'
    - find: '"The computer''s card is a "'
      replace: '"Computer: "'
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "Round winner: you" << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "Round winner: computer" << endl;'
    - find: 'cout << "This round is a tie. " << endl;'
      replace: 'cout << "Round winner: none (tie)" << endl;'
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: 'cout << "Your cards: " << user_total << endl;'
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: 'cout << "Computer cards: " << computer_total << endl;'
    - find: 'cout << "There are " << ties.size() << " cards in the tie pile." << endl;'
      replace: 'cout << "Tie pile: " << ties.size() << endl;'
    - find: 'cout << "You win!" << endl;'
      replace: 'cout << "Winner: you" << endl;'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "Winner: computer" << endl;'

a-round-on-one-line:
  edits:
    - find: |-
        show_card("Your card is a ", user_card);
            show_card("The computer's card is a ", computer_card);
      replace: |-
        cout << "You play the ";
            user_card.write_card();
            cout << " and the computer plays the ";
            computer_card.write_card();
            cout << ". ";

the-result-on-one-line:
  edits:
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: 'cout << "You have " << user_total << " cards, ";'
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: 'cout << "the computer has " << computer_total << ", ";'
    - find: 'cout << "There are " << ties.size() << " cards in the tie pile." << endl;'
      replace: 'cout << "and " << ties.size() << " are in the tie pile. ";'

moves-on-one-line:
  edits:
    - find: 'cout << "Moving " << owner << " win pile to draw pile." << endl;'
      replace: 'cout << "Turning over " << owner << " win pile: ";'
    - find: 'show_card("Moving ", moved);'
      replace: |-
        moved.write_card();
                    cout << (side.win.empty() ? "\n" : ", ");

numbers-before-their-labels:
  edits:
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: 'cout << user_total << " cards for you" << endl;'
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: 'cout << computer_total << " cards for the computer" << endl;'
    - find: 'cout << "There are " << ties.size() << " cards in the tie pile." << endl;'
      replace: 'cout << ties.size() << " cards tied" << endl;'

winner-before-the-totals:
  edits:
    - find: |-
        cout << "You have " << user_total << " cards." << endl;
            cout << "The computer has " << computer_total << " cards." << endl;
            cout << "There are " << ties.size() << " cards in the tie pile." << endl;
      replace: ''
    - find: |-
        cout << "The game is a tie." << endl;
            }
      replace: |-
        cout << "The game is a tie." << endl;
            }
            cout << "You have " << user_total << " cards." << endl;
            cout << "The computer has " << computer_total << " cards." << endl;
            cout << "There are " << ties.size() << " cards in the tie pile." << endl;

cards-named-again-in-the-verdict:
  edits:
    - find: 'cout << "You win this round." << endl;'
      replace: |-
        cout << "Your ";
                user_card.write_card();
                show_card(" beats the computer's ", computer_card);
    - find: 'cout << "Computer wins this round" << endl;'
      replace: |-
        cout << "The computer's ";
                computer_card.write_card();
                show_card(" beats your ", user_card);

short-card-names:
  edits:
    - find: 'card.write_card();'
      replace: |-
        const char *values[] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
            const char *suits[] = {"♣", "♦", "♥", "♠"};
            cout << values[card.get_value()] << suits[card.get_suit()];

typos:
  edits:
    - find: '"Your card is a "'
      replace: '"Youre card is a "'
    - find: '"The computer''s card is a "'
      replace: '"The computers crad is a "'
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "You win this rond." << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "Compter wins this round" << endl;'
    - find: 'cout << "This round is a tie. " << endl;'
      replace: 'cout << "This round is a tye." << endl;'
    - find: '"The computer has "'
      replace: '"The comptuer has "'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "The computor wins!" << endl;'
    - find: 'want to continue'
      replace: 'want to contine'

other-prompts:
  edits:
    - find: 'cout << "How many cards in each hand (not more than " << MAX_HAND << ")? ";'
      replace: 'cout << "Hand size [1-26]" << endl << "> ";'
    - find: 'cout << "That''s too many cards.  ";'
      replace: ''
    - find: 'cout << "Please enter a number less than " << MAX_HAND + 1 << ": ";'
      replace: 'cout << "Invalid. Try again." << endl;'
    - find: 'cout << "Please enter a number greater than zero: ";'
      replace: 'cout << "Invalid. Try again." << endl;'
    - find: 'Do you want to begin playing'
      replace: 'Ready'
    - find: 'Do you want to continue'
      replace: 'Flip another card'
    - find: '" (y/n)? "'
      replace: '"? Enter y or n" << endl'

# Case, spacing, punctuation, colour, banners and extra true lines

capitals:
  edits:
    - find: '"Your card is a "'
      replace: '"YOUR CARD IS A "'
    - find: '"The computer''s card is a "'
      replace: '"THE COMPUTER''S CARD IS A "'
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "YOU WIN THIS ROUND!!!" << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "COMPUTER WINS THIS ROUND!!!" << endl;'
    - find: 'cout << "This round is a tie. " << endl;'
      replace: 'cout << "TIE!!!" << endl;'
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: 'cout << "YOU HAVE " << user_total << " CARDS" << endl;'
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: 'cout << "THE COMPUTER HAS " << computer_total << " CARDS" << endl;'
    - find: 'cout << "There are " << ties.size() << " cards in the tie pile." << endl;'
      replace: 'cout << "THERE ARE " << ties.size() << " CARDS IN THE TIE PILE" << endl;'
    - find: 'cout << "You win!" << endl;'
      replace: 'cout << "YOU WIN" << endl;'
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "THE COMPUTER WINS" << endl;'

odd-spacing:
  edits:
    - find: '"Your card is a "'
      replace: '"\tyour card......"'
    - find: '"The computer''s card is a "'
      replace: '"\tcomputers card......"'
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "  >>you   win this round<<" << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "  >>computer   wins this round<<" << endl;'
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: 'cout << "you have" << user_total << "cards" << endl;'
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: 'cout << "the computer has" << computer_total << "cards" << endl;'
    - find: 'cout << "There are " << ties.size() << " cards in the tie pile." << endl;'
      replace: 'cout << "there are" << ties.size() << "cards in the tie pile" << endl;'

colour:
  edits:
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "\033[1;32mYou\033[0m win this round." << endl;'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "\033[1;31mComputer\033[0m wins this round" << endl;'
    - find: 'card.write_card();'
      replace: |-
        cout << "\033[36m";
            card.write_card();
            cout << "\033[0m";
    - find: '<< user_total <<'
      replace: '<< "\033[1m" << user_total << "\033[0m" <<'

stray-bytes:
  edits:
    - find: '"The computer''s card is a "'
      replace: '"The computer\x92s card is a "'
    - find: 'cout << "You win this round." << endl;'
      replace: 'cout << "You win this round." << ''\0'' << "\r\n";'
    - find: 'cout << "You win!" << endl;'
      replace: 'cout << "\xa1You win!\a" << endl;'

banner-that-mentions-winning:
  edits:
    - find: 'cout << "Shuffling cards." << endl;'
      replace: |-
        cout << "========== WAR ==========" << endl;
            cout << "The higher card wins the round. An Ace is worth 1 and loses to a Two." << endl;
            cout << "If you win a round you take both cards; in a tie nobody does." << endl;
            cout << "The computer wins if you run out of cards. Can you win all 52?" << endl;
            cout << "Shuffling cards." << endl;
    - find: 'report_result(user, computer, ties);'
      replace: |-
        report_result(user, computer, ties);
            cout << "Thanks for playing. May the best player win next time!" << endl;

score-after-every-round:
  edits:
    - find: 'while (playing) {'
      replace: |-
        for (int round = 1; playing; round++) {
                cout << "--- Round " << round << " ---" << endl;
    - find: 'play_round(user, computer, ties);'
      replace: |-
        play_round(user, computer, ties);
                cout << "You now have " << count_cards(user) << " cards and the computer has "
                     << count_cards(computer) << "." << endl;

says-where-the-cards-go:
  edits:
    - find: 'cout << "You win this round." << endl;'
      replace: |-
        cout << "You win this round." << endl;
                cout << "Both cards go to your win pile." << endl;
    - find: 'cout << "Computer wins this round" << endl;'
      replace: |-
        cout << "Computer wins this round" << endl;
                cout << "Both cards go to the computer's win pile." << endl;
    - find: 'cout << "This round is a tie. " << endl;'
      replace: |-
        cout << "This round is a tie. " << endl;
                cout << "Both cards go to the tie pile." << endl;

totals-with-their-parts:
  edits:
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: |-
        cout << "You have " << user_total << " cards (" << user.draw.size() << " in the draw pile, "
                 << user.win.size() << " in the win pile)." << endl;
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: |-
        cout << "The computer has " << computer_total << " cards (" << computer.draw.size()
                 << " in the draw pile, " << computer.win.size() << " in the win pile)." << endl;

announces-an-empty-draw-pile:
  edits:
    - find: 'cout << "Moving " << owner << " win pile to draw pile." << endl;'
      replace: |-
        cout << "No cards left in " << owner << " draw pile." << endl;
                cout << "Moving " << owner << " win pile to draw pile." << endl;

no-remarks:
  edits:
    - find: 'cout << "Shuffling cards." << endl;'
      replace: ''
    - find: 'cout << endl << "Dealing cards." << endl << endl;'
      replace: ''
    - find: 'cout << "Moving " << owner << " win pile to draw pile." << endl;'
      replace: ''
    - find: 'cout << "Computer has no cards left.  You win!" << endl;'
      replace: ''
    - find: 'cout << "You have no cards left.  Computer wins!" << endl;'
      replace: ''
    - find: 'cout << "Both sides have run out of cards." << endl;'
      replace: ''

printf:
  edits:
    - find: '#include <string>'
      replace: |-
        #include <string>
        #include <cstdio>
    - find: 'cout << "You win this round." << endl;'
      replace: 'printf("You win this round.\n");'
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'puts("Computer wins this round");'
    - find: 'cout << "You have " << user_total << " cards." << endl;'
      replace: 'printf("You have %2d cards.\n", user_total);'

# Order

computers-card-first:
  edits:
    - find: |-
        show_card("Your card is a ", user_card);
            show_card("The computer's card is a ", computer_card);
      replace: |-
        show_card("The computer's card is a ", computer_card);
            show_card("Your card is a ", user_card);

computers-total-first:
  edits:
    - find: |-
        cout << "You have " << user_total << " cards." << endl;
            cout << "The computer has " << computer_total << " cards." << endl;
      replace: |-
        cout << "The computer has " << computer_total << " cards." << endl;
            cout << "You have " << user_total << " cards." << endl;

user-turns-over-first:
  edits:
    - find: |-
        refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
      replace: |-
        refill_draw_pile(user, "your");
                refill_draw_pile(computer, "computer's");

turns-over-after-the-question:
  edits:
    - find: |2-

                refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
      replace: ''
    - find: 'play_round(user, computer, ties);'
      replace: |-
        refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
                play_round(user, computer, ties);

no-turn-over-once-the-game-is-over:
  edits:
    - find: |-
        refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
      replace: |-
        if (!game_over) {
                    refill_draw_pile(computer, "computer's");
                    refill_draw_pile(user, "your");
                }

turns-over-before-saying-a-side-is-out:
  edits:
    - find: |-
        bool game_over = report_if_out(user, computer);
                refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
      replace: |-
        refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
                bool game_over = report_if_out(user, computer);

turns-over-an-empty-win-pile:
  edits:
    - find: 'if (side.draw.empty() && !side.win.empty()) {'
      replace: 'if (side.draw.empty()) {'

# Shuffles, pauses and the screen

shuffles-after-the-hand-size:
  edits:
    - find: 'deck.shuffle();'
      replace: ''
    - find: 'deal(deck, hand_size, user, computer);'
      replace: |-
        deck.shuffle();
            deal(deck, hand_size, user, computer);

shuffles-seven-times:
  edits:
    - find: 'deck.shuffle();'
      replace: 'for (int i = 0; i < 7; i++) deck.shuffle();'

seeds-rand:
  edits:
    - find: '#include <string>'
      replace: |-
        #include <string>
        #include <ctime>
    - find: 'deck.shuffle();'
      replace: |-
        srand(time(NULL));
            deck.shuffle();

sleeps:
  edits:
    - find: '#include <string>'
      replace: |-
        #include <string>
        #include <unistd.h>
    - find: 'show_card("Your card is a ", user_card);'
      replace: |-
        show_card("Your card is a ", user_card);
            sleep(1);
    - find: 'show_card("Moving ", moved);'
      replace: |-
        show_card("Moving ", moved);
                    usleep(300000);

waits-for-enter-before-the-deal:
  edits:
    - find: 'deal(deck, hand_size, user, computer);'
      replace: |-
        cout << "Press Enter to deal...";
            cin.ignore(1000, '\n');
            cin.get();
            deal(deck, hand_size, user, computer);

clears-the-screen:
  edits:
    - find: 'play_round(user, computer, ties);'
      replace: |-
        cout << "\033[2J\033[H";
                play_round(user, computer, ties);

calls-system-clear:
  edits:
    - find: 'play_round(user, computer, ties);'
      replace: |-
        system("clear");
                play_round(user, computer, ties);

# After the result

offers-another-game:
  edits:
    - find: 'report_result(user, computer, ties);'
      replace: |-
        report_result(user, computer, ties);
            if (ask_yes_no("Would you like to play again")) return main();

waits-for-enter-at-the-end:
  edits:
    - find: 'report_result(user, computer, ties);'
      replace: |-
        report_result(user, computer, ties);
            cout << "Press Enter to exit.";
            cin.ignore(1000, '\n');
            cin.get();

# What the handout leaves open

equal-totals-go-to-the-computer:
  edits:
    - find: 'cout << "The game is a tie." << endl;'
      replace: 'cout << "The computer wins!" << endl;'

equal-totals-get-no-verdict:
  edits:
    - find: 'cout << "The game is a tie." << endl;'
      replace: ''

both-running-out-is-a-win-for-the-user:
  edits:
    - find: 'Both sides have run out of cards.'
      replace: 'Computer has no cards left.  You win!'

takes-only-a-small-y:
  edits:
    - find: 'int letter = tolower(static_cast<unsigned char>(answer[0]));'
      replace: 'int letter = answer == "y" ? ''y'' : ''n'';'

quits-on-a-word-for-the-hand-size:
  edits:
    - find: 'cout << "Please enter a whole number from 1 to " << MAX_HAND << ": ";'
      replace: 'exit(EXIT_FAILURE);'

reads-whole-lines:
  edits:
    - find: 'while (cin >> answer) {'
      replace: 'while (getline(cin, answer)) {'
      everywhere: true

global-named-size:
  edits:
    - find: 'const int MAX_HAND = 26;'
      replace: |-
        const int MAX_HAND = 26;
        int size;
    - find: 'deal(deck, hand_size, user, computer);'
      replace: |-
        size = hand_size;
            deal(deck, size, user, computer);

# True lines and questions that could be taken for something else

begins-with-the-rules:
  edits:
    - find: 'Do you want to begin playing'
      replace: 'You know the rules. Ready to begin'

is-sure-to-continue:
  edits:
    - find: 'Do you want to continue'
      replace: 'Are you sure you want to continue'

is-sure-of-another-round:
  edits:
    - find: 'Do you want to continue'
      replace: 'Are you sure about another round'

recites-a-rule-in-each-round:
  edits:
    - find: 'int user_value ='
      replace: 'cout << "Higher card wins. Equal cards tie." << endl; int user_value ='

a-pair-of-tied-cards:
  edits:
    - find: 'cout << "There are "'
      replace: |-
        if (ties.size() == 2) cout << "The tie pile has a pair of cards." << endl;
            else cout << "There are "

own-names-for-cards:
  edits:
    - find: 'card.write_card();'
      replace: |-
        const char *values[] = {"Asso", "Due", "Tre", "Quattro", "Cinque", "Sei", "Sette",
                                    "Otto", "Nove", "Dieci", "Fante", "Donna", "Re"};
            const char *suits[] = {"fiori", "quadri", "cuori", "picche"};
            cout << values[card.get_value()] << " di " << suits[card.get_suit()];

# Other ways with Stacks

counts-by-emptying-a-copy:
  edits:
    - find: 'int count_cards(const Side &side) {'
      replace: 'int count_cards(Side side) {'
    - find: 'return side.draw.size() + side.win.size();'
      replace: |-
        int count = 0;
            while (side.draw.pop() == success || side.win.pop() == success) count++;
            return count;

counts-by-emptying-the-piles:
  edits:
    - find: 'void report_result(const Side &user,'
      replace: 'void report_result(Side &user,'
    - find: 'int user_total = count_cards(user);'
      replace: |-
        int user_total = 0;
            while (!user.draw.empty()) put_card(user.win, take_card(user.draw));
            while (user.win.pop() == success) user_total++;

assigns-a-new-pile-for-each-push:
  edits:
    - find: 'require_success(pile.push(card), "a pile is full.");'
      replace: 'Stack larger = pile; larger.push(card); pile = larger;'

plays-on-copies-by-recursion:
  edits:
    - find: 'void play_game(Side &user, Side &computer, Stack &ties) {'
      replace: |-
        void report_result(const Side &user, const Side &computer, const Stack &ties);
        void play_on(Side user, Side computer, Stack ties) {
            play_round(user, computer, ties);
            bool over = report_if_out(user, computer);
            refill_draw_pile(computer, "computer's");
            refill_draw_pile(user, "your");
            if (!over && ask_yes_no("Go on")) play_on(user, computer, ties);
            else report_result(user, computer, ties);
        }
        void play_game(Side &user, Side &computer, Stack &ties) {
    - find: '    play_game(user, computer, ties);'
      replace: 'if (ask_yes_no("Begin")) play_on(user, computer, ties); else'

sides-are-copies-of-one:
  edits:
    - find: 'Side computer;'
      replace: 'Side computer = user;'

spare-stacks-for-the-table-and-a-record:
  edits:
    - find: 'int user_value ='
      replace: |-
        static Stack table, record;
            put_card(table, user_card);
            record.push(user_card = take_card(table));
            int user_value =

deck-on-a-stack:
  edits:
    - find: 'for (int dealt = 0; dealt < hand_size; dealt++) {'
      replace: |-
        Stack all;
            for (int i = 0; i < 52; i++) all.push(deck.dealCard());
            for (int dealt = 0; dealt < hand_size; dealt++) {
    - find: 'draw, deck.dealCard())'
      replace: 'draw, take_card(all))'
      everywhere: true

asks-before-each-card:
  edits:
    - find: 'Card computer_card = take_card(computer.draw);'
      replace: 'ask_yes_no("And the other card"); Card computer_card = take_card(computer.draw);'
