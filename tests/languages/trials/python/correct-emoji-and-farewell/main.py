print("📚 Welcome to Score Buddy 📚\n")
entry = input("How many scores today? ").strip()
while not entry.isdigit() or int(entry) == 0 or int(entry) > 10:
    entry = input("❌ Nope! How many scores today? ").strip()

pile = []
for turn in range(int(entry)):
    pile.append(int(input("✏️  Score please: ")))

middle = sum(pile) / len(pile)
if middle >= 90:
    mark, note = "A", "Amazing!"
elif middle >= 80:
    mark, note = "B", "Nice work!"
elif middle >= 70:
    mark, note = "C", "Not bad!"
elif middle >= 60:
    mark, note = "D", "Keep trying!"
else:
    mark, note = "F", "Better luck next time!"

print("\n• Lowest →", min(pile))
print("• Highest →", max(pile))
print(f"• Mean → {middle:.2f}")
print("• Letter →", mark)
print(note, "Bye 👋")
