// Package explore searches a game by returning to the promising moments that it has met, and
// playing on from there at random. The idea is that of Go-Explore (Ecoffet and others, "First
// return, then explore", 2021). A search runs on one goroutine and never reads the clock, so it
// depends on its seed alone.
//
// # Terms
//
//   - A moment is the game after some input. Each has a parent, and one step of input that leads
//     from there, so the moments form a tree. Its root is where the search begins.
//   - The player owns the one running game. It returns to any moment by restoring the nearest
//     snapshot among the moment's ancestors, and replaying the rest.
//   - An excursion returns to a moment and plays some new input, which makes new moments.
//   - The archive keeps the best moment for each feature that has been seen: a text, the value of a
//     number, or a whole screen. Package sight defines those, and scenes and places too.
//   - An exploration is an archive, and the excursions that fill it, from one root.
//
// # Tactics
//
// The search's frames are shared among tactics, which are ways to choose an excursion:
//
//   - sweep taps each button once at each moment of the archive (exploration.go).
//   - probe plays a little at a moment that has had few tries (exploration.go).
//   - wander plays for long, as a blind search does (exploration.go).
//   - climb follows the plan's Progress (climb.go).
//   - restart switches the device off and on, perhaps during a save (restart.go).
//   - checkEscape looks for a way to make Escape true (escape.go).
package explore
