// Package gametest plays a game inside a Go test, with no window and no waiting.
//
//	func TestTriangleTakesScreenshot(t *testing.T) {
//		p := gametest.Start(t, game)
//		p.Tap(buttons.Triangle)
//		if _, err := p.MemStick().Stat("ms0:/screenshot.png"); err != nil {
//			t.Fatal(err)
//		}
//		p.Golden("hello")
//	}
//
// # Going by the screen
//
// A test can work menus and read texts as a person would, so that it need not count frames or
// look into the game:
//
//	p.Choose("Launch")
//	p.UntilText("ICE MOON", 60)
//	p.Tap(buttons.Start)
//	p.Expect("Paused")
//
// [Player.Texts] and [Player.Sounds] list what was drawn and played. [Player.Snapshot] and
// [Player.Restore] let a test try several things from one moment.
//
// # Searching
//
// [Monkey] plays random input, and shrinks any that breaks the game to a short script. [Reach]
// finds input that leads to a goal:
//
//	p := gametest.Reach(t, game, gametest.Search{Progress: flown}, gametest.Showing("Docked"))
//
// [Deterministic] checks that a game plays the same twice, which snapshots, searches and
// recordings all rely on.
package gametest
