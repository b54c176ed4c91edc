# Mistakes that students make, as model-written edits to the model solution.

accepts-zero:
  breaks: [goal]
  edits: [{find: goal < 1, replace: goal < 0}]
no-highest-goal:
  breaks: [goal]
  edits: [{find: " || goal > HIGHEST_GOAL", replace: ""}]
stake-capped-at-nine:
  breaks: [roll]
  edits: [{find: "return stake + die;", replace: "return stake + die > 9 ? 9 : stake + die;"}]
one-keeps-the-stake:
  breaks: [roll-one]
  edits: [{find: "stake);\n        return 0;", replace: "stake);\n        return stake;"}]
one-loses-the-score:
  breaks: [roll-one]
  edits: [{find: "stake = roll(stake);", replace: "stake = roll(stake); if (!stake) score = 0;"}]
one-crashes:
  breaks: [roll-one]
  edits: [{find: "if (die == 1) {", replace: "if (die == 1) { abort();"}]
hold-replaces-the-score:
  breaks: [hold, roll-one]
  edits: [{find: score += stake, replace: score = stake}]
must-pass-the-goal:
  breaks: [win]
  edits: [{find: score < goal, replace: score <= goal}]
must-land-on-the-goal:
  breaks: [win]
  edits: [{find: score < goal, replace: score != goal}]
wins-without-holding:
  breaks: [win]
  edits: [{find: score < goal, replace: score + stake < goal}]
quit-counts-the-stake:
  breaks: [quit]
  edits: [{find: 'at %d.\n", score', replace: 'at %d.\n", score + stake'}]
quit-plays-on:
  breaks: [quit]
  edits: [{find: "score);\n            return 0;", replace: "score);"}]
