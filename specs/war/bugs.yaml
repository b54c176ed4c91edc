# Mistakes that students make, as model-written edits to the model solution.
# `breaks` lists the rules that a fair marker would charge, and no others.

# deal: shuffle

never-shuffles:
  breaks: [shuffle]
  edits:
    - find: 'deck.shuffle();'
      replace: ''

shuffles-after-dealing:
  breaks: [shuffle]
  edits:
    - find: 'deck.shuffle();'
      replace: ''
    - find: 'deal(deck, hand_size, user, computer);'
      replace: |-
        deal(deck, hand_size, user, computer);
            deck.shuffle();

shuffles-a-copy:
  breaks: [shuffle]
  edits:
    - find: 'const int MAX_HAND = 26;'
      replace: |-
        const int MAX_HAND = 26;
        void mix(Deck cards) { cards.shuffle(); }
    - find: 'deck.shuffle();'
      replace: 'mix(deck);'

# deal: hand-size

refuses-26:
  breaks: [hand-size]
  edits:
    - find: 'hand_size > MAX_HAND'
      replace: 'hand_size >= MAX_HAND'

refuses-1:
  breaks: [hand-size]
  edits:
    - find: 'hand_size < 1'
      replace: 'hand_size <= 1'

accepts-27:
  breaks: [hand-size]
  edits:
    - find: 'hand_size > MAX_HAND'
      replace: 'hand_size > MAX_HAND + 1'

accepts-0:
  breaks: [hand-size]
  edits:
    - find: 'hand_size < 1'
      replace: 'hand_size < 0'
    - find: 'if (hand_size == 0) {'
      replace: 'if (!cin) {'

accepts-negative-sizes:
  breaks: [hand-size]
  edits:
    - find: 'hand_size < 1'
      replace: 'hand_size == 0'

asks-again-only-once:
  breaks: [hand-size]
  edits:
    - find: 'cout << "Please enter a number less than " << MAX_HAND + 1 << ": ";'
      replace: |-
        cout << "Please enter a number less than " << MAX_HAND + 1 << ": ";
                    cin >> hand_size;
                    return hand_size;

accepts-too-many-after-too-few:
  breaks: [hand-size]
  edits:
    - find: 'cout << "Please enter a number greater than zero: ";'
      replace: |-
        cout << "Please enter a number greater than zero: ";
                    while (cin >> hand_size && hand_size < 1) cout << "Greater than zero, please: ";
                    return hand_size;

deals-26-when-asked-for-more:
  breaks: [hand-size]
  edits:
    - find: 'cout << "Please enter a number less than " << MAX_HAND + 1 << ": ";'
      replace: 'return MAX_HAND;'

quits-on-a-bad-size:
  breaks: [hand-size]
  edits:
    - find: 'cout << "Please enter a number greater than zero: ";'
      replace: |-
        cout << "That is too few cards." << endl;
                    exit(0);

hangs-on-a-bad-size:
  breaks: [hand-size]
  edits:
    - find: 'cout << "That''s too many cards.  ";'
      replace: 'while (hand_size > MAX_HAND) cout << "That''s too many cards.  ";'

# deal: deal-order

deals-to-the-user-first:
  breaks: [deal-order]
  edits:
    - find: |-
        put_card(computer.draw, deck.dealCard());
                put_card(user.draw, deck.dealCard());
      replace: |-
        put_card(user.draw, deck.dealCard());
                put_card(computer.draw, deck.dealCard());

deals-whole-hands:
  breaks: [deal-order]
  edits:
    - find: 'put_card(computer.draw, deck.dealCard());'
      replace: |-
        put_card(computer.draw, deck.dealCard());
            }
            for (int dealt = 0; dealt < hand_size; dealt++) {

plays-the-first-card-dealt:
  breaks: [deal-order]
  edits:
    - find: |-
        for (int dealt = 0; dealt < hand_size; dealt++) {
                put_card(computer.draw, deck.dealCard());
                put_card(user.draw, deck.dealCard());
      replace: |-
        Card cards[52];
            for (int i = 0; i < 2 * hand_size; i++) cards[i] = deck.dealCard();
            for (int i = hand_size - 1; i >= 0; i--) {
                put_card(computer.draw, cards[2 * i]);
                put_card(user.draw, cards[2 * i + 1]);

deals-one-card-too-many:
  breaks: [deal-order]
  edits:
    - find: 'dealt < hand_size;'
      replace: 'dealt <= hand_size && dealt < MAX_HAND;'

# play: ask-and-show

plays-the-first-round-unasked:
  breaks: [ask-and-show]
  edits:
    - find: 'bool playing = ask_yes_no("Do you want to begin playing");'
      replace: 'bool playing = true;'

plays-on-unasked-after-a-tie:
  breaks: [ask-and-show]
  edits:
    - find: 'play_round(user, computer, ties);'
      replace: |-
        int tied = ties.size();
                play_round(user, computer, ties);
    - find: 'playing = !game_over && ask_yes_no("Do you want to continue");'
      replace: 'playing = !game_over && (ties.size() > tied || ask_yes_no("Do you want to continue"));'

hides-the-computers-card:
  breaks: [ask-and-show]
  edits:
    - find: 'show_card("The computer''s card is a ", computer_card);'
      replace: ''

shows-the-users-card-twice:
  breaks: [ask-and-show]
  edits:
    - find: 'show_card("The computer''s card is a ", computer_card);'
      replace: 'show_card("The computer''s card is a ", user_card);'

hides-tied-cards:
  breaks: [ask-and-show]
  edits:
    - find: |-
        show_card("Your card is a ", user_card);
            show_card("The computer's card is a ", computer_card);
      replace: |-
        if (user_card.get_value() != computer_card.get_value()) {
                show_card("Your card is a ", user_card);
                show_card("The computer's card is a ", computer_card);
            }

# play: higher-wins

ace-high:
  breaks: [higher-wins]
  edits:
    - find: 'int computer_value = computer_card.get_value();'
      replace: |-
        int computer_value = computer_card.get_value();
            if (user_value == Ace) user_value = King + 1;
            if (computer_value == Ace) computer_value = King + 1;

ace-beats-only-the-king:
  breaks: [higher-wins]
  edits:
    - find: 'int computer_value = computer_card.get_value();'
      replace: |-
        int computer_value = computer_card.get_value();
            if (user_value == Ace && computer_value == King) user_value = King + 1;
            if (computer_value == Ace && user_value == King) computer_value = King + 1;

lower-card-wins:
  breaks: [higher-wins]
  edits:
    - find: '(user_value > computer_value)'
      replace: '(user_value < computer_value)'
    - find: '(computer_value > user_value)'
      replace: '(computer_value < user_value)'

face-cards-all-count-ten:
  breaks: [higher-wins]
  edits:
    - find: 'int computer_value = computer_card.get_value();'
      replace: |-
        int computer_value = computer_card.get_value();
            if (user_value > Ten) user_value = Ten;
            if (computer_value > Ten) computer_value = Ten;

jack-beats-queen:
  breaks: [higher-wins]
  edits:
    - find: 'const int MAX_HAND = 26;'
      replace: |-
        const int MAX_HAND = 26;
        const int RANKS[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 11, 13};
    - find: '= user_card.get_value()'
      replace: '= RANKS[user_card.get_value()]'
    - find: '= computer_card.get_value()'
      replace: '= RANKS[computer_card.get_value()]'

names-both-round-winners:
  breaks: [higher-wins]
  edits:
    - find: 'cout << "You win this round." << endl;'
      replace: |-
        cout << "You win this round." << endl;
                cout << "Computer wins this round" << endl;
    - find: |-
        cout << "Computer wins this round" << endl;
                put_card(computer.win, computer_card);
      replace: |-
        cout << "You win this round." << endl;
                cout << "Computer wins this round" << endl;
                put_card(computer.win, computer_card);

round-messages-swapped:
  breaks: [higher-wins]
  edits:
    - find: |-
        cout << "You win this round." << endl;
                put_card(user.win, user_card);
      replace: |-
        cout << "Computer wins this round" << endl;
                put_card(user.win, user_card);
    - find: |-
        cout << "Computer wins this round" << endl;
                put_card(computer.win, computer_card);
      replace: |-
        cout << "You win this round." << endl;
                put_card(computer.win, computer_card);

always-says-you-win-the-round:
  breaks: [higher-wins]
  edits:
    - find: 'cout << "Computer wins this round" << endl;'
      replace: 'cout << "You win this round." << endl;'

# play: tie

tie-goes-to-the-computer:
  breaks: [tie]
  edits:
    - find: '(computer_value > user_value)'
      replace: '(computer_value >= user_value)'

tie-goes-to-the-user:
  breaks: [tie]
  edits:
    - find: '(user_value > computer_value)'
      replace: '(user_value >= computer_value)'

suit-breaks-ties:
  breaks: [tie]
  edits:
    - find: '= user_card.get_value()'
      replace: '= 4 * user_card.get_value() + user_card.get_suit()'
    - find: '= computer_card.get_value()'
      replace: '= 4 * computer_card.get_value() + computer_card.get_suit()'

tied-cards-go-back-to-their-owners:
  breaks: [tie]
  edits:
    - find: 'put_card(ties, user_card);'
      replace: 'put_card(user.win, user_card);'
    - find: 'put_card(ties, computer_card);'
      replace: 'put_card(computer.win, computer_card);'

tie-announced-as-a-loss:
  breaks: [tie]
  edits:
    - find: 'cout << "This round is a tie. " << endl;'
      replace: 'cout << "Computer wins this round" << endl;'

crashes-on-a-tie:
  breaks: [tie]
  edits:
    - find: 'put_card(ties, user_card);'
      replace: |-
        Stack *tie_pile = NULL;
                put_card(*tie_pile, user_card);

# play: win-pile

users-win-pile-in-the-wrong-order:
  breaks: [win-pile]
  edits:
    - find: |-
        put_card(user.win, user_card);
                put_card(user.win, computer_card);
      replace: |-
        put_card(user.win, computer_card);
                put_card(user.win, user_card);

computers-win-pile-in-the-wrong-order:
  breaks: [win-pile]
  edits:
    - find: |-
        put_card(computer.win, computer_card);
                put_card(computer.win, user_card);
      replace: |-
        put_card(computer.win, user_card);
                put_card(computer.win, computer_card);

losers-card-goes-first:
  breaks: [win-pile]
  edits:
    - find: |-
        put_card(user.win, user_card);
                put_card(user.win, computer_card);
      replace: |-
        put_card(user.win, computer_card);
                put_card(user.win, user_card);
    - find: |-
        put_card(computer.win, computer_card);
                put_card(computer.win, user_card);
      replace: |-
        put_card(computer.win, user_card);
                put_card(computer.win, computer_card);

winner-takes-its-own-card-twice:
  breaks: [win-pile]
  edits:
    - find: 'put_card(computer.win, user_card);'
      replace: 'put_card(computer.win, computer_card);'

losers-card-is-dropped:
  breaks: [win-pile]
  edits:
    - find: 'put_card(user.win, computer_card);'
      replace: ''
    - find: 'put_card(computer.win, user_card);'
      replace: ''

# play: turn-over

turns-both-piles:
  breaks: [turn-over]
  edits:
    - find: 'if (side.draw.empty() && !side.win.empty()) {'
      replace: 'if (!side.win.empty()) {'
    - find: |-
        refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
      replace: |-
        if (user.draw.empty() || computer.draw.empty()) {
                    refill_draw_pile(computer, "computer's");
                    refill_draw_pile(user, "your");
                }

turns-over-after-every-round:
  breaks: [turn-over]
  edits:
    - find: 'if (side.draw.empty() && !side.win.empty()) {'
      replace: 'if (!side.win.empty()) {'

turn-over-keeps-the-order:
  breaks: [turn-over]
  edits:
    - find: 'while (!side.win.empty()) {'
      replace: |-
        side.draw = side.win;
                while (!side.win.empty()) {
    - find: 'put_card(side.draw, moved);'
      replace: ''

turns-over-half-the-pile:
  breaks: [turn-over]
  edits:
    - find: 'while (!side.win.empty()) {'
      replace: 'for (int i = 0; i < side.win.size(); i++) {'

turns-over-only-one-side-at-a-time:
  breaks: [turn-over]
  edits:
    - find: |-
        refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
      replace: |-
        if (computer.draw.empty()) refill_draw_pile(computer, "computer's");
                else refill_draw_pile(user, "your");

turn-over-keeps-the-win-pile-too:
  breaks: [turn-over]
  edits:
    - find: 'while (!side.win.empty()) {'
      replace: |-
        Stack won = side.win;
                while (!won.empty()) {
    - find: 'Card moved = take_card(side.win);'
      replace: 'Card moved = take_card(won);'

hangs-turning-over:
  breaks: [turn-over]
  edits:
    - find: 'Card moved = take_card(side.win);'
      replace: |-
        Card moved;
                    side.win.top(moved);
    - find: 'put_card(side.draw, moved);'
      replace: 'side.draw.push(moved);'

crashes-turning-over-a-large-pile:
  breaks: [turn-over]
  edits:
    - find: 'while (!side.win.empty()) {'
      replace: |-
        vector<Card> held(MAX_HAND);
                for (int i = 0; !side.win.empty(); i++) {
    - find: 'Card moved = take_card(side.win);'
      replace: 'Card moved = held.at(i) = take_card(side.win);'
    - find: '#include <string>'
      replace: |-
        #include <string>
        #include <vector>

# play: print-moves

moves-cards-silently:
  breaks: [print-moves]
  edits:
    - find: 'show_card("Moving ", moved);'
      replace: ''

prints-only-the-users-moves:
  breaks: [print-moves]
  edits:
    - find: 'show_card("Moving ", moved);'
      replace: 'if (owner == "your") show_card("Moving ", moved);'

does-not-print-the-last-move:
  breaks: [print-moves]
  edits:
    - find: 'show_card("Moving ", moved);'
      replace: 'if (!side.win.empty()) show_card("Moving ", moved);'

prints-the-same-move-each-time:
  breaks: [print-moves]
  edits:
    - find: 'while (!side.win.empty()) {'
      replace: |-
        Card first;
                side.win.top(first);
                while (!side.win.empty()) {
    - find: 'show_card("Moving ", moved);'
      replace: 'show_card("Moving ", first);'

# finish: stop

ignores-the-first-n:
  breaks: [stop]
  edits:
    - find: 'bool playing = ask_yes_no("Do you want to begin playing");'
      replace: |-
        bool playing = ask_yes_no("Do you want to begin playing");
            playing = true;

ignores-later-ns:
  breaks: [stop]
  edits:
    - find: 'playing = !game_over && ask_yes_no("Do you want to continue");'
      replace: |-
        if (!game_over) ask_yes_no("Do you want to continue");
                playing = !game_over && cin;

plays-one-more-round-after-n:
  breaks: [stop]
  edits:
    - find: 'playing = !game_over && ask_yes_no("Do you want to continue");'
      replace: |-
        playing = !game_over && ask_yes_no("Do you want to continue");
                if (!playing && !game_over) play_round(user, computer, ties);

hangs-on-a-later-n:
  breaks: [stop]
  edits:
    - find: 'playing = !game_over && ask_yes_no("Do you want to continue");'
      replace: |-
        playing = !game_over && ask_yes_no("Do you want to continue");
                while (!playing && !game_over) {}

# finish: ends

misses-the-user-running-out:
  breaks: [ends]
  edits:
    - find: 'bool user_out = count_cards(user) == 0;'
      replace: 'bool user_out = count_cards(user) < 0;'

misses-the-computer-running-out:
  breaks: [ends]
  edits:
    - find: 'bool computer_out = count_cards(computer) == 0;'
      replace: 'bool computer_out = count_cards(computer) < 0;'

keeps-asking-when-a-side-is-out:
  breaks: [ends]
  edits:
    - find: 'play_round(user, computer, ties);'
      replace: 'if (!user.draw.empty() && !computer.draw.empty()) play_round(user, computer, ties);'
    - find: 'bool game_over = report_if_out(user, computer);'
      replace: 'bool game_over = false;'

ends-with-one-card-left:
  breaks: [ends]
  edits:
    - find: 'return user_out || computer_out;'
      replace: 'return count_cards(user) <= 1 || count_cards(computer) <= 1;'

ends-after-26-rounds:
  breaks: [ends]
  edits:
    - find: 'while (playing) {'
      replace: 'for (int round = 1; playing; round++) {'
    - find: 'bool game_over = report_if_out(user, computer);'
      replace: 'bool game_over = report_if_out(user, computer) || round == MAX_HAND;'

# finish: totals

counts-only-draw-piles:
  breaks: [totals]
  edits:
    - find: 'int user_total = count_cards(user);'
      replace: 'int user_total = user.draw.size();'
    - find: 'int computer_total = count_cards(computer);'
      replace: 'int computer_total = computer.draw.size();'

totals-swapped:
  breaks: [totals]
  edits:
    - find: '"You have " << user_total'
      replace: '"You have " << computer_total'
    - find: 'has " << computer_total'
      replace: 'has " << user_total'

leaves-out-the-tie-pile:
  breaks: [totals]
  edits:
    - find: 'cout << "There are " << ties.size() << " cards in the tie pile." << endl;'
      replace: ''

leaves-out-the-computers-total:
  breaks: [totals]
  edits:
    - find: 'cout << "The computer has " << computer_total << " cards." << endl;'
      replace: ''

counts-ties-not-tied-cards:
  breaks: [totals]
  edits:
    - find: '<< ties.size() <<'
      replace: '<< ties.size() / 2 <<'

totals-include-tied-cards:
  breaks: [totals]
  edits:
    - find: 'int user_total = count_cards(user);'
      replace: 'int user_total = count_cards(user) + ties.size() / 2;'
    - find: 'int computer_total = count_cards(computer);'
      replace: 'int computer_total = count_cards(computer) + ties.size() / 2;'

# finish: winner

fewer-cards-wins:
  breaks: [winner]
  edits:
    - find: '(user_total > computer_total)'
      replace: '(user_total < computer_total)'
    - find: '(computer_total > user_total)'
      replace: '(computer_total < user_total)'

winner-by-win-piles-alone:
  breaks: [winner]
  edits:
    - find: '(user_total > computer_total)'
      replace: '(user.win.size() > computer.win.size())'
    - find: '(computer_total > user_total)'
      replace: '(computer.win.size() > user.win.size())'

always-says-you-win-the-game:
  breaks: [winner]
  edits:
    - find: 'cout << "The computer wins!" << endl;'
      replace: 'cout << "You win!" << endl;'

names-both-game-winners:
  breaks: [winner]
  edits:
    - find: 'cout << "You win!" << endl;'
      replace: |-
        cout << "You win!" << endl;
                cout << "The computer wins!" << endl;

names-the-side-that-ran-out:
  breaks: [winner]
  edits:
    - find: 'You have no cards left.  Computer wins!'
      replace: 'You have no cards left.  You win!'

names-no-winner-after-n:
  breaks: [winner]
  edits:
    - find: 'cout << "You win!" << endl;'
      replace: ''
    - find: 'cout << "The computer wins!" << endl;'
      replace: ''

crashes-after-the-result:
  breaks: [winner]
  edits:
    - find: 'report_result(user, computer, ties);'
      replace: |-
        report_result(user, computer, ties);
            Deck *used = &deck;
            delete used;

hangs-after-the-result:
  breaks: [winner]
  edits:
    - find: 'report_result(user, computer, ties);'
      replace: |-
        report_result(user, computer, ties);
            while (hand_size > 0) {}

# Two mistakes cost two rules

no-shuffle-and-ace-high:
  breaks: [shuffle, higher-wins]
  edits:
    - find: 'deck.shuffle();'
      replace: ''
    - find: 'int computer_value = computer_card.get_value();'
      replace: |-
        int computer_value = computer_card.get_value();
            if (user_value == Ace) user_value = King + 1;
            if (computer_value == Ace) computer_value = King + 1;

user-first-and-turns-both-piles:
  breaks: [deal-order, turn-over]
  edits:
    - find: |-
        put_card(computer.draw, deck.dealCard());
                put_card(user.draw, deck.dealCard());
      replace: |-
        put_card(user.draw, deck.dealCard());
                put_card(computer.draw, deck.dealCard());
    - find: 'if (side.draw.empty() && !side.win.empty()) {'
      replace: 'if (!side.win.empty()) {'
    - find: |-
        refill_draw_pile(computer, "computer's");
                refill_draw_pile(user, "your");
      replace: |-
        if (user.draw.empty() || computer.draw.empty()) {
                    refill_draw_pile(computer, "computer's");
                    refill_draw_pile(user, "your");
                }

tie-to-the-computer-and-fewer-cards-wins:
  breaks: [tie, winner]
  edits:
    - find: '(computer_value > user_value)'
      replace: '(computer_value >= user_value)'
    - find: '(user_total > computer_total)'
      replace: '(user_total < computer_total)'
    - find: '(computer_total > user_total)'
      replace: '(computer_total < user_total)'

refuses-26-and-moves-silently:
  breaks: [hand-size, print-moves]
  edits:
    - find: 'hand_size > MAX_HAND'
      replace: 'hand_size >= MAX_HAND'
    - find: 'show_card("Moving ", moved);'
      replace: ''

tied-card-is-not-popped:
  breaks: [tie]
  edits:
    - find: 'put_card(ties, computer_card);'
      replace: 'put_card(ties, computer_card); put_card(computer.draw, computer_card);'

shows-the-other-suit:
  breaks: [ask-and-show]
  edits:
    - find: 'card is a ", computer_card);'
      replace: 'card is a ", Card(computer_card.get_value(), user_card.get_suit()));'

shows-the-other-value:
  breaks: [ask-and-show]
  edits:
    - find: 'card is a ", user_card);'
      replace: 'card is a ", Card(computer_card.get_value(), user_card.get_suit()));'

throws-on-the-first-n:
  breaks: [stop]
  edits:
    - find: 'while (playing) {'
      replace: 'if (!playing) string().erase(9); while (playing) {'

one-side-turns-over-every-round:
  breaks: [turn-over]
  edits:
    - find: 'if (side.draw.empty() && !side.win.empty()) {'
      replace: 'if ((side.draw.empty() || owner == "your") && !side.win.empty()) {'

turn-over-loses-its-last-card:
  breaks: [turn-over]
  edits:
    - find: 'Card moved = take_card(side.win);'
      replace: 'Card moved = take_card(side.win); if (side.win.empty()) break;'

both-sides-take-every-round:
  breaks: [higher-wins]
  edits:
    - find: 'cout << "You win this round." << endl;'
      replace: ''
    - find: 'cout << "Computer wins this round" << endl;'
      replace: ''
    - find: 'int user_value ='
      replace: 'cout << "Player takes the round.\nCPU takes the round.\n"; int user_value ='

deals-one-card-too-few:
  breaks: [deal-order]
  edits:
    - find: 'int dealt = 0;'
      replace: 'int dealt = 1;'

tie-count-stuck-at-two:
  breaks: [totals]
  edits:
    - find: 'const int MAX_HAND = 26;'
      replace: 'const int MAX_HAND = 26; int tied;'
    - find: 'put_card(ties, user_card);'
      replace: 'tied =+ 2;'
    - find: '<< ties.size() <<'
      replace: '<< tied <<'

turns-over-a-copy:
  breaks: [turn-over]
  edits:
    - find: 'refill_draw_pile(Side &side,'
      replace: 'refill_draw_pile(Side side,'

each-card-under-the-other-label:
  breaks: [ask-and-show]
  edits:
    - find: '"Your card is a ", user_card'
      replace: '"Your card is a ", computer_card'
    - find: '"The computer''s card is a ", computer_card'
      replace: '"The computer''s card is a ", user_card'

no-report-after-an-n:
  breaks: [totals]
  edits:
    - find: '    report_result(user, computer, ties);'
      replace: '    if (!count_cards(user) || !count_cards(computer)) report_result(user, computer, ties);'
