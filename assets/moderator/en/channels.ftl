## Permissions, as Discord's settings name them

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-create-public-threads = Create Public Threads
permission-pin-messages = Pin Messages
missing-permissions = ⚠️ **I can't post here yet.** Someone who manages this channel must give me { $permissions }. The game's messages will follow.
missing-pictures = ⚠️ I can't show the board here until someone who manages this channel gives me { $permissions }.

## A channel that takes no messages

trouble-deleted = ⚠️ **This game's channel was deleted.**
trouble-removed = ⚠️ **I was removed from this game's server.** Someone who manages it can invite me again.
trouble-no-access = ⚠️ **I can't see { $channel } any more.** Someone who manages the server must give me the permission View Channel there, or invite me again if I was removed.
trouble-no-permission = ⚠️ **I may not post in { $channel }.** Someone who manages it must give me the permission Send Messages, or for a thread Send Messages in Threads.
trouble-locked = ⚠️ **I can't post in { $channel }: the thread is locked, or can't be reopened.** Someone who manages threads must open it.
trouble-no-pictures = ⚠️ I can't show the board in { $channel } until someone who manages it gives me the permission Attach Files.
trouble-outage = Discord isn't taking my messages for { $channel }.
messages-wait = Nothing is lost: the messages wait, and no deadline passes. To play on elsewhere, use `/game move` in the new channel.
button-retry = Try again
trying-again = I'm trying again. If it works, the waiting messages appear in { $channel }.
post-refused = Discord refused a message of mine here, perhaps because of this server's AutoMod. `/log` tells what happened, and `/game status` where the game stands.
dm-refused = Discord refused a message of mine to you. `/hand` shows your secrets, and `/turn` what is open.

## Moving

moved-away = { $name } has moved this game to { $channel }.
moved-here = This game goes on here. It was played in { $channel }.
you-moved = The game is now in { $channel }.
game-elsewhere = That game is played in { $channel }. Tap **My turn** there.
move-which = Which game should go on in this channel?
move-where-to = This channel has a game. To move it, use `/game move to:#channel`, or `/game move` in the new channel.
move-from-where = There is no game in this channel. To bring one here, use `/game move` with no option.
move-nothing = You have no game that you could bring here. A game's host can move it, and so can any player once I can't post in its channel.
move-not-yours = Only the game's host or a manager of its server can move it, or a player once I can't post in its channel.
move-needs-a-channel = Use `/game move` in the server channel where the game should go on.
move-not-there = Choose a text channel or thread in which you can post yourself.
move-taken = { $channel } already has a game.

## Limits

too-fast = That was faster than I go, so I did nothing. Wait a second and try again.
too-many-games = This server has reached my limit of games at once ({ $most }). Finish or abandon one first, or ask whoever hosts the bot to raise it.
restarting = I'm restarting, so I did nothing. Try again in a moment.
