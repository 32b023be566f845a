package backstage

import "github.com/gopsp/gopsp/internal/seen"

// An EngineDoor is embedded in an engine, so that [Texts] takes it in place of its screen.
type EngineDoor struct{ texts *seen.Sheet }

// NewEngineDoor returns the door of an engine whose screen has these texts.
func NewEngineDoor(texts *seen.Sheet) EngineDoor { return EngineDoor{texts} }

func (d *EngineDoor) sheet() *seen.Sheet { return d.texts }
