print("Hi! I am a program that works out your grade.")
howMany = int(input("How many scores would you like to enter? "))
while not (howMany > 0 and howMany < 11):
    howMany = int(input("Oops, I can't do that many. Try again: "))
total = 0
small = 101
big = -1
x = 0
while x < howMany:
    s = int(input("Please type a score: "))
    total = total + s
    if s < small:
        small = s
    if s > big:
        big = s
    x = x + 1
average = total / howMany
if average < 60:
    g = "an F"
elif average < 70:
    g = "a D"
elif average < 80:
    g = "a C"
elif average < 90:
    g = "a B"
else:
    g = "an A"
print("Your worst score was " + str(small) + " and your best was " + str(big) + ".")
print("Your average is " + format(average, ".2f") + ", so you get " + g + ".")
print("Have a nice day!")
