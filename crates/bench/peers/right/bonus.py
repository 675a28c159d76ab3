cards = list(map(int, input().split()))


def lead(card: int, rest: int) -> int:
    return card + rest if card % 2 == 0 else card - rest


leads = [0] * (len(cards) + 1)
for width in range(1, len(cards) + 1):
    leads = [
        max(lead(cards[at], leads[at + 1]), lead(cards[at + width - 1], leads[at]))
        for at in range(len(leads) - 1)
    ]
print(leads[0])
