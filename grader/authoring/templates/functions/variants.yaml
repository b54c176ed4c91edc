# Edits that leave the model solution correct. Each must keep full marks.

skips-the-first:
  edits:
    - {find: "i = 0", replace: "i = 1"}
