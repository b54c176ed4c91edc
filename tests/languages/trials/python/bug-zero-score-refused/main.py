def ask(question, top):
    reply = int(input(question))
    while reply < 1 or reply > top:
        print("That isn't allowed.")
        reply = int(input(question))
    return reply

exams = []
for e in range(ask("How many exams? ", 10)):
    exams.append(ask("Exam score? ", 100))

mean = sum(exams) / len(exams)
letters = ["F", "D", "C", "B", "A"]
step = 0
for line in range(60, 100, 10):
    if mean >= line:
        step += 1
print("Worst:", min(exams))
print("Best:", max(exams))
print(f"Mean: {mean:.2f}")
print("Grade:", letters[step])
