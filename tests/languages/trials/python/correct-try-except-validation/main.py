def get_int(prompt, low, high):
    while True:
        try:
            value = int(input(prompt))
        except ValueError:
            print("Error: whole numbers only")
            continue
        if value < low or value > high:
            print(f"Error: must be {low} to {high}")
        else:
            return value

count = get_int("How many scores? ", 1, 10)
marks = []
for _ in range(count):
    marks.append(get_int("Score (0-100): ", 0, 100))
mean = sum(marks) / count
letter = "A" if mean >= 90 else "B" if mean >= 80 else "C" if mean >= 70 else "D" if mean >= 60 else "F"
print(f"Lowest: {min(marks)}\nHighest: {max(marks)}\nMean: {mean:.2f}\nLetter: {letter}")
