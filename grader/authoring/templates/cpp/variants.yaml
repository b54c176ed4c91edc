# Edits that leave the model solution correct. Each must keep full marks.

other-words:
  edits:
    - {find: "Number (0 to stop): ", replace: "Next? "}
    - {find: "Total: ", replace: "They add up to "}
