format: 1
title: How machines learn

chapters:
  - id: ch2_loss
    title: Measuring mistakes
    exercises:
      - id: mae
        title: The average miss
        points: 3
        hints:
          - One guess is 2 too high and another is 2 too low. Should the two together score 0?
          - Only the size of a miss matters, not its direction. Score the sizes, then average them.
          - >-
            Subtract one array from the other, take the absolute value of every miss, and return
            the mean of those.
        question: >-
          Two rules price ten flats. One is out by 1 on every flat. The other is exact on nine and
          out by 10 on the last. Which has the better MAE?
        answer: >-
          Neither: both score 1. MAE cannot tell many small misses from one large one. The next
          exercise builds a score that can.
