print("Grade calculator")
valid = False
while not valid:
    total_scores = int(input("How many scores do you have: "))
    valid = 1 <= total_scores <= 10

score_list = []
for index in range(total_scores):
    score_list.append(int(input("Type in a score: ")))

average = sum(score_list) / total_scores
whole = round(average)
if whole >= 90:
    result = "A"
elif whole >= 80:
    result = "B"
elif whole >= 70:
    result = "C"
elif whole >= 60:
    result = "D"
else:
    result = "F"

print(f"Your lowest score is {min(score_list)}.")
print(f"Your highest score is {max(score_list)}.")
print(f"Your average is {average:.2f}.")
print(f"Your letter grade is {result}.")
