# Model-written edits that leave the model solution correct.

never-seeds:
  edits: [{find: "srand(time(NULL));", replace: ""}]
other-case-and-spacing:
  edits:
    - {find: "You roll a %d. At stake: %d.", replace: 'you roll a %d.\n\tAT STAKE :%d.'}
    - {find: "(r/h/q)? ", replace: '(R/H/Q)?\n'}
in-colour:
  edits: [{find: "You win!", replace: '\033[1;32mYou win!\033[0m'}]
loops-when-input-ends:
  edits: [{find: "? move : 'q'", replace: "? move : '?'"}]
reworded-prompt:
  edits: [{find: "Goal (1 to 100)? ", replace: "Play to how many points? "}]
banner:
  edits: [{find: "int goal;", replace: 'int goal; puts("Welcome to Pig");'}]
