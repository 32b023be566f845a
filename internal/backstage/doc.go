// Package backstage lets this module's packages reach what games cannot:
//
//   - the display list and the texts of a screen.Screen, and the texels of a screen.Texture;
//   - the sounds that a speaker.Speaker has started;
//   - the calls that an engine.Runner is about to make, and the texts that an engine.Engine shows;
//   - the defaults and the disabled hotkeys behind a buttons.Keymap.
//
// Each of those types embeds a door, which is a struct of this package. It thereby gains an
// unexported method that only this package can call, and its public API stays as it is.
package backstage
