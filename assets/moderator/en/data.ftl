## Exports and imports

command-game-export = export
purpose-game-export = Get the file of a game that is over, to check that chance was fair
button-export = Export
export-hint = -# `/game export` gives you this game as a file, and `mecatol verify` checks that its chance was fair.
export-ready =
    This is the whole game, with every card and the seed.
    -# `mecatol verify { $file }` checks each shuffle and roll. Compare the hash that it prints with the one that I posted at the start.
export-too-early = This game isn't over, and its file would show every secret. For an earlier game, tap **Export** under its last message.
export-never-started = This game never started, so there is nothing to export.
export-too-large = This game's file is too large for Discord. Whoever hosts the bot can get it with `mecatol export { $number }`.
imported = **This game has been imported, and goes on here.** Older buttons may no longer work.

## A person who was forgotten

forgotten-name = Former player
export-goes-on = A restored copy of this game is being played, and this file would show its secrets.
