while True:
    size = int(input("How many scores? "))
    if 0 < size < 11:
        break
nums = []
while len(nums) < size:
    nums.append(int(input("Score: ")))
nums.sort()
print("Lowest:", nums[0])
print("Highest:", nums[size])
mean = sum(nums) / size
print("Mean:", format(mean, ".2f"))
grade = "A" if mean >= 90 else "B" if mean >= 80 else "C" if mean >= 70 else "D" if mean >= 60 else "F"
print("Letter:", grade)
