## Anywhere

heading = -# { $game } { $number } · { $channel }
fault = Something went wrong on my side, and nothing was changed. Please try again, and tell whoever hosts the bot if it goes on.
fault-disk-full = My disk is full, so nothing was played or changed. Whoever hosts the bot must free some space. Please tell them, and then try again.
fault-locked = My database is locked, so nothing was played or changed. Try again in a moment. If it goes on, whoever hosts the bot must look into it.
fault-unreadable = I can't read what is stored for this, so nothing was played or changed. Whoever hosts the bot must look into it. Please tell them.
game-unreadable = I can't read your game { $game }. Please tell whoever hosts the bot.
no-game-here = There is no game in this channel. `/game new` opens one.
no-game-of-yours = You aren't in a game. Open one with `/game new` in a server's channel.
which-game = Which game is that for?
your-turn-there = · **your turn** (asked { $since })
game-over = This game is over. `/game new` opens another.
not-seated = You don't have a seat in this game. You can follow it with `/game status`, `/board` and `/log`, or open your own with `/game new thread:True`.
other-game = That command is for another game. Here, use `/{ $command }` or `/turn`.
unknown-button = That button isn't one of mine any more. `/turn` shows what is open.
unknown-command = I don't know that command. Restart Discord to load my current ones, or use `/turn`.
help-games = **The games.** `/help` with the option `game` explains one.
help =
    {""}**I moderate the whole game: rules, secrets and board.**
    1. `/game new` opens a lobby. The others tap **Join**, and the host taps **Start**. Bots can fill the empty seats, and `/hint` suggests a move.
    2. When I mention you, tap **My turn** or type `/turn`. Only you see your choices. `/{ $command }` has the same as commands.
    3. Your secrets come by DM. `/hand` shows them at any time.
    `/board` map · `/game status` standings · `/rules` look anything up · `/log` history · `/orders` what I play or answer for you
    `/undo` · `/recap` what you missed · `/games` all yours · `/quiet`, `/away` when not to remind you

## The lobby

channel-taken = This channel already has a game. Use `/game join`, or `/game new thread:True` for another in a thread of its own.
no-games-in-dms = A game needs a channel. Use `/game new` in a server.
thread-name = { $game } · { $host }
thread-failed = I couldn't open a thread here. I need the permission Create Public Threads, and a thread can't hold another. Without `thread`, the game is played right here.
option-of-other-game = { $game } has no option `{ $option }`. Leave it out.
option-twice = The option `{ $option }` is given twice.
option-too-long = The option `{ $option }` takes at most { $most } characters.
options-unfit = The game can't start like this. { $reason }
lobby-opened = Your lobby is open in { $channel }. Tap **Start** there once everyone has joined, or let bots fill the empty seats.
lobby-option = Option: **{ $name }**. { $detail }.
lobby-text-option = Option: **{ $name }**: { $value }
lobby-seats = Seated ({ $count } of { $most }): { $names }
lobby-waiting = { $host } can start once { $least } have joined, or fill the seats with bots.
lobby-ready = { $host } can start now.
lobby-closed = This lobby is closed.
lobby-full = All { $most } seats are taken. `/game new thread:True` opens another game.
you-joined = You have a seat.
already-seated = You already have a seat.
join-first = You aren't in this lobby. `/game join` seats you.
you-left = You have left the lobby.
ranking-empty = Tap your favourites in order, and I'll pick the best free one for you when your turn comes. If you rank none, I'll ask you then.
ranking = Your ranking: **{ $ranked }**. Add more, or leave it at that. If all of them are taken, I'll ask you.
nothing-to-rank = With this game's options nobody picks in turn, so there are no favourites to rank.
greeting = You have a seat, and your DMs work. Your secrets will come here, silently. When it's your turn, I'll mention you in the channel.
dms-closed = I can't send { $name } DMs. That stops nothing: `/hand` shows their secrets privately, right here.
not-started = The game hasn't started. `/game join` seats you, and { $host } starts it with `/game start`.
only-host-starts = Only { $host }, who hosts this game, or a manager of the server can start it.
too-few-players = The game needs { $least } players and has { $seated }. Others join with `/game join`.
components-broken = The bot's component files have a mistake, so no game can start. Whoever hosts the bot finds it with `mecatol components check`.
you-started = The game has started.
already-started = The game has already started.
started-without-you = This game has already started. `/game new thread:True` opens another.
no-leaving = In a running game, `/game resign` opens your seat for someone else, and `/game replace` hands it to a friend.
only-players-abandon = Only the players or a manager of the server can abandon this game.
abandon-question = End this game for everyone, with no winner? That can't be undone.
abandon-vote-question = Vote to end this game with no winner? It ends once { $needed } players have voted for that.
abandon-vote = { $name } would abandon the game ({ $votes } of the { $needed } votes needed). `/game abandon` adds yours.
abandon-vote-counted = Your vote is counted.
abandoned = **The game is abandoned**, on the word of { $name }. `/game new` opens another.
you-abandoned = The game is abandoned.

## Play

started =
    {""}**The game begins.**
    -# All shuffles follow from a secret seed, which I'll show at the end. Its SHA-256: `{ $fingerprint }`
finished =
    Congratulations, { $winners }!
    -# The seed was `{ $seed }`
waiting-for = Waiting for { $names }
panel-closed = -# Talks were held here. What came of them follows below.
nothing-to-decide = You have nothing to decide right now.
offer-made = **You have an offer.** The game doesn't wait for your answer.
inquiry-incomplete = Send the command again, and add the option `{ $field }`.
stale = That button is out of date, so nothing was changed. This is how things stand:
confirm =
    { $what }
    {""}**Confirm?**
done = ✓ { $what }
not-now = That isn't open to you now.
not-your-turn = It isn't your turn, so nothing was changed.
you-can = You can use { $commands }.
would-work = For `{ $field }`, this would work: { $values }
did-you-mean = Did you mean: { $candidates }
unknown-value = "{ $typed }" isn't a choice here.
ambiguous = "{ $typed }" could be { $candidates }. Which do you mean?
ambiguous-in-vain = "{ $typed }" could be { $candidates }, but none of them works here.
unasked = This decision has no use for `{ $field }`. Leave it out.
dropped = I've dropped what you gave for `{ $field }`. { $reason }
dropped-unasked = With these picks it isn't needed.

## Orders

orders-heading =
    { $count ->
        [0] **Orders:** none. An order answers for you, so that nobody has to wait.
       *[other] **Your orders**
    }
reactions-heading =
    {""}**Chances to play a card outside your turn**
    -# An armed card always plays itself. Otherwise I do as set here, whether or not you hold a card. To the others, a delay looks just like being asked.
mode-decline = decline at once
mode-delay = decline after a while
mode-ask = ask me
too-many-orders = I can keep { $most } orders for you. Drop one first.

## Looking things up

board-now =
    { $round ->
        [0] **{ $phase }**
       *[other] **Round { $round } · { $phase }**
    }
board-then =
    { $round ->
        [0] The board at the start of the game ({ $phase })
       *[other] The board at the start of **round { $round } · { $phase }**
    }
no-such-board = The game has no such moment so far. It stands at round { $round }, { $phase }.
no-such-phase = "{ $typed }" is no phase. These are: { $phases }
no-close-ups = This board has no close-ups. Leave out `system` to see all of it.
no-such-spot = "{ $typed }" isn't on the board. Try one of these: { $spots }
log-page = -# History, page { $page } of { $pages }
no-such-article = I found nothing on "{ $typed }". Try a name from the game, a single word, or a rule's id. `/rules` alone lists the topics.
rules-name-a-game = -# The option `game` looks in one game alone.
several-articles = { $count } entries fit "{ $typed }":
topics =
    {""}**Topics:** { $topics }
    -# `/rules` also finds any card or other part of the game by its name, and a rule by its id.

## Buttons and menus

button-join = Join
button-rank = My favourites
button-leave = Leave
button-start = Start
button-help = How to play
button-start-over = Start over
button-abandon = Abandon the game
button-keep-playing = Keep playing
button-go-to-game = Go to game
button-turn = My turn
button-hand = My hand
button-board = Board
button-log = History
button-orders = Orders
button-confirm = Confirm
button-back = Back
button-first = From the start
button-earlier = Earlier
button-later = Later
button-more = More
menu-choose =
    { $pages ->
        [1] Choose…
       *[other] Choose… ({ $page } of { $pages })
    }
menu-reactions = Change when I ask you…
menu-revoke = Drop an order…

## The terminal

terminal-player = Player { $number }
terminal-intro = Type the number or name of a choice, or a command such as `{ $command }`, `hint`, `hand`, `board`, `status`, `log`, `rules battle`, `orders`, `help` or `quit`. An empty line shows your prompt again.
terminal-handed = { $name } has the keyboard. An empty line hands it back to whoever is awaited.
terminal-no-player = Type `player` and a number from 1 to { $count }.
terminal-resumed = Your game goes on where you left it. `--new` starts it afresh.
terminal-saved = The game is saved. The same command resumes it.
terminal-board = Board picture: { $path }
terminal-private = For { $name } only
terminal-unknown = "{ $typed }" is no choice or command here.
terminal-no-field = This command has no "{ $typed }". It takes: { $fields }
terminal-yes-or-no = `{ $field }` is True or False.
