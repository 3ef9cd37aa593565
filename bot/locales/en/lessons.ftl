## /learn.

command-learn = Learn a game in five minutes, by tapping
option-learn-game = Which game; it goes on where you left off
button-lessons = Lessons
button-try-again = Try again
button-coached-game = Play a coached game

learn-contents = **Lessons.** Each is one position and one task. Choose a game: it goes on where you left off.
learn-course = { $game ->
    [mingmang] **Ming Mang**: slide, and flip whole lines. A good first game.
    [seega3] **Seega 3×3**: three in a row, a warm-up.
   *[seega] **Seega**: place your pieces, then trap theirs.
}
learn-choose = Or choose a lesson
learn-place = { $game }, lesson { $number } of { $lessons }
learn-done = Done: { $done } of { $lessons }
learn-side = { $side ->
    [white] You play **White**.
   *[black] You play **Black**.
}
learn-finished = **That was the last lesson.** Now play the gentlest computer, with a coach who warns you and lets you take mistakes back. Or try a puzzle.

## Why a try is wrong. $reply is the opponent's move.

learn-not-on = That piece didn't land on { $square }.
learn-nothing-taken = { $game ->
    [mingmang] That flips nothing.
   *[seega] That captures nothing.
}
learn-too-few = { $game ->
    [mingmang] That flips { $taken }, and you can flip { $wanted }.
   *[seega] That captures { $taken }, and you can capture { $wanted }.
}
learn-exposed = { $game ->
    [mingmang] Your opponent answers { $reply } and flips { $count } of yours.
   *[seega] Your opponent answers { $reply } and captures { $count } of yours.
}
learn-in-the-open = A piece on { $square } could one day be trapped between { $one } and { $other }.
learn-parried = Your opponent answers { $reply }, and you have nothing to flip.
learn-beaten = Your opponent answers { $reply } and wins.
learn-not-won = That doesn't win: the game goes on.

## Each lesson has a title, a task, a tip for a hint or a wrong try, and a moral for a right one.

lesson-slide = Slide
lesson-slide-task = A piece slides any distance up, down, left or right, but can't jump. **Slide one to d3**, the dot.
lesson-slide-tip = Look for a piece in column d or in row 3.
lesson-slide-moral = That's all a turn is: one piece, one straight slide.

lesson-flip = Flip
lesson-flip-task = Slide so that a white piece is between two of yours, and it changes colour. **Flip one.**
lesson-flip-tip = You stand on one side of c4 already. Land on its other side.
lesson-flip-moral = It's yours now: one more for you, and one fewer for White.

lesson-line = A whole line
lesson-line-task = An unbroken line of any length flips just as one piece does. **Flip three.**
lesson-line-tip = Find a white line with your piece at one end, and close the other.
lesson-line-moral = Three at once. The longer a line grows, the more it risks.

lesson-two-lines = Two lines at once
lesson-two-lines-task = One slide can close lines in several directions. **Flip four.**
lesson-two-lines-tip = Two white lines point at the same empty spot.
lesson-two-lines-moral = Across and upwards together. Only the piece that slides does the flipping: flipped ones set off nothing more.

lesson-rescue = See it coming
lesson-rescue-task = White threatens to slide d6–d3 and flip your two marked pieces. **Leave White nothing to flip.**
lesson-rescue-tip = Break up your line, and check that no white piece can trap what is left.
lesson-rescue-moral = Safe. A line with an enemy at one end is always one slide from trouble.

lesson-greed = Look before you flip
lesson-greed-task = Flipping makes a line of your own. **Flip something, and leave White nothing to flip.**
lesson-greed-tip = There are two flips. Which new line has no white piece at its end?
lesson-greed-moral = One that you keep beats two that cost four. A line that runs into a corner has no room for White at that end.

lesson-fork = Two threats
lesson-fork-task = Landing between two enemies is safe. **Threaten two flips**, so that White can't stop both.
lesson-fork-tip = Get next to both white pieces at once.
lesson-fork-moral = A fork: a6–a3 and e6–e3 both flip, and White has only one turn.

lesson-blockade = No way out
lesson-blockade-task = A corner piece can never be flipped, but a player who can't move loses. **Win the game.**
lesson-blockade-tip = White has only one way out of the corner. Stand in it.
lesson-blockade-moral = Shut in. You win by flipping every piece, or by leaving them no move.

lesson-step = Step
lesson-step-task = A piece steps one square up, down, left or right. **Step onto d4**, the dot.
lesson-step-tip = There are no diagonal steps, so c3 can't get there.
lesson-step-moral = One piece, one step: that's a turn.

lesson-capture = Capture
lesson-capture-task = Step so that a white piece is between two of yours, across or up and down. **Capture one.**
lesson-capture-tip = Only a single piece is captured; two side by side are not. You stand on one side of c2 already.
lesson-capture-moral = Captured, and off the board. Capture them all and you win.

lesson-double = Two at once
lesson-double-task = One step captures in every direction where it closes a trap. **Capture two.**
lesson-double-tip = Find the empty square that touches two white pieces, each with one of yours behind it.
lesson-double-moral = Two with one step. Even three are possible.

lesson-between = Safe in between
lesson-between-task = White threatens to step to c2 and capture your marked piece. **Save it.**
lesson-between-tip = Only the player who steps can capture, so you may step in between two enemies.
lesson-between-moral = Between two enemies, and unharmed: a trap works only for the player who closes it.

lesson-centre = The safe centre
lesson-centre-task = Your marked piece is hunted. **Take it where White can't capture it.**
lesson-centre-tip = Nothing is ever captured on the middle square.
lesson-centre-moral = Even e3–d3 can't hurt it now. A piece on the centre is never captured, and still helps to capture.

lesson-corners = Place well
lesson-corners-task = A game starts on an empty board, and each turn places two pieces. **Place both where they can never be captured.**
lesson-corners-tip = A corner has no two opposite sides, and the centre is safe.
lesson-corners-moral = A piece in a corner or on the centre is always safe. The edge is next best: a piece there can be trapped only along the edge.

lesson-gap = The last gap
lesson-gap-task = Your last two pieces leave one gap, and Black steps into it first. **Leave a gap where that captures nothing.**
lesson-gap-tip = Look for white pieces with a black piece on one side and an empty square on the other. Fill those squares.
lesson-gap-moral = Black's first step takes nothing. Nothing is captured while placing, but the traps are set then.

lesson-opening = The duty to make room
lesson-opening-task = White has no step, so you must make room; c4 would make none, and may not move. **Make room without losing a piece.**
lesson-opening-tip = White will step into the square that you leave. See what that would trap.
lesson-opening-moral = White can step again, and takes nothing. You can't win Seega by blocking, so choose where you make room.

lesson-barrier = The barrier
lesson-barrier-task = You lead by a piece. Behind a wall that can't be broken you could wait for ever, so the pieces are counted. **Close the wall, and win.**
lesson-barrier-tip = A diagonal from edge to edge can't be trapped. It needs a spare piece behind it, with room to step.
lesson-barrier-moral = White can't get round or through, and a1 can step to and fro. Most good games end like this.

lesson-row = Three in a row
lesson-row-task = Each side places three pieces, one a turn. **Make three in a row.**
lesson-row-tip = Two of yours are in a line already.
lesson-row-moral = Any line counts: across, up and down, or a long diagonal.

lesson-block = Block
lesson-block-task = White has two in a line. **Stop the third.**
lesson-block-tip = Diagonals count too.
lesson-block-moral = Blocked. Nothing is ever captured here, so a block holds until you move it.

lesson-diagonal = Then step
lesson-diagonal-task = Once all are placed, a turn steps one piece to the next point along a line. **Win with one step.**
lesson-diagonal-tip = The middle piece can step along the diagonals too.
lesson-diagonal-moral = The middle reaches every point, which makes it the best place to start.
lesson-hunt = The last pieces
lesson-hunt-task = A lone piece slides away from every threat, until it has no room. **Hem it in**, so that you can flip it wherever it goes.
lesson-hunt-tip = White has two ways out, and one leads to a corner, where nothing is flipped. Close that one.
lesson-hunt-moral = White must go to d1, and e2–e1 flips it. Don't chase the last pieces: take away their room, and keep them from the corners.
lesson-count = The count
lesson-count-task = After long without a flip, the game is counted, and more pieces wins. Here one more quiet move does it, and you trail 4 to 5. **Get ahead first.**
lesson-count-tip = A flip gives you a piece, takes one from White, and starts the wait again.
lesson-count-moral = 5 to 4, so now the count is yours. You need not flip every piece: when you are far ahead, press **Count** to offer to stop there.
lesson-crowded = A barrier in a crowd
lesson-crowded-task = Most barriers come early, with the board still full. You lead 10 to 8. **Wall off a corner, with room inside to step, and win.**
lesson-crowded-tip = Look at the corner e1: d1 could step there and back for ever. Which gap still lets White in?
lesson-crowded-moral = d1 can wait behind c1, d2 and e2, and White can never capture any of your pieces. So they are counted, though most are still on the board.
lesson-breach = Stop a barrier
lesson-breach-task = White leads 10 to 7, and is one step from walling off the corner a1 and winning. **Stop the barrier.**
lesson-breach-tip = White's wall lacks one square. Stand there first.
lesson-breach-moral = The game goes on. Whenever you are behind, look at the corners: that is where your opponent's wall will close.
