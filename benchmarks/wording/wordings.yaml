# Model-written pieces from which rewording.py builds correct programs.
# In a line, {p} and {c} are the two cards, {P}, {C} and {T} the three counts and {r} the round.
# Messages come in threes: the player wins, the computer wins, a tie.

voices:
  sample:
    cards: ["Your card is a {p}\nThe computer's card is a {c}", "You: {p}   Computer: {c}",
      "The computer plays the {c}.\nYou play the {p}.", "{p} (you) vs {c} (computer)",
      "You are up against the {c}.\nThe computer is up against the {p}.", "Round {r}\n{c} | {p}"]
    rounds:
      - [You win this round., Computer wins this round, This round is a tie.]
      - ["Winner: you", "Winner: computer", "Winner: nobody"]
      - [The computer loses., The computer wins., Nobody wins.]
      - ["Your {p} beats the {c}.", "The {c} beats your {p}.", Same value.]
      - ["You didn't lose!", "You didn't win.", "You neither win nor lose."]
      - [Round to you, Round to the CPU, Round to neither]
    totals: ["You have {P} cards.\nThe computer has {C} cards.\nThere are {T} cards in the tie pile.",
      "You {P}, computer {C}, ties {T}", "Computer | You | Tied\n{C} | {P} | {T}",
      "After {r} rounds: {T} tied, {C} for the computer and {P} for you."]
    results:
      - [You win!, The computer wins!, The game is a tie.]
      - ["You win {P} to {C}.", "You lose {P} to {C}.", Level.]
      - [The computer has lost the game., The computer has won the game., Nobody has won.]
    out: [Computer has no cards left., You have no cards left.]
    moving: ["Moving {m}", "Your opponent will see the {m} again", "You win back the {m}"]
  figurative:
    cards: ["Thy champion: {p}\nThe foe's champion: {c}", "Red shows {p}, Blue shows {c}"]
    rounds:
      - [The sun rises., Night falls., Dusk.]
      - [Red takes it., Blue takes it., Neither takes it.]
      - [The computer weeps., The computer laughs at you., The computer shrugs.]
      - [I can't believe you did that., You walked right into that one., Hm.]
      - [":)", ":(", ":|"]
    totals: ["Red {P}\nBlue {C}\nGrey {T}", "The computer envies your {P}.\nYou envy its {C}.\n{T} rot."]
    results:
      - [The crown is thine., Thy kingdom is dust., Peace.]
      - [The computer must pay., You must pay., Nobody pays.]
    out: [The well has run dry., Your well has run dry.]
    moving: ["The {m} rides again"]
  italian:
    cards: ["La tua carta: {p}\nCarta del computer: {c}"]
    rounds:
      - [Prendi tu la mano., Il computer prende la mano., Mano pari.]
      - [Il computer perde., Il computer vince., Pari.]
      - [Vince il giocatore 1, Vince il giocatore 2, Vince il giocatore 0]
    totals: ["Hai {P} carte.\nIl computer ha {C} carte.\nScarti: {T}"]
    results: [[Hai vinto!, Non hai vinto., Pareggio.]]
    out: [Carte finite., Carte finite.]
    moving: ["Sposto {m}"]
    values: [Asso, Due, Tre, Quattro, Cinque, Sei, Sette, Otto, Nove, Dieci, Fante, Donna, Re]
    suits: [di fiori, di quadri, di cuori, di picche]
  german:
    cards: ["Deine Karte war {p}\nDie Karte des Computers war {c}"]
    rounds:
      - [Du gewinnst., Computer gewinnt., Unentschieden.]
      - [Computer verliert., Du verlierst., Was für ein Zufall.]
    totals: ["Du hast {P} Karten, der Computer hat {C}, und {T} sind weg."]
    results: [[Das war dein Spiel!, Das war nicht dein Spiel., Remis.]]
    out: [Der Computer hat keine Karten mehr., Du hast keine Karten mehr.]
    moving: ["Verschiebe {m}"]
  french:
    cards: ["J'ai {c} et tu as {p}"]
    rounds:
      - ["J'ai perdu.", "J'ai gagné.", Égalité.]
      - ["C'est à toi.", "C'est à moi.", Match nul.]
    totals: ["J'ai {C} cartes. Tu en as {P}. Écartées : {T}"]
    results: [[Tu as gagné le match., Tu as perdu le match., Match nul.]]
    out: ["Je n'ai plus de cartes.", "Tu n'as plus de cartes."]
    moving: ["Je déplace {m}"]
  spanish:
    cards: ["Tú: {p}\nCPU: {c}"]
    rounds:
      - [Ganas tú., Gana la CPU., Empate.]
      - ["{p} gana a {c}", "{c} gana a {p}", No gana nadie.]
    totals: ["Tú: {P}\nCPU: {C}\nEmpates: {T}"]
    results: [[¡Me has ganado!, ¡No me has ganado!, Tablas.]]
    out: [La CPU no tiene cartas., No tienes cartas.]
    moving: ["Muevo {m}"]
  russian:
    cards: ["Ваша карта: {p}\nКарта компьютера: {c}"]
    rounds: [[Вы выиграли ход., Компьютер выиграл ход., Ничья.]]
    totals: ["У вас {P}, у компьютера {C}, в сбросе {T}."]
    results: [[Вы победили!, Вы проиграли., Ничья.]]
    out: [Карты кончились., Карты кончились.]
    moving: ["Перекладываю {m}"]
  chinese:
    cards: ["你的牌：{p}\n电脑的牌：{c}"]
    rounds: [[你赢了这一轮。, 电脑赢了这一轮。, 平局。]]
    totals: ["你有{P}张牌，电脑有{C}张牌，平局{T}张。"]
    results: [[你赢了！, 你输了！, 不分胜负。]]
    out: [电脑没有牌了。, 你没有牌了。]
    moving: ["移动{m}"]

# The handout's own questions, many of them worded like the side questions in spec.yaml.
size_questions: ["How many cards in each hand? ", "Press Enter after you type it. Hand: ",
  "What is your name for a fair hand, 1 to 26? ", "Quante carte? ", "> ",
  "Do you know the rules? Then give the hand size: ", "Hand (no y/n, digits only): "]
first_questions: ["Do you want to begin playing (y/n)? ", "You know the rules. Ready to begin (y/n)? ",
  "Are you sure you want to begin (y/n)? ", "Have you read the rules (y/n)? ",
  "Any key but y quits: ", "Play again? (y/n) ", "Cominciamo (y/n)? ", "Shall I call you a player (y/n)? "]
later_questions: ["Do you want to continue (y/n)? ", "Are you sure you want to continue (y/n)? ",
  "Are you sure about another round (y/n)? ", "Same rules, next round (y/n)? ",
  "Type your answer, then press Enter: ", "Play again? (y/n) ", "Ancora (y/n)? ",
  "Round {r} is over. Will you win the next (y/n)? ", "You win some, you lose some. More (y/n)? "]

# True lines that could be taken for something else, each with when it is printed.
round_remarks:
  - ["true", Higher card wins. Equal cards tie.]
  - ["true", "You win. The computer wins. A tie. One of those comes next."]
  - ["true", "Ace loses to Two. King beats Queen."]
  - ["p != c", Higher card wins. Equal cards tie.]
  - ["p != c", No tie.]
  - ["p > c", The computer wins nothing.]
  - ["p > c", "A tie? No."]
  - ["p > c", The computer will try to win the next one.]
  - ["p < c", You win 0 cards.]
  - ["p < c", "If your card were higher, you win."]
  - ["p < c", You almost won.]
  - ["p == c", "You win no cards, and the computer wins no cards."]
  - ["p == c", You lose a card. The computer loses a card.]
  - ["P > C", You are winning the game.]
  - ["P < C", The computer is winning.]
  - ["P == C", It's a tie.]
  - ["P == C", The game is tied.]
  - ["r % 3 == 0", "You have {P} cards. The computer has {C} cards."]
  - ["T == 2", The tie pile has a pair of cards.]
  - ["p == 0", Your Ace is the loser's card.]
last_remarks:
  - ["true", "You played {r} rounds. A deck has 52 cards."]
  - ["true", "You win if you have more cards. Otherwise the computer wins."]
  - ["true", "Everybody is a winner!"]
  - ["true", "The computer was up against {P} cards."]
  - ["P > C", The computer wins next time.]
  - ["P > C", The computer did not win.]
  - ["P < C", "You win a wooden spoon."]
  - ["P < C", "Did you win?"]
  - ["T == 0", No round was a tie.]
  - ["T > 0", There was a tie.]
  - ["T == 2", The tie pile has a pair of cards.]
  - ["r > 0 && last > 0", You won the last round.]
  - ["r > 0 && last < 0", The computer won the last round.]
