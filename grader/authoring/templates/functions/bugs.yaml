# Mistakes, as edits to the model solution. Each must cost exactly the rules under `breaks`.

starts-from-zero:
  breaks: [largest-negative]
  edits:
    - {find: "best = numbers[0]", replace: "best = 0"}
reads-past-the-end:
  breaks: [largest, largest-negative]
  edits:
    - {find: "i < count", replace: "i <= count"}
misses-z:
  breaks: [shout]
  edits:
    - {find: "*text <= 'z'", replace: "*text < 'z'"}
