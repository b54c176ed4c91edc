lowest = 0
highest = 0
total = 0
number = 0
while number < 1 or number > 10:
    number = int(input("Enter the number of grades: "))
for g in range(number):
    grade = int(input("Enter a grade: "))
    total += grade
    if grade < lowest:
        lowest = grade
    if grade > highest:
        highest = grade
print("Smallest grade:", lowest)
print("Largest grade:", highest)
total = total / number
print("Average grade: %.2f" % total)
if total >= 90: print("That is: A")
elif total >= 80: print("That is: B")
elif total >= 70: print("That is: C")
elif total >= 60: print("That is: D")
else: print("That is: F")
