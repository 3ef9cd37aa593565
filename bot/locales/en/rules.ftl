## /help and /rules. Each page must leave room for a text board: at most 1,000 characters.

# It must fit a phone's screen. It names Arabic, which no client's locale picks.
help =
    {"**"}Start with `/play`**: games, lessons and puzzles, all by tapping.
    Two old games of capture: **Seega** from Egypt and **Ming Mang** from Tibet.
    {"**"}In a game:** tap under the board. **More** has hint, undo, draw and resign. Also `/move`, `/board`, `/games`
    {"**"}Learn:** `/learn`, `/puzzle`, `/rules`
    {"**"}Any variant:** `/challenge`
    {"**"}Look back:** `/history`, `/review`, `/analyse`, `/replay`, `/stats`
    {"**"}In a server:** `/tournament`, `/leaderboard`, `/watch`, `/holiday`
    {"**"}Language (العربية…), theme, pings:** `/settings me`
    -# I store your id, name, games, progress and settings; `/forget-me` erases you.
    -# The grey buttons open the rules.

rules-heading = **{ $game }: { $title }** ({ $page } of { $pages })

rules-place-title = Place, then step
rules-place =
    Take turns **placing two pieces** on empty squares, until one square is left. Nothing is captured yet.
    After that, a turn **steps one piece** one square up, down, left or right.
rules-capture-title = Capture
rules-capture =
    Step so that an enemy piece is **between two of yours**, across or up and down: it's captured. Here, before and after, Black takes two at once (✕).
    Stepping in between two enemies is safe, and so is the **centre** square.
    {"**"}Capture every enemy piece, or get ahead and build a barrier, to win.** That's all you need to start: press **Play**.
rules-barriers-title = Blocks and barriers
rules-barriers =
    A player with no step is skipped, and the other must make room for them if possible.†
    If the player who is ahead builds a **barrier** that can't be broken, as Black has here, or both players do, the game is *counted*: more pieces wins.†
    It's also counted after a long run with no capture (50 moves on 5×5), or when a position comes up three times.†
    -# † House rule, where tradition is vague.
rules-options-title = Other ways to play
# A choice is named as the client shows it: by the start of its choice-* message, or in English where Discord lacks the language.
rules-options =
    Options of `/challenge seega`:
    - `size`: 5, 7 or 9.
    - `rules` **traditional**: the centre starts empty, White steps first, and a piece that captures may capture again.
    - `goal` **row**: five in a row wins, diagonals too, as here. On 7×7 and 9×9 a row counts only if a step completes it, not a placement.†
    - `goal` **no-row**: five in a row loses.
    With either goal, being down to four pieces loses.†
    -# † House rule, where tradition is vague.
rules-fairness-title = Who is favoured
rules-fairness =
    Between strong players, the first placements decide much. In the computer's games against itself on 5×5:
    - **Standard** rules strongly favour Black, who steps first. So do **row** and **no-row**.
    - **Traditional** rules strongly favour White, who steps first there.
    Between newcomers it is much closer.
    With `swap`, White may take over Black's first two pieces instead of placing. Black then does best to open evenly, as here, and the game is about level.†
    -# † House rule.

rules-three-title = Three in a row
rules-three =
    Take turns **placing one piece**, until each of you has three down (four with `pieces: 4`).
    {"**"}Three in a row wins**, along any line. Nothing is ever captured.
rules-three-step-title = Then step
rules-three-step =
    Once all are placed, a turn **steps one piece** to the next point along a line. A player with no step is skipped, and a game that goes nowhere is drawn (house rules).
    This is a warm-up: with perfect play Black wins by starting on b2.

rules-slide-title = Slide
rules-slide = Each player starts along two edges. A turn **slides one piece** any distance up, down, left or right, like a rook in chess. It can't jump. The dots show where d4 can go.
rules-flip-title = Flip
rules-flip =
    Slide so that an unbroken line of enemy pieces is **between two of yours**: the whole line turns to your colour. Here, before and after, Black flips three (◇).
    Sliding in between two enemies is safe, and flipped pieces flip nothing further.
    {"**"}Flip them all, or leave them no move, to win.** Press **Play** to try a small board first.
rules-long-title = Long games
rules-long =
    The traditional board, shown here, is 17×17; `size` takes 4 to 25.†
    After a long run with no flip (170 moves on 17×17, 80 on 8×8), or when a position comes up three times, the game is *counted*: more pieces wins.† `limit: 0` turns both off, and `/count` offers to count at any time.
    Neither side is known to be favoured.
    -# † House rule, where tradition is vague.
