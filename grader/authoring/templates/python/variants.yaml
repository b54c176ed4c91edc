# Edits that leave the model solution correct. Each must keep full marks.

other-words:
  edits:
    - {find: "How many scores? ", replace: "Number of marks: "}
    - {find: "Mean: ", replace: "The average is "}
