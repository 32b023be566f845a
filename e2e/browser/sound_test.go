package browser_test

import (
	"math"
	"testing"
)

// eavesdrop puts a meter for each channel before the speakers. peaks() reads them.
const eavesdrop = `
var meters = [];
const connect = AudioNode.prototype.connect;
let splitter;
AudioNode.prototype.connect = function (to) {
	if (to === this.context.destination) {
		if (!splitter) {
			splitter = this.context.createChannelSplitter(2);
			meters = [0, 1].map((channel) => connect.call(splitter, this.context.createAnalyser(), channel));
		}
		connect.call(this, splitter);
	}
	return connect.apply(this, arguments);
};
var peaks = () => meters.map((meter) => {
	const wave = new Float32Array(meter.fftSize);
	meter.getFloatTimeDomainData(wave);
	return Math.max(...wave);
});
var frames = (n) => new Promise((done) => n ? requestAnimationFrame(() => done(frames(n - 1))) : done(true));`

func TestSoundStartsAfterAGesture(t *testing.T) {
	b := startProbe(t, eavesdrop)
	eval[bool](b, "frames(20)")
	if peaks := eval[[]float64](b, "peaks()"); len(peaks) > 0 {
		t.Fatalf("sound before any gesture: %v", peaks)
	}
	b.tap("KeyM")
	b.until("(window.heard = peaks())[0] >= 0.25")
	// The wave is at a quarter of full scale, and resampling makes its edges overshoot.
	if heard := eval[[]float64](b, "heard"); math.Abs(heard[0]-0.25) > 0.08 || heard[1] != 0 {
		t.Errorf("the channels peak at %v, want 0.25 and 0", heard)
	}
}

// startSuspended stands in for a browser whose contexts wait to be resumed.
const startSuspended = `
AudioContext = class extends AudioContext {
	#resumed = false;
	get state() { return this.#resumed ? super.state : "suspended"; }
	resume() { this.#resumed = true; return super.resume(); }
};`

func TestOneGestureStartsAContextThatBeginsSuspended(t *testing.T) {
	b := startProbe(t, eavesdrop, startSuspended)
	b.tap("KeyM")
	b.until("peaks()[0] >= 0.25")
}

// Only Safari has an audio session, so this one is a stand-in.
func TestSoundIsPlaybackSoThatASilentSwitchLeavesIt(t *testing.T) {
	b := startProbe(t, `navigator.audioSession = {type: "auto"}`)
	b.tap("KeyM")
	b.until(`navigator.audioSession.type == "playback"`)
}
