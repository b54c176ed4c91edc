n = int(input("How many scores? "))
while n < 1 or n > 10:
    print("Please enter a number from 1 to 10.")
scores = [int(input("Score: ")) for _ in range(n)]
mean = sum(scores) / n
print("Lowest:", min(scores))
print("Highest:", max(scores))
print(f"Mean: {mean:.2f}")
print("Letter:", "FFFFFFDCBAA"[int(mean) // 10])
