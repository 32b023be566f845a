package record

import "github.com/gopsp/gopsp/internal/stick"

// A powerSupply is the power of a private copy, which a test may cut once it plays on from a
// replay. The predictor is frozen, so it cannot be taught about such cuts.
type powerSupply struct {
	cutComing, cut bool
	untilCut       int64
}

// fails updates s for req, and reports whether req fails for lack of power. It ignores a cut that
// the game itself asks for, because the facts hold the outcome of that cut.
func (s *powerSupply) fails(req stick.Request, fromGame bool) bool {
	switch op := req.Op; {
	case op == stick.OpCutPower && !fromGame:
		s.cutComing, s.untilCut = true, req.Bytes
	case op == stick.OpPowerOn && s.cut, op == stick.OpSetCondition && req.Condition == stick.OK:
		*s = powerSupply{}
	case (op == stick.OpWrite || op == stick.OpWritePart) && s.cutComing:
		s.untilCut -= int64(len(req.Data))
		s.cut = s.cut || s.untilCut <= 0
	}
	return s.cut && hasAnswer(req.Op) && req.Op != stick.OpCondition
}
