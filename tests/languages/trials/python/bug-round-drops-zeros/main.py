x = 0
while x > 10 or x < 1:
    x = int(input("How many scores? "))
y = []
for z in range(x):
    y = y + [int(input("Score: "))]
mean = sum(y) / x
print("Lowest:", min(y))
print("Highest:", max(y))
print("Mean:", round(mean, 2))
if mean < 60:
    print("Letter:", "F")
elif mean < 70:
    print("Letter:", "D")
elif mean < 80:
    print("Letter:", "C")
elif mean < 90:
    print("Letter:", "B")
else:
    print("Letter:", "A")
