ok = False
while ok == False:
	num = int(input("how many scores: "))
	if num >= 1 and num <= 10:
		ok = True
	else:
		print("has to be 1 to 10")
myList = [0] * num
for i in range(num):
	myList[i] = int(input("score #" + str(i + 1) + ": "))
print("you entered", myList)
avg = sum(myList) / num
print("lowest:", sorted(myList)[0])
print("highest:", sorted(myList)[num - 1])
print("mean:", f"{avg:.2f}")
if 90 <= avg:
	print("letter: A")
if 80 <= avg < 90:
	print("letter: B")
if 70 <= avg < 80:
	print("letter: C")
if 60 <= avg < 70:
	print("letter: D")
if avg < 60:
	print("letter: F")
