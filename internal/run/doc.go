// Package run owns a running game. A [Run] decides whether a frame runs, takes its input from a
// script or the controller, and tells its observers. It can be snapshotted, and taken back in time.
// Packages launcher, gametest and replay are its three fronts.
//
// # Terms
//
//   - A life is one App, from Create to Destroy. A restart begins another.
//   - An instance is one playing of the game from its first frame, through all its lives. A run
//     gets a new one when it has to replay the game to go back in time.
//   - To catch up is to play frames that were played before, so as to go on from there. To hand
//     over is to give the game back to the player afterwards (catchup.go).
//   - The play is what a game does, apart from its picture: its texts, sounds, writes, random
//     numbers and ending. A recording has checksums of it (playsum.go).
//   - A fact is something that the game has learned from its memory stick. A recording holds the
//     facts in place of the stick (package record).
//   - A mark is a checksum of the picture, kept in memory for a rewind to check.
//   - A look is a script's command that depends on the screen, such as expect. One that does not
//     find what it wants is a miss (look.go).
package run
