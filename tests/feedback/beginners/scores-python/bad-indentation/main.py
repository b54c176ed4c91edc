num = 0
while num > 10 or num < 1:
    num = int(input("How many scores? "))

grades = []
for g in range(num):
    grade = int(input("Score: "))
  grades.append(grade)

avg = sum(grades) / num
if avg < 60:
    l = "F"
elif avg < 70:
    l = "D"
elif avg < 80:
    l = "C"
elif avg < 90:
    l = "B"
else:
    l = "A"
print("Lowest:", min(grades))
print("Highest:", max(grades))
print("Mean:", f"{avg:.2f}")
print("Letter:", l)
